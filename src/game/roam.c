/*
 * How a creature gets about: from the middle of one tile to the next, which it claims first. So
 * none can catch on a corner, and no two can jam a doorway or stand in a heap.
 */
#include "config.h"

#include "game/tick.h"

#include "cub3d/base/numbers.h"

enum {
    MAX_NEARBY = 25
};

typedef struct {
    Point middle;
    bool is_taken[3][3];
} Claims;

const FlowField *roam_trail(Game *game, int player)
{
    FlowField *trail = &game->players[player].flow_field;
    flow_field_update(trail, &game->world, vec_tile(body_of(game, player)->pose.position));
    return trail;
}

static void claim(Claims *claims, Point tile)
{
    const Point at = {tile.x - claims->middle.x + 1, tile.y - claims->middle.y + 1};
    if (at.x >= 0 && at.x < 3 && at.y >= 0 && at.y < 3)
        claims->is_taken[at.y][at.x] = true;
}

static Claims claims_around(const Game *game, ThingId id)
{
    Claims claims = {.middle = vec_tile(game->things.pool[id].pose.position)};
    ThingId near[MAX_NEARBY];
    const int count =
        things_near(&game->things, claims.middle, 2, THING_CREATURE, near, MAX_NEARBY);
    for (int i = 0; i < count; i++) {
        const Thing *other = &game->things.pool[near[i]];
        const Point tile = vec_tile(other->pose.position);
        const Point goal = other->creature.goal;
        if (near[i] == id)
            continue;
        /* A slanting step brushes the other two tiles at its corner. */
        claim(&claims, tile);
        claim(&claims, goal);
        claim(&claims, (Point){tile.x, goal.y});
        claim(&claims, (Point){goal.x, tile.y});
    }
    return claims;
}

static bool is_taken(const Claims *claims, Point tile)
{
    return claims->is_taken[tile.y - claims->middle.y + 1][tile.x - claims->middle.x + 1];
}

bool roam_is_claimed(const Game *game, ThingId id, Point tile)
{
    const Claims claims = claims_around(game, id);
    return is_taken(&claims, tile);
}

void roam_halt(Thing *thing)
{
    thing->creature.goal = vec_tile(thing->pose.position);
    thing->creature.steps = 0;
}

static void set_out(const Game *game, Thing *thing, Point goal)
{
    Creature *creature = &thing->creature;
    const Vec way = vec_between(thing->pose.position, point_center(goal));
    const Fixed pace = length_of(creature_def(creature->kind)->speed) *
                       difficulty_def(game->rules.difficulty)->speed_percent / 100 /
                       TICKS_PER_SECOND;
    creature->goal = goal;
    creature->steps = (int)(integer_sqrt(vec_dot(way, way)) / pace) + 1;
    creature->step = (Vec){way.x / creature->steps, way.y / creature->steps};
    if (!creature->sees_target)
        creature->aim = angle_of(way);
}

static bool is_free(const Game *game, const Claims *claims, Point tile)
{
    return !is_taken(claims, tile) && !world_blocks(&game->world, tile) &&
           !tile_is_door(world_kind(&game->world, tile));
}

static bool may_step(const Game *game, const Claims *claims, Point to)
{
    const Point from = claims->middle;
    if (from.x == to.x || from.y == to.y)
        return !is_taken(claims, to);
    return is_free(game, claims, to) && is_free(game, claims, (Point){from.x, to.y}) &&
           is_free(game, claims, (Point){to.x, from.y});
}

/* Its own tile, if none is better. With the way ahead taken, it now and then tries one beside it.
 */
static Point best_step(Game *game, ThingId id)
{
    const Claims claims = claims_around(game, id);
    const FlowField *trail = roam_trail(game, thing_at(game, id)->creature.target);
    const Point from = claims.middle;
    const int here = flow_field_distance(trail, from);
    const int most = here - (random_below(&game->random, 8) != 0);
    Point best = from;
    int least = INT32_MAX;
    for (int i = 0; i < 9 && here != FLOW_FIELD_UNREACHABLE; i++) {
        const Point to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
        const Point off = {to.x - trail->origin.x, to.y - trail->origin.y};
        const int steps = flow_field_distance(trail, to);
        const int cost = steps * FLOW_FIELD_SIDE * FLOW_FIELD_SIDE + off.x * off.x + off.y * off.y;
        if (steps <= most && cost < least && !point_equals(to, from) &&
            may_step(game, &claims, to)) {
            least = cost;
            best = to;
        }
    }
    return best;
}

/* A sleeper in a passage would otherwise hold up all who come behind it. */
static void jostle(Game *game, const Thing *thing)
{
    const Point tile = vec_tile(thing->pose.position);
    const FlowField *trail = roam_trail(game, thing->creature.target);
    ThingId near[MAX_NEARBY];
    const int count = things_near(&game->things, tile, 1, THING_CREATURE, near, MAX_NEARBY);
    for (int i = 0; i < count; i++)
        if (flow_field_distance(trail, vec_tile(thing_at(game, near[i])->pose.position)) ==
            flow_field_distance(trail, tile) - 1)
            herd_wake(game, near[i], thing->creature.target);
}

void roam_choose_goal(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Point tile = vec_tile(thing->pose.position);
    if (!vec_equals(thing->pose.position, point_center(tile))) {
        set_out(game, thing, tile);
        return;
    }
    const Point goal = best_step(game, id);
    if (world_kind(&game->world, goal) == TILE_DOOR &&
        !world_has_mark(&game->world, goal, MARK_OPEN))
        world_toggle_door(&game->world, goal);
    if (point_equals(goal, tile))
        jostle(game, thing);
    else if (!world_blocks(&game->world, goal))
        set_out(game, thing, goal);
}

static bool presses_into_player(Game *game, Vec from, Vec to)
{
    for (int player = 0; player < game->player_count; player++)
        if (game_is_in_play(game, player) &&
            presses_into(from, to, body_of(game, player)->pose.position))
            return true;
    return false;
}

void roam_walk(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const Vec from = thing->pose.position;
    const Vec to = creature->steps == 1
                       ? point_center(creature->goal)
                       : (Vec){from.x + creature->step.x, from.y + creature->step.y};
    /* A door may have been shut in its face. */
    if (world_blocks(&game->world, creature->goal)) {
        roam_halt(thing);
    } else if (!presses_into_player(game, from, to)) {
        things_place(&game->things, id, to);
        creature->steps--;
    }
}
