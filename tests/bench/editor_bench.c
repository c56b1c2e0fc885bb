/* The editor on a 1000x1000 map: how soon an edit shows, on a local terminal and over a slow link.
 */
#include "config.h"

#include <stdio.h>

#include "bench/common.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"
#include "support/relay.h"
#include "support/sshd.h"

#define SETTLE (3 * SECOND)
#define BETWEEN_STROKES (200 * MILLISECOND)
/* A check for faults starts a second after an edit. */
#define INTO_CHECK (SECOND + 30 * MILLISECOND)

enum {
    SIDE = 1000,
    START = 500,
    STROKES = 40,
    LATE_STROKES = 11,
};

static const LinkShape SLOWEST_LINK = {256e3, 150 * MILLISECOND};

/* One hall with pillars, lamps and patches of raised ground. The start's row is clear. */
static void write_map(const char *path)
{
    FILE *file = fopen(path, "w");
    must(file != NULL, "cannot write the map");
    fputs("NO textures/crypt/wall.png\nSO textures/crypt/wall.png\nWE textures/crypt/side.png\n"
          "EA textures/crypt/side.png\nF textures/crypt/floor.png\nC 20,28,72\n"
          "AMBIENT 130,120,170\nGROUND a 0.25\nLIGHT * 255,170,70 4\n\n",
          file);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const bool is_edge = x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1;
            fputc(is_edge || (x % 5 == 2 && y % 5 == 2) ? '1'
                  : x == START && y == START            ? 'E'
                  : x % 10 == 4 && y % 10 == 1          ? '*'
                  : x % 5 > 2 && y % 5 > 2              ? 'a'
                                                        : '0',
                  file);
        }
        fputc('\n', file);
    }
    must(fclose(file) == 0, "cannot write the map");
}

static Time time_until_shown(Pty *pty, const char *keys, const char *text)
{
    const Time pressed = clock_now();
    pty_type(pty, keys);
    must(pty_wait_text(pty, text), "a key had no effect");
    return clock_now() - pressed;
}

/* A stroke steps east and raises that tile, which changes the grid, the legend and the view. */
static Time stroke(Pty *pty, int number, Time pause_after)
{
    const Time lag = time_until_shown(
        pty, "\033[C+", shortf("%d,500  floor  ground 0.25", START + 1 + number).text);
    bench_pump_until(pty, clock_now() + pause_after);
    return lag;
}

static double median_lag_in_check(Pty *pty)
{
    Time lags[LATE_STROKES];
    stroke(pty, STROKES, INTO_CHECK);
    for (int i = 0; i < LATE_STROKES; i++)
        lags[i] = stroke(pty, STROKES + 1 + i, i + 1 < LATE_STROKES ? INTO_CHECK : 0);
    return bench_percentile(lags, LATE_STROKES, 50);
}

static void measure(Pty *pty, const char *name, bool is_local)
{
    Time lags[STROKES];
    must(pty_wait_text(pty, "500,500  start"), "the editor did not start");
    bench_pump_until(pty, clock_now() + SETTLE);
    const size_t bytes = pty->transcript.length;
    const Time cpu = bench_process_cpu(pty->child);
    for (int i = 0; i < STROKES; i++)
        lags[i] = stroke(pty, i, BETWEEN_STROKES);
    const Time stroke_cpu = (bench_process_cpu(pty->child) - cpu) / STROKES;
    const size_t stroke_bytes = (pty->transcript.length - bytes) / STROKES;
    const double in_check = median_lag_in_check(pty);
    const Time check = time_until_shown(pty, "j", "Enter back");
    time_until_shown(pty, "\r", "Space paint");
    const Time fill = time_until_shown(pty, "\033[Af ", "499  wall");
    printf("| %s | %dx%d | %.0f | %.0f | %.0f | %s | %zu | %.0f | %.0f |\n", name,
           pty->options.size.cols, pty->options.size.rows, bench_percentile(lags, STROKES, 50),
           bench_percentile(lags, STROKES, 95), in_check,
           is_local ? shortf("%.1f", (double)stroke_cpu / MILLISECOND).text : "-", stroke_bytes,
           (double)fill / MILLISECOND, (double)check / MILLISECOND);
}

/* Each trial has a map of its own, so that it finds no unsaved work. */
static void measure_local(const Bench *bench, Size size)
{
    const ShortString map = shortf("local-%d.cub", size.cols);
    write_map(map.text);
    Pty *pty = pty_spawn((const char *[]){bench->program.text, "--edit", map.text, NULL},
                         (PtyOptions){.size = size});
    measure(pty, "local", true);
    pty_destroy(pty);
}

static void measure_remote(const Bench *bench)
{
    Buffer command = {0};
    write_map("remote.cub");
    buffer_printf(&command,
                  "cd '%s' && XDG_STATE_HOME=\"$PWD\" exec '%s' --no-config --edit remote.cub",
                  bench->folder.text, bench->program.text);
    const Sshd sshd = sshd_start("");
    const Relay relay = relay_start(sshd.port, SLOWEST_LINK);
    Pty *pty = sshd_connect(&sshd, relay.port, (const char *[]){"-Ct", buffer_text(&command), NULL},
                            (PtyOptions){.size = {80, 24}});
    measure(pty, "256 kbit/s, 150 ms", false);
    /* The editor must have ended before its folder is removed. */
    pty_type(pty, "\003");
    pty_wait_end(pty);
    relay_stop(relay);
    pty_destroy(pty);
    sshd_stop(&sshd);
    buffer_free(&command);
}

int main(int argc, char **argv)
{
    must(sshd_is_installed(), "this benchmark needs openssh-server");
    Bench bench = bench_open(argc, argv);
    puts("| Link | Size | Stroke to screen, median ms | 95th percentile | In a check, median | CPU "
         "ms a stroke "
         "| Bytes a stroke | Fill, ms | Check, ms |");
    puts("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    measure_local(&bench, (Size){80, 24});
    measure_local(&bench, (Size){200, 50});
    measure_remote(&bench);
    bench_close(&bench);
    return EXIT_SUCCESS;
}
