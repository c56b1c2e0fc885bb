/* What holds in any fight, tried on seeded maps that are cluttered and crowded. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/relief.h"
#include "game/combat.h"
#include "game/random_play.h"
#include "support/suite.h"

enum {
    SEEDS = 24,
    SIDE = 14,
    MOVES = 300,
};

/* Each tile inside the outer wall is a random one of `symbols`. */
static Game random_map(Random *random, const char *symbols)
{
    Buffer rows = {0};
    buffer_append_text(&rows, BESTIARY PICKUPS "GROUND a 0.3\nGROUND b 0.6\nGROUND e -0.3\n");
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const bool is_edge = x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1;
            const char drawn = symbols[random_below(random, (int)strlen(symbols))];
            buffer_printf(&rows, "%c", is_edge ? '1' : x == SIDE / 2 && y == x ? 'N' : drawn);
        }
        buffer_append_text(&rows, "\n");
    }
    Game game = combat_game_at((Difficulty)random_between(random, DIFFICULTY_EASY, DIFFICULTY_HARD),
                               buffer_text(&rows));
    buffer_free(&rows);
    return game;
}

/* The first kinds alone, then every kind with barrels and weapons, and then those among heights. */
static const char *const CLUTTERS[] = {
    "0000000000000000000000000000000000011111DDpo?ccctgsv",
    "000000000000000000000000000000000000000000000000000000000000111111DDpo?"
    "xxBPLFFZctgsmmjuyzkffrQU",
    "0000000000000000000000000000000000aaaaaaaaaaaaaabbbbbbeeeeee111111DDpo?"
    "xxBPLFFZctgsmmjuyzkffrQU",
};

static HeldCommand next_command(Random *random, int clutter)
{
    HeldCommand held = random_play_next(random);
    if (clutter > 0 && !command_is_idle(held.command)) {
        held.command.weapon = random_below(random, WEAPON_KIND_COUNT + 1);
        held.command.dash = random_below(random, 8) == 0;
    }
    return held;
}

/* Rounding may leave a body slightly nearer to a wall than its radius. */
static bool is_in_a_wall(const World *world, Vec position)
{
    const Fixed reach = THING_RADIUS - 16;
    static Vec ways[8];
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (ways[i].x == 0 && ways[i].y == 0)
            ways[i] = angle_direction(i * ANGLE_QUARTER / 2);
        const Vec way = ways[i];
        if (world_blocks(world, vec_tile((Vec){position.x + way.x * reach / FIXED_ONE,
                                               position.y + way.y * reach / FIXED_ONE})))
            return true;
    }
    return false;
}

/* One on a ledge may stand over the edge of one that is out of reach below it. */
static bool overlaps_another(const Game *game, ThingId id)
{
    const Vec position = game->things.pool[id].pose.position;
    const Scene *scene = game->world.scene;
    ThingId near[32];
    const int count =
        things_near(&game->things, vec_tile(position), 1, THING_CREATURE, near, COUNT_OF(near));
    for (int i = 0; i < count; i++) {
        const Vec other = game->things.pool[near[i]].pose.position;
        const bool touches = vec_is_within(position, other, THING_RADIUS) &&
                             relief_is_level_with(scene, relief_ground(scene, position), other);
        if (near[i] != id && (touches || point_equals(vec_tile(other), vec_tile(position))))
            return true;
    }
    return false;
}

static const char *find_creature_fault(const Game *game, ThingId id)
{
    const Thing *thing = &game->things.pool[id];
    const Creature *creature = &thing->creature;
    if (thing->state != THING_PRESENT || thing->kind != THING_CREATURE ||
        creature->state == AI_ASLEEP)
        return "the list of those awake has something else in it";
    if (creature->health > creature_def(creature->kind)->health)
        return "a creature has too much health";
    const Thing *mender = &game->things.pool[creature->mender];
    if (creature->mender && (mender->state != THING_PRESENT || mender->kind != THING_CREATURE ||
                             mender->creature.state == AI_ASLEEP || mender->creature.patient != id))
        return "a creature is shielded by nothing";
    return NULL;
}

/* NULL if all is well. Check's assertions are too slow to make on every tick. */
static const char *find_fault(const Game *game)
{
    if (is_in_a_wall(&game->world, game_body(game, 0)->pose.position))
        return "the player is in a wall";
    for (int i = 0; i < game->awake_count; i++) {
        if (find_creature_fault(game, game->awake[i]))
            return find_creature_fault(game, game->awake[i]);
        if (is_in_a_wall(&game->world, game->things.pool[game->awake[i]].pose.position))
            return "a creature is in a wall";
        if (overlaps_another(game, game->awake[i]))
            return "creatures are in a heap";
    }
    if (game->players[0].stats.creatures > game->creature_count)
        return "more creatures were put out than the map has";
    for (int i = 0; i < game->projectile_count && !game->world.scene->has_relief; i++)
        if (world_blocks_shots(&game->world,
                               vec_tile(game->things.pool[game->projectiles[i]].pose.position)))
            return "a projectile is in a wall";
    return NULL;
}

START_TEST(nothing_is_ever_in_a_wall_or_overlapping_and_all_comes_to_rest)
{
    const int clutter = _i / SEEDS;
    Random random = {(uint64_t)_i};
    Game game = random_map(&random, CLUTTERS[clutter]);
    for (int move = 0; move < MOVES; move++) {
        const HeldCommand held = next_command(&random, clutter);
        for (int64_t i = 0; i < held.ticks; i++) {
            game_tick(&game, &held.command);
            const char *fault = find_fault(&game);
            if (fault)
                ck_abort_msg("%s at tick %d", fault, (int)game.ticks);
        }
    }
    ck_assert_int_gt(game.players[0].stats.damage_taken, 0);
    combat_play(&game, STILL, 100);
    ck_assert(game_is_at_rest(&game));
    /* No brood outlasts the fight, and every creature that went out was counted. */
    ck_assert_int_eq(game.things.count, 1 + game.creature_count - game.players[0].stats.creatures);
    fixture_free_game(&game);
}
END_TEST

START_TEST(ticks_in_bulk_give_the_same_game_as_one_by_one)
{
    const int clutter = _i / (SEEDS / 4);
    Random random = {(uint64_t)_i};
    Game single = random_map(&random, CLUTTERS[clutter]);
    Game bulk;
    ck_assert(game_init(&bulk, single.world.scene, single.world.scene->start, single.rules));
    for (int move = 0; move < MOVES; move++) {
        const HeldCommand held = next_command(&random, clutter);
        game_run(&bulk, &held.command, held.ticks);
        for (int64_t i = 0; i < held.ticks; i++)
            game_tick(&single, &held.command);
        ck_assert(random_play_digest(&bulk) == random_play_digest(&single) &&
                  bulk.ticks == single.ticks);
    }
    game_free(&bulk);
    fixture_free_game(&single);
}
END_TEST

/* Whether a waking creature has a path to the player that it can walk before it gives up. */
static bool is_chased(Game *game)
{
    FlowField field = {0};
    flow_field_update(&field, &game->world, vec_tile(game_body(game, 0)->pose.position));
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        if (thing->creature.state == AI_CHASING && thing->creature.sees_target &&
            flow_field_distance(&field, vec_tile(thing->pose.position)) <= 10)
            return true;
    }
    return false;
}

/* There are no statues, since one that is watched may block the way. */
START_TEST(no_chase_gets_stuck_short_of_a_player_who_stops)
{
    Random random = {(uint64_t)_i};
    Game game = random_map(&random, "000000000000000000000000000000000000000111111DDpocccgv");
    const Player *player = &game.players[0];
    int hunts = 0;
    for (int move = 0; move < MOVES; move++) {
        const HeldCommand held = random_play_next(&random);
        game_run(&game, &held.command, held.ticks);
        if (move % 4 != 0 || player->health == 0 || game.idle_ticks > 0 || !is_chased(&game))
            continue;
        const int lost = player->stats.damage_taken;
        for (int i = 0; i < 30 * TICKS_PER_SECOND && player->stats.damage_taken == lost; i++)
            game_tick(&game, &STILL);
        ck_assert_msg(player->stats.damage_taken > lost, "stuck at tick %d", (int)game.ticks);
        hunts++;
    }
    ck_assert_int_gt(hunts, 0);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, nothing_is_ever_in_a_wall_or_overlapping_and_all_comes_to_rest, 0,
                        COUNT_OF(CLUTTERS) * SEEDS);
    tcase_add_loop_test(tests, ticks_in_bulk_give_the_same_game_as_one_by_one, 0,
                        COUNT_OF(CLUTTERS) * SEEDS / 4);
    tcase_add_loop_test(tests, no_chase_gets_stuck_short_of_a_player_who_stops, 0, SEEDS);
}
