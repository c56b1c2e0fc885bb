/* Whether a room is fit to be part of any floor, whichever options and doorways are chosen. */
#ifndef CUB3D_SCENE_ROOM_CHECK_H
#define CUB3D_SCENE_ROOM_CHECK_H

#include "cub3d/base/fixed.h"
#include "cub3d/base/short_string.h"
#include "scene/rooms/room.h"

typedef struct {
    Point tile; /* its y is -1 for a fault of the whole room */
    ShortString cause;
} RoomFault;

/* False if the room is unfit, and `fault` then has the first reason. */
bool room_check(const RoomTemplate *room, RoomFault *fault);

#endif
