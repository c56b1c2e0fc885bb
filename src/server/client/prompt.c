/* A page over the lobby that asks for one line of text. */
#include "config.h"

#include "server/client/prompt.h"

#include <string.h>

enum {
    FIELD_COLS = 36 /* at least, so that the page keeps its width as the text grows */
};

static bool edit(Prompt *prompt, const UiInput *input)
{
    const bool is_paste = input->event && input->event->kind == EVENT_PASTE;
    const ShortString before = prompt->field.value;
    if (prompt->is_suggestion && (is_paste || (input->is_down && input->key->text)))
        prompt->field = text_field_of("", prompt->field.max_characters);
    const bool is_text = text_field_handle(&prompt->field, input);
    prompt->is_suggestion &= !(is_paste || (is_text && input->is_down));
    if (strcmp(before.text, prompt->field.value.text) != 0)
        prompt->refusal.text[0] = '\0';
    return is_text;
}

/* Every key is text here, so Enter and Esc act whatever is bound to them. */
static bool handle(Screen *screen, const UiInput *input)
{
    Prompt *prompt = (Prompt *)screen;
    if (edit(prompt, input) || !input->is_press)
        return true;
    if (input->key->key == KEY_ENTER)
        prompt->refusal = prompt->type->submit(prompt, prompt->field.value.text, input->now);
    else if (input->key->key == KEY_ESCAPE)
        screen_close(screen);
    return true;
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const Prompt *prompt = (Prompt *)screen;
    Panel *panel = &output->hud.panel;
    *panel = (Panel){.is_table = true, .note_rows = 3};
    SET_TEXT(panel->title, prompt->type->title);
    panel_add(panel, shortf("%-*s", FIELD_COLS, text_field_show(&prompt->field).text).text, "");
    panel_note(panel, prompt->refusal.text[0] ? prompt->refusal.text : prompt->type->note);
    output->hud.banners.hint[0] = '\0';
    SET_TEXT(output->hud.status.reminder, shortf("Enter %s  Esc back", prompt->type->verb).text);
}

void *prompt_push(Ui *ui, const PromptType *type, TextField field, size_t size)
{
    static const ScreenType screen_type = {.level = SCREEN_MODAL, .handle = handle, .draw = draw};
    Prompt *prompt = screen_push(ui, &screen_type, size);
    if (prompt) {
        prompt->type = type;
        prompt->field = field;
    }
    return prompt;
}
