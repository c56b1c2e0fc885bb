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

/* With no key held. */
static inline void solo_match_restart(Match *match)
{
    controls_init(&match->slots[SOLO_PLAYER].controls);
    must(match_start(match, match->map, match->config), "a restart");
}

#endif
