/* Help with steering. */
#include "config.h"

#include "cub3d/game/assist.h"
#include "support/fixture.h"
#include "support/suite.h"

#define GAP "1111111\n1000001\n1110111\n1000001\n1000001\n100N001\n1111111\n"
#define CORRIDOR "11111111111111\n10000000000001\n1E000000000001\n10000000000001\n11111111111111\n"

static Pose walk(const char *rows, Pose pose, Command (*assist)(const World *, Pose, Command),
                 int ticks)
{
    Game game = fixture_game(rows);
    game_teleport(&game, 0, pose);
    for (int i = 0; i < ticks; i++) {
        const Command command =
            assist(&game.world, game_body(&game, 0)->pose, (Command){.forward = COMMAND_FULL});
        game_tick(&game, &command);
    }
    pose = game_body(&game, 0)->pose;
    fixture_free_game(&game);
    return pose;
}

START_TEST(a_near_miss_is_led_through_a_gap_and_a_wide_one_is_not)
{
    const double off = (_i - 10) / 10.0;
    const Pose end = walk(GAP, fixture_pose(3.5 + off, 4.5, 270), assist_slide, TICKS_PER_SECOND);
    const bool is_near = off > -0.75 && off < 0.75;
    ck_assert_int_eq(vec_tile(end.position).y, is_near ? 1 : 3);
    ck_assert(is_near || end.position.x == fixture_pose(3.5 + off, 0, 0).position.x);
}
END_TEST

START_TEST(a_heading_aligns_when_near_the_axis_or_scraping_and_a_tap_stands)
{
    static const int cases[][3] = {
        {8, 30, 0}, {-8, 30, 0}, {10, 60, 10}, {-30, 200, 0}, {50, 200, 50}};
    const Pose end = walk(CORRIDOR, fixture_pose(1.5, 2.5, (cases[_i][0] + 360) % 360),
                          assist_align, cases[_i][1]);
    ck_assert_int_eq(end.heading / ANGLE_DEGREE, cases[_i][2]);
    ck_assert_int_eq(end.heading % ANGLE_DEGREE, 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_near_miss_is_led_through_a_gap_and_a_wide_one_is_not, 0, 21);
    tcase_add_loop_test(tests, a_heading_aligns_when_near_the_axis_or_scraping_and_a_tap_stands, 0,
                        5);
}
