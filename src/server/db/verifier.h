/* Replays a submitted run, a slice at a time, to see that it leads to the exit. */
#ifndef CUB3D_SERVER_DB_VERIFIER_H
#define CUB3D_SERVER_DB_VERIFIER_H

#include "cub3d/match/match.h"
#include "server/assets.h"

typedef struct {
    Buffer text;
    Recording recording;
    Playhead playhead;
    Match *match;
} Verifier;

/* NULL if the text is no run from the start of a map that has times, or if out of memory. */
Verifier *verifier_create(Assets *assets, Span text, Day today);
void verifier_destroy(Verifier *verifier);

/* Does a few milliseconds of work. True once there is no more to do. */
bool verifier_step(Verifier *verifier);

static inline bool verifier_has_passed(const Verifier *verifier)
{
    return verifier->match->is_won;
}

#endif
