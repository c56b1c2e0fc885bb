/* Reads, compares and replays a submitted run, a slice at a time. */
#include "config.h"

#include "server/db/verifier.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLICE_LINES = 4000,
    SLICE_COMMANDS = 50000,
    SLICE_STEPS = 250,
};

Verifier *verifier_create(Assets *assets, Span text, bool replays)
{
    Verifier *verifier = calloc(1, sizeof *verifier);
    if (!verifier)
        return NULL;
    verifier->assets = assets;
    verifier->replays = replays;
    verifier->match = match_create_solo();
    buffer_append(&verifier->run.text, text.start, text.length);
    if (verifier->match && !verifier->run.text.failed)
        return verifier;
    verifier_destroy(verifier);
    return NULL;
}

static void free_text(VerifiedText *text)
{
    free(text->parser);
    recording_free(&text->recording);
    buffer_free(&text->text);
}

void verifier_destroy(Verifier *verifier)
{
    if (!verifier)
        return;
    match_destroy(verifier->match);
    diagnostics_free(&verifier->faults);
    free_text(&verifier->run);
    free_text(&verifier->earlier);
    free(verifier);
}

static VerifyStage parse(Verifier *verifier, VerifiedText *text, VerifyStage next)
{
    if (!text->parser)
        text->parser =
            recording_parser_create(buffer_span(&text->text), &text->recording, &verifier->faults);
    text->playhead.recording = &text->recording;
    const ParseProgress progress =
        text->parser ? recording_parser_step(text->parser, SLICE_LINES) : PARSE_FAILED;
    return progress == PARSE_FAILED ? VERIFY_FAILED
           : progress == PARSE_DONE ? next
                                    : verifier->stage;
}

static bool have_same_start(const Recording *a, const Recording *b)
{
    return strcmp(buffer_text(&a->map), buffer_text(&b->map)) == 0 &&
           a->fingerprint == b->fingerprint && a->edition == b->edition &&
           a->difficulty == b->difficulty && pose_equals(a->start, b->start);
}

static VerifyStage compare(Verifier *verifier)
{
    Playhead *run = &verifier->run.playhead;
    Playhead *earlier = &verifier->earlier.playhead;
    bool is_same = have_same_start(run->recording, earlier->recording);
    for (int i = 0; is_same && !playhead_is_at_end(run) && !playhead_is_at_end(earlier); i++) {
        if (i == SLICE_COMMANDS)
            return VERIFY_COMPARE;
        Playhead ahead = *earlier;
        const HeldCommand held = playhead_take(run, playhead_take(&ahead, INT64_MAX).ticks);
        is_same = command_equals(held.command, playhead_take(earlier, held.ticks).command);
    }
    verifier->relation = !is_same                      ? RUN_DIVERGES
                         : playhead_is_at_end(earlier) ? RUN_CARRIES_ON
                                                       : RUN_STOPS_SHORT;
    return VERIFY_LOAD;
}

static VerifyStage load(Verifier *verifier)
{
    const Recording *recording = &verifier->run.recording;
    Map *map = assets_open_recorded(verifier->assets, recording);
    verifier->run.playhead = (Playhead){.recording = recording};
    if (!map || !match_start(verifier->match, map, match_config_recorded(map, recording)))
        return VERIFY_FAILED;
    return verifier->replays && verifier->relation != RUN_DIVERGES ? VERIFY_REPLAY : VERIFY_PASSED;
}

static VerifyStage replay(Verifier *verifier)
{
    Match *match = verifier->match;
    Playhead *playhead = &verifier->run.playhead;
    /* The match records what it plays, which is of no use here. */
    recording_clear(&match->recording);
    if (!match_replay(match, playhead, INT64_MAX, SLICE_STEPS))
        return VERIFY_FAILED;
    return match->phase == MATCH_OVER || playhead_is_at_end(playhead) ? VERIFY_PASSED
                                                                      : VERIFY_REPLAY;
}

static VerifyStage next_stage(Verifier *verifier)
{
    switch (verifier->stage) {
    case VERIFY_PARSE:
        return parse(verifier, &verifier->run,
                     verifier->earlier.text.length > 0 ? VERIFY_PARSE_EARLIER : VERIFY_LOAD);
    case VERIFY_PARSE_EARLIER:
        return parse(verifier, &verifier->earlier, VERIFY_COMPARE);
    case VERIFY_COMPARE:
        return compare(verifier);
    case VERIFY_LOAD:
        return load(verifier);
    case VERIFY_REPLAY:
        return replay(verifier);
    default:
        return verifier->stage;
    }
}

bool verifier_step(Verifier *verifier)
{
    verifier->stage = next_stage(verifier);
    return verifier->stage >= VERIFY_PASSED;
}
