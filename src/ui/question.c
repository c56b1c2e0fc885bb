/* A question over the screen below, with a few answers to choose from. */
#include "config.h"

#include "cub3d/ui/question.h"

#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"

enum {
    ITEM_ANSWER = 1
};

typedef struct {
    Menu menu;
    Question question;
} QuestionMenu;

static void build(const Menu *menu, MenuPage *page)
{
    const Question *question = &((const QuestionMenu *)menu)->question;
    const Bindings *bindings = ui_bindings(menu->screen.ui);
    const ShortString shortcut = question->shortcut == ACTION_NONE
                                     ? (ShortString){""}
                                     : message_key(bindings, question->shortcut, "");
    SET_TEXT(page->panel.title, question->title);
    for (int i = 0; i < QUESTION_MAX_ANSWERS && question->answers[i]; i++)
        menu_add(page, question->answers[i], i == 0 ? shortcut.text : "",
                 (MenuItem){ITEM_ANSWER, i});
    panel_note(&page->panel, question->long_note ? question->long_note : question->note.text);
    page->reminder =
        shortf("Up Down choose  Enter go  %s", message_key(bindings, ACTION_QUIT, " back").text);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    const Question *question = &((QuestionMenu *)menu)->question;
    screen_close(&menu->screen);
    question->on_answer(question->context, item.value, input->now);
}

static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    const Action shortcut = ((QuestionMenu *)menu)->question.shortcut;
    const bool is_shortcut = shortcut != ACTION_NONE && input_is(input, shortcut);
    item.value = 0;
    if (is_shortcut)
        activate(menu, item, input);
    return is_shortcut;
}

void question_ask(Ui *ui, const Question *question)
{
    static const MenuType type = {.build = build, .activate = activate, .intercept = intercept};
    QuestionMenu *menu = menu_push(ui, &type, sizeof *menu);
    if (menu)
        menu->question = *question;
}
