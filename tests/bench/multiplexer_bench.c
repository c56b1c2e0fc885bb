/* Lag in a multiplexer that hides a slow ssh link, when --bandwidth gives the link's true rate. */
#include "config.h"

#include <string.h>
#include <sys/stat.h>

#include "bench/common.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/term/clock.h"
#include "support/must.h"
#include "support/relay.h"
#include "support/sshd.h"

#define PRESSING_TIME (20 * SECOND)
#define LONGEST_LAG (60 * SECOND)

enum {
    MAX_PRESSES = 200,
    TOUR_SECONDS = 120,
};

typedef struct {
    LinkShape shape;
    Size size;
} Link;

static const Link LINKS[] = {
    {{256e3, 150 * MILLISECOND}, {80, 24}},
    {{256e3, 150 * MILLISECOND}, {120, 36}},
    {{256e3, 150 * MILLISECOND}, {200, 50}},
    {{2e6, 50 * MILLISECOND}, {200, 50}},
};

/* Each command runs ./shell, and ends its server when the connection drops. */
static const struct {
    const char *name, *config, *command;
} MULTIPLEXERS[] = {
    {"zellij",
     "on_force_close \"quit\"\nshow_startup_tips false\nshow_release_notes false\n"
     "session_serialization false\ndefault_shell \"./shell\"\n",
     "env ZELLIJ_SOCKET_DIR=\"$PWD\" TMPDIR=\"$PWD\" zellij --config config"},
    {"tmux", "set -as terminal-features ',*:RGB'\nset -g exit-unattached on\n",
     "tmux -u -f config -S tmux-$$ new ./shell"},
    {"screen", "autodetach off\n", "screen -U -T screen-256color -c config ./shell"},
};

typedef enum {
    ACTIVITY_CIRCLING, /* a replay keeps the view moving */
    ACTIVITY_STANDING, /* the pauses between keys are long enough for the picture to sharpen */
} Activity;

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    must(file && fputs(text, file) >= 0 && fclose(file) == 0, path);
}

static void write_script(const char *path, const char *text)
{
    write_file(path, text);
    must(chmod(path, 0700) == 0, path);
}

static void write_game_script(const Bench *bench, Link link, Activity activity)
{
    Buffer script = {0};
    buffer_printf(&script, "#!/bin/sh\nexec '%s' --no-config --bandwidth=%.0fk ",
                  bench->program.text, link.shape.bits_per_second / 1000);
    if (activity == ACTIVITY_CIRCLING)
        buffer_append_text(&script, "--replay tour.rec\n");
    else
        buffer_printf(&script, "'%s'\n", bench->map.text);
    must(!script.failed, "the game's script");
    write_script("game", script.data);
    buffer_free(&script);
}

/* The multiplexer first finishes drawing itself, as it would while a player types the command. */
static void start_game(Pty *pty)
{
    must(pty_wait_text(pty, "ready>"), "the multiplexer did not start; is it in PATH?");
    while (pty_pump(pty, 2 * SECOND))
        continue;
    pty_type(pty, "./game\r");
    must(pty_wait_text(pty, "Esc quit"), "the game did not start");
}

/* Each press opens or closes the help. Returns the number of presses. */
static int press_keys(Pty *pty, Activity activity, Time lags[MAX_PRESSES])
{
    const int longest_pause = activity == ACTIVITY_CIRCLING ? 500 : 2000;
    Random random = {1};
    int count = 0;
    for (const Time end = clock_now() + PRESSING_TIME; count < MAX_PRESSES && clock_now() < end;) {
        bench_pump_until(pty,
                         clock_now() + random_between(&random, 100, longest_pause) * MILLISECOND);
        const Time pressed = clock_now();
        pty_type(pty, "?");
        while (!pty_pump(pty, SECOND) || bench_shows_help(pty) != (count % 2 == 0))
            must(clock_now() < pressed + LONGEST_LAG, "a key had no effect");
        lags[count++] = clock_now() - pressed;
    }
    return count;
}

static void measure(const Bench *bench, const Sshd *sshd, int multiplexer, Link link,
                    Activity activity)
{
    write_file("config", MULTIPLEXERS[multiplexer].config);
    write_game_script(bench, link, activity);
    Buffer command = {0};
    buffer_printf(&command, "cd '%s' && export LANG=C.UTF-8 PATH='%s' && exec %s",
                  bench->folder.text, getenv("PATH"), MULTIPLEXERS[multiplexer].command);
    must(!command.failed, "the command");
    const Relay relay = relay_start(sshd->port, link.shape);
    Pty *pty = sshd_connect(sshd, relay.port, (const char *[]){"-t", command.data, NULL},
                            (PtyOptions){.size = link.size});
    start_game(pty);

    const Time start = clock_now();
    const size_t before = pty->transcript.length;
    Time lags[MAX_PRESSES];
    const int presses = press_keys(pty, activity, lags);
    const double seconds = (double)(clock_now() - start) / SECOND;
    printf("| %s | %g kbit/s, %d ms | %dx%d | %s | %.0f | %.0f | %d | %.0f |\n",
           MULTIPLEXERS[multiplexer].name, link.shape.bits_per_second / 1000,
           (int)(link.shape.round_trip / MILLISECOND), link.size.cols, link.size.rows,
           activity == ACTIVITY_CIRCLING ? "circling" : "standing",
           bench_percentile(lags, presses, 50), bench_percentile(lags, presses, 100), presses,
           (double)(pty->transcript.length - before) / seconds / 1000);
    relay_stop(relay);
    pty_destroy(pty);
    buffer_free(&command);
}

/* After the map may come one multiplexer's name, and then one link's number, from 1. */
int main(int argc, char **argv)
{
    must(sshd_is_installed(), "this benchmark needs openssh-server");
    Bench bench = bench_open(argc, argv);
    bench_write_tour(&bench, TOUR_CIRCLES, TOUR_SECONDS);
    write_script("shell", "#!/bin/sh\nPS1='ready>' exec sh\n");
    const Sshd sshd = sshd_start("");
    puts("| Multiplexer | Link | Size | Player | Key to screen, median ms | Longest | Presses "
         "| kB a second |");
    puts("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (int i = 0; i < COUNT_OF(MULTIPLEXERS); i++) {
        for (int link = 0; link < COUNT_OF(LINKS); link++) {
            if ((argc > 3 && strcmp(argv[3], MULTIPLEXERS[i].name) != 0) ||
                (argc > 4 && argv[4][0] != '1' + link))
                continue;
            measure(&bench, &sshd, i, LINKS[link], ACTIVITY_CIRCLING);
            measure(&bench, &sshd, i, LINKS[link], ACTIVITY_STANDING);
        }
    }
    sshd_stop(&sshd);
    bench_close(&bench);
    return EXIT_SUCCESS;
}
