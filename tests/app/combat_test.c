/* Creatures as a player meets them: on the screen, in saved runs, and down the endless floors. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "app/sitting.h"

#define BEHIND "CREATURE c chaser\n111111111\n1c00E00>1\n111111111\n"
#define AHEAD                                                                                      \
    "CREATURE c chaser key\nTREASURE t\nSECRET s "                                                 \
    "north.png\n1111111111111\n1Et000000c=>1\n1s11111111111\n101\n111\n"

static bool wait_for(Sitting *sitting, const char *text)
{
    for (int i = 0; i < 600 && !strstr(screen(sitting), text); i++)
        pass(sitting, SECOND / 20);
    return strstr(screen(sitting), text) != NULL;
}

START_TEST(what_is_behind_gives_warning_and_its_blow_shows_at_that_edge)
{
    fixture_write_map("a.cub", BEHIND);
    Sitting *sitting = sit_down("a.cub");
    pass(sitting, 99 * SECOND);
    ck_assert_contains(screen(sitting), " O O O O ");
    type(sitting, 'f');
    ck_assert(wait_for(sitting, "!!!!!!!!") && strstr(screen(sitting), " O O O O "));
    ck_assert(wait_for(sitting, "vvvvvvvv") && strstr(screen(sitting), " O O O . "));
    ck_assert(wait_for(sitting, "Your lantern went out"));
    pass(sitting, SECOND);
    ck_assert_contains(screen(sitting), " O O O O ");
    ck_assert(!session_is_busy(&sitting->session, sitting->now));
    get_up(sitting);
}
END_TEST

START_TEST(exploring_has_no_hearts_and_no_lantern)
{
    Sitting *sitting = sit_down("--difficulty=explore");
    type(sitting, '7');
    type(sitting, KEY_ENTER);
    type(sitting, 'f');
    View view;
    session_view(&sitting->session, sitting->now, &view);
    ck_assert(sitting->session.run->map.level == 6 && sitting->session.run->game.ticks == 0);
    ck_assert(!view.held && !strstr(screen(sitting), " O O "));
    get_up(sitting);
}
END_TEST

START_TEST(a_fight_is_saved_resumed_tallied_and_kept_by_its_difficulty)
{
    fixture_write_map("a.cub", AHEAD);
    Sitting *sitting = sit_down("a.cub");
    for (const char *key = "c zf"; *key; key++)
        type(sitting, *key);
    get_up(sitting);

    sitting = sit_down("--difficulty=hard");
    ck_assert_contains(screen(sitting), ", normal");
    for (const char *key = "\rfrr"; *key; key++)
        type(sitting, *key);
    type(sitting, 'r');
    type(sitting, ' ');
    ck_assert_contains(screen(sitting), "Creatures  1 of 1");
    ck_assert_contains(screen(sitting), "Treasure   1 of 1");
    ck_assert_contains(screen(sitting), "Secrets    1 of 1");
    ck_assert(strstr(screen(sitting), "play again") && !strstr(screen(sitting), "try again"));
    ck_assert_contains(buffer_text(&sitting->files.progress.progress.entries), "+normal ");
    type(sitting, KEY_BACKSPACE);
    for (int i = 0; i < 20; i++)
        type(sitting, 'x');
    ck_assert(game_is_over(&sitting->session.run->ghost->game));
    get_up(sitting);
}
END_TEST

static void step_into_exit(Sitting *sitting)
{
    Run *run = sitting->session.run;
    const size_t index =
        (size_t)((unsigned char *)memchr(run->scene->tiles, '>', scene_area(run->scene)) -
                 run->scene->tiles);
    const Point tile = {(int)index % run->scene->width, (int)index / run->scene->width};
    game_teleport(&run->game, RUN_PLAYER, (Pose){point_center(tile), 0});
    type(sitting, 'w');
}

START_TEST(a_descent_goes_on_at_once_outlasts_quitting_and_ends_with_a_fall)
{
    Sitting *sitting = sit_down("--endless");
    step_into_exit(sitting);
    ck_assert_contains(screen(sitting), "Depth 2, your best!");
    get_up(sitting);

    sitting = sit_down(NULL);
    ck_assert_contains(screen(sitting), "< depth 2 >");
    type(sitting, KEY_ENTER);
    Game *game = &sitting->session.run->game;
    game_teleport(game, RUN_PLAYER,
                  (Pose){{game->things.pool[2].pose.position.x + FIXED_ONE * 3 / 4,
                          game->things.pool[2].pose.position.y},
                         0});
    type(sitting, 'e');
    ck_assert(wait_for(sitting, "The descent ends"));
    ck_assert_contains(screen(sitting), "Best depth  2");
    ck_assert_int_eq(sitting->files.profile.paused.count, 0);
    type(sitting, KEY_BACKSPACE);
    ck_assert_int_eq(sitting->session.run->map.depth, 1);
    get_up(sitting);
}
END_TEST

START_TEST(a_guard_that_has_charged_past_is_pointed_out)
{
    fixture_write_map("a.cub", "CREATURE g "
                               "guard\n111111111111\n100000000001\n100000000001\n100000E00g01\n1000"
                               "00000001\n100000000001\n111111111111\n");
    Sitting *sitting = sit_down("a.cub");
    type(sitting, 'f');
    type(sitting, 'a');
    ck_assert(wait_for(sitting, "It is behind you. X turns about."));
    ck_assert_contains(screen_of_size(sitting, (Size){40, 12}), " O O O O ");
    get_up(sitting);
}
END_TEST

START_TEST(a_door_says_so_when_throwing_has_taken_its_key)
{
    static char *argv[] = {"cub3d-tui", "--level=1", "--bind=space=fire", NULL};
    Sitting *sitting = sit_down_with(argv);
    type(sitting, 'r');
    pass(sitting, SECOND);
    ck_assert_contains(screen(sitting), "No key is bound to opening doors");
    get_up(sitting);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_door_says_so_when_throwing_has_taken_its_key);
    tcase_add_test(tests, what_is_behind_gives_warning_and_its_blow_shows_at_that_edge);
    tcase_add_test(tests, exploring_has_no_hearts_and_no_lantern);
    tcase_add_test(tests, a_fight_is_saved_resumed_tallied_and_kept_by_its_difficulty);
    tcase_add_test(tests, a_descent_goes_on_at_once_outlasts_quitting_and_ends_with_a_fall);
    tcase_add_test(tests, a_guard_that_has_charged_past_is_pointed_out);
}
