/* The pages for a visitor's own account. */
#include "config.h"

#include "server/client/account_pages.h"

#include <inttypes.h>
#include <string.h>

#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/prompt.h"
#include "cub3d/ui/question.h"

enum {
    TYPED_CODE_SIZE = 16,
    SHOWN_KEY_SIZE = 23, /* "SHA256:" and enough to tell keys apart */
};

enum {
    ITEM_UNLINK = 1,
    ITEM_SHOW_CODE,
    ITEM_TYPE_CODE,
    ITEM_BACK,
};

static ShortString submit_nickname(Prompt *prompt, const char *text, Time now)
{
    (void)now;
    const Reply reply = db_storage_set_nickname(prompt->spec.context, name_of(text));
    return reply.ok ? (ShortString){""} : reply.text;
}

void nickname_page_open(Ui *ui, DbStorage *storage)
{
    const PromptSpec spec = {"Your nickname", "Your key keeps it, and your times go with it.",
                             "change",        submit_nickname,
                             storage,         .max_characters = NICKNAME_MAX_CHARACTERS};
    const char *current = storage->welcome.nickname.text;
    prompt_push(ui, &spec, span_of(strchr(current, '~') ? "" : current), sizeof(Prompt));
}

typedef struct {
    Menu menu;
    DbStorage *storage;
    Fingerprint keys[ACCOUNT_MAX_KEYS];
    int key_count;
    Welcome listed; /* as it was when the keys were read */

    Fingerprint to_unlink; /* these await the answer to a question */
    ShortString code;
    char terms[PANEL_NOTE_SIZE];
} KeysPage;

static void read_keys(KeysPage *page)
{
    Buffer list = {0};
    db_storage_request(page->storage, MSG_LIST_KEYS, NULL, 0, &list);
    page->key_count = min_int((int)(list.length / sizeof(Fingerprint)), ACCOUNT_MAX_KEYS);
    memcpy(page->keys, buffer_text(&list), (size_t)page->key_count * sizeof(Fingerprint));
    page->listed = page->storage->welcome;
    buffer_free(&list);
}

/* The code is good only while this shows it. */
typedef struct {
    Menu menu;
    DbStorage *storage;
    ShortString code;
    Time expires;
} CodePage;

static void build_code(const Menu *menu, MenuPage *page)
{
    SET_TEXT(page->panel.title, "Link another computer");
    menu_add(page, "Your code, for five minutes:", ((const CodePage *)menu)->code.text,
             (MenuItem){MENU_LABEL, 0})
        ->color = THEME_ACCENT;
    menu_add_gap(page);
    menu_add(page, "Cancel", "", (MenuItem){ITEM_BACK, 0});
    panel_note(&page->panel, "Leave this open. On the other computer, choose \"Your ssh keys\" and "
                             "type the code. Whoever has it can take over this account, so tell "
                             "nobody else.");
    page->reminder = message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " cancel");
}

static void cancel_code(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)item, (void)input;
    screen_close(&menu->screen);
}

static Time expire_code(Screen *screen, Time now)
{
    const Time expires = ((CodePage *)screen)->expires;
    if (now < expires)
        return expires;
    ui_tell_until_key(screen->ui, "The code has run out");
    screen_close(screen);
    return NEVER;
}

static void withdraw_code(Screen *screen)
{
    db_storage_request(((CodePage *)screen)->storage, MSG_WITHDRAW_CODE, NULL, 0, NULL);
}

static void show_code(Ui *ui, DbStorage *storage, Time now)
{
    static const ScreenType screen_type = {.level = SCREEN_MODAL,
                                           .handle = menu_handle,
                                           .after_input = expire_code,
                                           .draw = menu_draw,
                                           .destroy = withdraw_code};
    static const MenuType type = {.build = build_code, .activate = cancel_code};
    const Reply reply = db_storage_request(storage, MSG_MAKE_CODE, NULL, 0, NULL);
    CodePage *page = reply.ok ? screen_push(ui, &screen_type, sizeof *page) : NULL;
    if (!page) {
        ui_tell_until_key(ui, reply.text.text);
        return;
    }
    page->menu.type = &type;
    page->storage = storage;
    page->code = reply.text;
    page->expires = now + LINK_CODE_TIME;
}

static void answer_link(void *context, int answer, Time now)
{
    (void)now;
    KeysPage *page = context;
    if (answer == 0)
        return;
    const Reply reply =
        db_storage_request(page->storage, MSG_LINK, &page->code, sizeof page->code, NULL);
    ui_tell_until_key(page->menu.screen.ui, reply.ok ? "This key is linked" : reply.text.text);
}

/* All that the key stands to lose is named before it is asked. */
static void ask_to_link(KeysPage *page, LinkPreview preview)
{
    const char *own = page->storage->welcome.nickname.text;
    const ShortString whom = preview.nickname.text[0] && strcmp(preview.nickname.text, own) != 0
                                 ? shortf("%s", preview.nickname.text)
                                 : shortf("account %" PRId64, preview.account);
    const bool loses_name = !strchr(own, '~') && strcmp(preview.nickname.text, own) != 0;
    const Question question = {.title = "Link this key?",
                               .answers = {"No, keep it apart", "Yes, make one account of the two"},
                               .long_note = page->terms,
                               .on_answer = answer_link,
                               .context = page};
    Buffer terms = {0};
    buffer_printf(&terms, "This key joins %s, and brings %d time%s and %d unfinished run%s. ",
                  whom.text, preview.times, preview.times == 1 ? "" : "s", preview.saves,
                  preview.saves == 1 ? "" : "s");
    if (loses_name)
        buffer_printf(&terms, "The nickname %s is given up. ", own);
    buffer_append_text(
        &terms,
        "Of two times on one map the better is kept, and of two tries on one "
        "day the earlier. The other account's settings come first. Unlinking takes nothing back.");
    SET_TEXT(page->terms, buffer_text(&terms));
    buffer_free(&terms);
    question_ask(page->menu.screen.ui, &question);
}

static ShortString submit_code(Prompt *prompt, const char *text, Time now)
{
    (void)now;
    KeysPage *page = prompt->spec.context;
    Buffer body = {0};
    LinkPreview preview;
    page->code = shortf("%s", text);
    const Reply reply =
        db_storage_request(page->storage, MSG_TRY_CODE, &page->code, sizeof page->code, &body);
    if (reply.ok && message_read(&(Message){.bytes = buffer_span(&body)}, &preview, sizeof preview))
        ask_to_link(page, preview);
    buffer_free(&body);
    return reply.ok ? (ShortString){""} : reply.text;
}

static void answer_unlink(void *context, int answer, Time now)
{
    (void)now;
    KeysPage *page = context;
    if (answer == 0)
        return;
    const Reply reply = db_storage_request(page->storage, MSG_UNLINK, &page->to_unlink,
                                           sizeof page->to_unlink, NULL);
    ui_tell_until_key(page->menu.screen.ui, reply.ok ? "The key is unlinked" : reply.text.text);
}

static bool is_own_key(const KeysPage *page, const Fingerprint *key)
{
    return strcmp(key->text, page->storage->welcome.key.text) == 0;
}

static void ask_to_unlink(KeysPage *page, Fingerprint key)
{
    page->to_unlink = key;
    const Question question = {
        .title = is_own_key(page, &key) ? "Unlink the key that you are using?" : "Unlink that key?",
        .answers = {"No, keep it", "Yes, unlink it from the account"},
        .long_note = "The nickname, the times and the unfinished runs stay with the other keys. "
                     "The unlinked one starts again as a new player.",
        .on_answer = answer_unlink,
        .context = page};
    question_ask(page->menu.screen.ui, &question);
}

static void build_keys(const Menu *menu, MenuPage *page)
{
    const KeysPage *keys = (const KeysPage *)menu;
    SET_TEXT(page->panel.title, "Your ssh keys");
    page->panel.note_rows = 2;
    menu_add(page, "Show a code...", "", (MenuItem){ITEM_SHOW_CODE, 0});
    menu_note(page, "Lets another computer's ssh key play as you.");
    menu_add(page, "Type a code...", "", (MenuItem){ITEM_TYPE_CODE, 0});
    menu_note(page, "Joins this key to the account that shows the code.");
    menu_add_gap(page);
    for (int i = 0; i < keys->key_count; i++) {
        menu_add(page, shortf("%.*s...", SHOWN_KEY_SIZE, keys->keys[i].text).text,
                 is_own_key(keys, &keys->keys[i]) ? "this key" : "",
                 (MenuItem){keys->key_count > 1 ? ITEM_UNLINK : MENU_LABEL, i});
        menu_note(page, "Enter unlinks it. ssh-keygen -l shows a key's fingerprint.");
    }
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = shortf("Up Down choose  Enter go  %s",
                            message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " back").text);
}

static void activate_keys(Menu *menu, MenuItem item, const UiInput *input)
{
    const PromptSpec code_prompt = {
        "Type a code", "On the other computer, choose \"Your ssh keys\" and then \"Show a code\".",
        "go on",       submit_code,
        menu,          .max_characters = TYPED_CODE_SIZE};
    KeysPage *page = (KeysPage *)menu;
    Ui *ui = menu->screen.ui;
    if (item.id == ITEM_SHOW_CODE)
        show_code(ui, page->storage, input->now);
    else if (item.id == ITEM_TYPE_CODE)
        prompt_push(ui, &code_prompt, span_of(""), sizeof(Prompt));
    else if (item.id == ITEM_UNLINK)
        ask_to_unlink(page, page->keys[item.value]);
    else
        screen_close(&menu->screen);
}

/* A Welcome tells of a change of keys, whichever connection made it. */
static Time follow_keys(Screen *screen, Time now)
{
    (void)now;
    KeysPage *page = (KeysPage *)screen;
    const Welcome *welcome = &page->storage->welcome;
    const bool is_same_account = welcome->account == page->listed.account;
    if (is_same_account && welcome->key_count == page->listed.key_count)
        return NEVER;
    if (is_same_account && welcome->key_count > page->listed.key_count)
        ui_tell_until_key(screen->ui, "Another key is linked to your account");
    screen_close_above(screen);
    read_keys(page);
    return NEVER;
}

void keys_page_open(Ui *ui, DbStorage *storage)
{
    static const ScreenType screen_type = {.level = SCREEN_MODAL,
                                           .handle = menu_handle,
                                           .after_input = follow_keys,
                                           .draw = menu_draw};
    static const MenuType type = {.build = build_keys, .activate = activate_keys};
    KeysPage *page = screen_push(ui, &screen_type, sizeof *page);
    if (!page)
        return;
    page->menu.type = &type;
    page->storage = storage;
    read_keys(page);
}
