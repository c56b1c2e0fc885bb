/* Creatures as a player meets them: on the screen, in saved runs, and down the endless floors. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "app/test_game.h"
#include "game/health.h"

#define BEHIND "CREATURE c chaser\n111111111\n1c00E00>1\n111111111\n"
#define AHEAD                                                                                      \
    "CREATURE c chaser key\nTREASURE t\nSECRET s "                                                 \
    "north.png\n1111111111111\n1Et000000c=>1\n1s11111111111\n101\n111\n"

static bool wait_for(TestGame *game, const char *text)
{
    for (int i = 0; i < 600 && !strstr(screen(game), text); i++)
        pass(game, SECOND / 20);
    return strstr(screen(game), text) != NULL;
}

START_TEST(what_is_behind_gives_warning_and_its_blow_shows_at_that_edge)
{
    fixture_write_map("a.cub", BEHIND);
    TestGame *game = launch("a.cub");
    pass(game, 99 * SECOND);
    ck_assert_contains(screen(game), " O O O O ");
    type(game, 'f');
    ck_assert(wait_for(game, "!!!!!!!!") && strstr(screen(game), " O O O O "));
    ck_assert(wait_for(game, "vvv") && strstr(screen(game), " O O O . "));
    ck_assert(wait_for(game, "Your lantern went out"));
    type_all(game, "fwf");
    ck_assert_contains(screen(game), "Put out by a chaser");
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), " O O O O ");
    ck_assert(!driver_is_busy(&game->driver));
    quit(game);
}
END_TEST

START_TEST(exploring_has_no_hearts_and_no_lantern)
{
    TestGame *game = launch("--difficulty=explore");
    type(game, '7');
    type(game, KEY_ENTER);
    type(game, 'f');
    driver_has_changed(&game->driver);
    ck_assert(match_of(game)->map->id.level == 6 && match_of(game)->game.ticks == 0);
    ck_assert(!game->driver.output.view.held && !strstr(screen(game), " O O "));
    quit(game);
}
END_TEST

START_TEST(a_fight_is_saved_resumed_tallied_and_kept_by_its_difficulty)
{
    fixture_write_map("a.cub", AHEAD);
    TestGame *game = launch("a.cub");
    for (const char *key = "c zf"; *key; key++)
        type(game, *key);
    quit(game);

    game = launch("--difficulty=hard");
    ck_assert_contains(screen(game), ", normal");
    for (const char *key = "\rfrr"; *key; key++)
        type(game, *key);
    type(game, 'r');
    type(game, ' ');
    ck_assert_contains(screen(game), "Creatures  1 of 1");
    ck_assert_contains(screen(game), "Treasure   1 of 1");
    ck_assert_contains(screen(game), "Secrets    1 of 1");
    ck_assert(strstr(screen(game), "play again") && !strstr(screen(game), "try again"));
    ck_assert_contains(buffer_text(&game->local.profile.progress.entries), "+normal ");
    type(game, KEY_BACKSPACE);
    for (int i = 0; i < 20; i++)
        type(game, 'x');
    ck_assert(game_is_over(&game->local.solo->connection.ghosts[0]->game));
    quit(game);
}
END_TEST

START_TEST(a_descent_offers_a_relic_below_and_ends_with_a_fall)
{
    TestGame *game = launch_with((char *[]){"cub3d-tui", "--endless", "--seed=1", NULL});
    step_into_exit(game);
    ck_assert_contains(screen(game), "Floor 1: not a scratch");
    ck_assert_ptr_nonnull(game->driver.output.hud.offer.cards[0].picture);
    take_offered_relic(game);
    health_damage(
        &match_of(game)->game, SOLO_PLAYER,
        (Damage){.source = {.kind = SOURCE_CREATURE, .creature = CREATURE_CRAB}, .amount = 99});
    type(game, 'e');
    ck_assert_contains(screen(game), "Put out by a crab on floor 2");
    ck_assert_ptr_nonnull(game->driver.output.hud.report.picture);
    ck_assert_int_eq(game->local.profile.saves.count, 0);
    ck_assert_int_eq(game->local.profile.history.best_depths[DIFFICULTY_NORMAL], 2);
    type(game, KEY_BACKSPACE);
    ck_assert_int_eq(match_of(game)->map->id.depth, 1);
    quit(game);
}
END_TEST

START_TEST(a_guard_that_has_charged_past_is_pointed_out)
{
    fixture_write_map("a.cub", "CREATURE g "
                               "guard\n111111111111\n100000000001\n100000000001\n100000E00g01\n1000"
                               "00000001\n100000000001\n111111111111\n");
    TestGame *game = launch("a.cub");
    type(game, 'f');
    type(game, 'a');
    ck_assert(wait_for(game, "It is behind you. X turns about."));
    ck_assert_contains(screen_of_size(game, (Size){40, 12}), " O O O O ");
    quit(game);
}
END_TEST

START_TEST(a_door_says_so_when_throwing_has_taken_its_key)
{
    static char *argv[] = {"cub3d-tui", "--level=1", "--bind=space=fire", NULL};
    TestGame *game = launch_with(argv);
    type(game, 'r');
    pass(game, SECOND);
    ck_assert_contains(screen(game), "No key is bound to opening doors");
    quit(game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_door_says_so_when_throwing_has_taken_its_key);
    tcase_add_test(tests, what_is_behind_gives_warning_and_its_blow_shows_at_that_edge);
    tcase_add_test(tests, exploring_has_no_hearts_and_no_lantern);
    tcase_add_test(tests, a_fight_is_saved_resumed_tallied_and_kept_by_its_difficulty);
    tcase_add_test(tests, a_descent_offers_a_relic_below_and_ends_with_a_fall);
    tcase_add_test(tests, a_guard_that_has_charged_past_is_pointed_out);
}
