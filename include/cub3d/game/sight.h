/* What can be seen from a pose: tiles for the minimap, and things for the picture. */
#ifndef CUB3D_GAME_SIGHT_H
#define CUB3D_GAME_SIGHT_H

#include "cub3d/game/thing.h"

/*
 * Adds the tiles in sight to `seen`, and returns how many open ones were new. The cone is the same
 * in every window, so that the share explored is too.
 */
int sight_reveal(const World *world, Pose pose, TileSet *seen);

/* Adds an open tile and the walls around it. True if it was new, and can be stood on. */
bool sight_reveal_tile(const World *world, Point tile, TileSet *seen);

/* Whether `place` is at most `within` to either side of the heading, in a clear line. */
bool sight_is_in_view(const World *world, Pose pose, Angle within, Vec place);

/* The text of the sign that a player faces from close by, or NULL. */
const char *sight_read_sign(const World *world, Pose pose);

/* The first door, item or creature straight ahead, or else the last tile before a wall. */
Point sight_tile_ahead(const World *world, const Things *things, Pose pose);

enum {
    SIGHT_THING_RANGE = 64 /* in tiles, along either axis */
};

/*
 * Lists up to `most` things other than `viewer`, roughly the nearest first. The list has every
 * thing in range that could show in any window, if no sprite is wider than a tile, and few others.
 */
int sight_things(const World *world, const Things *things, Pose pose, ThingId viewer,
                 ThingId *found, int most);

#endif
