/*
 * A creature walks from the centre of one tile to the next, which it claims first. So none can
 * catch on a corner, and no two can jam a doorway or overlap.
 */
#include "config.h"

#include "game/ai_move.h"

#include "cub3d/base/numbers.h"
#include "game/ai_arena.h"
#include "game/ai_hunt.h"
#include "game/ai_state.h"
#include "game/ai_wake.h"
#include "game/player.h"

enum {
    MAX_NEARBY = 25 /* creatures in 5x5 tiles */
};

/* Which of the 3x3 tiles around a creature are occupied or claimed by others. */
typedef struct {
    Point centre;
    bool is_taken[3][3];
} Claims;

static void claim(Claims *claims, Point tile)
{
    const Point at = {tile.x - claims->centre.x + 1, tile.y - claims->centre.y + 1};
    if (at.x >= 0 && at.x < 3 && at.y >= 0 && at.y < 3)
        claims->is_taken[at.y][at.x] = true;
}

/* Leaves out the claims of the creature `id`, if that is one. */
static Claims claims_at(const Game *game, Point centre, ThingId id)
{
    Claims claims = {.centre = centre};
    ThingId near[MAX_NEARBY];
    const int count =
        things_near(&game->things, claims.centre, 2, THING_CREATURE, near, MAX_NEARBY);
    for (int i = 0; i < count; i++) {
        const Thing *other = &game->things.pool[near[i]];
        const Point tile = tile_of(other);
        const Point goal = other->creature.goal;
        if (near[i] == id)
            continue;
        /* A diagonal step touches the other two tiles at its corner. */
        claim(&claims, tile);
        claim(&claims, goal);
        claim(&claims, (Point){tile.x, goal.y});
        claim(&claims, (Point){goal.x, tile.y});
    }
    return claims;
}

static Claims claims_around(const Game *game, ThingId id)
{
    return claims_at(game, tile_of(&game->things.pool[id]), id);
}

static bool is_taken(const Claims *claims, Point tile)
{
    return claims->is_taken[tile.y - claims->centre.y + 1][tile.x - claims->centre.x + 1];
}

bool ai_move_is_claimed(const Game *game, ThingId id, Point tile)
{
    const Claims claims = claims_around(game, id);
    return is_taken(&claims, tile);
}

void ai_move_stop(Thing *thing)
{
    thing->creature.goal = tile_of(thing);
    thing->creature.steps = 0;
}

static void start_walk(const Game *game, Thing *thing, Point goal)
{
    Creature *creature = &thing->creature;
    const Vec offset = vec_between(thing->pose.position, point_center(goal));
    const Fixed speed = length_of(add_percent(creature_def(creature->kind)->speed,
                                              variant_def(creature->variant)->speed_percent)) *
                        ai_speed_percent(game) / 100 / TICKS_PER_SECOND;
    creature->goal = goal;
    creature->steps = (int)(vec_length(offset) / speed) + 1;
    creature->step = (Vec){offset.x / creature->steps, offset.y / creature->steps};
    if (!creature->sees_target)
        creature->aim = angle_of(offset);
}

static bool is_free(const Game *game, const Claims *claims, Point tile)
{
    return !is_taken(claims, tile) && !world_blocks(&game->world, tile) &&
           !tile_is_door(world_kind(&game->world, tile));
}

static bool can_pass(const Game *game, const Claims *claims, Point by, Point to)
{
    return is_free(game, claims, by) && scene_allows_step(game->world.scene, claims->centre, by) &&
           scene_allows_step(game->world.scene, by, to);
}

static bool may_step(const Game *game, const Claims *claims, Point to)
{
    const Point from = claims->centre;
    if (from.x == to.x || from.y == to.y)
        return !is_taken(claims, to) && scene_allows_step(game->world.scene, from, to);
    return is_free(game, claims, to) && can_pass(game, claims, (Point){from.x, to.y}, to) &&
           can_pass(game, claims, (Point){to.x, from.y}, to);
}

bool ai_move_has_room(const Game *game, Point from, Point tile)
{
    const Claims claims = claims_at(game, from, THING_NONE);
    return is_free(game, &claims, tile) && may_step(game, &(Claims){.centre = from}, tile);
}

/* Leads to its target, or home if it is a boss whose target is out of its arena. */
static const FlowField *field_to_follow(Game *game, const Creature *creature)
{
    return ai_arena_excludes(game, creature, tile_of(body_of(game, creature->target)))
               ? ai_arena_field(game, creature)
               : player_flow_field(game, creature->target);
}

/*
 * The free neighbour that is closest to the target, or the creature's own tile. One time in eight a
 * neighbour at the same distance will do, which gets a creature round another that blocks it.
 * A creature that swarms picks at random among those that would do.
 */
static Point best_neighbour(Game *game, ThingId id)
{
    const Claims claims = claims_around(game, id);
    const Creature *creature = &thing_at(game, id)->creature;
    const FlowField *field = field_to_follow(game, creature);
    const Point from = claims.centre;
    const int here = flow_field_distance(field, from);
    const bool weaves = creature_def(creature->kind)->swarms;
    const int most = here - (random_below(&game->random, 8) != 0);
    Point best = from;
    int least = INT32_MAX;
    for (int i = 0; i < 9 && here != FLOW_FIELD_UNREACHABLE; i++) {
        const Point to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
        const Point off = {to.x - field->origin.x, to.y - field->origin.y};
        const int steps = flow_field_distance(field, to);
        const int cost =
            weaves ? random_below(&game->random, 100)
                   : steps * FLOW_FIELD_SIDE * FLOW_FIELD_SIDE + off.x * off.x + off.y * off.y;
        if (steps <= most && cost < least && !point_equals(to, from) &&
            may_step(game, &claims, to) && !ai_arena_excludes(game, creature, to)) {
            least = cost;
            best = to;
        }
    }
    return best;
}

/* A sleeping creature in a corridor would otherwise block all those behind it. */
static void wake_blockers(Game *game, const Thing *thing)
{
    const Point tile = tile_of(thing);
    const FlowField *field = player_flow_field(game, thing->creature.target);
    ThingId near[MAX_NEARBY];
    const int count = things_near(&game->things, tile, 1, THING_CREATURE, near, MAX_NEARBY);
    for (int i = 0; i < count; i++)
        if (flow_field_distance(field, tile_of(thing_at(game, near[i]))) ==
            flow_field_distance(field, tile) - 1)
            ai_wake(game, near[i], thing->creature.target);
}

/* Whatever stands in a hunter's way joins the hunt, or one sleeper could block a passage. */
static void recruit(Game *game, Point tile, int player)
{
    for (ThingId id = things_on(&game->things, tile); id; id = thing_at(game, id)->next) {
        if (is_living_creature(thing_at(game, id))) {
            ai_wake(game, id, player);
            thing_at(game, id)->creature.has_joined_hunt = true;
        }
    }
}

/* Beyond the flow field, only a hunter knows the way. */
static Point next_tile(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    if (!ai_is_hunter(&thing->creature) ||
        flow_field_distance(player_flow_field(game, thing->creature.target), tile_of(thing)) !=
            FLOW_FIELD_UNREACHABLE)
        return best_neighbour(game, id);
    const Point next = ai_hunt_next_tile(game, thing);
    if (!ai_move_is_claimed(game, id, next))
        return next;
    recruit(game, next, thing->creature.target);
    return tile_of(thing);
}

void ai_move_choose_goal(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Point tile = tile_of(thing);
    if (!vec_equals(thing->pose.position, point_center(tile))) {
        start_walk(game, thing, tile);
        return;
    }
    const Point goal = next_tile(game, id);
    if (world_kind(&game->world, goal) == TILE_DOOR &&
        !world_has_mark(&game->world, goal, MARK_OPEN))
        world_toggle_door(&game->world, goal);
    if (point_equals(goal, tile))
        wake_blockers(game, thing);
    else if (!world_blocks(&game->world, goal))
        start_walk(game, thing, goal);
}

/* A creature backs off no ledge, since it could not come back up. */
void ai_move_retreat(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Claims claims = claims_around(game, id);
    const Point from = claims.centre;
    if (!vec_equals(thing->pose.position, point_center(from))) {
        start_walk(game, thing, from);
        return;
    }
    const Vec threat = body_of(game, thing->creature.target)->pose.position;
    Point best = from;
    for (int i = 0; i < 9; i++) {
        const Point to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
        if (vec_distance(threat, point_center(to)) > vec_distance(threat, point_center(best)) &&
            is_free(game, &claims, to) && may_step(game, &claims, to) &&
            scene_allows_step(game->world.scene, to, from))
            best = to;
    }
    if (!point_equals(best, from))
        start_walk(game, thing, best);
}

static bool pushes_against_player(Game *game, Vec from, Vec to)
{
    for (int player = 0; player < game->player_count; player++)
        if (game_is_in_play(game, player) &&
            pushes_against(from, to, body_of(game, player)->pose.position) &&
            are_level(game, to, body_of(game, player)->pose.position))
            return true;
    return false;
}

void ai_move_step(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const Vec from = thing->pose.position;
    const Vec to =
        creature->steps == 1 ? point_center(creature->goal) : vec_sum(from, creature->step);
    /* A door on the goal tile may have closed since the walk began. */
    if (world_blocks(&game->world, creature->goal)) {
        ai_move_stop(thing);
    } else if (!pushes_against_player(game, from, to)) {
        things_place(&game->things, id, to);
        creature->steps--;
    }
}
