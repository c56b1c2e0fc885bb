/* A breadth-first search outward from one tile. */
#include "config.h"

#include "cub3d/game/flow_field.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

static bool covers(const FlowField *field, Point tile)
{
    return abs(tile.x - field->origin.x) <= FLOW_FIELD_RADIUS &&
           abs(tile.y - field->origin.y) <= FLOW_FIELD_RADIUS;
}

static uint8_t *entry(FlowField *field, Point tile)
{
    return &field->steps[tile.y - field->origin.y + FLOW_FIELD_RADIUS]
                        [tile.x - field->origin.x + FLOW_FIELD_RADIUS];
}

static void update(FlowField *field, const World *world, Point origin, bool crosses_doors)
{
    if (field->is_valid && point_equals(field->origin, origin) &&
        field->marks_digest == world->marks_digest)
        return;
    *field = (FlowField){.is_valid = true, .origin = origin, .marks_digest = world->marks_digest};
    memset(field->steps, FLOW_FIELD_UNREACHABLE, sizeof field->steps);
    Point queue[FLOW_FIELD_SIDE * FLOW_FIELD_SIDE];
    int count = 0;
    queue[count++] = origin;
    *entry(field, origin) = 0;
    for (int i = 0; i < count; i++) {
        const int steps = *entry(field, queue[i]) + 1;
        for (int side = 0; side < SIDE_STEP_COUNT && steps < FLOW_FIELD_UNREACHABLE; side++) {
            const Point next = point_sum(queue[i], side_step(side));
            if (!covers(field, next) || *entry(field, next) != FLOW_FIELD_UNREACHABLE)
                continue;
            if (!flow_field_allows_step(world, next, queue[i]) ||
                (!crosses_doors && tile_is_door(world_kind(world, next))))
                continue;
            *entry(field, next) = (uint8_t)steps;
            queue[count++] = next;
        }
    }
}

void flow_field_update(FlowField *field, const World *world, Point origin)
{
    update(field, world, origin, true);
}

void flow_field_update_to_doors(FlowField *field, const World *world, Point origin)
{
    update(field, world, origin, false);
}

int flow_field_distance(const FlowField *field, Point tile)
{
    return covers(field, tile) ? field->steps[tile.y - field->origin.y + FLOW_FIELD_RADIUS]
                                             [tile.x - field->origin.x + FLOW_FIELD_RADIUS]
                               : FLOW_FIELD_UNREACHABLE;
}
