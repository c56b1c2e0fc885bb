/* Replays a submitted run, a slice at a time. */
#include "config.h"

#include "server/db/verifier.h"

#include <stdlib.h>

#include "cub3d/game/recording_text.h"

enum {
    SLICE_STEPS = 1000
};

/* The recording's map, or NULL if it keeps no times: a custom maze, a descent or a future day's
 * maze. */
static Map *open_map(Assets *assets, const Recording *recording, Day today)
{
    MapId id;
    Buffer path = {0};
    const bool has_times = map_find_recorded(recording, &path, &id) && id.kind != MAP_MAZE &&
                           id.kind != MAP_FLOOR && (id.kind != MAP_DAILY || id.day <= today);
    Map *map = has_times ? assets_open(assets, assets_ref(assets, id)) : NULL;
    buffer_free(&path);
    if (map && map_matches(map, recording) && pose_equals(recording->start, map->scene->start))
        return map;
    map_destroy(map);
    return NULL;
}

static bool start(Verifier *verifier, Assets *assets, Span text, Day today)
{
    Diagnostics faults = {0};
    const bool is_parsed = recording_parse(text, &verifier->recording, &faults);
    diagnostics_free(&faults);
    buffer_append(&verifier->text, text.start, text.length);
    verifier->playhead.recording = &verifier->recording;
    verifier->match = match_create_solo();
    Map *map = is_parsed && verifier->match && !verifier->text.failed
                   ? open_map(assets, &verifier->recording, today)
                   : NULL;
    return map &&
           match_start(verifier->match, map, match_config_recorded(map, &verifier->recording));
}

Verifier *verifier_create(Assets *assets, Span text, Day today)
{
    Verifier *verifier = calloc(1, sizeof *verifier);
    if (verifier && start(verifier, assets, text, today))
        return verifier;
    verifier_destroy(verifier);
    return NULL;
}

void verifier_destroy(Verifier *verifier)
{
    if (!verifier)
        return;
    match_destroy(verifier->match);
    recording_free(&verifier->recording);
    buffer_free(&verifier->text);
    free(verifier);
}

bool verifier_step(Verifier *verifier)
{
    Match *match = verifier->match;
    /* The match records what it plays, which is of no use here. */
    recording_clear(&match->recording);
    return !match_replay(match, &verifier->playhead, INT64_MAX, SLICE_STEPS) ||
           match->phase == MATCH_OVER || playhead_is_at_end(&verifier->playhead);
}
