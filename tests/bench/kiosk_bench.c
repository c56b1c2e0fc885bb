/* Fifty visitors at once on a real sshd: what each costs, their lag, and what a cut leaves. */
#include "config.h"

#include <poll.h>
#include <signal.h>

#include "bench/common.h"
#include "cub3d/base/file.h"
#include "cub3d/term/clock.h"
#include "support/must.h"
#include "support/sshd.h"

enum {
    VISITORS = 50,
    SECONDS = 20,
    MAX_PRESSES = VISITORS * SECONDS,
};

#define REPEAT_INTERVAL (40 * MILLISECOND)
#define PRESS_INTERVAL (2 * SECOND)

typedef struct {
    Pty *pty;
    pid_t game, server; /* the server is the game's parent */
    Time next_repeat, next_press;
    Time pressed; /* 0 unless a press has yet to show */
    bool shows_help;
} Visitor;

typedef struct {
    Visitor visitors[VISITORS];
    Time lags[MAX_PRESSES];
    int presses;
} Load;

static Visitor connect_visitor(const Sshd *sshd)
{
    Pty *pty = sshd_connect(sshd, sshd->port, (const char *[]){"-t", NULL}, (PtyOptions){0});
    Visitor visitor = {.pty = pty};
    must(pty_wait_text(visitor.pty, "Settings..."), "a visitor got no game");
    Buffer text = {0};
    must(file_read("pid", 64, &text) == FILE_OK, "pid");
    visitor.game = (pid_t)strtol(text.data, NULL, 10);
    visitor.server = (pid_t)bench_proc_field(visitor.game, "status", "PPid:");
    buffer_free(&text);
    pty_type(visitor.pty, "\r");
    return visitor;
}

/* Walks in circles by auto-walk and a held arrow, and now and then toggles the help. */
static void act(Load *load, Visitor *visitor, bool has_output)
{
    const Time now = clock_now();
    if (has_output && pty_pump(visitor->pty, 0)) {
        buffer_clear(&visitor->pty->transcript);
        if (visitor->pressed && bench_shows_help(visitor->pty) != visitor->shows_help) {
            load->lags[load->presses++] = clock_now() - visitor->pressed;
            visitor->shows_help = !visitor->shows_help;
            visitor->pressed = 0;
        }
    }
    if (now >= visitor->next_repeat) {
        pty_type(visitor->pty, "\033[D");
        visitor->next_repeat = now + REPEAT_INTERVAL;
    }
    if (now >= visitor->next_press && !visitor->pressed) {
        pty_type(visitor->pty, "?");
        visitor->pressed = now;
        /* The help hides the picture, so it is closed again soon. */
        visitor->next_press =
            now + (visitor->shows_help ? 2 * PRESS_INTERVAL : PRESS_INTERVAL / 10);
    }
}

static void play(Load *load)
{
    const Time start = clock_now();
    struct pollfd watched[VISITORS];
    for (int i = 0; i < VISITORS; i++) {
        Visitor *visitor = &load->visitors[i];
        pty_type(visitor->pty, "r");
        visitor->next_press = start + PRESS_INTERVAL + 2 * PRESS_INTERVAL * i / VISITORS;
        watched[i] = (struct pollfd){.fd = visitor->pty->master, .events = POLLIN};
    }
    while (clock_now() < start + SECONDS * SECOND) {
        poll(watched, VISITORS, 5);
        for (int i = 0; i < VISITORS; i++)
            act(load, &load->visitors[i], watched[i].revents);
    }
}

static void measure(Load *load)
{
    Time cpu[2] = {0};
    long memory[2] = {0};
    for (int sign = -1; sign <= 1; sign += 2) {
        if (sign > 0)
            play(load);
        for (int i = 0; i < 2 * VISITORS; i++) {
            const Visitor *visitor = &load->visitors[i / 2];
            const pid_t process = i % 2 ? visitor->server : visitor->game;
            cpu[i % 2] += sign * bench_process_cpu(process);
            memory[i % 2] += sign > 0 ? bench_proc_field(process, "smaps_rollup", "Pss:") : 0;
        }
    }
    for (int i = 0; i < 2; i++)
        printf("| Each %s: share of a core, proportional memory | %.1f%%, %.1f MiB |\n",
               i ? "sshd" : "game", 100.0 * (double)cpu[i] / (SECONDS * SECOND) / (double)VISITORS,
               (double)memory[i] / 1024 / (double)VISITORS);
    printf("| Key to screen over %d presses: median, 95th percentile | %.0f ms, %.0f ms |\n",
           load->presses, bench_percentile(load->lags, load->presses, 50),
           bench_percentile(load->lags, load->presses, 95));
}

/* A zombie has no memory, and is only waiting for its parent. */
static int count_running(const Visitor *visitors, int count)
{
    int running = 0;
    for (int i = 0; i < count; i++)
        running += (bench_proc_field(visitors[i].game, "status", "VmRSS:") > 0) +
                   (bench_proc_field(visitors[i].server, "status", "VmRSS:") > 0);
    return running;
}

/* Returns how many of their processes remain. */
static int cut_off_half(Load *load)
{
    const Time start = clock_now();
    for (int i = 0; i < VISITORS / 2; i++)
        kill(load->visitors[i].pty->child, SIGKILL);
    while (count_running(load->visitors, VISITORS / 2) > 0 && clock_now() < start + 5 * SECOND)
        poll(NULL, 0, 5);
    const int remaining = count_running(load->visitors, VISITORS / 2);
    printf("| Processes left of %d killed clients | %d, after %d ms |\n", VISITORS / 2, remaining,
           (int)((clock_now() - start) / MILLISECOND));
    printf("| Processes of the other %d | %d |\n", VISITORS / 2,
           count_running(load->visitors + VISITORS / 2, VISITORS / 2));
    return remaining;
}

int main(int argc, char **argv)
{
    static Load load;
    must(sshd_is_installed(), "this benchmark needs openssh-server");
    Bench bench = bench_open(argc, argv);
    Buffer config = {0};
    buffer_printf(&config, "ForceCommand echo $$ >~/pid; exec '%s' --kiosk", bench.program.text);
    const Sshd sshd = sshd_start(buffer_text(&config));
    for (int i = 0; i < VISITORS; i++)
        load.visitors[i] = connect_visitor(&sshd);

    printf("| %d moving visitors at 80x24 | |\n| --- | --- |\n", VISITORS);
    measure(&load);
    const int remaining = cut_off_half(&load);
    for (int i = 0; i < VISITORS; i++)
        pty_destroy(load.visitors[i].pty);
    sshd_stop(&sshd);
    buffer_free(&config);
    bench_close(&bench);
    return remaining == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
