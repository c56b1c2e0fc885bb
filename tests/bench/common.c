/* What the benchmarks of the running program share. */
#include "config.h"

#include "bench/common.h"

#include <libgen.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/cli/print.h"
#include "cub3d/game/recording.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/scene/load.h"
#include "cub3d/term/clock.h"
#include "support/must.h"
#include "support/tree.h"

Bench bench_open(int argc, char **argv)
{
    Bench bench = {.folder = {"/tmp/cub3d-bench-XXXXXX"}};
    if (argc < 3) {
        fprintf(stderr, "usage: %s PROGRAM MAP.cub [CHOICE]\n", argv[0]);
        exit(STATUS_USAGE);
    }
    text_use_utf8();
    setvbuf(stdout, NULL, _IOLBF, 0);
    must(realpath(argv[1], bench.program.text), argv[1]);
    must(realpath(argv[2], bench.map.text), argv[2]);

    FilePath build = bench.program;
    bench.data_dir = paths_concat(dirname(build.text), "/uninstalled");
    Diagnostics faults = {0};
    bench.scene =
        scene_load_file(argv[2], &(LoadOptions){.data_dir = bench.data_dir.text}, &faults);
    if (print_diagnostics(&faults, argv[2]) != STATUS_SUCCESS)
        exit(STATUS_FAILURE);
    must(mkdtemp(bench.folder.text) && chdir(bench.folder.text) == 0, "a scratch folder");
    return bench;
}

void bench_close(Bench *bench)
{
    scene_destroy(bench->scene);
    tree_remove(bench->folder.text);
}

void bench_write_tour(const Bench *bench, TourKind kind, int seconds)
{
    const Scene *scene = bench->scene;
    Recording recording = {
        .edition = RULES_EDITION, .fingerprint = game_fingerprint(scene), .start = scene->start};
    Tour tour = {.kind = kind};
    Game game;
    must(game_init(&game, scene, scene->start, (Ruleset){0}), "a game");
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        const Command command = tour_next(&tour, &game);
        game_tick(&game, &command);
        must(recording_add(&recording, command, 1), "a recording");
    }
    Buffer text = {0};
    buffer_printf(&recording.map, "file %s", bench->map.text);
    recording_format(&recording, &text);
    must(print_to_file("tour.rec", &text) == STATUS_SUCCESS, "tour.rec");
    recording_free(&recording);
    game_free(&game);
}

static int compare_times(const void *a, const void *b)
{
    const Time first = *(const Time *)a;
    const Time second = *(const Time *)b;
    return (first > second) - (first < second);
}

double bench_percentile(Time *times, int count, int percent)
{
    must(count > 0, "nothing was measured");
    qsort(times, (size_t)count, sizeof *times, compare_times);
    const int rank = (count * percent + 99) / 100;
    return (double)times[rank - 1] / MILLISECOND;
}

long bench_proc_field(pid_t process, const char *file, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)process, file);
    Buffer text = {0};
    file_read(path, 1 << 20, &text);
    const char *found = strstr(buffer_text(&text), name);
    const long value = found ? strtol(found + strlen(name), NULL, 10) : 0;
    buffer_free(&text);
    return value;
}

Time bench_process_cpu(pid_t process)
{
    clockid_t clock = CLOCK_PROCESS_CPUTIME_ID;
    struct timespec used = {0};
#ifdef __APPLE__
    must(process == 0, "macOS has no clock for another process");
#else
    must(clock_getcpuclockid(process, &clock) == 0, "a CPU clock");
#endif
    must(clock_gettime(clock, &used) == 0, "a CPU clock");
    return used.tv_sec * SECOND + used.tv_nsec / 1000;
}

void bench_pump_until(Pty *pty, Time end)
{
    for (Time now = clock_now(); now < end; now = clock_now())
        pty_pump(pty, end - now);
}

bool bench_shows_help(Pty *pty)
{
    return strstr(pty_text(pty), "close this, or quit") != NULL;
}
