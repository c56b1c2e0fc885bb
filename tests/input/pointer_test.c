/* The mouse at the view's edges, its left button and its wheel, on a simulated clock. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/input/controls.h"
#include "support/suite.h"

#define TICK (SECOND / TICKS_PER_SECOND)
#define DEGREES ((int64_t)ANGLE_DEGREE)

/* A cell of this view is 3 degrees, and each edge is 4 cells. The minimap is to its left. */
static const Rect VIEW = {24, 0, 60, 23};

enum {
    MIDDLE = 54,
    LEFTMOST = 24,
    RIGHTMOST = 83,
};

/* The figures add up until a test resets them. */
typedef struct {
    Controls controls;
    Time now;
    int x;
    Button held;
    Angle turned;
    int fired_ticks, slowest_walk;
} Hand;

static void pass(Hand *hand, Time time)
{
    for (const Time end = hand->now + time; hand->now + TICK <= end; hand->now += TICK) {
        const Command command = controls_take_command(&hand->controls, hand->now);
        hand->turned += command.turn;
        hand->fired_ticks += command.fire;
        hand->slowest_walk = min_int(hand->slowest_walk, command.forward);
        if (command.weapon != 0)
            hand->controls.loadout.weapon = command.weapon;
    }
}

static void report(Hand *hand, Button button, MousePhase phase)
{
    controls_mouse(&hand->controls, (MouseEvent){hand->x, 10, button, phase}, VIEW, hand->now);
}

static Hand hand_at(int x)
{
    Hand hand = {.now = SECOND, .x = x};
    controls_init(&hand.controls);
    hand.controls.loadout = (Loadout){.weapons = 1, .weapon = 1};
    report(&hand, BUTTON_NONE, MOUSE_MOVED);
    return hand;
}

/* With one report a tick, each `step` cells on. */
static void sweep(Hand *hand, int to, int step)
{
    while (hand->x != to) {
        hand->x += clamp_int(to - hand->x, -step, step);
        report(hand, hand->held, MOUSE_MOVED);
        pass(hand, TICK);
    }
}

static void move(Hand *hand, int to)
{
    sweep(hand, to, 1);
}

static void press(Hand *hand, Button button)
{
    report(hand, hand->held = button, MOUSE_PRESSED);
}

static void release(Hand *hand)
{
    report(hand, hand->held, MOUSE_RELEASED);
    hand->held = BUTTON_NONE;
}

/* Lets the smoothing finish, and counts afresh. */
static void settle(Hand *hand)
{
    pass(hand, SECOND / 4);
    hand->turned = hand->fired_ticks = 0;
}

static bool is_idle(const Hand *hand)
{
    return controls_are_idle(&hand->controls, hand->now);
}

static const struct {
    int x, side;
} EDGES[] = {{RIGHTMOST, 1}, {LEFTMOST, -1}, {5, -1}};

START_TEST(an_edge_keeps_turning_and_the_way_back_undoes_nothing)
{
    Hand hand = hand_at(MIDDLE);
    move(&hand, EDGES[_i].x);
    settle(&hand);
    pass(&hand, SECOND);
    ck_assert_int_eq(hand.turned, 180 * DEGREES * EDGES[_i].side);
    ck_assert_int_eq(hand.controls.kept.pointer_turn, EDGES[_i].side);

    hand.turned = 0;
    move(&hand, MIDDLE);
    pass(&hand, SECOND / 4);
    ck_assert_int_eq(hand.turned, 0);
    ck_assert(is_idle(&hand));
    move(&hand, MIDDLE - 10 * EDGES[_i].side);
    pass(&hand, SECOND);
    ck_assert_int_eq(hand.turned, -30 * DEGREES * EDGES[_i].side);
}
END_TEST

START_TEST(strokes_to_an_edge_add_up)
{
    Hand hand = hand_at(MIDDLE);
    for (int i = 0; i < 4; i++) {
        sweep(&hand, RIGHTMOST, _i);
        sweep(&hand, MIDDLE, _i);
    }
    pass(&hand, SECOND);
    ck_assert_int_ge(hand.turned, 87 * DEGREES * 4);
    ck_assert_int_le(hand.turned, 92 * DEGREES * 4);
}
END_TEST

START_TEST(short_of_the_edges_a_place_is_a_heading)
{
    Random random = {(uint64_t)_i};
    Hand hand = hand_at(MIDDLE);
    for (int i = 0; i < 50; i++) {
        sweep(&hand, LEFTMOST + 8 + random_below(&random, 44), 1 + random_below(&random, 6));
        pass(&hand, random_below(&random, 700) * MILLISECOND);
    }
    pass(&hand, SECOND);
    ck_assert_int_eq(hand.turned, 3 * DEGREES * (hand.x - MIDDLE));
}
END_TEST

START_TEST(the_way_back_ends_where_the_pointer_rests_or_turns_round)
{
    Hand hand = hand_at(MIDDLE);
    move(&hand, RIGHTMOST);
    move(&hand, 70);
    settle(&hand);
    if (_i == 0)
        pass(&hand, SECOND / 2);
    else
        move(&hand, 71);
    move(&hand, 60);
    pass(&hand, SECOND);
    ck_assert_int_eq(hand.turned, -30 * DEGREES);
}
END_TEST

START_TEST(the_turn_is_slower_at_the_start_of_the_edge)
{
    Hand hand = hand_at(MIDDLE);
    move(&hand, RIGHTMOST - 2);
    settle(&hand);
    pass(&hand, SECOND);
    ck_assert_int_eq(hand.turned, ANGLE_QUARTER);
}
END_TEST

START_TEST(a_parked_pointer_turns_one_circle_and_then_costs_nothing)
{
    Hand hand = hand_at(RIGHTMOST - 1);
    move(&hand, RIGHTMOST);
    pass(&hand, 10 * SECOND);
    ck_assert_int_eq(hand.turned, ANGLE_FULL + 3 * DEGREES);
    ck_assert(is_idle(&hand));
}
END_TEST

START_TEST(a_pointer_that_leaves_the_window_between_reports_still_turns)
{
    Hand hand = hand_at(MIDDLE);
    sweep(&hand, RIGHTMOST - 4, 5);
    settle(&hand);
    pass(&hand, SECOND);
    ck_assert_int_eq(hand.turned, ANGLE_HALF);
}
END_TEST

START_TEST(a_pointer_that_comes_in_by_an_edge_or_stays_over_the_minimap_does_not_spin)
{
    Hand hand = hand_at(_i ? 15 : RIGHTMOST);
    move(&hand, hand.x - 1);
    settle(&hand);
    ck_assert(is_idle(&hand));
}
END_TEST

START_TEST(a_turn_key_ends_the_turn_of_a_mouse_that_was_pushed_aside)
{
    Hand hand = hand_at(MIDDLE);
    move(&hand, RIGHTMOST);
    settle(&hand);
    controls_key(&hand.controls, &(KeyEvent){.key = KEY_LEFT}, ACTION_TURN_LEFT, hand.now);
    pass(&hand, SECOND);
    ck_assert_int_eq(hand.turned, -CONTROLS_TURN_STEP);
}
END_TEST

START_TEST(a_drag_from_a_new_place_starts_with_no_jump)
{
    Hand hand = hand_at(MIDDLE);
    hand.x += 15;
    press(&hand, BUTTON_RIGHT);
    move(&hand, hand.x + 2);
    pass(&hand, SECOND);
    ck_assert_int_eq(hand.turned, 6 * DEGREES);
}
END_TEST

START_TEST(the_left_button_fires_until_it_is_let_go_in_any_way)
{
    Hand hand = hand_at(MIDDLE);
    press(&hand, BUTTON_LEFT);
    move(&hand, MIDDLE + 5);
    settle(&hand);
    pass(&hand, 3 * SECOND);
    ck_assert_int_eq(hand.fired_ticks, 3 * (long)TICKS_PER_SECOND);
    if (_i == 0)
        release(&hand);
    else if (_i == 1)
        report(&hand, BUTTON_NONE, MOUSE_MOVED);
    else
        controls_release(&hand.controls);
    ck_assert(is_idle(&hand));
}
END_TEST

START_TEST(a_button_that_was_pressed_in_a_menu_does_not_fire)
{
    Hand hand = hand_at(MIDDLE);
    hand.held = BUTTON_LEFT;
    move(&hand, MIDDLE + 5);
    ck_assert_int_eq(hand.fired_ticks, 0);
}
END_TEST

START_TEST(the_wheel_goes_round_the_ready_weapons_once_for_each_notch)
{
    static const int expected[2][4] = {{2, 4, 1, 2}, {4, 2, 1, 4}};
    Hand hand = hand_at(MIDDLE);
    hand.controls.loadout.weapons = 1 | 2 | 4 | 8;
    hand.controls.loadout.empty = 4;
    for (int notch = 0; notch < 4; notch++) {
        for (int i = 0; i <= notch; i++)
            report(&hand, _i ? BUTTON_WHEEL_UP : BUTTON_WHEEL_DOWN, MOUSE_PRESSED);
        pass(&hand, SECOND / 10);
        ck_assert_int_eq(hand.controls.loadout.weapon, expected[_i][notch]);
    }
}
END_TEST

/* It has not been seen yet, and has nothing to fire. */
static Hand unarmed_hand(void)
{
    Hand hand = {.now = SECOND};
    controls_init(&hand.controls);
    return hand;
}

/* In degrees. */
static double turn_after(Hand *hand, MouseEvent event, int milliseconds)
{
    hand->turned = 0;
    hand->slowest_walk = INT32_MAX;
    controls_mouse(&hand->controls, event, VIEW, hand->now);
    pass(hand, milliseconds * MILLISECOND);
    return (double)hand->turned / (double)ANGLE_DEGREE;
}

START_TEST(the_mouse_turns_by_its_motion_and_never_jumps)
{
    Hand hand = unarmed_hand();
    ck_assert_double_eq(turn_after(&hand, (MouseEvent){.x = 50, .y = 10}, 300), 0);
    ck_assert_double_eq_tol(turn_after(&hand, (MouseEvent){.x = 60, .y = 10}, 300), 30, 1e-6);
    /* Over the minimap, and back into the view elsewhere. */
    ck_assert_double_eq(turn_after(&hand, (MouseEvent){.x = 5, .y = 10}, 10), 0);
    ck_assert_double_eq(turn_after(&hand, (MouseEvent){.x = 82, .y = 10}, 300), 0);
    /* Out at the right, which turns one circle, and in again at the top. */
    ck_assert_double_eq_tol(turn_after(&hand, (MouseEvent){.x = 83, .y = 10}, 3000), 363, 1e-6);
    ck_assert_double_eq(turn_after(&hand, (MouseEvent){.x = 55, .y = 0}, 300), 0);
}
END_TEST

START_TEST(a_drag_keeps_turning_at_the_edge_until_it_is_let_go)
{
    Hand hand = unarmed_hand();
    turn_after(&hand, (MouseEvent){26, 10, BUTTON_LEFT, MOUSE_MOVED}, 300);
    ck_assert_double_eq_tol(turn_after(&hand, (MouseEvent){-7, 10, BUTTON_LEFT, MOUSE_MOVED}, 1000),
                            -186, 2);
    turn_after(&hand, (MouseEvent){.x = -7, .y = 10}, 1);
    ck_assert(is_idle(&hand));
}
END_TEST

START_TEST(the_right_button_walks_until_it_is_let_go_in_any_way)
{
    static const MouseEvent ends[] = {{60, 10, BUTTON_RIGHT, MOUSE_RELEASED},
                                      {60, 10, BUTTON_NONE, MOUSE_RELEASED},
                                      {60, 10, BUTTON_NONE, MOUSE_MOVED}};
    Hand hand = unarmed_hand();
    turn_after(&hand, (MouseEvent){50, 10, BUTTON_RIGHT, MOUSE_PRESSED}, 1);
    turn_after(&hand, (MouseEvent){50, 10, BUTTON_LEFT, MOUSE_PRESSED}, 1);
    turn_after(&hand, (MouseEvent){50, 10, BUTTON_LEFT, MOUSE_RELEASED}, 1);
    ck_assert_double_eq_tol(
        turn_after(&hand, (MouseEvent){60, 10, BUTTON_RIGHT, MOUSE_MOVED}, 3000), 30, 1e-6);
    ck_assert_int_eq(hand.slowest_walk, COMMAND_FULL);
    turn_after(&hand, ends[_i], 0);
    ck_assert(is_idle(&hand));
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_mouse_turns_by_its_motion_and_never_jumps);
    tcase_add_test(tests, a_drag_keeps_turning_at_the_edge_until_it_is_let_go);
    tcase_add_loop_test(tests, the_right_button_walks_until_it_is_let_go_in_any_way, 0, 3);
    tcase_add_loop_test(tests, an_edge_keeps_turning_and_the_way_back_undoes_nothing, 0,
                        COUNT_OF(EDGES));
    tcase_add_loop_test(tests, strokes_to_an_edge_add_up, 1, 5);
    tcase_add_loop_test(tests, short_of_the_edges_a_place_is_a_heading, 0, 8);
    tcase_add_loop_test(tests, the_way_back_ends_where_the_pointer_rests_or_turns_round, 0, 2);
    tcase_add_test(tests, the_turn_is_slower_at_the_start_of_the_edge);
    tcase_add_test(tests, a_parked_pointer_turns_one_circle_and_then_costs_nothing);
    tcase_add_test(tests, a_pointer_that_leaves_the_window_between_reports_still_turns);
    tcase_add_loop_test(
        tests, a_pointer_that_comes_in_by_an_edge_or_stays_over_the_minimap_does_not_spin, 0, 2);
    tcase_add_test(tests, a_turn_key_ends_the_turn_of_a_mouse_that_was_pushed_aside);
    tcase_add_test(tests, a_drag_from_a_new_place_starts_with_no_jump);
    tcase_add_loop_test(tests, the_left_button_fires_until_it_is_let_go_in_any_way, 0, 3);
    tcase_add_test(tests, a_button_that_was_pressed_in_a_menu_does_not_fire);
    tcase_add_loop_test(tests, the_wheel_goes_round_the_ready_weapons_once_for_each_notch, 0, 2);
}
