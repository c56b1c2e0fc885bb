/* Asks for a line of text, over the screen below. */
#include "config.h"

#include "cub3d/ui/prompt.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/text.h"
#include "cub3d/ui/text_field.h"

enum {
    FIELD_COLS = 36, /* the text wraps there, so that the page keeps its width */
};

static bool edit(Prompt *prompt, const UiInput *input)
{
    PromptSpec *spec = &prompt->spec;
    const bool is_paste = input_is_paste(input);
    const bool is_limited = spec->max_bytes > 0 && spec->max_bytes < sizeof prompt->text;
    const TextEdit field = {prompt->text, is_limited ? spec->max_bytes + 1 : sizeof prompt->text,
                            &prompt->cursor,
                            spec->max_characters > 0 ? spec->max_characters : PROMPT_TEXT_SIZE};
    if (spec->is_suggestion && (is_paste || (input->is_down && input->key->text))) {
        prompt->text[0] = prompt->refusal.text[0] = '\0';
        prompt->cursor = 0;
    }
    const size_t length = strlen(prompt->text);
    const bool is_text = text_edit_handle(field, input);
    spec->is_suggestion &= !(is_paste || (is_text && input->is_down));
    if (strlen(prompt->text) != length)
        prompt->refusal.text[0] = '\0';
    return is_text;
}

static void submit(Prompt *prompt, Time now)
{
    const Span trimmed = span_trim(span_of(prompt->text));
    char text[PROMPT_TEXT_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)trimmed.length, trimmed.start);
    screen_close(&prompt->screen);
    prompt->refusal = prompt->spec.submit(prompt, text, now);
    Screen *again = prompt->refusal.text[0]
                        ? screen_push(prompt->screen.ui, prompt->screen.type, prompt->screen_size)
                        : NULL;
    if (again)
        memcpy(again + 1, &prompt->screen + 1, prompt->screen_size - sizeof *again);
}

/* Every key is text here, so Enter and Esc act whatever is bound to them. */
static bool handle(Screen *screen, const UiInput *input)
{
    Prompt *prompt = (Prompt *)screen;
    if (edit(prompt, input) || !input->is_press)
        return true;
    if (input->key->key == KEY_ENTER)
        submit(prompt, input->now);
    else if (input->key->key == KEY_ESCAPE)
        screen_close(screen);
    return true;
}

/* Takes as much as fits on a line of the panel, and pads that to the field's width. */
static void add_field_line(Panel *panel, Span *rest)
{
    Span line = {rest->start, 0};
    int cols = 0;
    for (Span after = *rest; after.length > 0; *rest = after) {
        const Character next = text_next(&after);
        const int width = text_width(next.bytes);
        if (cols + width > FIELD_COLS ||
            line.length + next.bytes.length >= PANEL_TEXT_SIZE - FIELD_COLS + (size_t)cols)
            break;
        cols += width;
        line.length += next.bytes.length;
    }
    panel_add(panel, shortf("%.*s%*s", (int)line.length, line.start, FIELD_COLS - cols, "").text,
              "");
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const Prompt *prompt = (Prompt *)screen;
    Panel *panel = &output->hud.panel;
    char shown[PROMPT_TEXT_SIZE + 1];
    snprintf(shown, sizeof shown, "%.*s_%s", (int)prompt->cursor, prompt->text,
             prompt->text + prompt->cursor);
    *panel = (Panel){.is_table = true, .note_rows = 3};
    SET_TEXT(panel->title, prompt->spec.title);
    for (Span rest = span_of(shown); rest.length > 0 && panel->count < PANEL_MAX_LINES;) {
        if (rest.start <= shown + prompt->cursor)
            panel->selected = panel->count;
        add_field_line(panel, &rest);
    }
    panel_note(panel, prompt->refusal.text[0] ? prompt->refusal.text : prompt->spec.note);
    output->hud.banners.hint[0] = '\0';
    output->hud.has_logo = false;
    SET_TEXT(output->hud.status.reminder, shortf("Enter %s  Esc back", prompt->spec.verb).text);
}

void *prompt_push(Ui *ui, const PromptSpec *spec, Span text, size_t size)
{
    static const ScreenType type = {.level = SCREEN_MODAL, .handle = handle, .draw = draw};
    if (text.length >= PROMPT_TEXT_SIZE) {
        ui_tell_until_key(ui, "That is too long to change here; use a text editor");
        return NULL;
    }
    Prompt *prompt = screen_push(ui, &type, size);
    if (!prompt)
        return NULL;
    prompt->screen_size = size;
    prompt->spec = *spec;
    if (text.length > 0)
        memcpy(prompt->text, text.start, text.length);
    prompt->cursor = text.length;
    return prompt;
}
