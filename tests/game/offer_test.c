/* The offer of three relics. */
#include "config.h"

#include "cub3d/game/inventory.h"
#include "game/combat.h"
#include "support/suite.h"

#define ROOM "111111111111\n100000000001\n1E000s000001\n100000000001\n111111111111\n"

static RelicSet offer_of(Game *game, Inventory inventory)
{
    RelicSet set = 0;
    inventory.offers_owed = 1;
    game_set_inventory(game, 0, &inventory);
    for (int i = 0; i < COMMAND_CHOICES; i++)
        set |= RELIC_BIT(game->players[0].offer[i]);
    return set;
}

START_TEST(what_was_passed_over_is_not_in_the_next_offer_unless_nothing_else_is_left)
{
    Game game = combat_descent(DESCENT_RULES, 1, ROOM);
    const Inventory empty = game_inventory(&game, 0);
    for (game.rules.seed = 0; game.rules.seed < 100; game.rules.seed++) {
        const RelicSet first = offer_of(&game, empty);
        game_tick(&game, &(Command){.choice = 1});
        ck_assert((offer_of(&game, game_inventory(&game, 0)) & first) == 0);
    }
    Inventory full = empty;
    full.relics =
        (RELIC_BIT(RELIC_KIND_COUNT) - 1) & ~RELIC_BIT(RELIC_NONE) & ~RELIC_BIT(RELIC_FORK);
    full.relic_memory.passed = RELIC_BIT(RELIC_FORK);
    ck_assert(relic_set_has(offer_of(&game, full), RELIC_FORK));
    fixture_free_game(&game);
}
END_TEST

START_TEST(an_offer_is_three_useful_relics_that_only_the_seed_decides)
{
    const RelicSet useless = RELIC_BIT(RELIC_NONE) | RELIC_BIT(RELIC_FUNNEL) |
                             RELIC_BIT(RELIC_SPUR) | RELIC_BIT(RELIC_PICK) | RELIC_BIT(RELIC_FORK) |
                             RELIC_BIT(RELIC_FAN) | RELIC_BIT(RELIC_ICICLE);
    Game game = combat_descent(DESCENT_RULES, 1, ROOM);
    Inventory inventory = game_inventory(&game, 0);
    RelicSet seen = 0;
    inventory.relics = RELIC_BIT(RELIC_FORK);
    for (game.rules.seed = 0; game.rules.seed < 100; game.rules.seed++) {
        const RelicSet offer = offer_of(&game, inventory);
        ck_assert_int_eq(__builtin_popcountll(offer), COMMAND_CHOICES);
        combat_nudge(&game);
        ck_assert(offer_of(&game, inventory) == offer);
        seen |= offer;
    }
    ck_assert((seen ^ useless) == RELIC_BIT(RELIC_KIND_COUNT) - 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_player_who_reads_an_offer_or_only_chooses_is_left_alone)
{
    Game game = combat_descent(
        DESCENT_RULES, 2, "111111111111\n100000000001\n1E0c0t000001\n100000000001\n111111111111\n");
    offer_of(&game, game_inventory(&game, 0));
    game_run(&game, (Command[]){STILL, {.turn = 1}}, INT64_C(5) * TICKS_PER_SECOND);
    game_tick(&game, (Command[]){{.choice = 2}, STILL});
    ck_assert_int_gt(game.players[1].stats.damage_taken, 0);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 0);
    ck_assert(game.players[0].relics != 0 && !game.players[0].has_moved);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests,
                   what_was_passed_over_is_not_in_the_next_offer_unless_nothing_else_is_left);
    tcase_add_test(tests, an_offer_is_three_useful_relics_that_only_the_seed_decides);
    tcase_add_test(tests, a_player_who_reads_an_offer_or_only_chooses_is_left_alone);
}
