/* Walking and turning by keys that are held or tapped. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "input/typist.h"
#include "support/suite.h"

static const int GAPS[] = {0, 60, 130, 200, 500, 660, 1200};

START_TEST(a_tap_is_a_small_step_before_and_after_the_delay_is_learned)
{
    Player player = player_at(KEYBOARDS[_i]);
    for (int round = 0; round < 2; round++) {
        tap(&player, ACTION_TURN_RIGHT);
        pass(&player, 2000);
        ck_assert_double_eq_tol(player.degrees, 10, 1e-6);
        tap(&player, ACTION_FORWARD);
        pass(&player, 2000);
        ck_assert_double_eq_tol(player.cells, 0.68, 0.1);
        ck_assert(is_idle(&player));

        get_walking(&player);
        player.repeating = ACTION_NONE;
        pass(&player, 2000);
    }
}
END_TEST

START_TEST(a_held_walk_never_stalls_and_stops_promptly)
{
    Player player = player_at(KEYBOARDS[_i]);
    for (int round = 0; round < 2; round++) {
        press(&player, ACTION_FORWARD);
        pass(&player, player.keyboard.delay + player.keyboard.interval);
        ck_assert_int_ge(player.slowest_walk, COMMAND_FULL / 25);
        pass(&player, 1000);
        ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
        player.repeating = ACTION_NONE;
        const Time last_repeat = player.next_repeat - player.keyboard.interval * MILLISECOND;
        ck_assert(controls_are_idle(&player.controls, last_repeat + 180 * MILLISECOND));
        pass(&player, 2000);
    }
}
END_TEST

START_TEST(a_corner_is_taken_without_stopping)
{
    Player player = player_at(KEYBOARDS[_i]);
    get_walking(&player);
    press(&player, ACTION_TURN_LEFT);
    pass(&player, 1200);
    ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
    player.repeating = ACTION_NONE;
    pass(&player, 250);
    ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
    get_walking(&player);
    ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
}
END_TEST

START_TEST(a_walk_goes_on_through_the_door_that_it_opens)
{
    Player player = player_at(KEYBOARDS[_i]);
    get_walking(&player);
    tap(&player, ACTION_USE);
    pass(&player, 600);
    ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
    pass(&player, 600);
    ck_assert_int_eq(player.slowest_walk, 0);
}
END_TEST

START_TEST(a_turn_never_stops_a_walk_and_each_walk_key_does)
{
    static const Action turns[] = {ACTION_TURN_LEFT, ACTION_QUARTER_RIGHT, ACTION_ABOUT_FACE,
                                   ACTION_STRAFE_LEFT};
    static const Action stops[] = {ACTION_BACK, ACTION_AUTO_WALK, ACTION_FORWARD};
    Player player = player_at(KEYBOARDS[1]);
    get_walking(&player);
    ck_assert_int_eq(controls_auto_walk(&player.controls), 0);
    for (int i = 0; i < 2; i++) {
        tap(&player, i == 0 ? turns[_i / 3] : ACTION_USE);
        pass(&player, 5000);
        ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
        ck_assert_int_eq(controls_auto_walk(&player.controls), 1);
    }
    tap(&player, stops[_i % 3]);
    pass(&player, stops[_i % 3] == ACTION_FORWARD ? 600 : 0);
    pass(&player, 20);
    ck_assert_double_le(player.cells, 0);
    ck_assert_int_eq(controls_auto_walk(&player.controls), 0);
}
END_TEST

START_TEST(two_keys_held_from_the_start_walk_and_turn)
{
    Player player = player_at(KEYBOARDS[_i]);
    press(&player, ACTION_FORWARD);
    pass(&player, 200);
    press(&player, ACTION_TURN_LEFT);
    pass(&player, player.keyboard.delay + player.keyboard.interval);
    pass(&player, 2000);
    ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
}
END_TEST

START_TEST(a_tap_of_each_is_still_two_small_steps)
{
    Player player = player_at(KEYBOARDS[0]);
    tap(&player, ACTION_FORWARD);
    tap(&player, ACTION_TURN_LEFT);
    pass(&player, 5000);
    ck_assert_double_le(player.cells, 0.8);
    press(&player, ACTION_TURN_LEFT);
    pass(&player, 2000);
    ck_assert_double_eq(player.cells, 0);
}
END_TEST

START_TEST(capitals_are_the_slow_walk)
{
    Player player = player_at(KEYBOARDS[0]);
    get_walking(&player);
    player.shift = true;
    pass(&player, 100);
    pass(&player, 1000);
    ck_assert_double_eq_tol(player.cells, 2, 0.02);
}
END_TEST

START_TEST(auto_walk_lasts_until_it_is_toggled_or_opposed)
{
    Player player = player_at(KEYBOARDS[0]);
    tap(&player, ACTION_AUTO_WALK);
    pass(&player, 3000);
    ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
    tap(&player, _i ? ACTION_BACK : ACTION_AUTO_WALK);
    pass(&player, 1000);
    ck_assert(player.cells <= 0 && is_idle(&player));
}
END_TEST

START_TEST(with_releases_keys_are_down_for_just_as_long_as_they_are_held)
{
    Player player = player_at(KEYBOARDS[0]);
    send_key(&player, ACTION_FORWARD, KEY_PRESSED);
    send_key(&player, ACTION_TURN_RIGHT, KEY_PRESSED);
    pass(&player, 5000);
    ck_assert_int_eq(player.slowest_walk, COMMAND_FULL);
    ck_assert_int_eq(player.slowest_turn, COMMAND_KEY_TURN);

    /* As kitty 0.26 has it: Shift's own press shows no Shift yet. */
    controls_key(&player.controls, &(KeyEvent){.key = KEY_LEFT_SHIFT, .phase = KEY_PRESSED},
                 ACTION_NONE, player.now);
    player.shift = true;
    send_key(&player, ACTION_TURN_RIGHT, KEY_RELEASED);
    pass(&player, 1000);
    ck_assert_double_eq_tol(player.cells, 2, 0.02);
    ck_assert_double_eq(player.degrees, 0);

    controls_release(&player.controls);
    send_key(&player, ACTION_FORWARD, KEY_RELEASED);
    ck_assert(is_idle(&player));
}
END_TEST

START_TEST(a_press_and_release_that_arrive_together_still_move)
{
    Player player = player_at(KEYBOARDS[0]);
    send_key(&player, ACTION_TURN_RIGHT, KEY_PRESSED);
    send_key(&player, ACTION_TURN_RIGHT, KEY_RELEASED);
    pass(&player, 1000);
    ck_assert_double_eq_tol(player.degrees, 4.5, 1.6);
}
END_TEST

/* On Dvorak in VS Code, the key in W's place is a comma, and W once Shift is down. */
START_TEST(a_key_whose_code_changes_with_shift_does_not_stick)
{
    Controls controls = {0};
    KeyEvent key = {.key = ',', .position = ',', .phase = KEY_PRESSED};
    controls_key(&controls, &key, ACTION_FORWARD, SECOND);
    KeyEvent shifted = {.key = 'w', .position = 'w', .phase = KEY_REPEATED, .shift = true};
    controls_key(&controls, &shifted, ACTION_FORWARD, 2 * SECOND);
    ck_assert(!controls_are_idle(&controls, 3 * SECOND));
    key.phase = shifted.phase = KEY_RELEASED;
    controls_key(&controls, _i ? &key : &shifted, ACTION_FORWARD, 3 * SECOND);
    ck_assert(controls_are_idle(&controls, 4 * SECOND));
}
END_TEST

START_TEST(a_held_turn_gathers_speed_and_ends_with_its_repeats)
{
    Player player = player_at(KEYBOARDS[_i]);
    press(&player, ACTION_TURN_RIGHT);
    pass(&player, player.keyboard.delay + 170);
    pass(&player, 100);
    const double early = player.degrees;
    pass(&player, 500);
    pass(&player, 2000);
    ck_assert(early > 6 && early < 16);
    ck_assert_double_eq_tol(player.degrees, 360, 4);
    ck_assert_int_ge(player.slowest_turn, COMMAND_KEY_TURN * 3 / 4);
    player.repeating = ACTION_NONE;
    pass(&player, player.keyboard.interval + 20);
    ck_assert_double_le(player.degrees, 0.18 * player.keyboard.interval + 2);
    ck_assert(is_idle(&player));
}
END_TEST

START_TEST(taps_add_up_exactly_at_any_pace_of_fingers)
{
    Player player = player_at(KEYBOARDS[0]);
    double degrees = 0;
    for (int i = 0; i < 3; i++) {
        tap(&player, _i % 2 ? ACTION_QUARTER_LEFT : ACTION_TURN_LEFT);
        pass(&player, i < 2 ? GAPS[_i / 2] : 1000);
        degrees += player.degrees;
    }
    ck_assert_double_eq_tol(degrees, _i % 2 ? -270 : -30, 1e-6);
}
END_TEST

START_TEST(the_turn_speed_scales_a_held_key_and_not_a_step)
{
    Player player = player_at(KEYBOARDS[0]);
    player.controls.turn_speed = 50;
    tap(&player, ACTION_TURN_RIGHT);
    pass(&player, 1000);
    ck_assert_double_eq_tol(player.degrees, 10, 1e-6);
    send_key(&player, ACTION_TURN_RIGHT, KEY_PRESSED);
    pass(&player, 1000);
    ck_assert_double_eq_tol(player.degrees, 90, 1);
}
END_TEST

START_TEST(an_early_turn_carries_the_walk_of_one_who_holds_and_not_of_one_who_taps)
{
    Player player = player_at(KEYBOARDS[0]);
    for (int i = 0; i <= _i; i++) {
        tap(&player, ACTION_FORWARD);
        pass(&player, 400);
    }
    tap(&player, ACTION_TURN_RIGHT);
    pass(&player, 2000);
    ck_assert_double_eq_tol(player.cells, _i ? 0.1 : 10, 0.2);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_tap_is_a_small_step_before_and_after_the_delay_is_learned, 0,
                        COUNT_OF(KEYBOARDS));
    tcase_add_loop_test(tests, a_held_walk_never_stalls_and_stops_promptly, 0, COUNT_OF(KEYBOARDS));
    tcase_add_loop_test(tests, a_corner_is_taken_without_stopping, 0, COUNT_OF(KEYBOARDS));
    tcase_add_loop_test(tests, a_walk_goes_on_through_the_door_that_it_opens, 0,
                        COUNT_OF(KEYBOARDS));
    tcase_add_loop_test(tests, a_turn_never_stops_a_walk_and_each_walk_key_does, 0, 12);
    tcase_add_loop_test(tests, two_keys_held_from_the_start_walk_and_turn, 0, COUNT_OF(KEYBOARDS));
    tcase_add_test(tests, a_tap_of_each_is_still_two_small_steps);
    tcase_add_test(tests, capitals_are_the_slow_walk);
    tcase_add_loop_test(tests, auto_walk_lasts_until_it_is_toggled_or_opposed, 0, 2);
    tcase_add_test(tests, with_releases_keys_are_down_for_just_as_long_as_they_are_held);
    tcase_add_test(tests, a_press_and_release_that_arrive_together_still_move);
    tcase_add_loop_test(tests, a_key_whose_code_changes_with_shift_does_not_stick, 0, 2);
    tcase_add_loop_test(tests, a_held_turn_gathers_speed_and_ends_with_its_repeats, 0,
                        COUNT_OF(KEYBOARDS));
    tcase_add_loop_test(tests, taps_add_up_exactly_at_any_pace_of_fingers, 0, COUNT_OF(GAPS) * 2);
    tcase_add_test(tests, the_turn_speed_scales_a_held_key_and_not_a_step);
    tcase_add_loop_test(
        tests, an_early_turn_carries_the_walk_of_one_who_holds_and_not_of_one_who_taps, 0, 2);
}
