/* The menu's pages, the way about them, and the choices made there. */
#include "config.h"

#include "cub3d/session/menu.h"

#include <string.h>
#include <wctype.h>

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/scene/maze.h"
#include "session/menu/ways.h"

enum {
    LARGEST_SIDE = 255, /* each change makes the maze again, to show it */
};

bool choice_equals(const Choice *a, const Choice *b)
{
    return map_id_equals(a->map, b->map) && a->difficulty == b->difficulty &&
           strcmp(a->paused.text, b->paused.text) == 0;
}

static void add_items(Menu *menu, MenuItemKind kind, int first, int count)
{
    for (int i = 0; i < count; i++)
        menu->items[menu->count++] = (Item){kind, first + i};
}

static void add_item(Menu *menu, MenuItemKind kind, int index)
{
    add_items(menu, kind, index, 1);
}

int menu_end_level(const Menu *menu)
{
    return min_int(menu->first_level + menu->campaign->page_size, menu->campaign->count);
}

static void list_main_page(Menu *menu)
{
    add_item(menu, ITEM_CONTINUE, 0);
    add_item(menu, ITEM_GAP, 0);
    if (menu->campaign->count > menu->campaign->page_size)
        add_item(menu, ITEM_RANGE, 0);
    add_items(menu, ITEM_LEVEL, menu->first_level, menu_end_level(menu) - menu->first_level);
    add_item(menu, ITEM_GAP, 0);
    if (menu->campaign == &CAMPAIGN_BUNDLED) {
        add_item(menu, ITEM_ENDLESS, 0);
        add_item(menu, ITEM_TAG, 0);
        add_item(menu, ITEM_DAILY, 0);
        add_item(menu, ITEM_MAZE, 0);
        add_item(menu, ITEM_PAGE, PAGE_MAZE);
    }
    add_item(menu, ITEM_SETTING, SETTING_DIFFICULTY);
    add_item(menu, ITEM_PAGE, PAGE_SETTINGS);
}

static void turn_to(Menu *menu, Page page)
{
    const Page left = menu->page;
    menu->page = page;
    menu->count = menu->selected = 0;
    menu->is_typing = false;
    if (page == PAGE_MAIN) {
        list_main_page(menu);
    } else if (page == PAGE_MAZE) {
        add_items(menu, ITEM_NUMBER, 0, MAZE_NUMBER_COUNT);
        add_item(menu, ITEM_GAP, 0);
        add_item(menu, ITEM_MAZE, 0);
    } else if (page == PAGE_SETTINGS) {
        add_items(menu, ITEM_SETTING, 0, SETTING_DIFFICULTY);
        add_item(menu, ITEM_PAGE, PAGE_KEYS);
        add_item(menu, ITEM_GAP, 0);
    } else {
        add_items(menu, ITEM_BINDING, ACTION_FORWARD, ACTION_COUNT - ACTION_FORWARD);
        add_item(menu, ITEM_GAP, 0);
        add_item(menu, ITEM_RESET_KEYS, 0);
    }
    if (page != PAGE_MAIN)
        add_item(menu, ITEM_BACK, 0);
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].kind == ITEM_PAGE && menu->items[i].index == (int)left)
            menu->selected = i;
}

static int side_of(uint64_t number)
{
    return number > LARGEST_SIDE ? LARGEST_SIDE : max_int((int)number, MAZE_MIN_SIDE);
}

static void end_typing(Menu *menu)
{
    menu->is_typing = false;
    menu->refused = KEY_NONE;
    menu->numbers[MAZE_WIDTH] = (uint64_t)side_of(menu->numbers[MAZE_WIDTH]);
    menu->numbers[MAZE_HEIGHT] = (uint64_t)side_of(menu->numbers[MAZE_HEIGHT]);
}

void menu_open(Menu *menu, const Run *current, MapId maze)
{
    const Campaign *campaign = menu->campaign;
    const Profile *profile = menu->profile;
    menu->descent = (MapId){.kind = MAP_FLOOR, .seed = maze.seed, .depth = 1};
    menu->is_begun = campaign_is_begun(campaign, profile->progress);
    menu->today = profile->today;
    menu->streak = daily_streak(profile->progress, profile->today);
    menu->numbers[MAZE_WIDTH] = (uint64_t)maze.maze.cols;
    menu->numbers[MAZE_HEIGHT] = (uint64_t)maze.maze.rows;
    menu->numbers[MAZE_SEED] = maze.seed;
    end_typing(menu);
    ways_list(menu, current);
    const MapId likeliest = menu->ways[0].choice.map;
    if (likeliest.kind == MAP_LEVEL)
        menu->first_level = likeliest.level - likeliest.level % campaign->page_size;
    turn_to(menu, PAGE_MAIN);
}

static Way selected_way(const Menu *menu)
{
    const Item item = menu_item(menu);
    const uint64_t *numbers = menu->numbers;
    if (item.kind == ITEM_LEVEL)
        return (Way){.choice.map = map_id_level(menu->campaign, item.index)};
    if (item.kind == ITEM_RANGE)
        return (Way){.choice.map = map_id_level(menu->campaign, menu->first_level)};
    if (item.kind == ITEM_ENDLESS)
        return (Way){.choice.map = menu->descent};
    if (item.kind == ITEM_TAG)
        return (Way){
            .choice.map = {.kind = MAP_ARENA,
                           .level = (int)(menu->descent.seed % (uint64_t)bundled_arena_count()),
                           .seed = menu->descent.seed}};
    if (item.kind == ITEM_DAILY)
        return (Way){.choice.map = map_id_daily(menu->today)};
    if (item.kind == ITEM_MAZE || menu->page == PAGE_MAZE)
        return (Way){
            .choice.map = {.kind = MAP_MAZE,
                           .maze = {side_of(numbers[MAZE_WIDTH]), side_of(numbers[MAZE_HEIGHT])},
                           .seed = numbers[MAZE_SEED]}};
    return menu->ways[menu->way];
}

Way menu_way(const Menu *menu)
{
    Way way = selected_way(menu);
    if (!way.choice.paused.text[0])
        way.choice.difficulty = settings_difficulty(&menu->profile->settings);
    return way;
}

static void list_levels_around(Menu *menu, int level)
{
    const Item selected = menu_item(menu);
    menu->first_level = level - level % menu->campaign->page_size;
    menu->count = 0;
    list_main_page(menu);
    /* The last list may be a short one. */
    menu->selected = min_int(menu->selected, menu->count - 1);
    while (selected.kind == ITEM_LEVEL && menu_item(menu).kind != ITEM_LEVEL)
        menu->selected--;
}

static void list_other_levels(Menu *menu, int direction)
{
    const int count = menu->campaign->count;
    list_levels_around(
        menu, (direction > 0 ? menu_end_level(menu) : menu->first_level - 1 + count) % count);
}

bool menu_select(Menu *menu, int line)
{
    if (line < 0 || line >= menu->count || menu->items[line].kind == ITEM_GAP)
        return false;
    end_typing(menu);
    menu->awaits_key = false;
    menu->selected = line;
    return true;
}

/* -1, 1, or 0 for a key that is none of those of one axis. Arrows and letters beat bindings. */
static int direction_of(const KeyEvent *key, Action action, const Key keys[2][2], Action less)
{
    for (int i = 0; i < 4; i++)
        if (key->key == keys[i / 2][i % 2])
            return i / 2 * 2 - 1;
    return (action == less + 1) - (action == less);
}

Point menu_step(const KeyEvent *key, Action action)
{
    static const Key vertical[2][2] = {{KEY_UP, 'k'}, {KEY_DOWN, 'j'}};
    static const Key across[2][2] = {{KEY_LEFT, 'h'}, {KEY_RIGHT, 'l'}};
    return (Point){direction_of(key, action, across, ACTION_STRAFE_LEFT),
                   direction_of(key, action, vertical, ACTION_FORWARD)};
}

void menu_move(Menu *menu, int direction)
{
    int line = menu->selected;
    do
        line = (line + direction + menu->count) % menu->count;
    while (!menu_select(menu, line));
}

bool menu_is_fixed(const Menu *menu, SettingId id)
{
    return menu->profile->settings.sources[id] > SOURCE_MENU ||
           (id == SETTING_MOUSE && !menu->abilities.mouse) ||
           (id == SETTING_GLYPHS && !menu->abilities.finer_blocks);
}

void menu_adjust(Menu *menu, int direction)
{
    const Item item = menu_item(menu);
    end_typing(menu);
    if (item.kind == ITEM_CONTINUE) {
        menu->way = (menu->way + direction + menu->way_count) % menu->way_count;
    } else if (item.kind == ITEM_RANGE || item.kind == ITEM_LEVEL) {
        list_other_levels(menu, direction);
    } else if (item.kind == ITEM_SETTING && !menu_is_fixed(menu, (SettingId)item.index)) {
        profile_change(menu->profile, (SettingId)item.index, direction);
    } else if (item.kind == ITEM_NUMBER) {
        /* Walls lie between the rooms, so a side grows by two. */
        const uint64_t step = item.index == MAZE_SEED ? 1 : 2;
        uint64_t *number = &menu->numbers[item.index];
        if (direction > 0 ? *number <= UINT64_MAX - step : *number >= step)
            *number = direction > 0 ? *number + step : *number - step;
        end_typing(menu);
    }
}

bool menu_type(Menu *menu, int digit)
{
    const Item item = menu_item(menu);
    if (item.kind != ITEM_NUMBER) {
        if (menu->page == PAGE_MAIN && digit > 0 && digit <= menu->campaign->count)
            list_levels_around(menu, digit - 1);
        for (int i = 0; i < menu->count; i++)
            if (menu->items[i].kind == ITEM_LEVEL && menu->items[i].index + 1 == digit)
                return menu_select(menu, i);
        return false;
    }
    uint64_t *number = &menu->numbers[item.index];
    const uint64_t most = item.index == MAZE_SEED ? UINT64_MAX : LARGEST_SIDE;
    if (digit < 0)
        *number /= 10;
    else if (!menu->is_typing)
        *number = (uint64_t)digit;
    else
        *number = *number > (most - (uint64_t)digit) / 10 ? most : *number * 10 + (uint64_t)digit;
    menu->is_typing = true;
    return true;
}

bool menu_back(Menu *menu)
{
    if (menu->page == PAGE_MAIN)
        return false;
    end_typing(menu);
    turn_to(menu, menu->page == PAGE_KEYS ? PAGE_SETTINGS : PAGE_MAIN);
    return true;
}

static void reset_keys(Profile *profile)
{
    bindings_withdraw(&profile->settings.bindings, SOURCE_MENU);
    bindings_withdraw(&profile->chosen.bindings, SOURCE_MENU);
    profile->has_new_choices = true;
}

bool menu_choose(Menu *menu)
{
    const Item item = menu_item(menu);
    end_typing(menu);
    if (item.kind == ITEM_PAGE)
        turn_to(menu, (Page)item.index);
    else if (item.kind == ITEM_BACK)
        menu_back(menu);
    else if (item.kind == ITEM_SETTING || item.kind == ITEM_RANGE)
        menu_adjust(menu, 1);
    else if (item.kind == ITEM_BINDING)
        menu->awaits_key = true;
    else if (item.kind == ITEM_RESET_KEYS)
        reset_keys(menu->profile);
    else
        return true;
    return false;
}

void menu_bind(Menu *menu, const KeyEvent *event)
{
    const bool is_symbol = event->shifted && (Key)towlower((wint_t)event->shifted) != event->key;
    const Key key = is_symbol ? event->shifted : event->key;
    if ((key >= KEY_FIRST_SPECIAL && key <= KEY_LAST_SPECIAL) || !key_name(key).text[0])
        return;
    menu->awaits_key = false;
    if (key == KEY_ESCAPE)
        return;
    Profile *profile = menu->profile;
    const Binding old = bindings_find(&profile->settings.bindings, key);
    const Action action = (Action)menu_item(menu).index;
    const Binding binding = {
        .key = key, .action = old.action == action ? ACTION_NONE : action, .source = SOURCE_MENU};
    const bool is_last_way_in =
        old.action == ACTION_MENU &&
        !bindings_key_name(&profile->settings.bindings, ACTION_MENU, 1).text[0];
    if (old.source > SOURCE_MENU || is_last_way_in) {
        menu->refused = key;
    } else if (bindings_put(&profile->settings.bindings, binding) == BIND_OK) {
        bindings_put(&profile->chosen.bindings, binding);
        profile->has_new_choices = true;
    }
}
