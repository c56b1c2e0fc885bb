/* Keys and the mouse to one command a tick. */
#include "config.h"

#include "cub3d/input/controls.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    STEP_TICKS = 8,
    QUARTER_TICKS = 20,
    HALF_TICKS = 30,
    FIRST_TURN_SPEED = 350, /* of a key that has begun to repeat, out of SPEED_FULL */
};

/* A press during the cooldown of a weapon or a dash still counts if that ends this soon. */
#define BUFFER_TIME (250 * MILLISECOND)
/* Some terminals report one notch of the wheel several times, and a touchpad sends a stream. */
#define WHEEL_REST_TIME (60 * MILLISECOND)
#define TURN_RAMP_TIME (400 * MILLISECOND)

void controls_init(Controls *controls)
{
    *controls = (Controls){.turn_speed = CONTROLS_USUAL_SPEED};
}

/*
 * A toggle can act on a possible first repeat, since the second repeat undoes it. These actions
 * cannot be undone, so their presses are deferred.
 */
static bool is_irreversible(const KeyEvent *event, Action action)
{
    return action_is_snap_turn(action) || action_cycles_weapons(action) || action == ACTION_USE ||
           action == ACTION_RETRY || action == ACTION_SCREENSHOT || action == ACTION_QUIT ||
           event->key == KEY_ENTER;
}

/* Each repeat turns for the time since the last one, so the turn stops when the repeats do. */
static void turn_by_repeat(Controls *controls, int speed, Time gap)
{
    controls->turn_held = min_int64(controls->turn_held + gap, TURN_RAMP_TIME);
    const int64_t ramped =
        FIRST_TURN_SPEED + (SPEED_FULL - FIRST_TURN_SPEED) * controls->turn_held / TURN_RAMP_TIME;
    const int64_t per_second = (int64_t)COMMAND_KEY_TURN * TICKS_PER_SECOND * speed / SPEED_FULL *
                               ramped / SPEED_FULL * controls->turn_speed / CONTROLS_USUAL_SPEED;
    const Time max_gap = max_int64(gap, controls->autorepeat.interval);
    turn_ease_add(&controls->step_turns, (Angle)(per_second * gap / SECOND),
                  (int)(max_gap * TICKS_PER_SECOND / SECOND) + 1);
}

/* `gap` is 0 for a repeat that came in a bunch, and negative for what may be a press. */
static void turn_by_key(Controls *controls, int speed, Time gap)
{
    controls->aims_finely = abs(speed) < SPEED_FULL;
    if (gap >= 0) {
        turn_by_repeat(controls, speed, gap);
        return;
    }
    controls->turn_held = 0;
    turn_ease_add(&controls->step_turns, CONTROLS_TURN_STEP * speed / SPEED_FULL, STEP_TICKS);
}

static bool type_key(Controls *controls, const KeyEvent *event, Action action, Time now)
{
    const bool is_stop = action != ACTION_NONE && action == kept_stop_action(controls->kept);
    autorepeat_key(&controls->autorepeat, (TypedKey){action, event->shift, is_stop}, now);
    const Time gap = now - controls->filter.last;
    const RepeatKind kind =
        repeat_filter_classify(&controls->filter, &controls->autorepeat, event->key, now);
    if (action_is_movement(action) && action_axis(action) == AXIS_TURN)
        turn_by_key(controls, action_sign(action) * (event->shift ? SPEED_SLOW : SPEED_FULL),
                    kind == REPEAT_YES && controls->autorepeat.latest.repeats > 0 ? gap : -1);

    controls->deferred = (KeyEvent){0};
    if (!is_irreversible(event, action))
        return kind != REPEAT_YES || controls->filter.repeats < 2;
    if (kind == REPEAT_PENDING) {
        controls->deferred = *event;
        controls->deferred_action = action;
    }
    return kind == REPEAT_NO;
}

/* Wraps round, and skips the weapons that the player lacks or cannot fire. */
static void cycle_weapons(Controls *controls, bool is_forward)
{
    const Loadout ready = {.weapons = controls->loadout.weapons & ~controls->loadout.empty};
    if (!loadout_has_choice(ready))
        return;
    int number = controls->wanted_weapon ? controls->wanted_weapon : controls->loadout.weapon;
    do
        number = (number - 1 + (is_forward ? 1 : COMMAND_WEAPONS - 1)) % COMMAND_WEAPONS + 1;
    while (!loadout_has_weapon(ready, number));
    controls->wanted_weapon = number;
}

static void choose_weapon(Controls *controls, int number)
{
    if (loadout_has_choice(controls->loadout) && loadout_has_weapon(controls->loadout, number))
        controls->wanted_weapon = number;
}

static void press_once(Controls *controls, Action action)
{
    if (action == ACTION_QUARTER_LEFT || action == ACTION_QUARTER_RIGHT)
        turn_ease_add(&controls->snap_turns,
                      action == ACTION_QUARTER_LEFT ? -ANGLE_QUARTER : ANGLE_QUARTER,
                      QUARTER_TICKS);
    else if (action == ACTION_ABOUT_FACE)
        turn_ease_add(&controls->snap_turns, ANGLE_HALF, HALF_TICKS);
    else if (action == ACTION_USE)
        controls->use_pending = true;
    else if (action_weapon(action))
        choose_weapon(controls, action_weapon(action));
    else if (action_cycles_weapons(action))
        cycle_weapons(controls, action == ACTION_NEXT_WEAPON);
    else if (action == ACTION_BACK)
        controls->auto_walk = false;
    else if (action == ACTION_AUTO_WALK)
        controls->auto_walk =
            !controls->auto_walk && !autorepeat_unlatch(&controls->autorepeat, AXIS_WALK);
}

static void update_kept(Controls *controls, Time now)
{
    const Autorepeat *typed = &controls->autorepeat;
    const Pointer *pointer = &controls->pointer;
    controls->kept = (Kept){
        .walk = controls->auto_walk ? 1 : sign_int(autorepeat_kept_speed(typed, AXIS_WALK, now)),
        .strafe = sign_int(autorepeat_kept_speed(typed, AXIS_STRAFE, now)),
        .turn = sign_int(autorepeat_kept_speed(typed, AXIS_TURN, now)),
        .pointer_turn = pointer_has_button_down(pointer) ? 0 : sign_int(pointer->push),
        .fire = controls->loadout.weapons != 0 && autorepeat_keeps_firing(typed, now),
    };
}

bool controls_take_deferred_press(Controls *controls, Key next, Time now, KeyEvent *press)
{
    const bool is_overtaken = next != KEY_NONE && next != controls->deferred.key;
    if (!controls_has_deferred_press(controls) ||
        (!is_overtaken && now <= repeat_filter_deadline(&controls->filter)))
        return false;
    *press = controls->deferred;
    controls->deferred = (KeyEvent){0};
    press_once(controls, controls->deferred_action);
    return true;
}

bool controls_key(Controls *controls, const KeyEvent *event, Action action, Time now)
{
    controls->has_releases = event->phase != KEY_TYPED;
    if (controls->has_releases)
        held_key(&controls->held, event, action, now);
    const bool fresh = controls->has_releases ? event->phase == KEY_PRESSED
                                              : type_key(controls, event, action, now);
    if (fresh)
        press_once(controls, action);
    const bool may_be_press = event->phase == KEY_PRESSED || event->phase == KEY_TYPED;
    if (action == ACTION_FIRE && may_be_press)
        controls->fires_until = now + BUFFER_TIME;
    if (action == ACTION_DASH && may_be_press)
        controls->dashes_until = now + BUFFER_TIME;
    /* Someone who turns by key has only pushed the mouse out of the way. */
    if (action_is_snap_turn(action) ||
        (action_is_movement(action) && action_axis(action) == AXIS_TURN))
        pointer_stop_hovering(&controls->pointer);
    update_kept(controls, now);
    return fresh;
}

void controls_mouse(Controls *controls, MouseEvent event, Rect view, Time now)
{
    pointer_move(&controls->pointer, event, view, now);
    controls->aims_finely |= !pointer_is_idle(&controls->pointer);
    if (controls->pointer.remaining != 0)
        controls->autorepeat.turns_until = 0;
    controls->is_fire_button_down &= controls->pointer.left;
    if (event.button == BUTTON_LEFT && event.phase == MOUSE_PRESSED) {
        controls->fires_until = now + BUFFER_TIME;
        controls->is_fire_button_down = true;
    }
    if ((event.button == BUTTON_WHEEL_UP || event.button == BUTTON_WHEEL_DOWN) &&
        event.phase == MOUSE_PRESSED && now >= controls->wheel_rests_until) {
        cycle_weapons(controls, event.button == BUTTON_WHEEL_DOWN);
        controls->wheel_rests_until = now + WHEEL_REST_TIME;
    }
    /* The right button takes over any automatic walk, so that releasing it stops the player. */
    if (controls->pointer.right) {
        controls->auto_walk = false;
        controls_unlatch(controls);
    }
    update_kept(controls, now);
}

void controls_unlatch(Controls *controls)
{
    autorepeat_unlatch(&controls->autorepeat, AXIS_WALK);
    autorepeat_unlatch(&controls->autorepeat, AXIS_STRAFE);
}

void controls_stop_kept(Controls *controls)
{
    controls_unlatch(controls);
    controls->auto_walk = false;
    controls->autorepeat.turns_until = controls->autorepeat.fires_until = 0;
    pointer_stop_hovering(&controls->pointer);
}

void controls_note_target(Controls *controls, Time now)
{
    autorepeat_note_target(&controls->autorepeat, now);
}

int controls_auto_walk(const Controls *controls)
{
    return controls->auto_walk ? 1 : autorepeat_latched_walk(&controls->autorepeat);
}

static bool is_easing(const Controls *controls)
{
    return controls->step_turns.remaining != 0 || controls->snap_turns.remaining != 0;
}

bool controls_needs_aim_assist(const Controls *controls)
{
    return !controls->has_releases && !controls->aims_finely && !is_easing(controls);
}

void controls_release(Controls *controls)
{
    autorepeat_release(&controls->autorepeat);
    *controls = (Controls){.turn_speed = controls->turn_speed,
                           .loadout = controls->loadout,
                           .autorepeat = controls->autorepeat,
                           .filter = controls->filter,
                           .has_releases = controls->has_releases};
}

static int speed_of(const Controls *controls, Axis axis, Time now)
{
    const bool automatic = axis == AXIS_WALK && (controls->auto_walk || controls->pointer.right);
    const int direction = automatic ? 1 : held_direction(&controls->held, axis, now);
    if (direction == 0)
        return axis == AXIS_TURN ? autorepeat_kept_speed(&controls->autorepeat, axis, now)
                                 : autorepeat_speed(&controls->autorepeat, axis, now);
    return direction * (held_shift(&controls->held) ? SPEED_SLOW : SPEED_FULL);
}

static Angle take_turn(Controls *controls, Time now)
{
    const Angle steady = speed_of(controls, AXIS_TURN, now) * COMMAND_KEY_TURN / SPEED_FULL +
                         pointer_take_turn(&controls->pointer);
    const Angle eased =
        turn_ease_take(&controls->step_turns) + turn_ease_take(&controls->snap_turns);
    const Angle turn = steady * controls->turn_speed / CONTROLS_USUAL_SPEED + eased;
    const Angle allowed = clamp_int(turn, -COMMAND_MAX_TURN, COMMAND_MAX_TURN);
    controls->snap_turns.remaining += turn - allowed;
    return allowed;
}

static bool fires(const Controls *controls, Time now)
{
    return controls->loadout.weapons != 0 &&
           (now < controls->fires_until || controls->is_fire_button_down ||
            autorepeat_keeps_firing(&controls->autorepeat, now) ||
            held_has(&controls->held, ACTION_FIRE, now));
}

static bool dashes(const Controls *controls, Time now)
{
    return controls->loadout.has_dash &&
           (now < controls->dashes_until || held_has(&controls->held, ACTION_DASH, now));
}

Command controls_take_command(Controls *controls, Time now)
{
    const Command command = {
        .forward = speed_of(controls, AXIS_WALK, now) * COMMAND_FULL / SPEED_FULL,
        .strafe = speed_of(controls, AXIS_STRAFE, now) * COMMAND_FULL / SPEED_FULL,
        .turn = take_turn(controls, now),
        .use = controls->use_pending,
        .fire = fires(controls, now),
        .dash = dashes(controls, now),
        .weapon = controls->wanted_weapon,
    };
    controls->wanted_weapon = 0;
    controls->use_pending = false;
    update_kept(controls, now);
    return command;
}

bool controls_are_idle(const Controls *controls, Time now)
{
    /* One more command is due, to take what has lapsed off the status line. */
    if (!kept_is_empty(controls->kept))
        return false;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        if (speed_of(controls, axis, now) != 0)
            return false;
    return !controls->use_pending && !fires(controls, now) && !dashes(controls, now) &&
           controls->wanted_weapon == 0 && !is_easing(controls) &&
           pointer_is_idle(&controls->pointer);
}
