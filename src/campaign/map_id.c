/* Which map is meant: a level of a campaign, a file or a maze. */
#include "config.h"

#include "cub3d/campaign/map_id.h"

#include <inttypes.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/defs/rank.h"
#include "cub3d/scene/floor_gen.h"
#include "cub3d/scene/maze.h"

/* With the day as its seed. Friends on different releases compare times, so this never changes. */
static const Size DAILY_SIZE = {27, 21};

bool map_id_equals(MapId a, MapId b)
{
    return a.kind == b.kind && a.level == b.level && a.folder == b.folder &&
           a.maze.cols == b.maze.cols && a.maze.rows == b.maze.rows && a.seed == b.seed &&
           descent_id_equals(a.descent, b.descent) && a.depth == b.depth && a.way == b.way &&
           (a.kind != MAP_FILE || strcmp(a.path, b.path) == 0);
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

static uint64_t short_seed(Random *random)
{
    return random_next(random) % 1000000;
}

MapId map_id_new_maze(Size size, Random *random)
{
    return (MapId){.kind = MAP_MAZE, .maze = size, .seed = short_seed(random)};
}

MapId map_id_descent(uint64_t seed)
{
    return (MapId){.kind = MAP_FLOOR,
                   .seed = seed,
                   .descent = {.edition = FLOOR_GEN_EDITION, .first_depth = 1},
                   .depth = 1};
}

MapId map_id_new_descent(Random *random)
{
    return map_id_descent(short_seed(random));
}

MapId map_id_daily_descent(Day day)
{
    Random random = {hash_add(HASH_START, day)};
    MapId floor = map_id_descent(random_next(&random));
    floor.day = day;
    floor.descent.kit = (KitKind)random_below(&random, KIT_KIND_COUNT);
    floor.descent.is_daily = true;
    return floor;
}

MapId map_id_first_floor(MapId floor)
{
    floor.depth = floor.descent.first_depth;
    floor.way = 0;
    return floor;
}

static bool is_that_days_descent(MapId floor)
{
    const MapId daily = map_id_daily_descent(floor.day);
    return floor.seed == daily.seed && floor.descent.kit == daily.descent.kit &&
           floor.descent.rank == daily.descent.rank;
}

/* Only a save of the first edition, which held one floor, starts below the top and counts. */
bool map_id_is_valid_floor(MapId floor)
{
    const DescentId id = floor.descent;
    return id.edition >= DESCENT_FIRST_EDITION && id.edition <= FLOOR_GEN_EDITION &&
           id.rooms_edition >= 0 && id.rank >= 0 && id.rank < RANK_COUNT &&
           (unsigned)id.kit < KIT_KIND_COUNT && id.first_depth >= 1 &&
           floor.depth >= id.first_depth && floor.depth <= DESCENT_MAX_DEPTH &&
           (floor.way == 0 || floor.way == 1) && (!id.is_daily || is_that_days_descent(floor)) &&
           (id.first_depth == 1 || id.is_practice || id.edition == DESCENT_FIRST_EDITION);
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

static void format_descent(MapId floor, Buffer *out)
{
    const DescentId id = floor.descent;
    if (id.edition == DESCENT_FIRST_EDITION) {
        buffer_printf(out, "floor %d %" PRIu64, id.first_depth, floor.seed);
        return;
    }
    buffer_printf(out, "descent %d rooms %d seed %" PRIu64 " depth %d rank %d kit %s", id.edition,
                  id.rooms_edition, floor.seed, id.first_depth, id.rank, kit_def(id.kit)->name);
    if (id.is_practice)
        buffer_append_text(out, " practice");
    if (id.is_daily)
        buffer_printf(out, " daily %s", daily_date(floor.day).text);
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
        format_descent(map, out);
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

static bool take_keyword(Span *words, const char *keyword)
{
    Span rest = *words;
    const bool is_next = span_equals(span_next_word(&rest), keyword);
    *words = is_next ? rest : *words;
    return is_next;
}

static bool take_number(Span *words, int *number)
{
    int64_t value = 0;
    const bool is_valid = span_to_integer(span_next_word(words), 0, DESCENT_MAX_DEPTH, &value);
    *number = (int)value;
    return is_valid;
}

static bool take_kit(Span *words, KitKind *kit)
{
    for (*kit = 0; *kit < KIT_KIND_COUNT; ++*kit)
        if (take_keyword(words, kit_def(*kit)->name))
            return true;
    return false;
}

static bool parse_descent(Span words, MapId *floor)
{
    *floor = (MapId){.kind = MAP_FLOOR};
    DescentId *id = &floor->descent;
    const bool is_whole = take_number(&words, &id->edition) && take_keyword(&words, "rooms") &&
                          take_number(&words, &id->rooms_edition) && take_keyword(&words, "seed") &&
                          span_to_unsigned(span_next_word(&words), &floor->seed) &&
                          take_keyword(&words, "depth") && take_number(&words, &id->first_depth) &&
                          take_keyword(&words, "rank") && take_number(&words, &id->rank) &&
                          take_keyword(&words, "kit") && take_kit(&words, &id->kit);
    floor->depth = id->first_depth;
    id->is_practice = take_keyword(&words, "practice");
    id->is_daily = take_keyword(&words, "daily");
    words = span_trim(words);
    return is_whole && id->edition > DESCENT_FIRST_EDITION && id->rooms_edition > 0 &&
           (id->is_daily ? daily_parse_date(words.start, &floor->day) : words.length == 0) &&
           map_id_is_valid_floor(*floor);
}

static bool parse_first_edition_floor(Span words, MapId *floor)
{
    *floor = (MapId){.kind = MAP_FLOOR, .descent.edition = DESCENT_FIRST_EDITION};
    const bool is_whole =
        take_number(&words, &floor->depth) && span_to_unsigned(span_trim(words), &floor->seed);
    floor->descent.first_depth = floor->depth;
    return is_whole && map_id_is_valid_floor(*floor);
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
    if (span_equals(kind, "descent"))
        return parse_descent(rest, map);
    if (span_equals(kind, "floor"))
        return parse_first_edition_floor(rest, map);
    Day day = 0;
    if (span_equals(kind, "daily") && daily_parse_date(rest.start, &day)) {
        *map = map_id_daily(day);
        return true;
    }
    *map = (MapId){.kind = MAP_MAZE};
    return span_equals(kind, "maze") && parse_maze(rest, map);
}
