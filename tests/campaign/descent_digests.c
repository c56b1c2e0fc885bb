/*
 * Usage: descent_digests record|replay SOURCE_DIR FILE
 * Writes a descent that the careful bot wins, or replays one and prints digests of its states.
 */
#include "config.h"

#include <inttypes.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/client/loader.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/match/descent.h"
#include "descent_bot.h"
#include "game/state_digest.h"
#include "solo_match.h"

enum {
    INTERVAL = 600 /* ticks between two lines */
};

static void record(MapLoader *loader, const char *path)
{
    DescentLog log;
    Buffer text = {0};
    Match *match = descent_bot_win(loader, &log);
    recording_format(&match->recording, &text);
    FILE *file = fopen(path, "w");
    must(file && fputs(buffer_text(&text), file) >= 0 && fclose(file) == 0, path);
    buffer_free(&text);
    match_destroy(match);
}

static void print_state(const Match *match, int64_t tick, uint64_t hash)
{
    const Player *player = match_solo_player(match);
    const RunSummary run = descent_summary(match, SOLO_PLAYER);
    printf("%" PRId64 " %016" PRIx64 " floor %d %016" PRIx64 " relics %" PRIx64
           " gold %d oil %d score %" PRId64 "\n",
           tick, hash, run.floor.depth, match->map->fingerprint, run.relics, player->gold,
           player->fuel, run_score(&run));
}

static void print_run(MapLoader *loader, const Recording *recording)
{
    Match *match = solo_match_start_recorded(loader, recording);
    StateDigest digest;
    int depth = 0;
    for (Playhead playhead = {.recording = recording}; !playhead_is_at_end(&playhead);) {
        must(match_replay(match, &playhead, playhead.ticks + 1, INT64_MAX), "a tick");
        if (match->map->id.depth != depth)
            state_digest_start(&digest, match->map->scene);
        depth = match->map->id.depth;
        state_digest_add(&digest, &match->game);
        if (playhead.ticks % INTERVAL == 0 || match_has_stopped(match))
            print_state(match, playhead.ticks, digest.hash);
    }
    must(descent_summary(match, SOLO_PLAYER).end == RUN_CLIMBED_OUT, "the win");
    match_destroy(match);
}

static void replay(MapLoader *loader, const char *path)
{
    Buffer text = {0};
    Recording recording = {0};
    Diagnostics faults = {0};
    must(file_read(path, RECORDING_MAX_BYTES, &text) == FILE_OK &&
             recording_parse(buffer_span(&text), &recording, &faults),
         path);
    print_run(loader, &recording);
    diagnostics_free(&faults);
    recording_free(&recording);
    buffer_free(&text);
}

int main(int argc, char **argv)
{
    must(argc == 4, "usage: descent_digests record|replay SOURCE_DIR FILE");
    Loader loader;
    loader_init(&loader, argv[2], STRICTNESS_DEFAULT);
    (strcmp(argv[1], "record") == 0 ? record : replay)(&loader.base, argv[3]);
    loader_free(&loader);
    return EXIT_SUCCESS;
}
