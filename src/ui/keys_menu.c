/* The menu in which keys are bound. */
#include "config.h"

#include "ui/keys_menu.h"

#include <wctype.h>

#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"

enum {
    ITEM_ACTION = 1,
    ITEM_RESET,
    ITEM_BACK,
};

_Static_assert(ACTION_COUNT - ACTION_FORWARD + 3 <= PANEL_MAX_LINES,
               "the page holds every action, a gap and two more lines");

typedef struct {
    Menu menu;
    bool awaits_key; /* to bind to the selected action */
    Key refused;     /* since a flag or the config file binds it, or the menu has no other */
} KeysMenu;

const char *source_description(Source source)
{
    return source == SOURCE_FLAG ? "the command line" : "your config file";
}

static ShortString note_for(const KeysMenu *keys)
{
    const Binding refused = bindings_find(ui_bindings(keys->menu.screen.ui), keys->refused);
    if (keys->refused != KEY_NONE && refused.source <= SOURCE_MENU)
        return shortf("Give the menu another key first.");
    if (keys->refused != KEY_NONE)
        return shortf("%s is bound in %s, which beats this menu.", key_name(refused.key).text,
                      source_description(refused.source));
    return shortf("%s", keys->awaits_key
                            ? "A key that is in use loses its old action. Esc changes nothing."
                            : "Enter adds a key, or takes one away.");
}

static void build(const Menu *menu, MenuPage *page)
{
    const KeysMenu *keys = (const KeysMenu *)menu;
    const Bindings *bindings = ui_bindings(menu->screen.ui);
    SET_TEXT(page->panel.title, "Keys");
    page->panel.note_rows = 2;
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++) {
        const ShortString label = message_capitalized(action_description(action));
        const ShortString bound = message_all_keys(bindings, action);
        PanelLine *line = menu_add(page, label.text, bound.text[0] ? bound.text : "-",
                                   (MenuItem){ITEM_ACTION, (int)action});
        if (keys->awaits_key && menu_is_on_last(page))
            SET_TEXT(line->second, "press a key");
        menu_note(page, note_for(keys).text);
    }
    menu_add_gap(page);
    menu_add(page, "Reset the keys", "", (MenuItem){ITEM_RESET, 0});
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = shortf("Enter change  %s", message_reminder(bindings, true).text);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    Profile *profile = menu->screen.ui->profile;
    if (item.id == ITEM_ACTION) {
        ((KeysMenu *)menu)->awaits_key = true;
    } else if (item.id == ITEM_RESET) {
        bindings_withdraw(&profile->settings.bindings, SOURCE_MENU);
        bindings_withdraw(&profile->chosen.bindings, SOURCE_MENU);
        profile_note_settings_changed(profile);
    } else {
        screen_close(&menu->screen);
    }
}

/* A key that the action already has is taken away from it. */
static void toggle_binding(KeysMenu *keys, Action action, const KeyEvent *event)
{
    const bool is_symbol = event->shifted && (Key)towlower((wint_t)event->shifted) != event->key;
    const Key key = is_symbol ? event->shifted : event->key;
    if (key_is_special(key) || !key_name(key).text[0])
        return;
    keys->awaits_key = false;
    if (key == KEY_ESCAPE)
        return;
    Profile *profile = keys->menu.screen.ui->profile;
    Bindings *bindings = &profile->settings.bindings;
    const Binding old = bindings_find(bindings, key);
    const Binding binding = {
        .key = key, .action = old.action == action ? ACTION_NONE : action, .source = SOURCE_MENU};
    const bool is_last_menu_key =
        old.action == ACTION_MENU && !bindings_key_name(bindings, ACTION_MENU, 1).text[0];
    if (old.source > SOURCE_MENU || is_last_menu_key) {
        keys->refused = key;
    } else if (bindings_put(bindings, binding) == BIND_OK) {
        bindings_put(&profile->chosen.bindings, binding);
        profile_note_settings_changed(profile);
    }
}

static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    KeysMenu *keys = (KeysMenu *)menu;
    const bool is_click = input_is_click(input);
    if (input->is_press || is_click)
        keys->refused = KEY_NONE;
    keys->awaits_key &= !is_click;
    if (!keys->awaits_key)
        return false;
    if (input->is_press)
        toggle_binding(keys, (Action)item.value, input->key);
    return true;
}

void keys_menu_open(Ui *ui)
{
    static const MenuType type = {.build = build, .activate = activate, .intercept = intercept};
    menu_push(ui, &type, sizeof(KeysMenu));
}
