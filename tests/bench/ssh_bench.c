/* Plays a tour through a real sshd behind a slow link: frame rate, lag and picture quality. */
#include "config.h"

#include <string.h>
#include <unistd.h>

#include "bench/common.h"
#include "bench/fight.h"
#include "bench/playback.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/game/ticks.h"
#include "cub3d/term/clock.h"
#include "support/must.h"
#include "support/relay.h"
#include "support/sshd.h"

/* The picture is measured on four circles, and then keys are pressed while the tour goes on. */
#define WARM_UP (3 * SECOND)
#define MEASURED (8 * SECOND)
#define SILENCE (1500 * MILLISECOND)
#define PRESSING_LIMIT (40 * SECOND)

enum {
    PRESSES = 40,
    TOUR_SECONDS = 90,
    SHORT_TOUR_SECONDS = 4,
    MAX_ARRIVALS = 1 << 18,
};

typedef struct {
    LinkShape shape;
    Size size;
} Link;

static const Link LINKS[] = {
    {{10e6, 50 * MILLISECOND}, {200, 50}},  {{1e6, 50 * MILLISECOND}, {80, 24}},
    {{1e6, 50 * MILLISECOND}, {200, 50}},   {{256e3, 150 * MILLISECOND}, {80, 24}},
    {{10e6, 50 * MILLISECOND}, {400, 100}},
};

/* Two keys, of which the first brings something on to the screen and the second takes it off. */
typedef struct {
    const char *keys[2];
    bool (*is_shown)(Pty *);
} Toggle;

static bool shows_descent_note(Pty *pty)
{
    return strstr(pty_text(pty), "One life") != NULL;
}

static const Toggle HELP = {{"?", "?"}, bench_shows_help};
static const Toggle MENU_LINE = {{"j", "k"}, shows_descent_note};

typedef enum {
    SHOW_TOUR,
    SHOW_FIGHT,
    SHOW_DESCENT,
    SHOW_TITLE,
    SHOW_COUNT,
} Show;

static const char *const SHOW_FLAGS[SHOW_COUNT] = {[SHOW_TOUR] = "--replay tour.rec",
                                                   [SHOW_FIGHT] = "--replay fight.rec",
                                                   [SHOW_DESCENT] = "--replay descent.rec",
                                                   [SHOW_TITLE] = ""};

typedef struct {
    const char *name;
    int link_count;
    TourKind tour;
    const char *ssh_flags, *game_flags;
    const char *tmux_config; /* NULL for no tmux */
    Show show;
} Trial;

#define TMUX "set -g status off; set -as terminal-features ',*:RGB'\n"

static const Trial TRIALS[] = {
    {"default", 5, TOUR_CIRCLES, "-t", "", NULL, SHOW_TOUR},
    {"corridors", 4, TOUR_CORRIDORS, "-t", "", NULL, SHOW_TOUR},
    {"ssh-C", 4, TOUR_CIRCLES, "-tC", "", NULL, SHOW_TOUR},
    {"curses", 4, TOUR_CIRCLES, "-t", "--painter=curses", NULL, SHOW_TOUR},
    {"tmux-passthrough", 4, TOUR_CIRCLES, "-t", "", TMUX "set -g allow-passthrough on\n",
     SHOW_TOUR},
    {"tmux", 4, TOUR_CIRCLES, "-t", "", TMUX, SHOW_TOUR},
    {"fight", 4, TOUR_CIRCLES, "-t", "", NULL, SHOW_FIGHT},
    {"descent", 4, TOUR_CIRCLES, "-t", "", NULL, SHOW_DESCENT},
    {"title", 4, TOUR_CIRCLES, "-t", "", NULL, SHOW_TITLE},
};

static Buffer remote_command(const Bench *bench, const Trial *trial)
{
    Buffer command = {0};
    buffer_printf(&command, "cd '%s' && exec ", bench->folder.text);
    if (trial->tmux_config) {
        FILE *config = fopen("tmux.conf", "w");
        must(config && fprintf(config, "%sset -g exit-unattached on\n", trial->tmux_config) > 0 &&
                 fclose(config) == 0,
             "tmux.conf");
        buffer_printf(&command, "tmux -u -f tmux.conf -S tmux-%lld new ", (long long)clock_now());
    }
    buffer_printf(&command, "'%s' --no-config --no-minimap %s %s", bench->program.text,
                  SHOW_FLAGS[trial->show], trial->game_flags);
    return command;
}

static bool pump(Pty *pty)
{
    return pty_pump(pty, 10 * MILLISECOND);
}

static size_t watch(Pty *pty, Arrival *arrivals)
{
    must(pty_wait_output(pty, "\033[?1049h"), "the game did not start");
    const Time start = clock_now();
    size_t count = 0;
    while (clock_now() < start + WARM_UP + MEASURED && count < MAX_ARRIVALS)
        if (pump(pty))
            arrivals[count++] = (Arrival){clock_now() - start, pty->transcript.length};
    return count;
}

/* Each press comes at a random moment of a frame. Returns their number. */
static int press_keys(Pty *pty, const Toggle *toggle, Time lags[PRESSES])
{
    Random random = {1};
    const Time limit = clock_now() + PRESSING_LIMIT;
    int count = 0;
    for (; count < PRESSES && clock_now() < limit; count++) {
        bench_pump_until(pty, clock_now() + random_between(&random, 100, 250) * MILLISECOND);
        const Time pressed = clock_now();
        pty_type(pty, toggle->keys[count % 2]);
        while (!pump(pty) || toggle->is_shown(pty) != (count % 2 == 0))
            must(clock_now() < limit + PRESSING_LIMIT, "a key had no effect");
        lags[count] = clock_now() - pressed;
    }
    return count;
}

typedef struct {
    Relay relay;
    Pty *pty;
} Connection;

static Connection connect_to_game(const Bench *bench, const Sshd *sshd, const Trial *trial,
                                  Link link)
{
    const Relay relay = relay_start(sshd->port, link.shape);
    Buffer command = remote_command(bench, trial);
    Pty *pty =
        sshd_connect(sshd, relay.port, (const char *[]){trial->ssh_flags, command.data, NULL},
                     (PtyOptions){.size = link.size});
    buffer_free(&command);
    return (Connection){relay, pty};
}

static Connection connect_to_tour(const Bench *bench, const Sshd *sshd, const Trial *trial,
                                  Link link, int seconds)
{
    bench_write_tour(bench, trial->tour, seconds);
    return connect_to_game(bench, sshd, trial, link);
}

/* From the last frame of a tour to the last byte. Only an exact picture brings silence. */
static Time time_to_rest(Connection connection)
{
    must(pty_wait_text(connection.pty, "End of the replay"), "the tour did not end");
    const Time stopped = clock_now();
    Time last_byte = stopped;
    while (clock_now() < last_byte + SILENCE) {
        if (pty_pump(connection.pty, SILENCE))
            last_byte = clock_now();
        must(last_byte < stopped + PRESSING_LIMIT, "the game did not fall silent");
    }
    relay_stop(connection.relay);
    pty_destroy(connection.pty);
    return last_byte - stopped;
}

static void print_row(const Trial *trial, Link link, double frames_per_second, Time *lags,
                      int presses)
{
    printf("| %s | %g kbit/s, %d ms | %dx%d | %.1f | %.0f | %.0f | %d |", trial->name,
           link.shape.bits_per_second / 1000, (int)(link.shape.round_trip / MILLISECOND),
           link.size.cols, link.size.rows, frames_per_second, bench_percentile(lags, presses, 50),
           bench_percentile(lags, presses, 95), presses);
}

static void measure_tour(const Bench *bench, const Sshd *sshd, const Trial *trial, Link link)
{
    static Arrival arrivals[MAX_ARRIVALS];
    const Time to_rest =
        time_to_rest(connect_to_tour(bench, sshd, trial, link, SHORT_TOUR_SECONDS));
    const Connection connection = connect_to_tour(bench, sshd, trial, link, TOUR_SECONDS);
    Pty *pty = connection.pty;
    const size_t arrival_count = watch(pty, arrivals);
    Time lags[PRESSES];
    const int presses = press_keys(pty, &HELP, lags);
    relay_stop(connection.relay);

    const PlaybackStats stats =
        playback_measure(&(Capture){bench->scene, trial->tour, link.size, &pty->transcript,
                                    arrivals, arrival_count, WARM_UP, WARM_UP + MEASURED});
    print_row(trial, link, stats.frames_per_second, lags, presses);
    printf(" %.1f | %.0f | %.2f |\n", stats.psnr, stats.bytes_per_second / 1000,
           (double)to_rest / SECOND);
    pty_destroy(pty);
}

/* A frame ends in a status query, which without a picture before it is only a ping. */
static int count_frames(const char *bytes)
{
    static const char query[] = "\033[5n";
    int frames = 0;
    for (const char *end; (end = strstr(bytes, query)); bytes = end + sizeof query - 1)
        frames += (size_t)(end - bytes) > 2 * sizeof query;
    return frames;
}

/* Takes a replay to one seek before a stretch, and lets it play up to there. */
static void play_up_to(Pty *pty, Stretch stretch)
{
    const int seeks = stretch.seeks - 1;
    pty_type(pty, " \177"); /* pause, and back to the start */
    for (int i = 0; i < seeks; i++)
        pty_type(pty, "\033[C");
    const ShortString badge =
        shortf("Replay %s /", ticks_as_clock((int64_t)seeks * FIGHT_SEEK_TICKS).text);
    must(pty_wait_text(pty, badge.text), "the replay did not seek");
    pty_type(pty, " ");
    bench_pump_until(pty, clock_now() + FIGHT_SEEK_TICKS * SECOND / TICKS_PER_SECOND);
}

/* The fights and the title have no exact picture to be compared with. */
static void measure_lag(const Bench *bench, const Sshd *sshd, const Trial *trial, Link link,
                        Stretch stretch)
{
    const Connection connection = connect_to_game(bench, sshd, trial, link);
    Pty *pty = connection.pty;
    must(pty_wait_output(pty, "\033[?1049h"), "the game did not start");
    bench_pump_until(pty, clock_now() + WARM_UP);
    if (trial->show == SHOW_DESCENT)
        play_up_to(pty, stretch);
    const size_t before = pty->transcript.length;
    bench_pump_until(pty, clock_now() + MEASURED);
    const double seconds = (double)MEASURED / SECOND;
    const double bytes = (double)(pty->transcript.length - before);
    const int frames = count_frames(pty->transcript.data + before);
    if (trial->show == SHOW_DESCENT)
        play_up_to(pty, stretch);
    Time lags[PRESSES];
    const int presses = press_keys(pty, trial->show == SHOW_TITLE ? &MENU_LINE : &HELP, lags);
    relay_stop(connection.relay);
    print_row(trial, link, frames / seconds, lags, presses);
    printf(" - | %.0f | - |\n", bytes / seconds / 1000);
    pty_destroy(pty);
}

/* `only` is the number of one link, or 0 for all. */
static void run_trial(const Bench *bench, const Sshd *sshd, const Trial *trial, int only)
{
    const Stretch stretch = trial->show == SHOW_DESCENT ? fight_write_descent(bench) : (Stretch){0};
    if (trial->show == SHOW_DESCENT)
        fprintf(stderr, "The busiest stretch is on floor %d, with %.1f things.\n", stretch.depth,
                stretch.things);
    if (trial->show == SHOW_FIGHT)
        fight_write(bench);
    for (int link = 0; link < trial->link_count; link++) {
        if (only != 0 && only != link + 1)
            continue;
        if (trial->show == SHOW_TOUR)
            measure_tour(bench, sshd, trial, LINKS[link]);
        else
            measure_lag(bench, sshd, trial, LINKS[link], stretch);
    }
}

/* After the map may come one trial's name, and then one link's number, from 1. */
int main(int argc, char **argv)
{
    must(sshd_is_installed(), "this benchmark needs openssh-server");
    Bench bench = bench_open(argc, argv);
    const Sshd sshd = sshd_start("");
    puts("| Trial | Link | Size | Frames a second | Key to screen, median ms | 95th percentile "
         "| Presses | PSNR, dB | kB a second | Exact at rest after, s |");
    puts("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for (int i = 0; i < COUNT_OF(TRIALS); i++)
        if (argc <= 3 || strcmp(argv[3], TRIALS[i].name) == 0)
            run_trial(&bench, &sshd, &TRIALS[i], argc > 4 ? argv[4][0] - '0' : 0);
    sshd_stop(&sshd);
    bench_close(&bench);
    return EXIT_SUCCESS;
}
