/* Visitors join an arcade, stall and are killed for a long while: does anything pile up? */
#include "config.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "bench/client.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

enum {
    SEATS = 6,
    KEYS = 8, /* as many nicknames again come as guests */
    DEFAULT_MINUTES = 60,
    REPORTS = 15,
};

#define MINUTE (60 * SECOND)
#define KEY_INTERVAL (200 * MILLISECOND)

typedef struct {
    Client client; /* its pty is NULL while the seat is empty */
    bool is_stalled;
    Time next_change, next_key;
} Seat;

typedef struct {
    Venue venue;
    Seat seats[SEATS];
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

static void join(Soak *soak, Seat *seat)
{
    static const char *const commands[] = {"room one", "room one", "room two", "daily",
                                           "daily",    "watch",    "who",      ""};
    const ShortString nickname = shortf("n%d", pick(soak, 2 * KEYS));
    seat->client =
        client_connect(&soak->venue, nickname.text, commands[pick(soak, COUNT_OF(commands))]);
    /* Some are cut off while they log in. */
    seat->next_change = within(soak, pick(soak, 4) == 0 ? 1 : 6);
    soak->joins++;
}

static void vacate(Soak *soak, Seat *seat)
{
    Pty *pty = seat->client.pty;
    pty->has_ended = waitpid(pty->child, &pty->status, WNOHANG) == pty->child;
    soak->kills += !pty->has_ended;
    soak->failures += pty->has_ended && pty->status != 0;
    soak->frames += seat->client.frames;
    pty_destroy(pty);
    *seat = (Seat){.next_change = within(soak, 24)};
}

/* A few stalls outlast the arcade's patience. */
static void change(Soak *soak, Seat *seat)
{
    if (!seat->client.pty) {
        join(soak, seat);
    } else if (pick(soak, 3) > seat->is_stalled) {
        vacate(soak, seat);
    } else {
        seat->is_stalled = !seat->is_stalled;
        soak->stalls += seat->is_stalled;
        kill(seat->client.pty->child, seat->is_stalled ? SIGSTOP : SIGCONT);
        seat->next_change = within(soak, !seat->is_stalled ? 3 : pick(soak, 8) == 0 ? 150 : 10);
    }
}

static void step(Soak *soak)
{
    static const char *const keys[] = {"w", "w", "\033[D", "\033[C", " "};
    struct pollfd watched[SEATS];
    for (int i = 0; i < SEATS; i++) {
        const Pty *pty = soak->seats[i].client.pty;
        watched[i] = (struct pollfd){.fd = pty ? pty->master : -1, .events = POLLIN};
    }
    poll(watched, SEATS, 50);
    for (int i = 0; i < SEATS; i++) {
        Seat *seat = &soak->seats[i];
        if (watched[i].revents && client_pump(&seat->client))
            seat->client.is_blind = seat->client.frames > 3;
        if (seat->client.is_blind && !seat->is_stalled && clock_now() >= seat->next_key) {
            client_type(&seat->client, keys[pick(soak, COUNT_OF(keys))]);
            seat->next_key = clock_now() + KEY_INTERVAL;
        }
        if (clock_now() >= seat->next_change)
            change(soak, seat);
    }
}

/* Returns how many ssh processes and visitors there are. */
static int report(const Soak *soak)
{
    Usage usage[ROLE_COUNT];
    int clients = 0;
    venue_measure(&soak->venue, usage);
    for (int i = 0; i < SEATS; i++)
        clients += soak->seats[i].client.pty != NULL;
    printf("| %.1f | %d, %d, %d | %d | %ld |", (double)(clock_now() - soak->start) / MINUTE,
           soak->joins, soak->kills, soak->stalls, soak->failures, soak->frames);
    for (Role role = ROLE_LISTENER; role <= ROLE_CLERK; role++)
        printf(" %ld, %d |", usage[role].private_kib, usage[role].descriptors);
    printf(" %d, %d, %d |\n", clients, usage[ROLE_SSH].processes, usage[ROLE_VISITOR].processes);
    return usage[ROLE_SSH].processes + usage[ROLE_VISITOR].processes;
}

static void churn(Soak *soak, Time length)
{
    printf("| Minutes | Joins, kills, stalls | Clients that failed | Frames "
           "| Listener: KiB, descriptors | Hall | Clerk | Clients, ssh processes, visitors |\n"
           "| --- | --- | --- | --- | --- | --- | --- | --- |\n");
    for (int i = 0; i <= REPORTS; i++) {
        while (clock_now() < soak->start + length * i / REPORTS)
            step(soak);
        report(soak);
    }
    for (int i = 0; i < SEATS; i++)
        if (soak->seats[i].client.pty)
            vacate(soak, &soak->seats[i]);
}

int main(int argc, char **argv)
{
    Bench bench = bench_open(argc, argv);
    const long minutes = argc > 3 ? strtol(argv[3], NULL, 10) : DEFAULT_MINUTES;
    for (int i = 0; i < KEYS; i++)
        client_make_key(shortf("n%d", i).text);
    Soak soak = {.venue = venue_open(&bench, 100), .random = {1}, .start = clock_now()};
    churn(&soak, minutes * MINUTE);

    poll(NULL, 0, 5000);
    const int left = report(&soak);
    const bool has_closed = venue_close(&soak.venue);
    const int orphans = venue_end_orphans();
    printf("\nProcesses left once all had gone: %d. SIGTERM ended the arcade %s. Orphans: %d.\n",
           left, has_closed ? "cleanly" : "with a fault", orphans);
    bench_close(&bench);
    return left == 0 && has_closed && orphans == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
