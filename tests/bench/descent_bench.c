/*
 * How the bots fare in whole descents.
 * Usage: descent_bench PROGRAM [MAP [FIRST_SEED RUNS]]. The map is not used.
 */
#include "config.h"

#include "bench/descent_report.h"
#include "cub3d/base/short_string.h"
#include "cub3d/client/loader.h"
#include "support/must.h"

enum {
    FIRST_SEED = 1001, /* the numbers were tuned on lower ones */
    RUNS = 200,        /* of the plain game */
    MAX_RUNS = 100000,
    SIDE_SHARE = 4, /* each other difficulty, rank and kit has this many times fewer */
    NORMAL_TRIALS = RANK_COUNT + KIT_KIND_COUNT - 1,
};

typedef struct {
    MapLoader *loader;
    int64_t next;
} Seeds;

/* No seed is played twice, since it would bring the same relics and count their luck twice. */
static Runs play(Seeds *seeds, const char *name, DescentTrial trial, int count)
{
    const Runs runs = {calloc((size_t)count, sizeof(DescentLog)), count};
    must(runs.logs != NULL, "the logs");
    for (int i = 0; i < count; i++) {
        const int64_t seed = seeds->next++;
        DescentLog *log = &runs.logs[i];
        match_destroy(descent_bot_play(seeds->loader, trial, (uint64_t)seed, DESCENT_FLOORS, log));
        if (log->is_stuck)
            fprintf(stderr, "%s: stuck on floor %d of seed %lld\n", name, log->summary.floor.depth,
                    (long long)seed);
    }
    report_trial(name, runs);
    return runs;
}

static void play_all(Seeds *seeds, int count)
{
    const DescentTrial plain = {COMBAT_BOT_CAREFUL, .difficulty = DIFFICULTY_NORMAL};
    const int few = (count + SIDE_SHARE - 1) / SIDE_SHARE;
    Runs normal[NORMAL_TRIALS];
    int trials = 0;
    report_trial_heading();
    DescentTrial trial = {COMBAT_BOT_WALKER, .difficulty = DIFFICULTY_NORMAL};
    free(play(seeds, "walker", trial, count).logs);
    normal[trials++] = play(seeds, "careful", plain, count);
    for (trial = plain, trial.difficulty = DIFFICULTY_EASY; trial.difficulty <= DIFFICULTY_HARD;
         trial.difficulty++)
        if (trial.difficulty != plain.difficulty)
            free(play(seeds, difficulty_def(trial.difficulty)->name, trial, few).logs);
    for (trial = plain, trial.rank = 1; trial.rank < RANK_COUNT; trial.rank++)
        normal[trials++] = play(seeds, shortf("rank %d", trial.rank).text, trial, few);
    for (trial = plain, trial.kit = 1; trial.kit < KIT_KIND_COUNT; trial.kit++)
        normal[trials++] = play(seeds, kit_def(trial.kit)->name, trial, few);
    report_floors(normal[0]);
    report_causes(normal[0]);
    report_ways(normal[0]);
    report_weapons(normal[0]);
    report_relics(normal, trials);
    for (int i = 0; i < trials; i++)
        free(normal[i].logs);
}

int main(int argc, char **argv)
{
    int64_t first_seed = FIRST_SEED;
    int64_t count = RUNS;
    must(argc == 2 || argc == 3 ||
             (argc == 5 && span_to_integer(span_of(argv[3]), 0, INT32_MAX, &first_seed) &&
              span_to_integer(span_of(argv[4]), 1, MAX_RUNS, &count)),
         "usage: descent_bench PROGRAM [MAP [FIRST_SEED RUNS]]");
    const FilePath data_dir = paths_data_dir(argv[1], argv[1]);
    Loader loader;
    loader_init(&loader, data_dir.text, STRICTNESS_DEFAULT);
    play_all(&(Seeds){&loader.base, first_seed}, (int)count);
    loader_free(&loader);
    return EXIT_SUCCESS;
}
