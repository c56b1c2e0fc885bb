/* The program on a local terminal: start-up, steadiness through the curses painter, and memory. */
#include "config.h"

#include <string.h>
#include <unistd.h>

#include "bench/common.h"
#include "cub3d/base/file.h"
#include "cub3d/base/span.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

enum {
    DEFAULT_SECONDS = 300,
    MAX_FRAMES = 1 << 18,
    STARTS = 11,
    SHORTEST_FRAME = 32, /* less before a query is only a ping */
};

static const PtyOptions TERMINAL = {.size = {200, 50}};

static Pty *start(const Bench *bench)
{
    return pty_spawn((const char *[]){bench->program.text, "--no-config", "--no-minimap",
                                      "--painter=curses", "--replay=tour.rec", NULL},
                     TERMINAL);
}

static double first_frame_milliseconds(const Bench *bench)
{
    Time times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        const Time began = clock_now();
        Pty *pty = start(bench);
        while (!strstr(buffer_text(&pty->transcript), "Esc quit"))
            must(pty_pump(pty, 10 * SECOND), "the game did not start");
        times[i] = clock_now() - began;
        pty_destroy(pty);
    }
    return bench_percentile(times, STARTS, 50);
}

/*
 * Each frame ends in a status query; `length` counts the bytes since the last. The transcript is
 * dropped as it is read, but for what may be the start of a query.
 */
static int take_frames(Buffer *transcript, size_t *length)
{
    static const char query[] = "\033[5n";
    int frames = 0;
    const char *rest = buffer_text(transcript);
    for (const char *end; (end = strstr(rest, query)); rest = end + sizeof query - 1) {
        frames += *length + (size_t)(end - rest) >= SHORTEST_FRAME;
        *length = 0;
    }
    const size_t left = strlen(rest);
    transcript->length = left < sizeof query ? left : sizeof query;
    *length += left - transcript->length;
    memmove(transcript->data, rest + left - transcript->length, transcript->length + 1);
    return frames;
}

/* How long a virtual machine's cores have waited for the host: the eighth figure in /proc/stat. */
static double stolen_seconds(void)
{
    Buffer text = {0};
    must(file_read("/proc/stat", 1 << 20, &text) == FILE_OK, "/proc/stat");
    char *figure = text.data + strlen("cpu");
    double ticks = 0;
    for (int i = 0; i < 8; i++)
        ticks = strtod(figure, &figure);
    buffer_free(&text);
    return ticks / (double)sysconf(_SC_CLK_TCK);
}

static void measure_steadiness(const Bench *bench, int seconds)
{
    static Time gaps[MAX_FRAMES];
    Pty *pty = start(bench);
    must(pty_wait_text(pty, "Esc quit"), "the game did not start");
    size_t length = 0;
    take_frames(&pty->transcript, &length);
    const Time began = clock_now();
    const Time cpu_before = bench_process_cpu(pty->child);
    const double stolen_before = stolen_seconds();
    int count = 0;
    int slow = 0;
    for (Time last = began; clock_now() < began + seconds * SECOND && count < MAX_FRAMES - 100;) {
        pty_pump(pty, SECOND);
        for (int frames = take_frames(&pty->transcript, &length); frames > 0; frames--) {
            gaps[count] = clock_now() - last;
            last += gaps[count];
            slow += gaps[count++] > SECOND / 30;
        }
    }
    const double cpu = (double)(bench_process_cpu(pty->child) - cpu_before) / MILLISECOND;
    printf("| Frames a second, over %d s | %.1f |\n", seconds, (double)count / seconds);
    printf("| CPU a frame | %.1f ms |\n", cpu / count);
    printf("| Between frames: 99th percentile, longest | %.1f ms, %.1f ms |\n",
           bench_percentile(gaps, count, 99), bench_percentile(gaps, count, 100));
    printf("| Frames over 33 ms | %d of %d |\n", slow, count);
    printf("| Processor time withheld by a virtual machine's host | %.1f s |\n",
           stolen_seconds() - stolen_before);
    printf("| Peak resident memory | %.1f MiB |\n",
           (double)bench_proc_field(pty->child, "status", "VmHWM:") / 1024);
    pty_destroy(pty);
}

int main(int argc, char **argv)
{
    Bench bench = bench_open(argc, argv);
    int64_t seconds = DEFAULT_SECONDS;
    must(argc < 4 || span_to_integer(span_of(argv[3]), 1, 3600, &seconds), "a number of seconds");
    bench_write_tour(&bench, TOUR_CIRCLES, (int)seconds + 10);
    printf("| The curses painter at 200x50 | |\n| --- | --- |\n");
    printf("| First frame, median of %d starts | %.0f ms |\n", STARTS,
           first_frame_milliseconds(&bench));
    measure_steadiness(&bench, (int)seconds);
    bench_close(&bench);
    return EXIT_SUCCESS;
}
