/* Which map is meant: a level of a campaign, a file or a maze. */
#include "config.h"

#include "cub3d/campaign/map_id.h"

#include <inttypes.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/scene/maze.h"

/* With the day as its seed. Friends on different releases compare times, so this never changes. */
static const Size DAILY_SIZE = {27, 21};

bool map_id_equals(MapId a, MapId b)
{
    return a.kind == b.kind && a.level == b.level && a.folder == b.folder &&
           a.maze.cols == b.maze.cols && a.maze.rows == b.maze.rows && a.seed == b.seed &&
           a.depth == b.depth && (a.kind != MAP_FILE || strcmp(a.path, b.path) == 0);
}

MapId map_id_level(const Campaign *campaign, int level)
{
    return (MapId){.kind = MAP_LEVEL,
                   .level = level,
                   .folder = campaign == &CAMPAIGN_BUNDLED ? NULL : campaign};
}

MapId map_id_daily(Day day)
{
    return (MapId){.kind = MAP_DAILY, .maze = DAILY_SIZE, .seed = (uint64_t)day, .day = day};
}

MapId map_id_new_maze(Size size, Random *random)
{
    return (MapId){.kind = MAP_MAZE, .maze = size, .seed = random_next(random) % 1000000};
}

MapId map_id_new_descent(Random *random)
{
    return (MapId){.kind = MAP_FLOOR, .seed = map_id_new_maze((Size){0}, random).seed, .depth = 1};
}

void map_id_title(MapId map, Buffer *out)
{
    if (map.kind == MAP_LEVEL)
        buffer_append_text(out, map_id_campaign(map)->levels[map.level].title);
    else if (map.kind == MAP_ARENA)
        buffer_append_text(out, bundled_arena_id(map.level));
    else if (map.kind == MAP_FILE)
        buffer_append_text(out, file_base_name(map.path));
    else if (map.kind == MAP_FLOOR)
        buffer_printf(out, "Depth %d, seed %" PRIu64, map.depth, map.seed);
    else if (map.kind == MAP_DAILY)
        buffer_printf(out, "Daily maze %s", daily_date(map.day).text);
    else
        buffer_printf(out, "Maze %dx%d, seed %" PRIu64, map.maze.cols, map.maze.rows, map.seed);
}

void map_id_format(MapId map, Buffer *out)
{
    if (map_id_path(map))
        buffer_printf(out, "file %s", map_id_path(map));
    else if (map.kind == MAP_LEVEL)
        buffer_printf(out, "level %s", bundled_level(map.level)->id);
    else if (map.kind == MAP_ARENA)
        buffer_append_text(out, bundled_arena_id(map.level));
    else if (map.kind == MAP_FLOOR)
        buffer_printf(out, "floor %d %" PRIu64, map.depth, map.seed);
    else if (map.kind == MAP_DAILY)
        buffer_printf(out, "daily %s", daily_date(map.day).text);
    else
        buffer_printf(out, "maze %dx%d %" PRIu64, map.maze.cols, map.maze.rows, map.seed);
}

static bool parse_side(Span text, int *side)
{
    int64_t number = 0;
    const bool valid = span_to_integer(text, MAZE_MIN_SIDE, MAZE_MAX_SIDE, &number);
    *side = (int)number;
    return valid;
}

static bool parse_maze(Span words, MapId *map)
{
    const Span size = span_next_word(&words);
    const size_t cross = strcspn(size.start, "xX");
    return cross < size.length && parse_side((Span){size.start, cross}, &map->maze.cols) &&
           parse_side(span_skip(size, cross + 1), &map->maze.rows) &&
           span_to_unsigned(span_trim(words), &map->seed);
}

bool map_id_parse(const char *text, MapId *map)
{
    Span rest = span_of(text);
    const Span kind = span_next_word(&rest);
    rest = span_trim(rest);
    if (span_equals(kind, "level")) {
        *map = (MapId){.kind = MAP_LEVEL, .level = campaign_find(&CAMPAIGN_BUNDLED, rest)};
        return map->level != LEVEL_NONE;
    }
    if (span_equals(kind, "file")) {
        *map = (MapId){.kind = MAP_FILE, .path = rest.start};
        return rest.length > 0;
    }
    int64_t depth = 0;
    if (span_equals(kind, "floor") &&
        span_to_integer(span_next_word(&rest), 1, INT32_MAX - 1, &depth)) {
        *map = (MapId){.kind = MAP_FLOOR, .depth = (int)depth};
        return span_to_unsigned(span_trim(rest), &map->seed);
    }
    Day day = 0;
    if (span_equals(kind, "daily") && daily_parse_date(rest.start, &day)) {
        *map = map_id_daily(day);
        return true;
    }
    *map = (MapId){.kind = MAP_MAZE};
    return span_equals(kind, "maze") && parse_maze(rest, map);
}
