/* Swarming, splitting, mending, summoning, beams and blasts, and the weapons that answer them. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "game/combat.h"
#include "support/suite.h"

#define BACK ((Command){.forward = -COMMAND_FULL})
#define RIGHT ((Command){.strafe = COMMAND_FULL})

/* `middle` is the 15 cells of the middle row of a hall that is 7 across. */
static Game hall_with(WeaponKind weapon, const char *header, const char *middle)
{
    static const char side[] = "10000000000000001\n10000000000000001\n10000000000000001\n";
    static const char wall[] = "11111111111111111\n";
    Buffer text = {0};
    buffer_printf(&text, BESTIARY "%s%s%s1%s1\n%s%s", header, wall, side, middle, side, wall);
    Game game = combat_armed_game(weapon, buffer_text(&text));
    buffer_free(&text);
    combat_nudge(&game);
    game_tick(&game, &STILL);
    return game;
}

static Game hall(const char *middle)
{
    return hall_with(WEAPON_LANTERN, "", middle);
}

static Stats stats_of(const Game *game)
{
    return game->players[0].stats;
}

static void fire_until_out(Game *game, int number)
{
    for (int i = 0; i < 20 * TICKS_PER_SECOND && combat_creature(game, number)->state != AI_DYING;
         i++)
        combat_play_unhurt(game, FIRE, 0);
    ck_assert_int_eq(combat_creature(game, number)->state, AI_DYING);
}

START_TEST(one_moth_wakes_the_swarm_but_no_other_kind)
{
    Game game = hall("E00000000m00mc0");
    combat_play(&game, STILL, 0.1);
    ck_assert_int_eq(combat_count_alive(&game, CREATURE_MOTH), 2);
    ck_assert_int_eq(combat_creature(&game, 2)->state, AI_ASLEEP);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_splitter_leaves_droplets_that_neither_count_nor_hold_its_key)
{
    Game game = combat_game(
        _i ? BESTIARY "1111111111111\n1E0000000J001\n1111111111111\n"
           : BESTIARY
            "1111111111111\n1000000000001\n1E0000000J001\n1000000000001\n1111111111111\n");
    fire_until_out(&game, 0);
    combat_play(&game, STILL, 0.55);
    ck_assert_int_eq(combat_count_alive(&game, CREATURE_DROPLET), 3);
    ck_assert(stats_of(&game).keys == 1 && stats_of(&game).creatures == 1);
    for (int i = 0; i < 2000 && game.awake_count > 0; i++) {
        combat_face(&game, game.awake[0] - game.players[0].body - 1);
        combat_play_unhurt(&game, FIRE, 0);
    }
    ck_assert_int_eq(game.things.count - game.projectile_count, 1);
    ck_assert(stats_of(&game).keys == 1 && stats_of(&game).creatures == 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_mender_shields_another_until_it_goes_out)
{
    Game game = hall("E0000z00y000000");
    combat_play(&game, STILL, 0.1);
    ck_assert_int_eq(combat_count_events(&game, FIRE, 1.1, GAME_SHOT_BLOCKED), 2);
    ck_assert_int_eq(combat_creature(&game, 0)->health, creature_def(CREATURE_HIVE)->health);
    const GameEvent blocked = {GAME_SHOT_BLOCKED, .creature = CREATURE_MENDER};
    ck_assert_str_eq(event_text(&blocked).hint, creature_def(CREATURE_MENDER)->advice);
    fixture_free_game(&game);

    game = hall_with(WEAPON_PRISM, "", "E0000z0y0000000");
    combat_play(&game, STILL, 0.1);
    combat_play(&game, FIRE, 0.1);
    ck_assert_int_eq(combat_creature(&game, 1)->state, AI_DYING);
    ck_assert_int_eq(combat_creature(&game, 0)->health, creature_def(CREATURE_HIVE)->health);
    combat_play(&game, FIRE, 1);
    ck_assert_int_lt(combat_creature(&game, 0)->health, creature_def(CREATURE_HIVE)->health);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_mender_heals_a_point_a_second_and_never_another_mender)
{
    Game game = hall("E0000zyy0000000");
    game.things.pool[game.awake[0]].creature.health = 1;
    combat_play_unhurt(&game, STILL, 3.5);
    ck_assert_int_eq(combat_creature(&game, 0)->health, 4);
    ck_assert(!combat_creature(&game, 1)->mender && !combat_creature(&game, 2)->mender);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_mender_that_cannot_see_the_player_has_no_thread)
{
    Game game = combat_game(BESTIARY "1111111\n1E000z1\n1111101\n11111y1\n1111111\n");
    game_tick(&game, &FIRE);
    combat_play(&game, STILL, 0.1);
    ck_assert_int_eq(combat_count_alive(&game, CREATURE_MENDER), 1);
    ck_assert_int_eq(combat_creature(&game, 0)->mender, THING_NONE);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_mender_backs_away_but_not_off_a_ledge)
{
    Game game = hall("E0y000000000000");
    combat_play_unhurt(&game, STILL, 5);
    ck_assert(!vec_is_within(game_body(&game, 0)->pose.position,
                             combat_thing(&game, 0)->pose.position, 4 * FIXED_ONE));
    fixture_free_game(&game);

    game = combat_game(BESTIARY "GROUND e -1\nGROUND y 0\n111111111\n1E0y0eee1\n111111111\n");
    combat_nudge(&game);
    combat_play_unhurt(&game, STILL, 5);
    ck_assert_int_eq(vec_tile(combat_thing(&game, 0)->pose.position).x, 4);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_hive_keeps_six_moths_which_go_out_with_it)
{
    Game game = hall_with(WEAPON_PRISM, "", "E0000000Y000000");
    combat_play_unhurt(&game, STILL, 25);
    ck_assert_int_eq(combat_count_alive(&game, CREATURE_MOTH), 6);
    ck_assert(vec_equals(combat_thing(&game, 0)->pose.position, point_center((Point){9, 4})));
    fire_until_out(&game, 0);
    combat_play(&game, STILL, 1);
    ck_assert(game.things.count == 1 && stats_of(&game).keys == 1 &&
              stats_of(&game).creatures == 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_fall_clears_the_brood_and_sends_the_hive_to_sleep)
{
    Game game = hall("E0000000z000000");
    for (int i = 0; i < 60 * TICKS_PER_SECOND && stats_of(&game).deaths == 0; i++)
        game_tick(&game, &STILL);
    ck_assert_int_gt(combat_count_alive(&game, CREATURE_MOTH), 0);
    combat_play(&game, STILL, 1);
    ck_assert(game.awake_count == 0 && game.things.count == 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_watcher_sees_further_and_its_beam_hurts_all_in_line)
{
    Game game = hall("E000z00000000k0");
    combat_await(&game, 1, AI_SHINING);
    combat_play(&game, STILL, 0.3);
    ck_assert_int_eq(stats_of(&game).damage_taken, 2);
    ck_assert_int_eq(combat_creature(&game, 0)->health, creature_def(CREATURE_HIVE)->health - 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_door_that_shuts_during_the_windup_stops_a_beam)
{
    Game game = combat_game(BESTIARY "11111111111\n1ED000000k1\n11111111111\n");
    game_tick(&game, &USE);
    combat_await(&game, 0, AI_WINDUP);
    game_tick(&game, &USE);
    combat_await(&game, 0, AI_RECOVERING);
    ck_assert_int_eq(stats_of(&game).damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

static const char *const SLOPES[] = {
    BESTIARY "GROUND k 2\n1111111111\n1E000000k1\n1111111111\n",
    BESTIARY "GROUND E 2\n1111111111\n1E000000k1\n1111111111\n",
    BESTIARY "GROUND r 2\n1111111111\n1E000000r1\n1111111111\n",
    BESTIARY "GROUND E 2\n1111111111\n1E000000r1\n1111111111\n",
    BESTIARY "GROUND a .3\nGROUND b .6\nGROUND E .9\n1111111111\n1Eba0000z1\n1111111111\n",
    BESTIARY "GROUND a .3\nGROUND b .6\nGROUND E .9\n1111111111\n1Eba0000j1\n1111111111\n",
    BESTIARY "GROUND a .3\nGROUND b .6\nGROUND E .9\n1111111111\n1Eba0000f1\n1111111111\n",
};

START_TEST(attacks_reach_up_and_down)
{
    Game game = combat_game(SLOPES[_i]);
    ck_assert(game.world.scene->has_relief);
    combat_nudge(&game);
    combat_play(&game, STILL, 8);
    ck_assert_int_gt(stats_of(&game).damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_beam_passes_over_a_creature_below_it)
{
    Game game =
        combat_game(BESTIARY "GROUND k 2\nGROUND E 2\n11111111111\n1E000z000k1\n11111111111\n");
    combat_nudge(&game);
    combat_await(&game, 1, AI_RECOVERING);
    ck_assert_int_eq(stats_of(&game).damage_taken, 2);
    ck_assert_int_eq(combat_creature(&game, 0)->health, creature_def(CREATURE_HIVE)->health);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_summons_puts_nothing_where_it_could_not_step)
{
    Game game = combat_game(BESTIARY "GROUND z -1\n11111\n10001\n1Ez01\n10001\n11111\n");
    combat_nudge(&game);
    combat_await(&game, 0, AI_RECOVERING);
    ck_assert_int_eq(combat_count_alive(&game, CREATURE_MOTH), 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_popped_puffball_takes_its_neighbours_with_it)
{
    Game game = hall("E0000000ffg0000");
    fire_until_out(&game, 0);
    combat_play(&game, STILL, 1.5);
    ck_assert(stats_of(&game).creatures == 3 && stats_of(&game).damage_taken == 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_puffball_that_bursts_by_itself_gives_up_its_key_and_bursts_once)
{
    Game game = hall("E000K0000000000");
    ck_assert_int_eq(combat_count_events(&game, STILL, 6, GAME_BLAST), 1);
    ck_assert(stats_of(&game).keys == 1 && stats_of(&game).creatures == 1);
    ck_assert_int_eq(stats_of(&game).damage_taken, 2);
    ck_assert_int_eq(game.players[0].hurt_by.creature, CREATURE_PUFFBALL);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_puffball_popped_at_arms_length_leaves_time_to_run)
{
    Game game = hall("00000Ef00000000");
    fire_until_out(&game, 0);
    combat_play(&game, STILL, 0.4);
    combat_play(&game, _i ? BACK : STILL, 1.5);
    ck_assert_int_eq(stats_of(&game).damage_taken, _i ? 0 : 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_crab_hits_the_spot_that_it_marked_and_any_creature_there)
{
    Game game = hall("0Ej000000r00000");
    combat_await(&game, 1, AI_WINDUP);
    combat_play(&game, RIGHT, 0.6);
    /* The splitter stays by the mark, as one that is recovering from a lunge would. */
    Creature *splitter = &game.things.pool[game.awake[0]].creature;
    splitter->state = AI_RECOVERING;
    splitter->timer = 3 * TICKS_PER_SECOND;
    combat_play(&game, STILL, 1.3);
    ck_assert_int_eq(stats_of(&game).damage_taken, 0);
    ck_assert_int_eq(splitter->health, creature_def(CREATURE_SPLITTER)->health - 3);
    fixture_free_game(&game);
}
END_TEST

static const struct {
    WeaponKind weapon;
    const char *rows;
} ANSWERS[] = {
    {WEAPON_BELLOWS, BESTIARY "11111111\n1000mm01\n1E00mm01\n1000mm01\n11111111\n"},
    {WEAPON_SLING,
     BESTIARY "111111111111\n100000000j01\n1E0000000j01\n100000000001\n111111111111\n"},
    {WEAPON_PRISM, BESTIARY "111111111111\n1E000j00y001\n111111111111\n"},
    {WEAPON_SLING,
     BESTIARY "111111111111\n100000000z01\n1E0000000z01\n100000000001\n111111111111\n"},
    {WEAPON_PRISM, BESTIARY "1111111111111111\n1E000000000000k1\n1111111111111111\n"},
};

static int nearest_alive(const Game *game)
{
    int best = -1;
    int64_t least = INT64_MAX;
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        const Vec away = vec_between(game_body(game, 0)->pose.position, thing->pose.position);
        if (thing->creature.state != AI_DYING && vec_dot(away, away) < least) {
            least = vec_dot(away, away);
            best = game->awake[i] - game->players[0].body - 1;
        }
    }
    return best;
}

/* For a player who stands, and fires at whatever is nearest. At most half a minute. */
static int64_t ticks_to_clear(WeaponKind weapon, const char *rows)
{
    Game game = combat_armed_game(weapon, rows);
    combat_nudge(&game);
    game_tick(&game, &STILL);
    while (nearest_alive(&game) >= 0 && game.ticks < INT64_C(30) * TICKS_PER_SECOND) {
        combat_face(&game, nearest_alive(&game));
        combat_play_unhurt(&game, FIRE, 0);
    }
    const int64_t ticks = game.ticks;
    fixture_free_game(&game);
    return ticks;
}

START_TEST(the_weapon_that_the_advice_names_is_much_quicker_than_the_lantern)
{
    const int64_t answer = ticks_to_clear(ANSWERS[_i].weapon, ANSWERS[_i].rows);
    const int64_t lantern = ticks_to_clear(WEAPON_LANTERN, ANSWERS[_i].rows);
    ck_assert_int_lt(3 * answer, 2 * lantern);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, one_moth_wakes_the_swarm_but_no_other_kind);
    tcase_add_loop_test(tests, a_splitter_leaves_droplets_that_neither_count_nor_hold_its_key, 0,
                        2);
    tcase_add_test(tests, a_mender_shields_another_until_it_goes_out);
    tcase_add_test(tests, a_mender_heals_a_point_a_second_and_never_another_mender);
    tcase_add_test(tests, a_mender_that_cannot_see_the_player_has_no_thread);
    tcase_add_test(tests, a_mender_backs_away_but_not_off_a_ledge);
    tcase_add_test(tests, a_hive_keeps_six_moths_which_go_out_with_it);
    tcase_add_test(tests, a_fall_clears_the_brood_and_sends_the_hive_to_sleep);
    tcase_add_test(tests, a_watcher_sees_further_and_its_beam_hurts_all_in_line);
    tcase_add_test(tests, a_door_that_shuts_during_the_windup_stops_a_beam);
    tcase_add_loop_test(tests, attacks_reach_up_and_down, 0, COUNT_OF(SLOPES));
    tcase_add_test(tests, a_beam_passes_over_a_creature_below_it);
    tcase_add_test(tests, a_summons_puts_nothing_where_it_could_not_step);
    tcase_add_test(tests, a_popped_puffball_takes_its_neighbours_with_it);
    tcase_add_test(tests, a_puffball_that_bursts_by_itself_gives_up_its_key_and_bursts_once);
    tcase_add_loop_test(tests, a_puffball_popped_at_arms_length_leaves_time_to_run, 0, 2);
    tcase_add_test(tests, a_crab_hits_the_spot_that_it_marked_and_any_creature_there);
    tcase_add_loop_test(tests, the_weapon_that_the_advice_names_is_much_quicker_than_the_lantern, 0,
                        COUNT_OF(ANSWERS));
}
