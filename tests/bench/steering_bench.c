/* How long a simulated player takes over each level, with key releases and without. */
#include "config.h"

#include <stdio.h>

#include "campaign/solo_match.h"
#include "campaign/steering_bot.h"
#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/client/loader.h"
#include "support/must.h"

enum {
    SEEDS = 5
};

static const KeyboardTraits KEYBOARDS[] = {{660 * MILLISECOND, 40 * MILLISECOND, true},
                                           {660 * MILLISECOND, 40 * MILLISECOND, false},
                                           {500 * MILLISECOND, 30 * MILLISECOND, false}};

static double mean_seconds(Loader *loader, int level, InputStyle style)
{
    int64_t sum = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Match *match = solo_match_start(
            loader_load(loader, (MapId){.kind = MAP_LEVEL, .level = level}), DIFFICULTY_EXPLORE);
        const int64_t ticks = steering_bot_play(match, style, seed);
        must(ticks > 0, "the player was lost");
        sum += ticks;
        match_destroy(match);
    }
    return (double)sum / (double)SEEDS / (double)TICKS_PER_SECOND;
}

int main(int argc, char **argv)
{
    must(argc > 1, "usage: steering_bench PROGRAM");
    const FilePath data_dir = paths_data_dir(argv[1], argv[1]);
    Loader loader;
    loader_init(&loader, data_dir.text, STRICTNESS_DEFAULT);
    puts("Seconds, and times the quicker with releases; without Z, C and X, then with them");
    puts("level            releases     660/40       500/30     releases     660/40       500/30");
    for (int level = 0; level < bundled_episode(0)->count; level++) {
        double seconds[2 * COUNT_OF(KEYBOARDS)];
        for (int i = 0; i < COUNT_OF(seconds); i++)
            seconds[i] = mean_seconds(
                &loader, level,
                (InputStyle){KEYBOARDS[i % COUNT_OF(KEYBOARDS)], i >= COUNT_OF(KEYBOARDS)});
        printf("%-12s", bundled_level(level)->id);
        for (int i = 0; i < COUNT_OF(seconds); i++)
            printf("  %6.1f %.2f", seconds[i],
                   seconds[i] / min_double(seconds[0], seconds[COUNT_OF(KEYBOARDS)]));
        putchar('\n');
    }
    loader_free(&loader);
    return 0;
}
