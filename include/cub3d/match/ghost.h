/* A recorded run, played in a game of its own beside a live one. */
#ifndef CUB3D_MATCH_GHOST_H
#define CUB3D_MATCH_GHOST_H

#include "cub3d/game/recording.h"

typedef struct {
    Recording recording;
    Playhead playhead;
    Game game;
} Ghost;

/* It copies the recording. The scene must outlive it. NULL if out of memory. */
Ghost *ghost_create(const Scene *scene, Ruleset rules, const Recording *recording);
void ghost_destroy(Ghost *ghost);

/* Plays on up to that many ticks from its start. */
void ghost_catch_up(Ghost *ghost, int64_t ticks);

/* Whether there is one, and it has set off and not yet arrived. */
static inline bool ghost_is_running(const Ghost *ghost)
{
    return ghost && ghost->playhead.ticks > 0 && !playhead_is_at_end(&ghost->playhead);
}

#endif
