/* How long one visitor's autosaves wait while the database server verifies others' runs. */
#include "config.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/common.h"
#include "campaign/descent_bot.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/term/clock.h"
#include "server/client/db_storage.h"
#include "server/db/db_server.h"
#include "server/sandbox.h"

#define SAVE_INTERVAL (2 * MILLISECOND)
#define IDLE_TIME SECOND

enum {
    MAX_RUNNERS = 8,
    MAX_SAMPLES = 100000,
    BYTES_PER_COMMAND = 11, /* of those in longest_run */
};

static void require(bool ok, const char *what)
{
    if (!ok)
        exit((int)print_error("cannot %s", what));
}

static void log_in(DbStorage *storage, int logins)
{
    static int count;
    Login login = {.user = name_of(shortf("n%d", ++count).text)};
    int ends[2];
    SET_TEXT(login.key.text, login.user.text);
    require(socket_pair(SOCK_STREAM, ends) && send_fds(logins, &login, sizeof login, &ends[0], 1) &&
                db_storage_open(storage, ends[1]),
            "log in");
    close(ends[0]);
}

/* Returns how long the answer took. */
static Time autosave(DbStorage *saver, WriteKind kind)
{
    const Write write = {
        kind, {STORED_SAVE, {"m"}, 0}, .checksum = 1, .expected = kind != WRITE_SAVE};
    const Time start = clock_now();
    WriteStatus status = saver->base.write(&saver->base, &write, span_of("600 100 0 0 0\nend 1\n"));
    while (status == WRITE_PENDING) {
        poll(&(struct pollfd){saver->channel.socket, POLLIN, 0}, 1, -1);
        status = saver->base.poll(&saver->base);
    }
    require(status == WRITE_DONE, "save");
    return clock_now() - start;
}

static bool is_any_pending(DbStorage *runners, int count)
{
    bool is_pending = false;
    for (int i = 0; i < count; i++) {
        const WriteStatus status = runners[i].base.poll(&runners[i].base);
        require(status == WRITE_PENDING || status == WRITE_DONE, "store a run");
        is_pending |= status == WRITE_PENDING;
    }
    return is_pending;
}

static void measure(const char *title, int logins, int runner_count, Span run)
{
    static DbStorage saver, runners[MAX_RUNNERS];
    static Time waits[MAX_SAMPLES];
    int count = 0;
    log_in(&saver, logins);
    autosave(&saver, WRITE_SAVE);
    for (int i = 0; i < runner_count; i++)
        log_in(&runners[i], logins);
    const Time start = clock_now();
    for (int i = 0; i < runner_count; i++)
        runners[i].base.write(&runners[i].base, &(Write){WRITE_RUN, .run.is_over = true}, run);
    while (count < MAX_SAMPLES && (runner_count ? is_any_pending(runners, runner_count)
                                                : clock_now() < start + IDLE_TIME)) {
        waits[count++] = autosave(&saver, WRITE_SAVE_APPEND);
        clock_wait(NULL, 0, clock_now() + SAVE_INTERVAL);
    }
    printf("%-28s %8.2f %7.2f %8.1f %8.1f %8.1f\n", title, (double)run.length / (1 << 20),
           (double)(clock_now() - start) / SECOND, bench_percentile(waits, count, 50),
           bench_percentile(waits, count, 99), bench_percentile(waits, count, 100));
    for (int i = 0; i < runner_count; i++)
        db_storage_close(&runners[i]);
    db_storage_close(&saver);
}

/* Hours of steering with the mouse at the start of today's try, up to the limit on a recording. */
static Buffer longest_run(Assets *assets, Match *match)
{
    Buffer text = {0};
    Recording *recording = &match->recording;
    Map *map = loader_load(&assets->loader, map_id_daily_descent(clock_today()));
    require(map && match_start(match, map, match_config_solo(map, DIFFICULTY_NORMAL)), "load");
    for (int i = 0; i < (MAX_RECORDING_BYTES - 1000) / BYTES_PER_COMMAND; i++)
        recording_add(recording, (Command){.turn = i % 2 ? 10 : -1}, 1);
    recording_format(recording, &text);
    return text;
}

int main(int argc, char **argv)
{
    static Assets assets;
    static DescentLog log;
    Bench bench = bench_open(argc, argv);
    int logins[2];
    int welcomes[2];
    require(assets_load(&assets, bench.data_dir, NULL) == STATUS_SUCCESS &&
                socket_pair(SOCK_DGRAM, logins) && socket_pair(SOCK_STREAM, welcomes),
            "start");
    if (fork() == 0) {
        sandbox_keep_only((const int[]){logins[0], welcomes[0]}, 2);
        _exit((int)db_server_run(&(ServerConfig){.state = {"."}, .max_visitors = 2 * MAX_RUNNERS},
                                 &assets, logins[0], welcomes[0]));
    }
    Match *match = descent_bot_win(&assets.loader.base, &log);
    Buffer won = {0};
    recording_format(&match->recording, &won);
    Buffer longest = longest_run(&assets, match);
    printf("%-28s %8s %7s %8s %8s %8s\n", "An autosave's wait, in ms", "MiB", "seconds", "median",
           "99%", "longest");
    measure("nothing to verify", logins[1], 0, (Span){0});
    measure("a won descent", logins[1], 1, buffer_span(&won));
    measure("eight at once", logins[1], MAX_RUNNERS, buffer_span(&won));
    measure("the longest recording", logins[1], 1, buffer_span(&longest));
    close(welcomes[1]);
    wait(NULL);
    buffer_free(&won);
    buffer_free(&longest);
    match_destroy(match);
    bench_close(&bench);
    return 0;
}
