/* How the bots fare on each level with creatures, and how deep they get in the endless descent. */
#include "config.h"

#include <stdio.h>

#include "cub3d/client/loader.h"
#include "campaign/combat_bot.h"
#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"
#include "support/must.h"

enum {
    SEEDS = 10,
    DEEPEST = 40,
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

static Run *load(Loader *loader, MapId map, Trial trial)
{
    loader->difficulty = trial.difficulty;
    Run *run = loader_load(loader, map);
    must(run != NULL, "a map");
    return run;
}

static void print_level(Loader *loader, int level, Trial trial)
{
    int finishes = 0;
    int64_t ticks = 0;
    int64_t best = INT64_MAX;
    Stats sum = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Run *run = load(loader, (MapId){.kind = MAP_LEVEL, .level = level}, trial);
        if (combat_bot_play(run, trial.kind, seed)) {
            finishes++;
            ticks += run_player(run)->ticks;
            best = min_int64(best, run_player(run)->ticks);
        }
        sum.damage_taken += run_player(run)->stats.damage_taken;
        sum.deaths += run_player(run)->stats.deaths;
        run_destroy(run);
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

/* The floor on which it fell, or was lost. Each floor starts with full hearts. */
static int descend(Loader *loader, Trial trial, uint64_t seed)
{
    for (int depth = 1;; depth++) {
        Run *run = load(loader, (MapId){.kind = MAP_FLOOR, .depth = depth, .seed = seed}, trial);
        const bool goes_on = combat_bot_play(run, trial.kind, seed) && depth < DEEPEST;
        run_destroy(run);
        if (!goes_on)
            return depth;
    }
}

static void print_descents(Loader *loader, Trial trial)
{
    printf("| %s, %s |", combat_bot_name(trial.kind), difficulty_def(trial.difficulty)->name);
    int sum = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const int depth = descend(loader, trial, seed);
        printf(" %d", depth);
        sum += depth;
    }
    printf(" | %.1f |\n", sum / (double)SEEDS);
}

int main(int argc, char **argv)
{
    must(argc > 1, "usage: bots_bench PROGRAM");
    const FilePath data_dir = paths_data_dir(argv[1], argv[1]);
    Loader loader = {.data_dir = data_dir.text};
    const Episode *episode = bundled_episode(1);
    printf("| Level | Bot | Finishes of %d | Seconds: mean, best | Hearts lost | Falls |\n", SEEDS);
    puts("| --- | --- | --- | --- | --- | --- |");
    for (int level = episode->first; level < episode->first + episode->count; level++)
        for (int i = 0; i < COUNT_OF(TRIALS); i++)
            print_level(&loader, level, TRIALS[i]);
    puts("\n| Bot | Floor reached from each seed | Mean |\n| --- | --- | --- |");
    for (int i = 0; i < COUNT_OF(TRIALS); i++)
        print_descents(&loader, TRIALS[i]);
    loader_free(&loader);
    return 0;
}
