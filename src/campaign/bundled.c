/* The campaign and the arenas that come with the game. */
#include "config.h"

#include <string.h>
#include <strings.h>

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"

enum {
    EPISODE_LENGTH = 6,
    PROLOGUE = 2 * EPISODE_LENGTH,
};

/* An index of the files, so that the menu opens without loading them. A test holds it to them. */
static const Level LEVELS[] = {
    {"1-gatehouse", "The Gatehouse", 12, .has_exit = true},
    {"2-garden", "The Rose Garden", 45, .has_exit = true},
    {"3-harbor", "The Harbor", 60, .has_exit = true},
    {"4-temple", "The Temple of Two Skies", 95, .has_exit = true},
    {"5-glacier", "The Glacier", 115, .has_exit = true},
    {"6-foundry", "The Foundry", 155, .has_exit = true},
    {"7-abbey", "The Abbey", 55, .has_exit = true, .has_danger = true},
    {"8-library", "The Library", 60, .has_exit = true, .has_danger = true},
    {"9-catacombs", "The Catacombs", 70, .has_exit = true, .has_danger = true},
    {"10-mine", "The Mine", 75, .has_exit = true, .has_danger = true},
    {"11-lake", "The Sunless Lake", 65, .has_exit = true, .has_danger = true},
    {"12-vault", "The Warden's Vault", 90, .has_exit = true, .has_danger = true},
    {"prologue", "Prologue", 35, .has_exit = true, .has_danger = true},
    {"gauntlet", "The Gauntlet", 180, .has_exit = true, .has_danger = true},
};

static const Episode EPISODES[EPISODE_COUNT] = {
    {"The Open Road",
     "Keys, locks and no danger.",
     0,
     EPISODE_LENGTH,
     {"The airship lifts you over the chimneys, the ice, the temple and the sea, and sets you "
      "down at home. Every gate on the road stands open behind you.",
      0,
      {{FIXED_ONE * 13 / 2, FIXED_ONE * 19 / 2}, 3 * ANGLE_QUARTER}},
     false},
    {"The Long Night",
     "A lantern against the dark.",
     EPISODE_LENGTH,
     EPISODE_LENGTH,
     {"The Warden winds down, and the light that it hoarded climbs the shafts ahead of you. "
      "You come up in the rose garden as the sun rises at last, and blow the lantern out.",
      1,
      {{FIXED_ONE * 43 / 2, FIXED_ONE * 9 / 2}, ANGLE_HALF}},
     false},
    {.title = "Trials",
     .about = "Every weapon, from the first lesson to the hardest fights.",
     .first = PROLOGUE,
     .count = COUNT_OF(LEVELS) - PROLOGUE,
     .is_extra = true},
};

static const char *const ARENAS[] = {"arenas/cloister", "arenas/fountains", "arenas/works",
                                     "arenas/keep"};

const Campaign CAMPAIGN_BUNDLED = {.title = PACKAGE,
                                   .levels = LEVELS,
                                   .count = COUNT_OF(LEVELS),
                                   .episodes = EPISODES,
                                   .episode_count = EPISODE_COUNT,
                                   .page_size = EPISODE_LENGTH,
                                   .first_level = PROLOGUE};

int bundled_level_count(void)
{
    return COUNT_OF(LEVELS);
}

const Level *bundled_level(int index)
{
    return &LEVELS[index];
}

const Episode *bundled_episode(int index)
{
    return &EPISODES[index];
}

int bundled_find_level(const char *name)
{
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const char *id = LEVELS[i].id;
        const Span number = {id, strcspn(id, "-")};
        if (span_equals(number, name) || strcasecmp(name, id) == 0 ||
            (id[number.length] && strcasecmp(name, id + number.length + 1) == 0))
            return i;
    }
    return LEVEL_NONE;
}

int bundled_arena_count(void)
{
    return COUNT_OF(ARENAS);
}

const char *bundled_arena_id(int index)
{
    return ARENAS[index];
}
