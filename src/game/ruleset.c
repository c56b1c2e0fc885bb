/* The table of difficulties. */
#include "config.h"

#include "cub3d/game/ruleset.h"

#include "cub3d/game/command.h"

static const DifficultyDef DIFFICULTIES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EXPLORE] = {"explore", 0, 0, 100, 100},
    [DIFFICULTY_EASY] = {"easy", 6, 4 * TICKS_PER_SECOND, 135, 80},
    [DIFFICULTY_NORMAL] = {"normal", 4, 7 * TICKS_PER_SECOND, 100, 100},
    [DIFFICULTY_HARD] = {"hard", 3, 12 * TICKS_PER_SECOND, 80, 120},
};

const DifficultyDef *difficulty_def(Difficulty difficulty)
{
    return &DIFFICULTIES[difficulty];
}

bool difficulty_parse(Span name, Difficulty *difficulty)
{
    for (Difficulty i = 0; i < DIFFICULTY_COUNT; i++) {
        if (span_equals(name, DIFFICULTIES[i].name)) {
            *difficulty = i;
            return true;
        }
    }
    return false;
}
