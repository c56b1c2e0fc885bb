/* Keys and the mouse to one command a tick. */
#include "config.h"

#include "cub3d/input/controls.h"

bool controls_key(Controls *controls, const KeyEvent *event, Action action, Time now)
{
    if (event->phase == KEY_TYPED)
        autorepeat_key(&controls->typed, action, event->shift, now);
    else
        held_key(&controls->held, event, action, now);

    const bool fresh = event->phase == KEY_TYPED ? !autorepeat_is_echo(&controls->typed)
                                                 : event->phase == KEY_PRESSED;
    if (fresh && action == ACTION_USE)
        controls->use_pending = true;
    if (fresh && action == ACTION_AUTO_WALK)
        controls->auto_walk = !controls->auto_walk;
    if (fresh && action == ACTION_BACK)
        controls->auto_walk = false;
    return fresh;
}

void controls_release(Controls *controls)
{
    autorepeat_release(&controls->typed);
    *controls = (Controls){.typed = controls->typed};
}

static int speed_of(const Controls *controls, Axis axis, Time now)
{
    const bool automatic = axis == AXIS_WALK && controls->auto_walk;
    const int direction = automatic ? 1 : held_direction(&controls->held, axis, now);
    if (direction == 0)
        return autorepeat_speed(&controls->typed, axis, now);
    return direction * (held_shift(&controls->held) ? SPEED_SLOW : SPEED_FULL);
}

Command controls_take_command(Controls *controls, Time now)
{
    const Command command = {
        .forward = speed_of(controls, AXIS_WALK, now) * COMMAND_FULL / SPEED_FULL,
        .strafe = speed_of(controls, AXIS_STRAFE, now) * COMMAND_FULL / SPEED_FULL,
        .turn = speed_of(controls, AXIS_TURN, now) * COMMAND_KEY_TURN / SPEED_FULL +
                pointer_take_turn(&controls->pointer),
        .use = controls->use_pending,
    };
    controls->use_pending = false;
    return command;
}

bool controls_are_idle(const Controls *controls, Time now)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        if (speed_of(controls, axis, now) != 0)
            return false;
    return !controls->use_pending && pointer_is_idle(&controls->pointer);
}
