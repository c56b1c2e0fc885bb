/* How the bots fare on each level with creatures. */
#include "config.h"

#include <stdio.h>

#include "campaign/combat_bot.h"
#include "campaign/solo_match.h"
#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/client/loader.h"
#include "support/must.h"

enum {
    SEEDS = 10,
};

typedef struct {
    CombatBotKind kind;
    Difficulty difficulty;
} Trial;

static const Trial TRIALS[] = {
    {COMBAT_BOT_EXPLORER, DIFFICULTY_EASY}, {COMBAT_BOT_EXPLORER, DIFFICULTY_NORMAL},
    {COMBAT_BOT_EXPLORER, DIFFICULTY_HARD}, {COMBAT_BOT_EXPERT, DIFFICULTY_NORMAL},
    {COMBAT_BOT_RUNNER, DIFFICULTY_NORMAL}, {COMBAT_BOT_STANDER, DIFFICULTY_NORMAL},
};

static Match *load(Loader *loader, MapId map, Trial trial)
{
    return solo_match_start(loader_load(loader, map), trial.difficulty);
}

static void print_level(Loader *loader, int level, Trial trial)
{
    int finishes = 0;
    int64_t ticks = 0;
    int64_t best = INT64_MAX;
    Stats sum = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Match *match = load(loader, (MapId){.kind = MAP_LEVEL, .level = level}, trial);
        if (combat_bot_play(match, trial.kind, seed)) {
            finishes++;
            ticks += match_solo_player(match)->ticks;
            best = min_int64(best, match_solo_player(match)->ticks);
        }
        sum.damage_taken += match_solo_player(match)->stats.damage_taken;
        sum.deaths += match_solo_player(match)->stats.deaths;
        match_destroy(match);
    }
    printf("| %s | %s, %s | %d |", bundled_level(level)->id, combat_bot_name(trial.kind),
           difficulty_def(trial.difficulty)->name, finishes);
    if (finishes > 0)
        printf(" %d, %d |", (int)(ticks / finishes / TICKS_PER_SECOND),
               (int)(best / TICKS_PER_SECOND));
    else
        printf(" - |");
    printf(" %.1f | %.1f |\n", sum.damage_taken / (double)SEEDS, sum.deaths / (double)SEEDS);
}

int main(int argc, char **argv)
{
    must(argc > 1, "usage: bots_bench PROGRAM");
    const FilePath data_dir = paths_data_dir(argv[1], argv[1]);
    Loader loader;
    loader_init(&loader, data_dir.text, STRICTNESS_DEFAULT);
    const Episode *episode = bundled_episode(1);
    printf("| Level | Bot | Finishes of %d | Seconds: mean, best | Hearts lost | Falls |\n", SEEDS);
    puts("| --- | --- | --- | --- | --- | --- |");
    for (int level = episode->first; level < episode->first + episode->count; level++)
        for (int i = 0; i < COUNT_OF(TRIALS); i++)
            print_level(&loader, level, TRIALS[i]);
    loader_free(&loader);
    return 0;
}
