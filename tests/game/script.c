/* One player's commands. The digests in tests/released rest on these, so they must never change. */
#include "config.h"

#include "game/script.h"

/* From low to high, both included. The generator is Knuth's MMIX, and is not the game's. */
static int draw(Script *script, int low, int high)
{
    script->seed = script->seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int)(script->seed >> 33) % (high - low + 1);
}

static void choose_command(Script *script)
{
    Command *command = &script->command;
    *command = (Command){0};
    if (draw(script, 0, 99) == 0) {
        script->ticks_left = draw(script, 1, 1200);
        return;
    }
    command->forward = draw(script, 0, 3) > 0 ? 100 : draw(script, -100, 100);
    command->strafe = draw(script, 0, 1) > 0 ? 0 : draw(script, -100, 100);
    command->turn = draw(script, 0, 1) > 0 ? 0 : draw(script, -300, 300);
    command->fire = draw(script, 0, 1) > 0;
    command->use = draw(script, 0, 3) == 0;
    script->ticks_left = command->use ? 1 : draw(script, 1, 60);
}

Command script_next(Script *script)
{
    if (script->playhead.recording && !playhead_is_at_end(&script->playhead))
        return playhead_take(&script->playhead, 1).command;
    if (script->ticks_left == 0)
        choose_command(script);
    script->ticks_left--;
    return script->command;
}
