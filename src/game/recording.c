/* A run kept as its commands. */
#include "config.h"

#include "cub3d/game/recording.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

bool recording_init(Recording *recording, const char *map, uint64_t fingerprint, Pose start,
                    Ruleset rules)
{
    *recording = (Recording){.fingerprint = fingerprint,
                             .start = start,
                             .difficulty = rules.difficulty,
                             .edition = rules.edition};
    buffer_append_text(&recording->map, map);
    return !recording->map.failed;
}

/* Makes space for one more command. */
static bool reserve(Recording *recording)
{
    if (recording->count < recording->capacity)
        return true;
    const size_t capacity = 2 * recording->capacity + 64;
    HeldCommand *commands = capacity > SIZE_MAX / sizeof *commands
                                ? NULL
                                : realloc(recording->commands, capacity * sizeof *commands);
    if (!commands)
        return false;
    recording->commands = commands;
    recording->capacity = capacity;
    return true;
}

bool recording_add(Recording *recording, Command command, int64_t ticks)
{
    const size_t count = recording->count;
    if (count > 0 && command_equals(recording->commands[count - 1].command, command))
        recording->commands[count - 1].ticks += ticks;
    else if (reserve(recording))
        recording->commands[recording->count++] = (HeldCommand){command, ticks};
    else
        return false;
    recording->ticks += ticks;
    recording->active_ticks += command_is_idle(command) ? 0 : ticks;
    return true;
}

bool recording_copy_header(Recording *copy, const Recording *recording)
{
    *copy = *recording;
    copy->map = (Buffer){0};
    copy->commands = NULL;
    copy->count = copy->capacity = 0;
    buffer_append_text(&copy->map, buffer_text(&recording->map));
    return !copy->map.failed;
}

bool recording_copy(Recording *copy, const Recording *recording)
{
    bool copied = recording_copy_header(copy, recording);
    recording_clear(copy);
    for (size_t i = 0; copied && i < recording->count; i++)
        copied = recording_add(copy, recording->commands[i].command, recording->commands[i].ticks);
    return copied;
}

HeldCommand playhead_take(Playhead *playhead, int64_t most)
{
    const HeldCommand *held = &playhead->recording->commands[playhead->index];
    const int64_t ticks = min_int64(most, held->ticks - playhead->taken);
    playhead->ticks += ticks;
    playhead->taken += ticks;
    if (playhead->taken == held->ticks) {
        playhead->index++;
        playhead->taken = 0;
    }
    return (HeldCommand){held->command, ticks};
}

void recording_clear(Recording *recording)
{
    recording->count = 0;
    recording->ticks = recording->active_ticks = 0;
}

void recording_free(Recording *recording)
{
    buffer_free(&recording->map);
    free(recording->commands);
    *recording = (Recording){0};
}
