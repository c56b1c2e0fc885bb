/* Cuts the passages of a layout, three tiles wide, and traces the path to the exit. */
#ifndef CUB3D_SCENE_FLOORS_PASSAGES_H
#define CUB3D_SCENE_FLOORS_PASSAGES_H

#include "scene/floors/layout.h"

enum {
    PASSAGE_MIN_LENGTH = 3 /* between two rooms' walls */
};

/* Whether a straight passage of that length can leave the doorway. */
bool passage_fits(const FloorLayout *layout, Doorway from, int length);

/* Joins a room to its parent, whose doorway faces its own. */
void passage_join(FloorLayout *layout, int room);

/* Joins free doorways of two rooms by a short passage. False if there is no space for one. */
bool passage_add_loop(FloorLayout *layout, int first, int second);

/* Marks the path from where a room's parent is entered to that room. */
void passage_mark_path(FloorLayout *layout, int room);

#endif
