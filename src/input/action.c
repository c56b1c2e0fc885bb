/* What a key can do. */
#include "config.h"

#include "cub3d/input/action.h"

static const struct {
    const char *name, *description;
} ACTIONS[ACTION_COUNT] = {
    [ACTION_NONE] = {"none", "nothing"},
    [ACTION_FORWARD] = {"forward", "walk forward"},
    [ACTION_BACK] = {"back", "walk back"},
    [ACTION_STRAFE_LEFT] = {"strafe-left", "strafe left"},
    [ACTION_STRAFE_RIGHT] = {"strafe-right", "strafe right"},
    [ACTION_TURN_LEFT] = {"turn-left", "turn left"},
    [ACTION_TURN_RIGHT] = {"turn-right", "turn right"},
    [ACTION_USE] = {"use", "open or shut a door"},
    [ACTION_AUTO_WALK] = {"auto-walk", "auto-walk on or off"},
    [ACTION_MINIMAP] = {"minimap", "minimap on or off"},
    [ACTION_MENU] = {"menu", "level menu"},
    [ACTION_HELP] = {"help", "this help"},
    [ACTION_QUIT] = {"quit", "close this, or quit"},
};

const char *action_name(Action action)
{
    return ACTIONS[action].name;
}

bool action_from_name(Span name, Action *action)
{
    for (*action = ACTION_NONE; *action < ACTION_COUNT; (*action)++)
        if (span_equals(name, ACTIONS[*action].name))
            return true;
    return false;
}

const char *action_description(Action action)
{
    return ACTIONS[action].description;
}
