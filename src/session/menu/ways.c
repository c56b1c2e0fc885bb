/* The places to which "Continue" can lead, the likeliest first. */
#include "config.h"

#include "session/menu/ways.h"

#include <string.h>

#include "cub3d/campaign/daily.h"
#include "cub3d/game/ticks.h"

static ShortString label_of(MapId map, int64_t ticks, Day today)
{
    ShortString label = shortf("maze %dx%d", map.maze.cols, map.maze.rows);
    if (map.kind == MAP_LEVEL)
        label = shortf("level %d", map.level + 1);
    else if (map.kind == MAP_FILE)
        label = shortf("own map");
    else if (map.kind == MAP_ARENA)
        label = shortf("lantern tag");
    else if (map.kind == MAP_FLOOR)
        label = shortf("depth %d", map.depth);
    else if (map.kind == MAP_DAILY)
        label = map.day == today ? shortf("daily maze") : daily_date(map.day);
    return ticks > 0 ? shortf("%s, %s", label.text, ticks_as_clock(ticks).text) : label;
}

static void add(Menu *menu, Choice choice, int64_t ticks, bool is_current)
{
    const ShortString label = label_of(choice.map, ticks, menu->today);
    if (choice.map.kind == MAP_FILE)
        choice.map.path = "";
    menu->ways[menu->way_count++] = (Way){choice, label, is_current};
}

static bool is_listed(const Menu *menu, MapName name)
{
    for (int i = 0; i < menu->way_count; i++)
        if (strcmp(menu->ways[i].choice.paused.text, name.text) == 0)
            return true;
    return false;
}

/*
 * A folder's level is known by its name, since the file may have moved. A run on a map that only a
 * newer version has, or that has left the folder, stays where it is.
 */
static bool find_map(const Menu *menu, MapName name, const Recording *paused, MapId *map)
{
    if (menu->campaign == &CAMPAIGN_BUNDLED)
        return map_id_parse(buffer_text(&paused->map), map) &&
               (map->kind != MAP_FILE || menu->opens_files);
    *map = map_id_level(menu->campaign, campaign_find(menu->campaign, span_of(name.text)));
    return map->level != LEVEL_NONE;
}

/* `wanted`, unless NULL, is the only map that will do. */
static void add_paused(Menu *menu, bool may_be_stale, const MapId *wanted)
{
    const Shelf *shelf = &menu->profile->paused;
    for (const Kept *kept = shelf->items; kept < shelf->items + shelf->count; kept++) {
        MapId map;
        if ((may_be_stale || !kept->is_stale) && kept_is_present(kept) &&
            find_map(menu, kept->name, &kept->recording, &map) && !is_listed(menu, kept->name) &&
            (!wanted || map_id_equals(map, *wanted)))
            add(menu, (Choice){map, kept->recording.difficulty, kept->name}, kept->recording.ticks,
                false);
    }
}

static void add_named(Menu *menu, MapName name)
{
    const Recording *paused = shelf_find(&menu->profile->paused, name);
    MapId map;
    if (paused && find_map(menu, name, paused, &map))
        add(menu, (Choice){map, paused->difficulty, name}, paused->ticks, false);
}

static bool leads_to(const Menu *menu, MapId map)
{
    for (int i = 0; i < menu->way_count; i++)
        if (map_id_equals(menu->ways[i].choice.map, map))
            return true;
    return false;
}

static MapId next_map(const Menu *menu)
{
    const int level = campaign_next(menu->campaign, menu->profile->progress);
    if (level == LEVEL_NONE && menu->campaign == &CAMPAIGN_BUNDLED)
        return map_id_daily(menu->today);
    return map_id_level(menu->campaign, level == LEVEL_NONE ? 0 : level);
}

void ways_list(Menu *menu, const Run *current)
{
    const MapId next = next_map(menu);
    menu->way_count = menu->way = 0;
    if (current) {
        const int64_t ticks = run_player(current)->ticks;
        add(menu,
            (Choice){current->map, current->recording.difficulty,
                     ticks > 0 || current->map.depth > 1 ? current->name : (MapName){""}},
            ticks, true);
    }
    if (current && run_player(current)->ticks == 0 && current->map.depth <= 1) {
        add_named(menu, current->name);
        menu->way = menu->way_count - 1;
    }
    add_paused(menu, false, NULL);
    add_paused(menu, true, &next);
    if (!leads_to(menu, next))
        add(menu, (Choice){.map = next}, 0, false);
    add_paused(menu, true, NULL);
}
