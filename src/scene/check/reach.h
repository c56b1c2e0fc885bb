/* Where a player can go, given steps, drops, coloured keys and switches. */
#ifndef CUB3D_SCENE_REACH_H
#define CUB3D_SCENE_REACH_H

#include "scene/grid/flood.h"

/*
 * Every guess favours the player, so a tile that is not reached here cannot be reached in play. In
 * particular, one plain key is taken to open every plain lock.
 */
typedef struct {
    const Scene *scene;
    LockKind withheld; /* the player leaves the keys of this colour; LOCK_PLAIN for none */
    Flood reached;
    bool has_key[LOCK_KIND_COUNT];
    bool is_switched[SCENE_LEGEND_SIZE]; /* the doors of each symbol */
} ReachMap;

/* False if out of memory. Free the reach either way. */
bool reach_find(ReachMap *reach, const Scene *scene, LockKind withheld);
void reach_free(ReachMap *reach);

/* Sets Sector.is_reachable and Scene.reachable_tiles. False if out of memory. */
bool reach_mark_sectors(Scene *scene);

/* Whether a player can take, use or step on what is at a tile. */
bool reach_includes(const ReachMap *reach, Point tile);

/*
 * Looks for a drop after which the player can get neither to an exit nor to a withheld key, though
 * that was possible before it. Sets `foot` to where it lands, or its y to -1. False if out of
 * memory.
 */
bool reach_find_trap(const ReachMap *reach, Point *foot);

#endif
