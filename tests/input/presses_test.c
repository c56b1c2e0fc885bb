/* Keys that act once: telling a new press from the repeats of a held key. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "input/typist.h"
#include "support/suite.h"

START_TEST(a_held_toggle_acts_once)
{
    Player player = player_at(KEYBOARDS[_i]);
    get_walking(&player);
    player.repeating = ACTION_NONE;
    pass(&player, 1000);
    press(&player, ACTION_AUTO_WALK);
    pass(&player, player.keyboard.delay + player.keyboard.interval);

    for (int i = 0; i < 100; i++) {
        pass(&player, 10);
        ck_assert(player.controls.auto_walk);
    }
}
END_TEST

START_TEST(quick_presses_of_a_toggle_all_count)
{
    Player player = player_at(KEYBOARDS[0]);
    for (int presses = 1; presses <= 6; presses++) {
        tap(&player, ACTION_AUTO_WALK);
        pass(&player, 30);
        ck_assert(player.controls.auto_walk == presses % 2);
    }
}
END_TEST

/* Types a key at those moments, in milliseconds and up to a 0, and counts what it does. */
static int count_presses(Action action, const int *moments)
{
    Controls controls = {0};
    const KeyEvent key = {.key = 'x'};
    KeyEvent late;
    int presses = 0;
    int uses = 0;
    for (Time now = 0; now < 5 * SECOND; now += MILLISECOND) {
        const int before = presses;
        presses += controls_take_deferred_press(&controls, KEY_NONE, now, &late);
        if (*moments && now == *moments * MILLISECOND) {
            presses += controls_key(&controls, &key, action, now);
            moments++;
        }
        uses += controls_take_command(&controls, now).use;
        if (presses > before && action == ACTION_QUIT)
            controls_release(&controls); /* as when it closes the menu */
    }
    ck_assert_int_eq(uses, action == ACTION_USE ? presses : 0);
    return presses;
}

START_TEST(a_held_key_uses_or_quits_once_and_toggles_an_odd_number_of_times)
{
    int moments[32] = {1000, 1000 + KEYBOARDS[_i].delay};
    for (int i = 2; i < 30; i++)
        moments[i] = moments[i - 1] + (i == 15 ? 200 : KEYBOARDS[_i].interval);
    ck_assert_int_eq(count_presses(ACTION_USE, moments), 1);
    ck_assert_int_eq(count_presses(ACTION_QUIT, moments), 1);
    ck_assert_int_eq(count_presses(ACTION_MINIMAP, moments), 3);
}
END_TEST

START_TEST(every_tap_counts_at_any_pace)
{
    static const int gaps[] = {100, 200, 500, 1200};
    const int moments[] = {1000, 1000 + gaps[_i], 1000 + 2 * gaps[_i], 0};
    ck_assert_int_eq(count_presses(ACTION_USE, moments), 3);
    ck_assert_int_eq(count_presses(ACTION_QUIT, moments), 3);
}
END_TEST

START_TEST(a_held_snap_turn_acts_once_even_across_a_stalled_link)
{
    Player player = player_at(KEYBOARDS[_i / 2]);
    press(&player, _i % 2 ? ACTION_ABOUT_FACE : ACTION_QUARTER_RIGHT);
    pass(&player, 260);
    ck_assert_double_eq_tol(player.degrees, _i % 2 ? 180 : 90, 1e-6);
    for (int stall = 0; stall < 2000; stall += 400) {
        pass(&player, 1500 + stall);
        ck_assert_double_eq(player.degrees, 0);
        player.next_repeat += stall * MILLISECOND;
    }
}
END_TEST

START_TEST(uneven_presses_all_count_once_the_keyboard_is_known)
{
    Player player = player_at(KEYBOARDS[0]);
    get_walking(&player);
    double degrees = 0;
    for (int i = 0; i < 3; i++) {
        tap(&player, ACTION_QUARTER_RIGHT);
        pass(&player, (int[]){250, 90, 1000}[i]);
        degrees += player.degrees;
    }
    ck_assert_double_eq_tol(degrees, 270, 1e-6);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_held_toggle_acts_once, 0, COUNT_OF(KEYBOARDS));
    tcase_add_test(tests, quick_presses_of_a_toggle_all_count);
    tcase_add_loop_test(tests, a_held_key_uses_or_quits_once_and_toggles_an_odd_number_of_times, 0,
                        COUNT_OF(KEYBOARDS));
    tcase_add_loop_test(tests, every_tap_counts_at_any_pace, 0, 4);
    tcase_add_loop_test(tests, a_held_snap_turn_acts_once_even_across_a_stalled_link, 0,
                        COUNT_OF(KEYBOARDS) * 2);
    tcase_add_test(tests, uneven_presses_all_count_once_the_keyboard_is_known);
}
