/* Prices, traps, ways, variants, ranks, the rules of events, the Eclipse, and reviving. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/inventory.h"
#include "cub3d/game/sight.h"
#include "cub3d/game/ware.h"
#include "game/combat.h"
#include "support/suite.h"

#define HALL(row) "111111111111\n100000000001\n1" row "1\n100000000001\n111111111111\n"
#define BOTH(first, second) ((Command[]){first, second})

static Game solo(const char *rows)
{
    return combat_descent(DESCENT_RULES, 1, rows);
}

static Game pair(const char *rows)
{
    Ruleset rules = DESCENT_RULES;
    rules.allows_revival = true;
    return combat_descent(rules, 2, rows);
}

static void play_both(Game *game, Command first, Command second, double seconds)
{
    game_run(game, BOTH(first, second), (int64_t)(seconds * (double)TICKS_PER_SECOND));
}

START_TEST(a_ware_is_bought_with_the_use_key_and_never_by_a_step)
{
    Game game = solo(PICKUPS "PRICE B 4\n" HALL("EB000%0000"));
    const Player *player = &game.players[0];
    ck_assert_int_eq(game_ware_in_reach(&game, 0).status, WARE_TOO_DEAR);
    ck_assert_int_eq(combat_count_events(&game, USE, 0, GAME_PURCHASE_REFUSED), 1);
    combat_play(&game, AHEAD, 1);
    combat_play(&game, (Command){.forward = -COMMAND_FULL}, 0.75);
    ck_assert(!player_owns(player, WEAPON_BELLOWS) && player->gold == 4);
    /* The player stands on it, and has it behind them. */
    ck_assert_int_eq(combat_count_events(&game, USE, 0, GAME_BOUGHT), 1);
    ck_assert(player_owns(player, WEAPON_BELLOWS) && player->gold == 0);
    ck_assert_int_eq(game_use_in_reach(&game, 0), USE_NOTHING);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_repeating_key_buys_one_thing_and_nothing_that_is_not_needed)
{
    Game game = solo(PICKUPS "PRICE H 1\n" HALL("EHH0000000"));
    ck_assert_int_eq(combat_count_events(&game, USE, 0.1, GAME_BOUGHT), 0);
    game.players[0].health = 1;
    ck_assert_int_eq(combat_count_events(&game, USE, 0.7, GAME_BOUGHT), 1);
    ck_assert_int_eq(game.players[0].health, 3);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_shrine_takes_hearts_for_good_but_not_the_last)
{
    Game game = solo(_i ? "RELIC R flint\nPRICE R 7 hearts\n" HALL("E0R0000000")
                        : "RELIC R flint\nPRICE R 6 hearts\n" HALL("E0R0000000"));
    game_tick(&game, &USE);
    const Player *player = &game.players[0];
    ck_assert(player->max_health == (_i ? 7 : 1) && player->health == player->max_health);
    ck_assert(player->relics == (_i ? 0 : RELIC_BIT(RELIC_FLINT)));
    ck_assert(player->relics_met == RELIC_BIT(RELIC_FLINT));
    fixture_free_game(&game);
}
END_TEST

START_TEST(stands_differ_and_keep_their_relics_when_one_is_taken)
{
    Game game = solo("RELIC R\n" HALL("E0R0R0R0R0"));
    RelicKind kinds[4];
    RelicSet shown = 0;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        kinds[i] = game_ware(&game, 0, i).relic;
        shown |= RELIC_BIT(kinds[i]);
    }
    ck_assert(relic_set_is_valid(shown) && __builtin_popcountll(shown) == COUNT_OF(kinds));
    game_tick(&game, &USE);
    ck_assert(game.players[0].relics == RELIC_BIT(kinds[0]));
    for (int i = 1; i < COUNT_OF(kinds); i++)
        ck_assert_int_eq(game_ware(&game, 0, i).relic, kinds[i]);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_gate_opens_for_its_price_which_a_rank_raises)
{
    Ruleset rules = DESCENT_RULES;
    rules.rank = 2 * _i;
    Game game = combat_descent(rules, 1, "PRICE G 2\n11111\n1EG>1\n11111\n");
    combat_play(&game, USE, 0.5);
    combat_play(&game, AHEAD, 1);
    ck_assert(game.players[0].finished && game.players[0].gold == 1 - _i);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_trap_opens_its_doors_and_wakes_what_is_behind_once)
{
    Game game = solo(_i ? "TRAP T ?\n11111111\n1ET001s1\n1000?001\n11111111\n"
                        : "TRAP T G\n11111111\n1ET001s1\n1000G001\n11111111\n");
    combat_nudge(&game);
    ck_assert_int_eq(game.awake_count, 0);
    ck_assert_int_eq(combat_count_events(&game, AHEAD, 0.5, GAME_TRAP_SPRUNG), 1);
    ck_assert(game.awake_count == 1 && !world_blocks(&game.world, (Point){4, 2}));
    fixture_free_game(&game);
}
END_TEST

START_TEST(each_way_is_read_from_afar_and_remembered)
{
    Game game = solo("WAY w Down.\nWAY > Out.\n" HALL("w0000E000>"));
    game_teleport(&game, 0, fixture_pose(6.5, 2.5, 180 * _i));
    ck_assert_str_eq(sight_read_sign(&game.world, game_body(&game, 0)->pose),
                     _i ? "Down." : "Out.");
    for (int off = -14; off <= 14; off++)
        ck_assert_pstr_eq(
            sight_read_sign(&game.world, fixture_pose(5.5, 2.5, 360 + 180 * _i + off)),
            _i ? "Down." : "Out.");
    combat_play(&game, AHEAD, 2);
    ck_assert(game.players[0].finished && game.players[0].way == _i);
    fixture_free_game(&game);
}
END_TEST

START_TEST(each_element_gives_a_map_its_own_fingerprint)
{
    static const char *const lines[] = {"",
                                        "VARIANT c swift\n",
                                        "VARIANT c giant\n",
                                        "PRICE H 1\n",
                                        "PRICE H 2\n",
                                        "PRICE H 1 heart\n",
                                        "TRAP H D\n",
                                        "WAY a Down.\n",
                                        "RELIC a\n",
                                        "RELIC a fork\n",
                                        "RELIC a flint\n",
                                        "RULE blind\n"};
    uint64_t fingerprints[COUNT_OF(lines)];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Game game = combat_game(
            shortf("PICKUP H heart\nHURT a\n%s11111111\n1EHDca>1\n11111111\n", lines[i]).text);
        fingerprints[i] = game_fingerprint(game.world.scene);
        for (int j = 0; j < i; j++)
            ck_assert_msg(fingerprints[i] != fingerprints[j], "%s and %s", lines[i], lines[j]);
        fixture_free_game(&game);
    }
}
END_TEST

static Game variant_game(const char *variant, const char *rows)
{
    Buffer text = {0};
    buffer_printf(&text, "VARIANT s %s\nVARIANT c %s\n%s", variant, variant, rows);
    Game game = solo(buffer_text(&text));
    buffer_free(&text);
    return game;
}

static const struct {
    const char *name;
    int bolts, gold; /* that a statue takes, and gives */
} TOUGHNESS[] = {{"swift", 6, 0},  {"armored", 9, 0}, {"volatile", 6, 0},
                 {"giant", 15, 1}, {"gilded", 12, 3}, {"hunter", 24, 4}};

START_TEST(a_variant_takes_so_many_bolts_and_gives_so_much_gold)
{
    Game game = variant_game(TOUGHNESS[_i].name, HALL("E000s00000"));
    const int gold = game.players[0].gold;
    int bolts = 0;
    for (; game.players[0].stats.creatures == 0 && bolts < 99; bolts++) {
        game_tick(&game, &FIRE);
        combat_play(&game, STILL, 0.5);
    }
    ck_assert_int_eq(bolts, TOUGHNESS[_i].bolts);
    ck_assert_int_eq(game.players[0].gold - gold, TOUGHNESS[_i].gold);
    fixture_free_game(&game);
}
END_TEST

static int64_t ticks_to_the_first_wound(Game game, VariantKind variant, int damage)
{
    combat_nudge(&game);
    while (game.players[0].stats.damage_taken == 0 && game.ticks < INT64_C(10) * TICKS_PER_SECOND)
        game_tick(&game, &STILL);
    ck_assert_int_eq(game.players[0].hurt_by.variant, variant);
    ck_assert_int_eq(game.players[0].stats.damage_taken, damage);
    const int64_t ticks = game.ticks;
    fixture_free_game(&game);
    return ticks;
}

START_TEST(the_swift_and_a_frenzy_come_sooner_and_a_giant_later_and_harder)
{
#define FAR HALL("E0000000c0")
    const int64_t plain = ticks_to_the_first_wound(solo(FAR), VARIANT_NONE, 1);
    ck_assert_int_lt(ticks_to_the_first_wound(variant_game("swift", FAR), VARIANT_SWIFT, 1),
                     plain * 4 / 5);
    ck_assert_int_lt(ticks_to_the_first_wound(solo("RULE frenzy\n" FAR), VARIANT_NONE, 1),
                     plain * 9 / 10);
    ck_assert_int_gt(ticks_to_the_first_wound(variant_game("giant", FAR), VARIANT_GIANT, 2), plain);
}
END_TEST

START_TEST(a_volatile_one_bursts_late_enough_to_back_away)
{
    Game game = variant_game("volatile", HALL("000Es00000"));
    while (game.players[0].stats.creatures == 0)
        game_tick(&game, &FIRE);
    combat_play(&game, STILL, 0.4);
    combat_play(&game, (Command){.forward = -COMMAND_FULL * _i}, 1);
    ck_assert_int_eq(game.players[0].stats.damage_taken, _i ? 0 : 2);
    fixture_free_game(&game);
}
END_TEST

/* The way leads through a door, out of the flow field, and past a sleeper who blocks a passage. */
START_TEST(a_hunter_waits_and_then_comes_through_the_whole_map)
{
    Game game = variant_game("hunter", "111111111111111111111111111111\n"
                                       "1E000000000D000000000000000001\n"
                                       "111111111111111111111111111101\n"
                                       "1c00000000000000t0000000000001\n"
                                       "111111111111111111111111111111\n");
    const Command look = {.turn = 1};
    ck_assert_int_eq(combat_count_events(&game, look, 24, GAME_CREATURE_WOKE), 0);
    ck_assert_int_eq(combat_count_events(&game, look, 2, GAME_HUNT_BEGAN), 1);
    combat_play_unhurt(&game, look, 40);
    ck_assert(vec_is_within(combat_thing(&game, 0)->pose.position,
                            game_body(&game, 0)->pose.position, 8 * FIXED_ONE));
    ck_assert_int_eq(vec_tile(combat_thing(&game, 0)->pose.position).y, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(alarm_drought_bounty_and_blind_each_change_their_own_thing)
{
    static const char *const rules[] = {"alarm", "drought", "bounty", "blind"};
    Game game = solo(
        shortf("RULE %s\nPICKUP P prism\n1111111111111111\n1>0EP000000000c1\n1111111111111111\n",
               rules[_i])
            .text);
    const Player *player = &game.players[0];
    combat_play(&game, (Command){.turn = ANGLE_FULL / 60}, 0.5);
    combat_play(&game, AHEAD, 0.15);
    ck_assert_int_eq(game.awake_count, _i == 0);
    ck_assert(tile_set_has(&game.teams[0].seen, (Point){1, 1}) == (_i != 3));
    game_tick(&game, &FIRE);
    ck_assert_int_eq(player->fuel, FUEL_WITH_WEAPON - 2 - (_i == 1));
    ck_assert(player->stats.creatures == 1 && player->gold == 3 + (_i == 2));
    fixture_free_game(&game);
}
END_TEST

START_TEST(ranks_and_depths_mark_and_strengthen_creatures)
{
    static const struct {
        int rank, depth, warden, least_marked, most_marked;
    } cases[] = {{0, 3, 30, 0, 0},
                 {1, 3, 30, 1, 8},
                 {3, 3, 54, 1, 8},
                 {0, 12, 87, 0, 0},
                 {0, 32, 177, 12, 20}};
    Ruleset rules = DESCENT_RULES;
    rules.rank = cases[_i].rank;
    rules.depth = cases[_i].depth;
    Game game = combat_descent(
        rules, 1, "111111111111\n1Ev000000001\n1cccccccccc1\n1tttttttttt1\n111111111111\n");
    int marked = 0;
    for (int i = 0; i < game.creature_count; i++)
        marked += combat_creature(&game, i)->variant != VARIANT_NONE;
    ck_assert_int_eq(combat_creature(&game, 0)->health, cases[_i].warden);
    ck_assert_msg(marked >= cases[_i].least_marked && marked <= cases[_i].most_marked, "%d",
                  marked);
    fixture_free_game(&game);
}
END_TEST

START_TEST(on_a_descent_only_a_heart_heals_and_a_rank_halves_that)
{
    Ruleset rules = DESCENT_RULES;
    rules.rank = (RANK_COUNT - 1) * _i;
    Game game = combat_descent(rules, 1, PICKUPS HALL("E0000000H0"));
    game.players[0].health = 1;
    combat_play(&game, (Command){.turn = ANGLE_FULL / TICKS_PER_SECOND}, 20);
    ck_assert_int_eq(game.players[0].health, 1);
    combat_play(&game, AHEAD, 2);
    ck_assert_int_eq(game.players[0].health, 3 - _i);
    fixture_free_game(&game);
}
END_TEST

static Game eclipse_game(void)
{
    Buffer text = {0};
    buffer_append_text(&text, "CREATURE X eclipse\n111111111111111\n");
    for (int y = 0; y < 13; y++)
        buffer_append_text(&text, y == 6 ? "100E00000X00001\n" : "100000000000001\n");
    buffer_append_text(&text, "111111111111111\n");
    Game game = solo(buffer_text(&text));
    buffer_free(&text);
    return game;
}

static bool is_about_to_glare(const Creature *boss)
{
    return boss->state == AI_WINDUP && creature_attack(boss)->kind == ATTACK_GLARE;
}

/* The player stands and fires. One who knows the answer turns away half a second into a glare. */
START_TEST(the_eclipse_falls_only_to_a_player_who_looks_away)
{
    Game game = eclipse_game();
    const Creature *boss = combat_creature(&game, 0);
    int glare_ticks = 0;
    int statues = 0;
    while (game.ticks < INT64_C(240) * TICKS_PER_SECOND && boss->health > 0) {
        const Pose pose = game_body(&game, 0)->pose;
        glare_ticks = is_about_to_glare(boss) ? glare_ticks + 1 : 0;
        const Angle way =
            angle_of(vec_between(pose.position, combat_thing(&game, 0)->pose.position)) +
            (_i && glare_ticks > TICKS_PER_SECOND / 2 ? (Angle)ANGLE_HALF : 0);
        const Angle turn = clamp_int(angle_between(pose.heading, angle_wrap(way)),
                                     -COMMAND_KEY_TURN, COMMAND_KEY_TURN);
        combat_play_unhurt(&game, (Command){.turn = turn, .fire = true}, 0);
        statues = max_int(statues, combat_count_alive(&game, CREATURE_STATUE));
    }
    ck_assert_int_eq(boss->health, _i ? 0 : boss->max_health);
    ck_assert(boss->phase == 2 * _i && statues == 2 * _i);
    fixture_free_game(&game);
}
END_TEST

START_TEST(friends_share_what_is_found_and_each_buys_once)
{
    Game game = pair(PICKUPS "RELIC R fork\nPRICE R 4\n" HALL("E%HR000000"));
    game.players[0].health = game.players[1].health = 1;
    play_both(&game, AHEAD, STILL, 0.4);
    ck_assert(game.players[1].gold == 4 && game.players[1].health == 3);
    play_both(&game, USE, AHEAD, 0.4);
    ck_assert_int_eq(game_ware(&game, 0, 0).status, WARE_HAD);
    ck_assert_int_eq(game_ware(&game, 1, 0).status, WARE_AVAILABLE);
    play_both(&game, STILL, USE, 0.1);
    for (int i = 0; i < 2; i++)
        ck_assert(game.players[i].relics == RELIC_BIT(RELIC_FORK) && game.players[i].gold == 0);
    ck_assert_int_eq(game_ware(&game, 0, 0).status, WARE_ABSENT);
    fixture_free_game(&game);
}
END_TEST

/* The first player has fallen on the floor that hurts, five cells from the second. */
static Game fallen_game(void)
{
    Game game = pair("HURT x\n" HALL(">E0000x000"));
    game.players[0].health = 1;
    play_both(&game, AHEAD, STILL, 1);
    play_both(&game, STILL, STILL, 5);
    ck_assert(game.players[0].is_fallen && !game.players[0].finished);
    return game;
}

START_TEST(a_friend_who_stands_by_revives_a_fallen_player)
{
    Game game = fallen_game();
    play_both(&game, STILL, AHEAD, 0.6);
    play_both(&game, STILL, STILL, 1);
    ck_assert(!game_is_in_play(&game, 0));
    play_both(&game, STILL, STILL, 3);
    ck_assert(game_is_in_play(&game, 0) && game.players[0].health == 3);
    /* There is time to get off the floor that did it. */
    play_both(&game, (Command){.forward = -COMMAND_FULL}, STILL, 0.5);
    ck_assert_int_eq(game.players[0].health, 3);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_floor_ends_when_the_last_one_standing_falls_or_leaves)
{
    Game game = fallen_game();
    game.players[1].health = 1;
    play_both(&game, STILL, (Command){.forward = _i ? COMMAND_FULL : -COMMAND_FULL}, 3);
    ck_assert(game_is_over(&game));
    const Inventory inventory = game_inventory(&game, 0);
    game_set_inventory(&game, 0, &inventory);
    ck_assert(inventory.health == 0 && game.players[0].health == 3);
    fixture_free_game(&game);
}
END_TEST

START_TEST(armour_names_what_it_stopped)
{
    static const char *const words[WEAPON_KIND_COUNT] = {"bolt", "embers", "beam", "blast"};
    Game game = combat_armed_game((WeaponKind)_i, HALL("E000v00000"));
    const char *hint = NULL;
    for (int tick = 0; !hint && tick < TICKS_PER_SECOND; tick++) {
        game_tick(&game, &FIRE);
        for (int i = 0; i < game.event_count; i++)
            hint =
                game.events[i].kind == GAME_SHOT_BLOCKED ? event_text(&game.events[i]).hint : hint;
    }
    const ShortString expected = shortf("Its armour stops the %s", words[_i]);
    ck_assert_pstr_eq(hint, expected.text);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_ware_is_bought_with_the_use_key_and_never_by_a_step);
    tcase_add_test(tests, a_repeating_key_buys_one_thing_and_nothing_that_is_not_needed);
    tcase_add_loop_test(tests, a_shrine_takes_hearts_for_good_but_not_the_last, 0, 2);
    tcase_add_test(tests, stands_differ_and_keep_their_relics_when_one_is_taken);
    tcase_add_loop_test(tests, a_gate_opens_for_its_price_which_a_rank_raises, 0, 2);
    tcase_add_loop_test(tests, a_trap_opens_its_doors_and_wakes_what_is_behind_once, 0, 2);
    tcase_add_loop_test(tests, each_way_is_read_from_afar_and_remembered, 0, 2);
    tcase_add_test(tests, each_element_gives_a_map_its_own_fingerprint);
    tcase_add_loop_test(tests, a_variant_takes_so_many_bolts_and_gives_so_much_gold, 0,
                        COUNT_OF(TOUGHNESS));
    tcase_add_test(tests, the_swift_and_a_frenzy_come_sooner_and_a_giant_later_and_harder);
    tcase_add_loop_test(tests, a_volatile_one_bursts_late_enough_to_back_away, 0, 2);
    tcase_add_test(tests, a_hunter_waits_and_then_comes_through_the_whole_map);
    tcase_add_loop_test(tests, alarm_drought_bounty_and_blind_each_change_their_own_thing, 0, 4);
    tcase_add_loop_test(tests, ranks_and_depths_mark_and_strengthen_creatures, 0, 5);
    tcase_add_loop_test(tests, on_a_descent_only_a_heart_heals_and_a_rank_halves_that, 0, 2);
    tcase_add_loop_test(tests, the_eclipse_falls_only_to_a_player_who_looks_away, 0, 2);
    tcase_add_test(tests, friends_share_what_is_found_and_each_buys_once);
    tcase_add_test(tests, a_friend_who_stands_by_revives_a_fallen_player);
    tcase_add_loop_test(tests, the_floor_ends_when_the_last_one_standing_falls_or_leaves, 0, 2);
    tcase_add_loop_test(tests, armour_names_what_it_stopped, 0, WEAPON_KIND_COUNT);
}
