/* The walking distance to one tile from each tile near it. Creatures and bots walk down it. */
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
    uint64_t marks_digest; /* of the world when it was computed */
    uint8_t steps[FLOW_FIELD_SIDE][FLOW_FIELD_SIDE];
} FlowField;

/* Whether a path may come from `from`, to the tile beside it. */
static inline bool flow_field_allows_step(const World *world, Point from, Point to)
{
    const TileKind kind = world_kind(world, from);
    return !tile_stops_bodies(kind) && kind != TILE_LOCKED_DOOR &&
           scene_allows_step(world->scene, from, to);
}

/* Recomputes the field if `origin` or the world has changed. Paths cross any unlocked door. */
void flow_field_update(FlowField *field, const World *world, Point origin);

/* The same, but paths end before any door, open or not. Use a field with only one of the two. */
void flow_field_update_to_doors(FlowField *field, const World *world, Point origin);

/* In steps to the origin, or FLOW_FIELD_UNREACHABLE. */
int flow_field_distance(const FlowField *field, Point tile);

#endif
