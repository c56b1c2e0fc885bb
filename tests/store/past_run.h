/* A run for the tests of the history, and the text that it is stored as. */
#ifndef TESTS_STORE_PAST_RUN_H
#define TESTS_STORE_PAST_RUN_H

#include "cub3d/campaign/history.h"

enum {
    TODAY = 20000 /* 2024-10-04 */
};

/* As the manual shows it. */
static const char TEXT[] = "cub3d-tui history 1\n"
                           "totals 1 0\n"
                           "ranks 0 0 0 0 0\n"
                           "depths 0 0 7 0\n"
                           "streak 0 1970-01-01\n"
                           "creatures chaser,guard\n"
                           "relics fork,keg,loaf\n"
                           "stars -\n"
                           "feats -\n"
                           "run 2024-10-04 fell guard normal 7 6 7000 0 41 9 2 fork,keg "
                           "descent 2 rooms 1 seed 5 depth 1 rank 0 kit keeper\n";

static inline PastRun fall_on(MapId floor, int depth)
{
    floor.descent.rooms_edition = 1;
    floor.depth = depth;
    return (PastRun){{.floor = floor,
                      .difficulty = DIFFICULTY_NORMAL,
                      .end = RUN_FELL,
                      .floors_cleared = depth - 1,
                      .ticks = (int64_t)depth * 1000,
                      .stats = {.creatures = 41, .treasure = 9, .secrets = 2},
                      .relics = RELIC_BIT(RELIC_FORK) | RELIC_BIT(RELIC_KEG),
                      .relics_met = RELIC_BIT(RELIC_LOAF),
                      .creatures_met = 1U << CREATURE_CHASER | 1U << CREATURE_GUARD,
                      .cause = {.kind = SOURCE_CREATURE, .creature = CREATURE_GUARD}},
                     TODAY,
                     true};
}

#endif
