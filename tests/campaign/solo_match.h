/* Starts a match for one, for bots and benchmarks to play. Each function aborts if it fails. */
#ifndef TESTS_CAMPAIGN_SOLO_MATCH_H
#define TESTS_CAMPAIGN_SOLO_MATCH_H

#include "cub3d/match/match.h"
#include "support/must.h"

/* Takes over `map`, which is NULL if it could not be loaded. */
static inline Match *solo_match_start(Map *map, Difficulty difficulty)
{
    must(map != NULL, "a map");
    Match *match = match_create_solo();
    must(match && match_start(match, map, match_config_solo(map, difficulty)), "a match");
    return match;
}

/* At the start of a recording of a map that has no file. */
static inline Match *solo_match_start_recorded(MapLoader *loader, const Recording *recording)
{
    Buffer path = {0};
    MapRequest request = {0};
    must(map_find_recorded(recording, &path, &request.id), "the recording's map");
    Map *map = map_load_layout(loader, request, recording->fingerprint);
    buffer_free(&path);
    Match *match = match_create_solo();
    must(map && map_matches(map, recording) && match &&
             match_start(match, map, match_config_recorded(map, recording)),
         "the recording's match");
    return match;
}

/* At its end. */
static inline Match *solo_match_replay(MapLoader *loader, const Recording *recording)
{
    Match *match = solo_match_start_recorded(loader, recording);
    must(match_replay(match, &(Playhead){.recording = recording}, INT64_MAX, INT64_MAX),
         "a replay");
    return match;
}

/* With no key held. */
static inline void solo_match_restart(Match *match)
{
    controls_init(&match->slots[SOLO_PLAYER].controls);
    must(match_start(match, match->map, match->config), "a restart");
}

#endif
