/* The fingers of a simulated player, and its notion of what they have done. */
#include "config.h"

#include "fingers.h"

#include <math.h>

#include "support/must.h"

#define ONE_WAY (75 * MILLISECOND)
#define TREMOR (30 * MILLISECOND)

enum {
    CLOSE_ENOUGH = 8, /* degrees, here and below */
    BEHIND = 140,
};

Fingers fingers_create(Habits habits, uint64_t seed)
{
    const Ticker ticker = ticker_create(NULL);
    return (Fingers){.habits = habits,
                     .random = {seed},
                     .ticker = ticker,
                     .hands.keyboard = habits.keyboard,
                     .meant.keyboard = habits.keyboard,
                     .imagined = ticker.controls};
}

void fingers_play_tick(Fingers *fingers, Run *run)
{
    fingers->now = fingers->tick * SECOND / TICKS_PER_SECOND + 1;
    hands_deliver(&fingers->hands, &fingers->ticker.controls, fingers->now);
    must(ticker_advance(&fingers->ticker, run, fingers->now), "a tick");
    hands_deliver(&fingers->meant, &fingers->imagined, fingers->now);
    fingers->commands[fingers->tick % UNSEEN_TICKS] =
        controls_take_command(&fingers->imagined, fingers->now);
}

void fingers_imagine(const Fingers *fingers, Game *mind)
{
    for (int i = 1; i <= UNSEEN_TICKS; i++)
        game_tick(mind, &fingers->commands[(fingers->tick + i) % UNSEEN_TICKS]);
}

static void move_finger(Fingers *fingers, Action action, bool is_down, Time after)
{
    const Time tremor = random_between(&fingers->random, -TREMOR, TREMOR);
    hands_move(&fingers->meant, (FingerMove){fingers->now + after, action, is_down});
    hands_move(&fingers->hands,
               (FingerMove){fingers->now + after + ONE_WAY + tremor, action, is_down});
}

static void hold(Fingers *fingers, Action action, bool is_down)
{
    if (fingers->is_down[action] != is_down)
        move_finger(fingers, action, is_down, 0);
    fingers->is_down[action] = is_down;
}

static void press_for(Fingers *fingers, Action action, Time length)
{
    /* It would silence a turn key that is down, which must then be pressed again. */
    for (Action turn = ACTION_TURN_LEFT;
         turn <= ACTION_TURN_RIGHT && !fingers->habits.keyboard.has_releases; turn++)
        hold(fingers, turn, false);
    move_finger(fingers, action, true, 0);
    move_finger(fingers, action, false, length);
}

void fingers_tap(Fingers *fingers, Action action)
{
    press_for(fingers, action, 0);
}

void fingers_to_come(const Fingers *fingers, Command coming[COMING_TICKS])
{
    Hands hands = fingers->meant;
    Controls controls = fingers->imagined;
    hands_move(&hands, (FingerMove){fingers->now, ACTION_TURN_LEFT, false});
    hands_move(&hands, (FingerMove){fingers->now, ACTION_TURN_RIGHT, false});
    for (int i = 0; i < COMING_TICKS; i++) {
        const Time at = fingers->now + i * (SECOND / TICKS_PER_SECOND);
        hands_deliver(&hands, &controls, at);
        coming[i] = controls_take_command(&controls, at);
    }
}

double fingers_degrees_off(const Fingers *fingers, Pose pose, Vec goal)
{
    Command coming[COMING_TICKS];
    fingers_to_come(fingers, coming);
    Angle turn = 0;
    for (int i = 0; i < COMING_TICKS; i++)
        turn += coming[i].turn;
    const double bearing =
        atan2((double)(goal.y - pose.position.y), (double)(goal.x - pose.position.x));
    return remainder(bearing * 180 / M_PI - pose.heading / (double)ANGLE_DEGREE -
                         turn / (double)ANGLE_DEGREE,
                     360);
}

void fingers_steer(Fingers *fingers, double degrees_off)
{
    const bool is_left = degrees_off < 0;
    const Action toward = is_left ? ACTION_TURN_LEFT : ACTION_TURN_RIGHT;
    const bool has_releases = fingers->habits.keyboard.has_releases;
    const double size = fabs(degrees_off);
    hold(fingers, is_left ? ACTION_TURN_RIGHT : ACTION_TURN_LEFT, false);
    if (fingers->is_down[toward])
        hold(fingers, toward, size > (double)CLOSE_ENOUGH);
    if (fingers->is_down[toward] || size <= (double)CLOSE_ENOUGH ||
        fingers->now < fingers->turn_free)
        return;
    fingers->turn_free = fingers->now + TAP_PACE;
    if (size > (double)SHARP_DEGREES && fingers->habits.uses_quarters)
        fingers_tap(fingers, size > (double)BEHIND ? ACTION_ABOUT_FACE
                             : is_left             ? ACTION_QUARTER_LEFT
                                                   : ACTION_QUARTER_RIGHT);
    else if (size > (has_releases ? 2 * CLOSE_ENOUGH : 2 * SHARP_DEGREES))
        hold(fingers, toward, true);
    else
        press_for(fingers, toward, has_releases ? (Time)(size * SECOND / 180) : 0);
}

void fingers_walk(Fingers *fingers, bool is_wanted)
{
    if (fingers->habits.keyboard.has_releases) {
        hold(fingers, ACTION_FORWARD, is_wanted);
        return;
    }
    /* Without releases, auto-walk is the only way to full speed at once. */
    const bool walks = controls_auto_walk(&fingers->imagined) != 0;
    if (walks != is_wanted && fingers->now >= fingers->walk_free) {
        fingers_tap(fingers, ACTION_AUTO_WALK);
        fingers->walk_free = fingers->now + TAP_PACE;
    }
}

void fingers_check_walk(Fingers *fingers, bool is_shown)
{
    const bool is_news = fingers->now > fingers->walk_free + SECOND / 2;
    if (is_news && is_shown != (controls_auto_walk(&fingers->imagined) != 0)) {
        autorepeat_unlatch_walk(&fingers->imagined.typed);
        fingers->imagined.auto_walk = is_shown;
    }
}

void fingers_open(Fingers *fingers, const Game *mind, Point tile)
{
    const UseAction use = game_use_in_reach(mind, 0);
    const bool is_in_the_way =
        world_blocks(&mind->world, tile) && !world_has_mark(&mind->world, tile, MARK_OPEN);
    if (is_in_the_way && (use == USE_OPEN || use == USE_UNLOCK) &&
        fingers->now >= fingers->use_free) {
        fingers_tap(fingers, ACTION_USE);
        fingers->use_free = fingers->now + 2 * TAP_PACE;
    }
}
