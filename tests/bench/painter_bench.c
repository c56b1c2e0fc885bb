/* The whole game's processor time and bytes through the curses painter, against another build's. */
#include "config.h"

#include <string.h>

#include "bench/common.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

enum {
    ROUNDS = 5,
    FRAMES = 120, /* of a round: two circles */
};

typedef struct {
    double cpu_milliseconds, bytes; /* a frame */
} FrameCost;

/* Pumps until that many more frames have ended, and returns their bytes. */
static size_t take_frames(Pty *pty, int frames)
{
    const size_t start = pty->transcript.length;
    for (size_t counted = start; frames > 0;) {
        must(pty_pump(pty, 10 * SECOND), "the game stopped painting");
        for (const char *end;
             frames > 0 && (end = strstr(pty->transcript.data + counted, "\033[?2026l")); frames--)
            counted = (size_t)(end - pty->transcript.data) + 1;
    }
    return pty->transcript.length - start;
}

/* It is steered by keys, since two builds may not share a format of recordings. */
static FrameCost play_round(const char *program, const char *map)
{
    Pty *pty =
        pty_spawn((const char *[]){program, "--no-config", "--no-minimap", "--fps=30",
                                   "--painter=curses", "--glyphs=lower", map, NULL},
                  (PtyOptions){.size = {200, 50}, .identity = IDENTITY_KITTY, .has_sync = true});
    must(pty_wait_text(pty, "Esc quit"), "the game did not start");
    pty_type(pty, "\033[119u\033[D"); /* forward and turn-left, never released */
    take_frames(pty, 10);
    const Time cpu_before = bench_process_cpu(pty->child);
    const size_t bytes = take_frames(pty, FRAMES);
    const Time cpu = bench_process_cpu(pty->child) - cpu_before;
    pty_destroy(pty);
    return (FrameCost){(double)cpu / MILLISECOND / (double)FRAMES, (double)bytes / (double)FRAMES};
}

static void add_round(FrameCost *mean, FrameCost round)
{
    mean->cpu_milliseconds += round.cpu_milliseconds / (double)ROUNDS;
    mean->bytes += round.bytes / (double)ROUNDS;
}

int main(int argc, char **argv)
{
    FilePath release = {""};
    const char *given = getenv("BENCH_RELEASE");
    if (given && *given)
        must(realpath(paths_concat(given, "/cub3d-tui").text, release.text), given);
    Bench bench = bench_open(argc, argv);
    FrameCost ours = {0};
    FrameCost theirs = {0};
    for (int round = 0; round < ROUNDS; round++) {
        add_round(&ours, play_round(bench.program.text, bench.map.text));
        if (release.text[0])
            add_round(&theirs, play_round(release.text, bench.map.text));
    }
    puts("| The curses painter at 200x50 | CPU ms a frame | Bytes a frame |\n| --- | --- | --- |");
    printf("| This build | %.2f | %.0f |\n", ours.cpu_milliseconds, ours.bytes);
    if (release.text[0]) {
        printf("| The release | %.2f | %.0f |\n", theirs.cpu_milliseconds, theirs.bytes);
        printf("| Ratio | %.2f | %.2f |\n", ours.cpu_milliseconds / theirs.cpu_milliseconds,
               ours.bytes / theirs.bytes);
    }
    bench_close(&bench);
    return EXIT_SUCCESS;
}
