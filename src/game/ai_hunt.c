/* A hunter, which follows a player through the whole map. */
#include "config.h"

#include "game/ai_hunt.h"

#include "game/ai_state.h"
#include "game/ai_wake.h"

enum {
    RANGE = 96, /* in tiles, along either axis */
    SIDE = 2 * RANGE + 1,
    WAKING_TICKS = TICKS_PER_SECOND / 2, /* between two looks for hunters that sleep */
    LOST_TICKS = TICKS_PER_SECOND,
};

_Static_assert(SIDE <= UINT8_MAX, "an Offset holds any tile in range");

/* From the corner of the square that is searched. */
typedef struct {
    uint8_t x, y;
} Offset;

static int nearest_player(const Game *game, const Thing *thing)
{
    int nearest = NO_PLAYER;
    Fixed least = INT64_MAX;
    for (int player = 0; player < game->player_count; player++) {
        const Vec away = vec_between(thing->pose.position, game_body(game, player)->pose.position);
        const Fixed distance = llabs(away.x) + llabs(away.y);
        if (game_is_in_play(game, player) && game->players[player].has_moved && distance < least) {
            least = distance;
            nearest = player;
        }
    }
    return nearest;
}

void ai_hunt_wake(Game *game)
{
    if (!game->has_hunters || game->ticks % WAKING_TICKS != 0 || ai_must_sleep(game))
        return;
    bool has_woken = false;
    /* The map's creatures were added to the pool right after the first player. */
    for (int id = 1; id <= game->creature_count + 1; id++) {
        const Thing *thing = thing_at(game, (ThingId)id);
        const Creature *creature = &thing->creature;
        if (!is_living_creature(thing) || variant_def(creature->variant)->hunts_after == 0 ||
            creature->state != AI_ASLEEP ||
            game->ticks < ticks_of(variant_def(creature->variant)->hunts_after) ||
            nearest_player(game, thing) == NO_PLAYER)
            continue;
        ai_wake(game, (ThingId)id, nearest_player(game, thing));
        has_woken |= creature->state != AI_ASLEEP;
    }
    for (int player = 0; has_woken && player < game->player_count; player++)
        emit_at(game, GAME_HUNT_BEGAN, player, tile_of(game_body(game, player)));
}

void ai_hunt_choose_target(Game *game, Thing *thing)
{
    const int player = nearest_player(game, thing);
    if (player == NO_PLAYER)
        return;
    thing->creature.target = player;
    thing->creature.search_timer = SEARCH_TICKS;
}

/* A breadth-first search from `goal`, which ends at the tile from which it reaches `from`. */
static Point search(const Game *game, Point from, Point goal)
{
    const Point corner = {goal.x - RANGE, goal.y - RANGE};
    bool is_queued[SIDE][SIDE] = {[RANGE][RANGE] = true};
    Offset queue[SIDE * SIDE];
    int count = 0;
    queue[count++] = (Offset){RANGE, RANGE};
    for (int i = 0; i < count; i++) {
        const Point tile = {corner.x + queue[i].x, corner.y + queue[i].y};
        for (int side = 0; side < SIDE_STEP_COUNT; side++) {
            const Point at = point_sum((Point){queue[i].x, queue[i].y}, side_step(side));
            const Point next = point_sum(corner, at);
            if (at.x < 0 || at.x >= SIDE || at.y < 0 || at.y >= SIDE || is_queued[at.y][at.x] ||
                !flow_field_allows_step(&game->world, next, tile))
                continue;
            if (point_equals(next, from))
                return tile;
            is_queued[at.y][at.x] = true;
            queue[count++] = (Offset){(uint8_t)at.x, (uint8_t)at.y};
        }
    }
    return from;
}

Point ai_hunt_next_tile(Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    const Point from = tile_of(thing);
    if (creature->lost_timer > 0)
        return from;
    const Point next = search(game, from, tile_of(body_of(game, creature->target)));
    if (point_equals(next, from))
        creature->lost_timer = LOST_TICKS;
    return next;
}
