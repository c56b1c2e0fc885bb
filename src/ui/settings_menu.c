/* The settings. */
#include "config.h"

#include "ui/settings_menu.h"

#include "cub3d/ui/messages.h"
#include "ui/keys_menu.h"
#include "ui/sound_key.h"

enum {
    ITEM_SETTING = 1,
    ITEM_KEYS,
    ITEM_BACK,
};

/* Whether the terminal, a flag or the config file has settled it. */
static bool is_fixed(const Ui *ui, SettingId id)
{
    return ui->profile->settings.sources[id] > SOURCE_MENU ||
           (id == SETTING_MOUSE && !ui->caps.has_mouse) ||
           (id == SETTING_SOUND && !ui->caps.has_sound) ||
           (id == SETTING_GLYPHS && !ui->caps.has_finer_blocks);
}

static const char *about(const Settings *settings, SettingId id)
{
    static const char *const difficulties[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EXPLORE] = "New runs have no creatures.",
        [DIFFICULTY_EASY] = "New runs have two more hearts, and slow creatures.",
        [DIFFICULTY_HARD] = "New runs have a heart less, and quick creatures.",
    };
    const char *own = id == SETTING_DIFFICULTY ? difficulties[settings_difficulty(settings)] : NULL;
    return own ? own : settings_spec(id)->about;
}

void settings_menu_add(const Ui *ui, MenuPage *page, MenuItem item, SettingId id)
{
    const Settings *settings = &ui->profile->settings;
    const SettingSpec *spec = settings_spec(id);
    const ShortString value = shortf("%s%s", settings_value(settings, id).text, spec->unit);
    const bool is_flag = settings->sources[id] == SOURCE_FLAG;
    const bool is_silenced = id == SETTING_SOUND && (ui->why_silent || !ui->caps.has_sound);
    const ShortString silence = shortf("%s.", sound_state_text(ui).text);
    if (!is_fixed(ui, id)) {
        menu_add(page, spec->label, menu_arrows(value.text).text, item);
        menu_note(page, is_silenced ? silence.text : about(settings, id));
    } else if (settings->sources[id] > SOURCE_MENU) {
        menu_add(page, spec->label, shortf("%s (%s)", value.text, is_flag ? "flag" : "config").text,
                 item);
        menu_note(page, shortf("Fixed by %s%s in %s.", is_flag ? "--" : "", spec->option,
                               source_description(settings->sources[id]))
                            .text);
    } else {
        menu_add(page, spec->label, "not here", item);
        menu_note(page, is_silenced ? silence.text : "This terminal does not allow it.");
    }
}

void settings_menu_adjust(Ui *ui, SettingId id, int direction)
{
    if (!is_fixed(ui, id))
        profile_change_setting(ui->profile, id, direction);
}

static void build(const Menu *menu, MenuPage *page)
{
    const Ui *ui = menu->screen.ui;
    SET_TEXT(page->panel.title, "Settings");
    page->panel.note_rows = 3;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings_menu_add(ui, page, (MenuItem){ITEM_SETTING, (int)id}, id);
    menu_add(page, "Keys...", "", (MenuItem){ITEM_KEYS, 0});
    menu_add_gap(page);
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = shortf("Left Right change  %s", message_reminder(ui_bindings(ui), true).text);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    if (item.id == ITEM_SETTING)
        settings_menu_adjust(menu->screen.ui, (SettingId)item.value, direction);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    if (item.id == ITEM_KEYS)
        keys_menu_open(menu->screen.ui);
    else if (item.id == ITEM_BACK)
        screen_close(&menu->screen);
    else
        adjust(menu, item, 1);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    const MenuItem item = menu_selected((Menu *)screen);
    menu_draw(screen, output, now);
    output->hud.compares_glyphs = item.id == ITEM_SETTING && item.value == SETTING_GLYPHS &&
                                  screen->ui->caps.has_finer_blocks;
}

void settings_menu_open(Ui *ui)
{
    static const ScreenType screen_type = {
        .level = SCREEN_MODAL, .handle = menu_handle, .draw = draw};
    static const MenuType type = {.build = build, .activate = activate, .adjust = adjust};
    Menu *menu = screen_push(ui, &screen_type, sizeof *menu);
    if (menu)
        menu->type = &type;
}
