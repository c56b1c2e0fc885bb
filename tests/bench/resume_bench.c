/* Times what the game does to resume a descent that was saved at the end of its last floor. */
#include "config.h"

#include <time.h>

#include "campaign/descent_bot.h"
#include "campaign/solo_match.h"
#include "cub3d/base/numbers.h"
#include "cub3d/client/loader.h"
#include "cub3d/game/recording_text.h"

enum {
    ROUNDS = 5
};

static Time processor_time(void)
{
    return (Time)clock() * SECOND / (Time)CLOCKS_PER_SEC;
}

/* A new loader has no rooms or pictures yet, as in a game that has just started. */
static Time resume(const char *data_dir, Span saved)
{
    const Time start = processor_time();
    Loader loader;
    Recording recording = {0};
    Diagnostics faults = {0};
    loader_init(&loader, data_dir, STRICTNESS_DEFAULT);
    must(recording_parse(saved, &recording, &faults), "the save");
    Match *match = solo_match_replay(&loader.base, &recording);
    const Time taken = processor_time() - start;
    must(match->map->id.depth == DESCENT_FLOORS, "the last floor");
    match_destroy(match);
    diagnostics_free(&faults);
    recording_free(&recording);
    loader_free(&loader);
    return taken;
}

int main(int argc, char **argv)
{
    must(argc > 1, "usage: resume_bench PROGRAM");
    const FilePath data_dir = paths_data_dir(argv[1], argv[1]);
    Loader loader;
    DescentLog log;
    Buffer saved = {0};
    loader_init(&loader, data_dir.text, STRICTNESS_DEFAULT);
    Match *match = descent_bot_win(&loader.base, &log);
    recording_format(&match->recording, &saved);
    Time least = NEVER;
    Time most = 0;
    for (int i = 0; i < ROUNDS; i++) {
        const Time taken = resume(data_dir.text, buffer_span(&saved));
        least = min_int64(least, taken);
        most = max_int64(most, taken);
    }
    puts("| Minutes of play | kB saved | CPU ms to resume: best, worst |\n| --- | --- | --- |");
    printf("| %.1f | %zu | %d, %d |\n", (double)log.summary.ticks / (60 * TICKS_PER_SECOND),
           saved.length / 1000, (int)(least / MILLISECOND), (int)(most / MILLISECOND));
    buffer_free(&saved);
    match_destroy(match);
    loader_free(&loader);
    return EXIT_SUCCESS;
}
