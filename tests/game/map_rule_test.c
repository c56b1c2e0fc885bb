/* The rules that a map may add: ambush and crossfire. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "game/combat.h"
#include "support/suite.h"

static const char *const RULES[] = {"", "RULE ambush\n", "RULE crossfire\n"};

enum {
    NO_RULE,
    AMBUSH,
    CROSSFIRE
};

static Game game_under(int rule, const char *rows)
{
    Buffer text = {0};
    buffer_printf(&text, "%s%s", RULES[rule], rows);
    Game game = combat_game(buffer_text(&text));
    buffer_free(&text);
    return game;
}

START_TEST(only_with_ambush_does_a_sleeper_miss_who_is_behind_it)
{
    Game game = game_under(_i, "FACING c east\n"
                               "111111111\n1E000cps1\n111111111\n");
    combat_nudge(&game);
    combat_play(&game, STILL, 0.1);
    ck_assert((combat_creature(&game, 0)->state == AI_ASLEEP) == (_i == AMBUSH));
    ck_assert_int_ne(combat_creature(&game, 1)->state, AI_ASLEEP);
    combat_play(&game, AHEAD, 1);
    ck_assert_int_ne(combat_creature(&game, 0)->state, AI_ASLEEP);
    fixture_free_game(&game);
}
END_TEST

START_TEST(only_the_shot_fired_before_it_woke_does_triple_damage)
{
    Game game = game_under(_i, "FACING s east\n"
                               "111111\n1E00s1\n111111\n");
    ck_assert_int_eq(combat_count_events(&game, FIRE, 0.5, GAME_AMBUSH), _i == AMBUSH);
    ck_assert_int_eq(combat_count_events(&game, STILL, 0.5, GAME_CREATURE_HIT), 1);
    ck_assert_int_eq(combat_creature(&game, 0)->health, _i == AMBUSH ? 2 : 4);
    fixture_free_game(&game);
}
END_TEST

START_TEST(one_that_has_seen_the_player_is_not_ambushed)
{
    Game game = game_under(AMBUSH, "111111\n1E00s1\n111111\n");
    combat_nudge(&game);
    combat_play(&game, STILL, 0.1);
    combat_play(&game, FIRE, 0.39);
    ck_assert_int_eq(combat_creature(&game, 0)->health, 5);
    fixture_free_game(&game);
}
END_TEST

START_TEST(only_with_crossfire_does_a_spark_hit_another_kind)
{
    Game game = game_under(_i, "111111111\n1Espt0pt1\n111111111\n");
    combat_nudge(&game);
    const int hits = combat_count_events(&game, STILL, 4, GAME_CREATURE_HIT);
    ck_assert((hits > 0) == (_i == CROSSFIRE));
    ck_assert((game.players[0].stats.damage_taken == 0) == (_i == CROSSFIRE));
    ck_assert_int_eq(combat_creature(&game, 0)->health, 6 - hits);
    ck_assert_int_eq(combat_creature(&game, 1)->health, 3);
    fixture_free_game(&game);
}
END_TEST

START_TEST(only_with_crossfire_does_a_charge_put_out_what_is_in_its_way)
{
    Game game = game_under(_i, "1111111\n1E0s0g1\n1111111\n");
    combat_nudge(&game);
    game.things.pool[game.players[0].body + 1].creature.health = 2;
    ck_assert_int_eq(combat_count_events(&game, STILL, 2.5, GAME_CREATURE_OUT), _i == CROSSFIRE);
    ck_assert_int_eq(game.players[0].stats.creatures, _i == CROSSFIRE);
    fixture_free_game(&game);
}
END_TEST

START_TEST(each_rule_gives_a_map_its_own_fingerprint)
{
    uint64_t fingerprints[COUNT_OF(RULES)];
    for (int rule = 0; rule < COUNT_OF(RULES); rule++) {
        Game game = game_under(rule, "11111\n1E0c1\n11111\n");
        fingerprints[rule] = game_fingerprint(game.world.scene);
        for (int other = 0; other < rule; other++)
            ck_assert_uint_ne(fingerprints[rule], fingerprints[other]);
        fixture_free_game(&game);
    }
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_with_ambush_does_a_sleeper_miss_who_is_behind_it, 0,
                        COUNT_OF(RULES));
    tcase_add_loop_test(tests, only_the_shot_fired_before_it_woke_does_triple_damage, 0,
                        COUNT_OF(RULES));
    tcase_add_test(tests, one_that_has_seen_the_player_is_not_ambushed);
    tcase_add_loop_test(tests, only_with_crossfire_does_a_spark_hit_another_kind, 0,
                        COUNT_OF(RULES));
    tcase_add_loop_test(tests, only_with_crossfire_does_a_charge_put_out_what_is_in_its_way, 0,
                        COUNT_OF(RULES));
    tcase_add_test(tests, each_rule_gives_a_map_its_own_fingerprint);
}
