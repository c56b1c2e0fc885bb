/* Seeded random commands, and a digest of a game. */
#include "config.h"

#include "game/random_play.h"

#include "cub3d/base/numbers.h"

enum {
    DIGESTED_THINGS = 1000
};

HeldCommand random_play_next(Random *random)
{
    if (random_below(random, 100) == 0)
        return (HeldCommand){.ticks = random_between(random, 1, 20 * TICKS_PER_SECOND)};
    HeldCommand held = {.ticks = random_between(random, 1, TICKS_PER_SECOND / 2)};
    held.command.forward = min_int(random_between(random, -1, 3), 1) * COMMAND_FULL;
    held.command.strafe = random_between(random, -COMMAND_FULL, COMMAND_FULL);
    held.command.turn = random_between(random, -COMMAND_KEY_TURN, COMMAND_KEY_TURN);
    held.command.use = random_below(random, 4) == 0;
    held.command.fire = random_below(random, 3) == 0;
    held.ticks = held.command.use ? 1 : held.ticks;
    return held;
}

static uint64_t add_all(uint64_t hash, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

static uint64_t add_thing(uint64_t hash, const Thing *thing)
{
    const bool is_creature = thing->kind == THING_CREATURE;
    const int64_t values[] = {thing->kind,
                              thing->pose.position.x,
                              thing->pose.position.y,
                              thing->pose.heading,
                              is_creature ? thing->creature.timer : thing->projectile.timer,
                              is_creature ? thing->creature.health : 0,
                              is_creature ? thing->creature.state : 0};
    return add_all(hash, values, COUNT_OF(values));
}

uint64_t random_play_digest(const Game *game)
{
    uint64_t hash = hash_add(world_digest(&game->world), (int64_t)game->random.state);
    for (const Player *player = game->players; player < game->players + game->player_count;
         player++) {
        const int64_t values[] = {player->ticks,
                                  game->teams[player - game->players].keys,
                                  player->health,
                                  player->regen_timer,
                                  game->teams[player - game->players].seen.count,
                                  player->stats.deaths,
                                  player->stats.creatures,
                                  player->stats.damage_taken};
        hash = add_all(hash, values, COUNT_OF(values));
    }
    for (int id = 1, left = game->things.count; left > 0 && id <= DIGESTED_THINGS; id++) {
        const Thing *thing = &game->things.pool[id];
        left -= thing->state != THING_FREE;
        if (thing->state == THING_PRESENT)
            hash = add_thing(hash, thing);
    }
    return hash;
}
