/* Visitors join an arcade, talk, stall and are killed for a long while, and the arcade is reloaded:
 * does anything pile up, and is any time lost? */
#include "config.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "bench/soak_runner.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

enum {
    SLOTS = 6,
    KEYS = 8, /* as many nicknames again come as guests */
    DEFAULT_MINUTES = 60,
    REPORTS = 15,
    RELOAD_SECONDS = 20,   /* at most, between two */
    KEYS_PER_LINE = 10,    /* in a room: keys pressed for each line that is said */
    LASTING_PROCESSES = 4, /* the listener, the two servers and the launcher */
};

#define MINUTE (60 * SECOND)
#define KEY_INTERVAL (200 * MILLISECOND)

typedef struct {
    SshClient client; /* its pty is NULL while the slot is empty */
    bool is_stalled, is_in_room;
    Time next_change, next_key;
} Slot;

typedef struct {
    const Bench *bench;
    ArcadeServer server;
    SoakRunner runner;
    Slot slots[SLOTS];
    Random random;
    Time start, end, next_reload;
    int joins, kills, stalls, lines, failures, failed_reloads;
    long frames;
} Soak;

static int pick(Soak *soak, int count)
{
    return random_below(&soak->random, count);
}

static Time within(Soak *soak, int seconds)
{
    return clock_now() + pick(soak, seconds * 1000) * MILLISECOND;
}

static void join(Soak *soak, Slot *slot)
{
    static const char *const commands[] = {"room one", "room one", "room two", "daily",
                                           "daily",    "watch",    "who",      ""};
    const ShortString nickname = shortf("n%d", pick(soak, 2 * KEYS));
    const char *command = commands[pick(soak, COUNT_OF(commands))];
    slot->client = ssh_client_connect(&soak->server, nickname.text, command);
    slot->is_in_room = strstr(command, "room") != NULL;
    /* Some are cut off while they log in. */
    slot->next_change = within(soak, pick(soak, 4) == 0 ? 1 : 6);
    soak->joins++;
}

static void disconnect(Soak *soak, Slot *slot)
{
    Pty *pty = slot->client.pty;
    pty->has_ended = waitpid(pty->child, &pty->status, WNOHANG) == pty->child;
    soak->kills += !pty->has_ended;
    soak->failures += pty->has_ended && pty->status != 0;
    soak->frames += slot->client.frames;
    pty_destroy(pty);
    *slot = (Slot){.next_change = within(soak, 24)};
}

/* A few stalls outlast the arcade's timeout. */
static void change(Soak *soak, Slot *slot)
{
    if (!slot->client.pty) {
        join(soak, slot);
    } else if (pick(soak, 3) > slot->is_stalled) {
        disconnect(soak, slot);
    } else {
        slot->is_stalled = !slot->is_stalled;
        soak->stalls += slot->is_stalled;
        kill(slot->client.pty->child, slot->is_stalled ? SIGSTOP : SIGCONT);
        slot->next_change = within(soak, !slot->is_stalled ? 3 : pick(soak, 8) == 0 ? 150 : 10);
    }
}

static void type_something(Soak *soak, Slot *slot)
{
    static const char *const keys[] = {"w", "w", "\033[D", "\033[C", " "};
    const bool talks = slot->is_in_room && pick(soak, KEYS_PER_LINE) == 0;
    ssh_client_type(&slot->client, talks ? "tover here\r" : keys[pick(soak, COUNT_OF(keys))]);
    soak->lines += talks;
    slot->next_key = clock_now() + KEY_INTERVAL;
}

static void step(Soak *soak)
{
    struct pollfd watched[SLOTS];
    for (int i = 0; i < SLOTS; i++) {
        const Pty *pty = soak->slots[i].client.pty;
        watched[i] = (struct pollfd){.fd = pty ? pty->master : -1, .events = POLLIN};
    }
    poll(watched, SLOTS, 50);
    for (int i = 0; i < SLOTS; i++) {
        Slot *slot = &soak->slots[i];
        if (watched[i].revents && ssh_client_pump(&slot->client))
            slot->client.skips_screen = slot->client.frames > 3;
        if (slot->client.skips_screen && !slot->is_stalled && clock_now() >= slot->next_key)
            type_something(soak, slot);
        if (clock_now() >= slot->next_change)
            change(soak, slot);
    }
    soak_runner_step(&soak->runner, &soak->server, clock_now() < soak->end);
    if (clock_now() >= soak->next_reload) {
        soak->failed_reloads += !arcade_server_reload(&soak->server, soak->bench);
        soak->next_reload = within(soak, RELOAD_SECONDS);
    }
}

/* Returns how many processes there are beyond those of an empty arcade. */
static int report(const Soak *soak)
{
    Usage usage[ROLE_COUNT];
    int clients = 0;
    arcade_server_measure(&soak->server, usage);
    for (int i = 0; i < SLOTS; i++)
        clients += soak->slots[i].client.pty != NULL;
    printf("| %.1f | %d, %d, %d, %d, %d | %d | %ld |", (double)(clock_now() - soak->start) / MINUTE,
           soak->joins, soak->kills, soak->stalls, soak->lines, soak->server.reloads,
           soak->failures, soak->frames);
    for (Role role = ROLE_LISTENER; role <= ROLE_DB_SERVER; role++)
        printf(" %ld, %d |", usage[role].private_kib, usage[role].descriptors);
    const int processes = arcade_server_count_processes(&soak->server);
    printf(" %d, %d |\n", clients + (soak->runner.client.pty != NULL), processes);
    fflush(stdout);
    return processes - LASTING_PROCESSES;
}

static void churn(Soak *soak)
{
    printf("| Minutes | Joins, kills, stalls, lines, reloads | Clients that failed | Frames "
           "| Listener: KiB, descriptors | Game server | Database server | Clients, processes |\n"
           "| --- | --- | --- | --- | --- | --- | --- | --- |\n");
    for (int i = 0; i <= REPORTS; i++) {
        while (clock_now() < soak->start + (soak->end - soak->start) * i / REPORTS)
            step(soak);
        report(soak);
    }
    while (soak->runner.client.pty)
        step(soak);
    for (int i = 0; i < SLOTS; i++)
        if (soak->slots[i].client.pty)
            disconnect(soak, &soak->slots[i]);
}

int main(int argc, char **argv)
{
    Bench bench = bench_open(argc, argv);
    const long minutes = argc > 3 ? strtol(argv[3], NULL, 10) : DEFAULT_MINUTES;
    for (int i = 0; i < KEYS; i++)
        ssh_client_make_key(shortf("n%d", i).text);
    soak_runner_write_map();
    Soak soak = {.bench = &bench,
                 .server = arcade_server_start(bench.program.text, 100, SOAK_MAPS_OPTION),
                 .random = {1},
                 .start = clock_now()};
    soak.end = soak.start + minutes * MINUTE;
    /* A reload would hide a leak, so the first half has none. */
    soak.next_reload = (soak.start + soak.end) / 2;
    churn(&soak);

    poll(NULL, 0, 5000);
    const int left = report(&soak);
    const bool has_closed = arcade_server_stop(&soak.server);
    const int orphans = arcade_server_kill_orphans();
    printf("\nProcesses left once all had gone: %d. SIGTERM ended the arcade %s. Orphans: %d.\n",
           left, has_closed ? "cleanly" : "with a fault", orphans);
    const SoakRunner *runner = &soak.runner;
    const int stored = soak_runner_count_stored();
    printf("Runs: %d. Shown as saved: %d, %d of them across a reload. In the database: %d. "
           "Failed reloads: %d.\n",
           runner->started, runner->saved, runner->saved_across_reload, stored,
           soak.failed_reloads);
    bench_close(&bench);
    const bool lost_nothing = runner->saved == runner->started && stored == runner->saved;
    return left == 0 && has_closed && orphans == 0 && lost_nothing && soak.failed_reloads == 0
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
