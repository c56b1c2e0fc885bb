/* A recorded run, played in a game of its own beside a live one. */
#include "config.h"

#include "cub3d/match/ghost.h"

#include <stdlib.h>

Ghost *ghost_create(const Scene *scene, Ruleset rules, const Recording *recording)
{
    Ghost *ghost = calloc(1, sizeof *ghost);
    if (!ghost)
        return NULL;
    ghost->playhead.recording = &ghost->recording;
    if (recording_copy(&ghost->recording, recording) &&
        game_init(&ghost->game, scene, recording->start, rules))
        return ghost;
    ghost_destroy(ghost);
    return NULL;
}

void ghost_destroy(Ghost *ghost)
{
    if (!ghost)
        return;
    game_free(&ghost->game);
    recording_free(&ghost->recording);
    free(ghost);
}

void ghost_catch_up(Ghost *ghost, int64_t ticks)
{
    Playhead *playhead = &ghost->playhead;
    while (playhead->ticks < ticks && !playhead_is_at_end(playhead)) {
        const HeldCommand held = playhead_take(playhead, ticks - playhead->ticks);
        game_run(&ghost->game, &held.command, held.ticks);
    }
}
