/* Reads a submitted recording, compares it with an earlier one and replays it, in slices. */
#ifndef CUB3D_SERVER_DB_VERIFIER_H
#define CUB3D_SERVER_DB_VERIFIER_H

#include "cub3d/game/recording_text.h"
#include "cub3d/match/match.h"
#include "server/assets.h"

typedef struct {
    Buffer text;
    Recording recording;
    RecordingParser *parser; /* NULL before the first slice */
    Playhead playhead;
} VerifiedText;

typedef enum {
    VERIFY_PARSE,
    VERIFY_PARSE_EARLIER,
    VERIFY_COMPARE,
    VERIFY_LOAD,
    VERIFY_REPLAY,
    VERIFY_PASSED, /* it is a run from the start of one of the arcade's maps */
    VERIFY_FAILED,
} VerifyStage;

/* How a run stands to the earlier one. */
typedef enum {
    RUN_CARRIES_ON, /* it begins with all of that, or there is none */
    RUN_STOPS_SHORT,
    RUN_DIVERGES,
} RunRelation;

typedef struct {
    Assets *assets;
    bool replays; /* otherwise the match stays at its start */
    VerifyStage stage;
    VerifiedText run, earlier;
    Diagnostics faults;
    RunRelation relation;
    Match *match;
} Verifier;

/* The caller may then fill `earlier.text`. NULL if out of memory. */
Verifier *verifier_create(Assets *assets, Span text, bool replays);
void verifier_destroy(Verifier *verifier);

/* Does a few milliseconds of work, or loads one map. True once there is no more to do. */
bool verifier_step(Verifier *verifier);

#endif
