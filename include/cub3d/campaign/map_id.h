/* Which map is meant: a level of a campaign, a file, or a maze. */
#ifndef CUB3D_CAMPAIGN_MAP_ID_H
#define CUB3D_CAMPAIGN_MAP_ID_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/grid.h"
#include "cub3d/base/random.h"
#include "cub3d/base/time.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/campaign/descent_id.h"

typedef enum {
    MAP_LEVEL,
    MAP_ARENA, /* `level` says which */
    MAP_FILE,
    MAP_MAZE,
    MAP_FLOOR, /* of a descent */
    MAP_DAILY, /* a maze that follows from its day */
} MapKind;

/* {0} is the first bundled level. What its kind does not use is 0. */
typedef struct {
    MapKind kind;
    int level;
    const Campaign *folder; /* of a level that is not bundled; borrowed */
    const char *path;       /* borrowed */
    Size maze;
    uint64_t seed;
    Day day;
    DescentId descent;
    int depth; /* from 1 */
    int way;   /* 0 or 1: by which exit the floor above was left */
} MapId;

bool map_id_equals(MapId a, MapId b);

MapId map_id_level(const Campaign *campaign, int level);

/* The one that it is a level of. Any other map is reached from the bundled one's menu. */
static inline const Campaign *map_id_campaign(MapId map)
{
    return map.folder ? map.folder : &CAMPAIGN_BUNDLED;
}

/* Its file, if that is not the game's own; otherwise NULL. */
static inline const char *map_id_path(MapId map)
{
    return map.folder ? map.folder->levels[map.level].path : map.path;
}

/* A maze whose seed is short enough to read out to a friend. */
MapId map_id_new_maze(Size size, Random *random);

/* The first floor of a descent of today's edition, with the first kit and no rank. */
MapId map_id_descent(uint64_t seed);

/* The same with a seed that is short enough to read out. */
MapId map_id_new_descent(Random *random);

/* The first floor of that day's descent. The day decides the kit too. */
MapId map_id_daily_descent(Day day);

/* The floor on which the descent that holds `floor` began. */
MapId map_id_first_floor(MapId floor);

/* Whether the floor, which may come from anywhere, is one that this version can make. */
bool map_id_is_valid_floor(MapId floor);

MapId map_id_daily(Day day);

static inline bool map_id_is_maze(MapId map)
{
    return map.maze.cols > 0;
}

/* Appends its name for the status line, in case it gives itself no title. */
void map_id_title(MapId map, Buffer *out);

/*
 * As a recording stores it: a folder's level as a file, and a floor as the first of its descent.
 * A file's path is borrowed from `text`.
 */
void map_id_format(MapId map, Buffer *out);
bool map_id_parse(const char *text, MapId *map);

#endif
