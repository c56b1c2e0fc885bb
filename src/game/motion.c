/* How a body slides along walls and ledges, and follows the ground. */
#include "config.h"

#include "cub3d/game/thing.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/command.h"
#include "cub3d/world/relief.h"

/* Each of these is for one tick. */
#define GRAVITY (16 * FIXED_ONE / TICKS_PER_SECOND / TICKS_PER_SECOND)
#define CLIMB (4 * FIXED_ONE / TICKS_PER_SECOND)
#define LEDGE_PUSH (FIXED_ONE / 64) /* away from the ledge that a body has just dropped off */

#define LEAST_CLEARANCE (FIXED_ONE * 3 / 5) /* from the feet of a falling body to a roof */

/* From the nearest point of the tile to the position. */
static Vec away_from(Vec position, Point tile)
{
    const Fixed left = tile.x * FIXED_ONE;
    const Fixed top = tile.y * FIXED_ONE;
    return (Vec){position.x - clamp_int64(position.x, left, left + FIXED_ONE),
                 position.y - clamp_int64(position.y, top, top + FIXED_ONE)};
}

bool thing_touches(Vec position, Point tile)
{
    const Vec away = away_from(position, tile);
    return away.x * away.x + away.y * away.y < THING_RADIUS * THING_RADIUS;
}

static Fixed distance_to(Vec position, Point tile)
{
    return vec_length(away_from(position, tile));
}

static Vec push_out_of(Vec position, Point tile, Point neighbour, Fixed clearance)
{
    Vec away = away_from(position, tile);
    Fixed length = vec_length(away);
    const Vec contact = {position.x - away.x, position.y - away.y};
    if (length == 0) {
        /* Right on the tile's edge, the only sign of the way out is where the tile lies. */
        away = (Vec){-neighbour.x, -neighbour.y};
        length = 1;
    }
    return (Vec){contact.x + away.x * clearance / length, contact.y + away.y * clearance / length};
}

static bool can_cross(const World *world, Point from, Point to)
{
    return point_equals(from, to) ||
           (scene_allows_step(world->scene, from, to) && !world_blocks(world, to));
}

/* A body gets to a corner tile only by way of a side one, so it cannot leap between two ledges. */
static bool can_get_to(const World *world, Point from, Point to)
{
    const Point by_x = {to.x, from.y};
    const Point by_y = {from.x, to.y};
    return (can_cross(world, from, by_x) && can_cross(world, by_x, to)) ||
           (can_cross(world, from, by_y) && can_cross(world, by_y, to));
}

/* `before` is where the body was a tick ago. */
static Vec push_clear(const World *world, Vec position, Vec before)
{
    /* Sides before corners, or a thing would catch on the joints of a straight wall. */
    static const Point neighbours[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                       {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const Point home = vec_tile(position);
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        const Point tile = {home.x + neighbours[i].x, home.y + neighbours[i].y};
        if (!thing_touches(position, tile))
            continue;
        if (world_blocks(world, tile)) {
            position = push_out_of(position, tile, neighbours[i], THING_RADIUS);
        } else if (!scene_allows_step(world->scene, home, tile) && !can_get_to(world, home, tile)) {
            const Fixed clearance = min_int64(distance_to(before, tile) + LEDGE_PUSH, THING_RADIUS);
            if (distance_to(position, tile) < clearance)
                position = push_out_of(position, tile, neighbours[i], clearance);
        }
    }
    return position;
}

/* Drops the part of a move that would take the body's centre where it cannot go. */
static Vec keep_off_ledges(const World *world, Vec from, Vec to)
{
    const Vec tries[] = {to, {to.x, from.y}, {from.x, to.y}};
    for (int i = 0; i < COUNT_OF(tries); i++)
        if (!world->scene->has_relief || can_get_to(world, vec_tile(from), vec_tile(tries[i])))
            return tries[i];
    return from;
}

Vec thing_slide(const World *world, Vec position, Vec step)
{
    /* A thing that was placed by hand may start closer to a wall than one step. */
    const Vec start = push_clear(world, position, position);
    const Vec end = keep_off_ledges(world, start, vec_sum(start, step));
    return push_clear(world, end, position);
}

void thing_stand(Thing *thing, const Scene *scene)
{
    thing->elevation = thing->previous_elevation = relief_footing(scene, thing->pose.position);
}

bool thing_is_settled(const Thing *thing, const Scene *scene)
{
    return !scene->has_relief || (thing->elevation == thing->previous_elevation &&
                                  thing->elevation == relief_footing(scene, thing->pose.position));
}

void thing_follow_ground(Thing *thing, const Scene *scene)
{
    const Fixed footing = relief_footing(scene, thing->pose.position);
    const Fixed fall = max_int64(thing->previous_elevation - thing->elevation, 0) + GRAVITY;
    thing->previous_elevation = thing->elevation;
    /* Down a flight of steps it keeps to the ramp, and only off a ledge does it fall. */
    if (!scene->has_relief ||
        (thing->elevation >= footing && thing->elevation - footing <= CLIMB)) {
        thing->elevation = footing;
        return;
    }
    const Fixed roof =
        height_to_fixed(scene_sector_at(scene, vec_tile(thing->pose.position))->roof);
    thing->elevation =
        thing->elevation < footing
            ? min_int64(thing->elevation + CLIMB, footing)
            : max_int64(min_int64(thing->elevation - fall, roof - LEAST_CLEARANCE), footing);
}
