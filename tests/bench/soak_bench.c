/* Visitors join an arcade, stall and are killed for a long while: does anything pile up? */
#include "config.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "bench/ssh_client.h"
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
};

#define MINUTE (60 * SECOND)
#define KEY_INTERVAL (200 * MILLISECOND)

typedef struct {
    SshClient client; /* its pty is NULL while the slot is empty */
    bool is_stalled;
    Time next_change, next_key;
} Slot;

typedef struct {
    ArcadeServer server;
    Slot slots[SLOTS];
    Random random;
    Time start;
    int joins, kills, stalls, failures;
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
    slot->client =
        ssh_client_connect(&soak->server, nickname.text, commands[pick(soak, COUNT_OF(commands))]);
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

static void step(Soak *soak)
{
    static const char *const keys[] = {"w", "w", "\033[D", "\033[C", " "};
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
        if (slot->client.skips_screen && !slot->is_stalled && clock_now() >= slot->next_key) {
            ssh_client_type(&slot->client, keys[pick(soak, COUNT_OF(keys))]);
            slot->next_key = clock_now() + KEY_INTERVAL;
        }
        if (clock_now() >= slot->next_change)
            change(soak, slot);
    }
}

/* Returns how many ssh processes and visitors there are. */
static int report(const Soak *soak)
{
    Usage usage[ROLE_COUNT];
    int clients = 0;
    arcade_server_measure(&soak->server, usage);
    for (int i = 0; i < SLOTS; i++)
        clients += soak->slots[i].client.pty != NULL;
    printf("| %.1f | %d, %d, %d | %d | %ld |", (double)(clock_now() - soak->start) / MINUTE,
           soak->joins, soak->kills, soak->stalls, soak->failures, soak->frames);
    for (Role role = ROLE_LISTENER; role <= ROLE_DB_SERVER; role++)
        printf(" %ld, %d |", usage[role].private_kib, usage[role].descriptors);
    printf(" %d, %d, %d |\n", clients, usage[ROLE_SSH].processes, usage[ROLE_CLIENT].processes);
    return usage[ROLE_SSH].processes + usage[ROLE_CLIENT].processes;
}

static void churn(Soak *soak, Time length)
{
    printf("| Minutes | Joins, kills, stalls | Clients that failed | Frames "
           "| Listener: KiB, descriptors | Game server | Database server | Clients, ssh processes, "
           "visitors |\n"
           "| --- | --- | --- | --- | --- | --- | --- | --- |\n");
    for (int i = 0; i <= REPORTS; i++) {
        while (clock_now() < soak->start + length * i / REPORTS)
            step(soak);
        report(soak);
    }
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
    Soak soak = {.server = arcade_server_start(&bench, 100), .random = {1}, .start = clock_now()};
    churn(&soak, minutes * MINUTE);

    poll(NULL, 0, 5000);
    const int left = report(&soak);
    const bool has_closed = arcade_server_stop(&soak.server);
    const int orphans = arcade_server_kill_orphans();
    printf("\nProcesses left once all had gone: %d. SIGTERM ended the arcade %s. Orphans: %d.\n",
           left, has_closed ? "cleanly" : "with a fault", orphans);
    bench_close(&bench);
    return left == 0 && has_closed && orphans == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
