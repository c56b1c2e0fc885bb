/* Each relic against a player who lacks it, and some relics together. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/inventory.h"
#include "game/combat.h"
#include "game/random_play.h"
#include "support/suite.h"

/* A statue that is watched stands still, so it makes a good target. */
#define HALL(row) "111111111111\n100000000001\n1" row "1\n100000000001\n111111111111\n"
#define TARGET HALL("E000s00000")
#define ROW_OF_TEN "1111111111111\n1Essssssssss1\n1111111111111\n"
#define EMBERS "HURT x\n"

enum {
    TOUGH = 100
};

static Creature *creature_of(Game *game, int number)
{
    return &game->things.pool[game->players[0].body + 1 + number].creature;
}

static int lost_by(Game *game, int number)
{
    return TOUGH - creature_of(game, number)->health;
}

static void shoot_once(Game *game)
{
    game_tick(game, &FIRE);
    combat_play(game, STILL, 0.9);
}

/* What follows are the measures that the trials take. */

static int one_shot(Game *game)
{
    shoot_once(game);
    return lost_by(game, 0);
}

static int one_shot_and_a_wait(Game *game)
{
    shoot_once(game);
    combat_play(game, STILL, 3);
    return lost_by(game, 0);
}

static int two_seconds_of_fire(Game *game)
{
    combat_play(game, FIRE, 2);
    combat_play(game, STILL, 0.9);
    return lost_by(game, 0);
}

static int fire_after_a_wait(Game *game)
{
    combat_nudge(game);
    combat_play(game, STILL, 1);
    return two_seconds_of_fire(game);
}

static int fire_past_the_first(Game *game)
{
    two_seconds_of_fire(game);
    return lost_by(game, 1);
}

static int kill_the_first(Game *game)
{
    creature_of(game, 0)->health = 1;
    shoot_once(game);
    return lost_by(game, 1);
}

static int shot_at_the_wall(Game *game)
{
    game_tick(game, &(Command){.turn = -35 * ANGLE_DEGREE});
    return one_shot_and_a_wait(game);
}

static int shot_when_weak(Game *game)
{
    game->players[0].health = 2;
    return one_shot(game);
}

static int shot_with_four_gold_more(Game *game)
{
    game->players[0].gold += 4;
    return one_shot(game);
}

static int shot_at_the_chilled(Game *game)
{
    combat_nudge(game);
    creature_of(game, 0)->chill = TICKS_PER_SECOND;
    return one_shot(game);
}

static int shot_after_a_look(Game *game)
{
    combat_nudge(game);
    combat_nudge(game);
    return one_shot(game);
}

static int shot_after_a_dash(Game *game)
{
    game->players[0].has_dash = true;
    game_tick(game, &(Command){.forward = -COMMAND_FULL, .dash = true});
    return one_shot(game);
}

static int dash_away(Game *game)
{
    game_tick(game, &(Command){.forward = -COMMAND_FULL, .dash = true});
    combat_play(game, STILL, 0.5);
    return lost_by(game, 0);
}

static int dash_in_boots(Game *game)
{
    game->players[0].has_dash = true;
    combat_nudge(game);
    combat_play(game, STILL, 0.3);
    return dash_away(game);
}

static int wait_in_sight(Game *game)
{
    combat_nudge(game);
    combat_play(game, STILL, 3.2);
    return lost_by(game, 0);
}

static int attacks_under_fire(Game *game)
{
    game->players[0].health = game->players[0].max_health = PLAYER_MAX_HEALTH;
    return combat_count_events(game, FIRE, 10, GAME_CREATURE_ATTACKED);
}

/* Of the second creature, while the first is put out. */
static int tenths_until_an_attack(Game *game)
{
    creature_of(game, 0)->health = 1;
    game_tick(game, &FIRE);
    combat_await(game, 1, AI_RECOVERING);
    return (int)(game->ticks * 10 / TICKS_PER_SECOND);
}

static int burn_the_first_out(Game *game)
{
    creature_of(game, 0)->health = 3;
    one_shot_and_a_wait(game);
    return lost_by(game, 1);
}

static void kill_all(Game *game)
{
    for (int i = 0; i < game->creature_count; i++)
        creature_of(game, i)->health = 1;
    combat_play(game, FIRE, 8);
    ck_assert_int_eq(game->players[0].stats.creatures, game->creature_count);
}

static int health_after_ten_kills(Game *game)
{
    game->players[0].health = 1;
    kill_all(game);
    return game->players[0].health;
}

static int health_after_kills_at_three_hearts(Game *game)
{
    game->players[0].health = 3;
    kill_all(game);
    return game->players[0].health;
}

/* The player walks down the row as it goes out, and over the embers behind it. */
static int health_after_a_charge(Game *game)
{
    for (int i = 0; i < game->creature_count; i++)
        creature_of(game, i)->health = 1;
    while (game->players[0].stats.creatures < game->creature_count)
        game_tick(game, &(Command){.forward = COMMAND_FULL, .fire = true});
    combat_play(game, AHEAD, 1);
    return game->players[0].health;
}

static int health_after_a_long_walk(Game *game)
{
    game->players[0].health = 1;
    combat_play(game, AHEAD, 3);
    return game->players[0].health;
}

static int gold_after_ten_kills(Game *game)
{
    health_after_ten_kills(game);
    return game->players[0].gold;
}

static int fuel_after_a_kill(Game *game)
{
    kill_the_first(game);
    return game->players[0].fuel;
}

static int shots_after_a_kill(Game *game)
{
    kill_the_first(game);
    return combat_count_events(game, FIRE, 2, GAME_SHOT_FIRED);
}

static int shots_in_four_seconds(Game *game)
{
    return combat_count_events(game, FIRE, 4, GAME_SHOT_FIRED);
}

static int health_after_a_walk(Game *game)
{
    combat_play(game, AHEAD, 0.5);
    return game->players[0].health;
}

static int health_after_a_last_wound(Game *game)
{
    game->players[0].health = 1;
    return health_after_a_walk(game);
}

static int damage_dealt_by_a_walk(Game *game)
{
    health_after_a_walk(game);
    combat_play(game, STILL, 0.5);
    return lost_by(game, 0);
}

static int gold_after_a_walk(Game *game)
{
    combat_play(game, AHEAD, 1);
    return game->players[0].gold;
}

static int knows_the_exit(Game *game)
{
    combat_nudge(game);
    return tile_set_has(&game->teams[0].seen, (Point){10, 2});
}

/* The first kit has 7 hearts and 3 gold, and the lantern fires five times in two seconds. */
static const struct {
    RelicKind relic;
    RelicKind other; /* that the player has both times */
    const char *rows;
    int (*measure)(Game *game);
    int without, with;
} TRIALS[] = {
    {RELIC_FORK, RELIC_NONE, TARGET, two_seconds_of_fire, 5, 7},
    {RELIC_NEEDLE, RELIC_NONE, HALL("E00s00s000"), fire_past_the_first, 0, 10},
    {RELIC_MIRROR, RELIC_NONE, TARGET, shot_at_the_wall, 0, 1},
    {RELIC_SANDGLASS, RELIC_NONE, TARGET, fire_after_a_wait, 5, 7},
    {RELIC_TRIPOD, RELIC_NONE, TARGET, fire_after_a_wait, 5, 10},
    {RELIC_EMBER, RELIC_NONE, TARGET, shot_when_weak, 1, 3},
    {RELIC_EMBER, RELIC_NONE, TARGET, one_shot, 1, 1},
    {RELIC_PURSE, RELIC_NONE, TARGET, shot_with_four_gold_more, 1, 2},
    {RELIC_PURSE, RELIC_NONE, EMBERS HALL("Ex00000000"), gold_after_a_walk, 3, 9},
    {RELIC_PICK, RELIC_NONE, TARGET, shot_at_the_chilled, 1, 2},
    {RELIC_KNUCKLE, RELIC_NONE, HALL("Es00000000"), one_shot, 1, 2},
    {RELIC_KNUCKLE, RELIC_NONE, TARGET, one_shot, 1, 1},
    {RELIC_KNUCKLE, RELIC_NONE, HALL("Ec00000000"), attacks_under_fire, 5, 3},
    {RELIC_SLIPPERS, RELIC_NONE, HALL("E00000s000"), shot_after_a_look, 1, 4},
    {RELIC_GLASS, RELIC_NONE, TARGET, one_shot, 1, 2},
    {RELIC_GLASS, RELIC_NONE, TARGET, health_after_a_walk, 7, 6},
    {RELIC_FLINT, RELIC_NONE, TARGET, one_shot_and_a_wait, 1, 3},
    {RELIC_FROST, RELIC_NONE, HALL("E000t00000"), attacks_under_fire, 4, 2},
    {RELIC_COIL, RELIC_NONE, HALL("E00s00s000"), fire_past_the_first, 0, 2},
    {RELIC_CHISEL, RELIC_NONE, HALL("E000000g00"), two_seconds_of_fire, 0, 2},
    {RELIC_KEG, RELIC_NONE, HALL("E00s0s0000"), kill_the_first, 0, 2},
    {RELIC_JAR, RELIC_NONE, HALL("E00s00s000"), kill_the_first, 0, 2},
    {RELIC_FANG, RELIC_NONE, ROW_OF_TEN, health_after_ten_kills, 1, 2},
    {RELIC_FUNNEL, RELIC_NONE, HALL("E00s00s000"), fuel_after_a_kill, 0, 2},
    {RELIC_FUNNEL, RELIC_NONE, ROW_OF_TEN, gold_after_ten_kills, 3, 4},
    {RELIC_HORN, RELIC_NONE, HALL("E00s00s000"), shots_after_a_kill, 5, 10},
    {RELIC_SHELL, RELIC_NONE, EMBERS HALL("Ex00000000"), health_after_a_walk, 6, 7},
    {RELIC_THORNS, RELIC_NONE, EMBERS HALL("Ex00s00000"), damage_dealt_by_a_walk, 0, 2},
    {RELIC_WATCH, RELIC_NONE, HALL("E0s0t00000"), tenths_until_an_attack, 13, 23},
    {RELIC_PHOENIX, RELIC_NONE, EMBERS HALL("Ex00000000"), health_after_a_last_wound, 0, 1},
    {RELIC_COMET, RELIC_NONE, HALL("000E0s0000"), dash_away, 0, 2},
    {RELIC_COMET, RELIC_NONE, TARGET, health_after_a_walk, 7, 6},
    {RELIC_SPUR, RELIC_NONE, TARGET, shot_after_a_dash, 1, 3},
    {RELIC_LODESTONE, RELIC_NONE, "111111111\n1000%%001\n1E0000001\n111111111\n", gold_after_a_walk,
     3, 6},
    {RELIC_CHART, RELIC_NONE, "111111111111\n100100000001\n1E0D000000>1\n111111111111\n",
     knows_the_exit, 0, 1},
    {RELIC_LOAF, RELIC_NONE, TARGET, health_after_a_last_wound, 1, 2},
    {RELIC_FIREFLY, RELIC_NONE, TARGET, wait_in_sight, 0, 2},
    {RELIC_SPYGLASS, RELIC_NONE, HALL("E00000s000"), one_shot, 1, 3},
    {RELIC_SPYGLASS, RELIC_NONE, TARGET, one_shot, 1, 1},
    {RELIC_LAUREL, RELIC_NONE, HALL("E00s00s000"), fire_past_the_first, 0, 5},
    {RELIC_LAUREL, RELIC_NONE, TARGET, shot_when_weak, 1, 1},
    {RELIC_QUIVER, RELIC_NONE, TARGET, fire_after_a_wait, 5, 7},
    {RELIC_INGOT, RELIC_NONE, TARGET, one_shot, 1, 4},
    {RELIC_INGOT, RELIC_NONE, TARGET, shots_in_four_seconds, 10, 5},
    {RELIC_ROCKET, RELIC_NONE, HALL("E00ss00000"), fire_past_the_first, 0, 2},
    {RELIC_ICICLE, RELIC_NONE, HALL("E00s00s000"), kill_the_first, 0, 0},
    {RELIC_TONIC, RELIC_NONE, ROW_OF_TEN, health_after_ten_kills, 1, 3},
    {RELIC_TONIC, RELIC_NONE, ROW_OF_TEN, health_after_kills_at_three_hearts, 3, 3},
    {RELIC_BUCKLER, RELIC_NONE, EMBERS HALL("Essssssssx"), health_after_a_charge, 6, 7},
    {RELIC_BUCKLER, RELIC_NONE, EMBERS HALL("Esssssss0x"), health_after_a_charge, 6, 6},
    {RELIC_FAN, RELIC_NONE, HALL("000E0s0000"), dash_in_boots, 0, 2},
    {RELIC_CHALICE, RELIC_NONE, HALL("E%%%%%%000"), health_after_a_long_walk, 1, 2},
    {RELIC_CHALICE, RELIC_NONE, HALL("E%%%%%0000"), health_after_a_long_walk, 1, 1},

    /* Together. */
    {RELIC_PICK, RELIC_FROST, TARGET, two_seconds_of_fire, 5, 9},
    {RELIC_GLASS, RELIC_EMBER, TARGET, shot_when_weak, 3, 6},
    {RELIC_FLINT, RELIC_FIREFLY, TARGET, wait_in_sight, 2, 3},
    {RELIC_GLASS, RELIC_KEG, HALL("E00s0s0000"), kill_the_first, 2, 4},
    {RELIC_NEEDLE, RELIC_TRIPOD, HALL("E00s00s000"), fire_past_the_first, 0, 18},
    {RELIC_THORNS, RELIC_SHELL, EMBERS HALL("Ex00s00000"), damage_dealt_by_a_walk, 0, 0},
    {RELIC_ICICLE, RELIC_FROST, HALL("E00s00s000"), kill_the_first, 0, 2},
    {RELIC_ICICLE, RELIC_FLINT, HALL("E00s00s000"), burn_the_first_out, 0, 3},
    {RELIC_QUIVER, RELIC_SANDGLASS, TARGET, fire_after_a_wait, 7, 13},
    {RELIC_INGOT, RELIC_LAUREL, TARGET, one_shot, 2, 8},
    {RELIC_FAN, RELIC_COMET, HALL("000E0s0000"), dash_in_boots, 2, 4},
};

static int run_trial(int index, RelicKind relic)
{
    Game game = combat_descent(DESCENT_RULES, 1, TRIALS[index].rows);
    for (int i = 0; i < game.creature_count; i++)
        creature_of(&game, i)->health = creature_of(&game, i)->max_health = TOUGH;
    if (TRIALS[index].other != RELIC_NONE)
        combat_take_relic(&game, TRIALS[index].other);
    if (relic != RELIC_NONE)
        combat_take_relic(&game, relic);
    const int result = TRIALS[index].measure(&game);
    if (relic != RELIC_NONE && result != TRIALS[index].without)
        ck_assert_msg(game.players[0].acting_relics != 0, "nothing shows that it acted");
    fixture_free_game(&game);
    return result;
}

START_TEST(a_relic_changes_what_its_text_says)
{
    const int without = run_trial(_i, RELIC_NONE);
    const int with = run_trial(_i, TRIALS[_i].relic);
    ck_assert_msg(without == TRIALS[_i].without && with == TRIALS[_i].with,
                  "%s: %d without it, and %d with it", relic_def(TRIALS[_i].relic)->name, without,
                  with);
}
END_TEST

START_TEST(every_relic_has_a_trial_that_tells_it_from_none)
{
    RelicSet tried = RELIC_BIT(RELIC_NONE);
    for (int i = 0; i < COUNT_OF(TRIALS); i++)
        tried |= TRIALS[i].with != TRIALS[i].without ? RELIC_BIT(TRIALS[i].relic) : 0;
    ck_assert(tried == RELIC_BIT(RELIC_KIND_COUNT) - 1);
}
END_TEST

START_TEST(one_keg_sets_off_a_whole_row_and_spares_the_player)
{
    Game game = combat_descent(DESCENT_RULES, 1, HALL("Es0s0s0s0s"));
    for (int i = 0; i < game.creature_count; i++)
        creature_of(&game, i)->health = 1;
    combat_take_relic(&game, RELIC_KEG);
    shoot_once(&game);
    ck_assert_int_eq(game.players[0].stats.creatures, 5);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_feather_is_spent_and_never_offered_again)
{
    Game game = combat_descent(DESCENT_RULES, 1, EMBERS HALL("Ex00000000"));
    combat_take_relic(&game, RELIC_PHOENIX);
    health_after_a_last_wound(&game);
    Inventory inventory = game_inventory(&game, 0);
    ck_assert(inventory.relics == 0);
    inventory.offers_owed = RELIC_KIND_COUNT;
    game_set_inventory(&game, 0, &inventory);
    while (game.players[0].offers_owed > 0)
        game_tick(&game, &(Command){.choice = 1});
    ck_assert(!relic_set_has(game.players[0].relics, RELIC_PHOENIX));
    /* The funnel is of no use either, to a player with only the lantern. */
    ck_assert_int_eq(__builtin_popcountll(game.players[0].relics), RELIC_KIND_COUNT - 3);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_floor_gives_its_heart_once_however_often_the_inventory_is_set)
{
    Game game = combat_descent(DESCENT_RULES, 1, TARGET);
    combat_take_relic(&game, RELIC_LOAF);
    game.players[0].health = 1;
    for (int i = 0; i < 3; i++) {
        combat_nudge(&game);
        const Inventory inventory = game_inventory(&game, 0);
        game_set_inventory(&game, 0, &inventory);
    }
    ck_assert_int_eq(game.players[0].health, 2);
    fixture_free_game(&game);
}
END_TEST

#define CROWD                                                                                      \
    PICKUPS BESTIARY                                                                               \
        "VARIANT c hunter\nVARIANT j volatile\nVARIANT t armored\nRELIC R\nPRICE H 1\n"            \
        "TRAP T G\n1111111111111\n1ET0B0x00c0z1\n10R0P01G100y1\n1%H0L01j10g01\n1Z0000111t0f1\n"    \
        "1k00m00r000Q1\n1111111111111\n"

START_TEST(with_every_relic_play_is_the_same_in_bulk_and_comes_to_rest)
{
    Game games[2];
    Random random = {(uint64_t)_i};
    for (int i = 0; i < 2; i++) {
        games[i] = combat_descent((Ruleset){DIFFICULTY_HARD, .has_inventory = true, .depth = 30}, 1,
                                  CROWD);
        for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++)
            combat_take_relic(&games[i], kind);
    }
    for (int i = 0; i < 150; i++) {
        HeldCommand held = random_play_next(&random);
        held.command.dash = i % 7 == 0;
        game_run(&games[0], &held.command, held.ticks);
        for (int tick = 0; tick < held.ticks; tick++)
            game_tick(&games[1], &held.command);
        ck_assert(random_play_digest(&games[0]) == random_play_digest(&games[1]));
    }
    ck_assert_int_gt(games[0].players[0].stats.creatures, 0);
    combat_play(&games[0], STILL, 90);
    ck_assert(game_is_at_rest(&games[0]));
    fixture_free_game(&games[0]);
    fixture_free_game(&games[1]);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_relic_changes_what_its_text_says, 0, COUNT_OF(TRIALS));
    tcase_add_loop_test(tests, with_every_relic_play_is_the_same_in_bulk_and_comes_to_rest, 0, 4);
    tcase_add_test(tests, every_relic_has_a_trial_that_tells_it_from_none);
    tcase_add_test(tests, one_keg_sets_off_a_whole_row_and_spares_the_player);
    tcase_add_test(tests, the_feather_is_spent_and_never_offered_again);
    tcase_add_test(tests, a_floor_gives_its_heart_once_however_often_the_inventory_is_set);
}
