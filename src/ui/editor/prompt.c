/* Asks for a line of text, over the screen below. */
#include "config.h"

#include "ui/editor/prompt.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/ui/text_field.h"

typedef struct {
    Screen screen;
    Prompt prompt;
    char text[PROMPT_SIZE];
    size_t cursor;
    ShortString complaint;
} PromptScreen;

static void answer(PromptScreen *screen, Time now)
{
    Ui *ui = screen->screen.ui;
    const Span trimmed = span_trim(span_of(screen->text));
    char text[PROMPT_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)trimmed.length, trimmed.start);
    screen_close(&screen->screen);
    const char *complaint =
        screen->prompt.on_answer(screen->prompt.context, screen->prompt.id, text, now);
    PromptScreen *again = complaint ? screen_push(ui, screen->screen.type, sizeof *again) : NULL;
    if (!again)
        return;
    again->prompt = screen->prompt;
    memcpy(again->text, screen->text, sizeof again->text);
    again->cursor = screen->cursor;
    again->complaint = shortf("%s", complaint);
}

static bool handle(Screen *base, const UiInput *input)
{
    PromptScreen *screen = (PromptScreen *)base;
    if (input_is_enter(input))
        answer(screen, input->now);
    else if (input->is_press && input->key->key == KEY_ESCAPE)
        screen_close(base);
    else
        text_edit_handle(
            (TextEdit){screen->text, screen->prompt.size, &screen->cursor, PROMPT_SIZE}, input);
    return true;
}

static void draw(Screen *base, ScreenOutput *output, Time now)
{
    (void)now;
    const PromptScreen *screen = (PromptScreen *)base;
    Panel *panel = &output->hud.panel;
    char shown[PROMPT_SIZE + 1];
    snprintf(shown, sizeof shown, "%.*s_%s", (int)screen->cursor, screen->text,
             screen->text + screen->cursor);
    *panel = (Panel){.selected = PANEL_NO_SELECTION, .note_rows = 2};
    SET_TEXT(panel->title, screen->prompt.title);
    panel_add(panel, shortf("%-52s", screen->prompt.advice).text, "");
    if (screen->complaint.text[0])
        panel_add(panel, screen->complaint.text, "");
    SET_TEXT(panel->note, shown);
    SET_TEXT(output->hud.status.reminder, "Enter done  Esc cancel");
    output->hud.has_logo = false;
}

void prompt_ask(Ui *ui, const Prompt *prompt, Span text)
{
    static const ScreenType type = {.level = SCREEN_MODAL, .handle = handle, .draw = draw};
    if (text.length >= PROMPT_SIZE) {
        ui_tell_until_key(ui, "That is too long to change here; use a text editor");
        return;
    }
    PromptScreen *screen = screen_push(ui, &type, sizeof *screen);
    if (!screen)
        return;
    screen->prompt = *prompt;
    memcpy(screen->text, text.start, text.length);
    screen->cursor = text.length;
}
