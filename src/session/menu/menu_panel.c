/* The menu's words. */
#include "config.h"

#include "cub3d/session/menu.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

#include "cub3d/campaign/daily.h"
#include "cub3d/game/ticks.h"
#include "cub3d/session/result.h"
#include "cub3d/session/wording.h"

static const char *const PAGE_TITLES[] = {
    [PAGE_MAIN] = "Paused",
    [PAGE_MAZE] = "Choose a maze",
    [PAGE_SETTINGS] = "Settings",
    [PAGE_KEYS] = "Keys",
};

static ShortString adjustable(ShortString value)
{
    return shortf("‹ %s ›", value.text);
}

static void add_continue(Panel *panel, const Menu *menu)
{
    const Way *way = &menu->ways[menu->way];
    const bool is_first = !way->is_current && !way->choice.paused.text[0] && !menu->is_begun;
    /* A run keeps the difficulty that it began at. With no creatures, that is "explore". */
    const Difficulty kept = way->choice.difficulty;
    const bool differs = way->choice.paused.text[0] && kept != DIFFICULTY_EXPLORE &&
                         kept != settings_difficulty(&menu->profile->settings);
    const ShortString label =
        differs ? shortf("%s, %s", way->label.text, difficulty_def(kept)->name) : way->label;
    panel_add(panel, is_first ? "Start" : "Continue",
              menu->way_count > 1 ? adjustable(label).text : label.text);
}

/* Where there are several episodes, each is one list. */
static void add_range(Panel *panel, const Menu *menu)
{
    const Campaign *campaign = menu->campaign;
    const Episode *episode = campaign_episode_of(campaign, menu->first_level);
    ShortString label = shortf("Levels");
    ShortString range =
        shortf("%d to %d of %d", menu->first_level + 1, menu_end_level(menu), campaign->count);
    if (campaign->episode_count > 1) {
        label = shortf("Episode %d", (int)(episode - campaign->episodes) + 1);
        range = shortf("%s", episode->title);
    }
    panel_add(panel, label.text, adjustable(range).text)->color = THEME_NOTE;
}

static void add_daily(Panel *panel, const Menu *menu)
{
    const int64_t best = progress_best(menu->profile->progress, daily_name(menu->today).text);
    panel_add(panel, "Daily maze",
              best ? shortf("%s    ", ticks_as_duration(best).text).text : "-    ");
}

static void add_endless(Panel *panel, const Profile *profile)
{
    const int depth =
        progress_best_depth(profile->progress, settings_difficulty(&profile->settings));
    panel_add(panel, "Endless descent", depth > 0 ? shortf("depth %d    ", depth).text : "-    ");
}

static void add_setting(Panel *panel, const Menu *menu, SettingId id)
{
    const Settings *settings = &menu->profile->settings;
    const SettingSpec *spec = settings_spec(id);
    const ShortString value = shortf("%s%s", settings_value(settings, id).text, spec->unit);
    if (!menu_is_fixed(menu, id))
        panel_add(panel, spec->label, adjustable(value).text);
    else if (settings->sources[id] > SOURCE_MENU)
        panel_add(
            panel, spec->label,
            shortf("%s (%s)", value.text, settings->sources[id] == SOURCE_FLAG ? "flag" : "config")
                .text);
    else
        panel_add(panel, spec->label, "not here");
}

static void add_key(Panel *panel, const Menu *menu, Action action)
{
    ShortString label = shortf("%s", action_description(action));
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    const ShortString keys = wording_keys(&menu->profile->settings.bindings, action);
    const bool is_awaited = menu->awaits_key && menu_item(menu).index == (int)action;
    panel_add(panel, label.text, is_awaited ? "press a key" : keys.text[0] ? keys.text : "-");
}

static void add_item(Panel *panel, const Menu *menu, Item item)
{
    static const char *const numbers[] = {"Width", "Height", "Seed"};
    switch (item.kind) {
    case ITEM_GAP:
        panel_add(panel, "", "");
        break;
    case ITEM_CONTINUE:
        add_continue(panel, menu);
        break;
    case ITEM_LEVEL:
        result_add_level(panel, map_id_level(menu->campaign, item.index), menu->profile->progress,
                         settings_difficulty(&menu->profile->settings));
        break;
    case ITEM_RANGE:
        add_range(panel, menu);
        break;
    case ITEM_ENDLESS:
        add_endless(panel, menu->profile);
        break;
    case ITEM_TAG:
        panel_add(panel, "Lantern tag", "with bots    ");
        break;
    case ITEM_DAILY:
        add_daily(panel, menu);
        break;
    case ITEM_MAZE:
        panel_add(panel, menu->page == PAGE_MAIN ? "New maze" : "Play", "");
        break;
    case ITEM_NUMBER:
        panel_add(panel, numbers[item.index],
                  adjustable(shortf("%" PRIu64, menu->numbers[item.index])).text);
        break;
    case ITEM_SETTING:
        add_setting(panel, menu, (SettingId)item.index);
        break;
    case ITEM_BINDING:
        add_key(panel, menu, (Action)item.index);
        break;
    case ITEM_RESET_KEYS:
        panel_add(panel, "Reset the keys", "");
        break;
    case ITEM_PAGE:
        panel_add(panel, shortf("%s...", PAGE_TITLES[item.index]).text, "");
        break;
    case ITEM_BACK:
        panel_add(panel, "Back", "");
        break;
    }
}

static const char *source_name(Source source)
{
    return source == SOURCE_FLAG ? "the command line" : "your config file";
}

static ShortString setting_note(const Menu *menu, SettingId id)
{
    const SettingSpec *spec = settings_spec(id);
    const Source source = menu->profile->settings.sources[id];
    if (source > SOURCE_MENU)
        return shortf("Fixed by %s%s in %s.", source == SOURCE_FLAG ? "--" : "", spec->option,
                      source_name(source));
    return shortf("%s", menu_is_fixed(menu, id) ? "This terminal does not allow it." : spec->about);
}

static ShortString key_note(const Menu *menu)
{
    const Binding refused = bindings_find(&menu->profile->settings.bindings, menu->refused);
    if (menu->refused != KEY_NONE && refused.source <= SOURCE_MENU)
        return shortf("Give the menu another key first.");
    if (menu->refused != KEY_NONE)
        return shortf("%s is bound in %s, which beats this menu.", key_name(refused.key).text,
                      source_name(refused.source));
    return shortf("%s", menu->awaits_key
                            ? "A key that is in use loses its old action. Esc changes nothing."
                            : "Enter adds a key, or takes one away.");
}

/* Of an item that is no map with a goal of its own. */
static ShortString note_for(const Menu *menu)
{
    const Item item = menu_item(menu);
    switch (item.kind) {
    case ITEM_DAILY:
        return shortf(
            "The same maze for everyone today.%s",
            menu->streak > 0
                ? shortf(" Your streak: %d day%s.", menu->streak, menu->streak == 1 ? "" : "s").text
                : "");
    case ITEM_RANGE:
        return shortf("%s", campaign_episode_of(menu->campaign, menu->first_level)->about);
    case ITEM_ENDLESS:
        return shortf("Each floor is harder than the last. One fall ends it.");
    case ITEM_MAZE:
        return shortf("%s", menu->page == PAGE_MAIN ? "One that you have not seen." : "");
    case ITEM_PAGE:
        return shortf("%s", item.index == PAGE_MAZE ? "By its size and its seed." : "");
    case ITEM_NUMBER:
        return shortf("Type a number. A size and a seed always give the same maze.");
    case ITEM_SETTING:
        return setting_note(menu, (SettingId)item.index);
    case ITEM_BINDING:
        return key_note(menu);
    default:
        return (ShortString){""};
    }
}

static void add_note(Panel *panel, const Menu *menu, const char *goal)
{
    const Item item = menu_item(menu);
    const int64_t par = item.kind == ITEM_LEVEL ? menu->campaign->levels[item.index].par : 0;
    if (par > 0)
        snprintf(panel->note, sizeof panel->note, "%s Par %s.", goal,
                 ticks_as_clock(par * TICKS_PER_SECOND).text);
    else if (item.kind == ITEM_LEVEL || item.kind == ITEM_CONTINUE || item.kind == ITEM_TAG)
        panel_note(panel, goal);
    else
        panel_note(panel, note_for(menu).text);
}

Panel menu_panel(const Menu *menu, const char *goal)
{
    Panel panel = {.selected = menu->selected,
                   .is_table = true,
                   .note_rows = menu->page == PAGE_MAIN || menu->page == PAGE_KEYS ? 2 : 3};
    snprintf(panel.title, sizeof panel.title, "%s",
             menu->page == PAGE_MAIN && !menu_pauses(menu) ? menu->campaign->title
                                                           : PAGE_TITLES[menu->page]);
    for (int i = 0; i < menu->count; i++)
        add_item(&panel, menu, menu->items[i]);
    add_note(&panel, menu, goal);
    return panel;
}

ShortString menu_reminder(const Menu *menu)
{
    static const char *const keys[] = {
        [PAGE_MAIN] = "Up Down choose  Enter play",
        [PAGE_MAZE] = "Left Right change  Enter play",
        [PAGE_SETTINGS] = "Left Right change",
        [PAGE_KEYS] = "Enter change",
    };
    const bool goes_back = menu->page != PAGE_MAIN || menu_pauses(menu) || menu->abilities.lobby;
    return shortf("%s  %s", keys[menu->page],
                  wording_key_reminder(&menu->profile->settings.bindings, goes_back).text);
}
