/* How many steps each nearby tile is from a player, by which creatures find their way. */
#ifndef CUB3D_GAME_FLOW_FIELD_H
#define CUB3D_GAME_FLOW_FIELD_H

#include "cub3d/world/world.h"

enum {
    FLOW_FIELD_RADIUS = 16, /* in tiles, along either axis */
    FLOW_FIELD_SIDE = 2 * FLOW_FIELD_RADIUS + 1,
    FLOW_FIELD_UNREACHABLE = UINT8_MAX,
};

/* Starts as {0}. */
typedef struct {
    bool is_valid;
    Point origin;
    uint64_t marks_digest; /* of the world that it was laid in */
    uint8_t steps[FLOW_FIELD_SIDE][FLOW_FIELD_SIDE];
} FlowField;

/* It leads through plain doors, open or shut. Nothing is done if nothing has changed. */
void flow_field_update(FlowField *field, const World *world, Point origin);

/* FLOW_FIELD_UNREACHABLE where there is no way. */
int flow_field_distance(const FlowField *field, Point tile);

#endif
