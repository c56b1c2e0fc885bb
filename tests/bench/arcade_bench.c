/* An arcade full of moving visitors: what each costs, the frames that they get, and their lag. */
#include "config.h"

#include <limits.h>
#include <poll.h>
#include <string.h>

#include "bench/ssh_client.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

enum {
    DEFAULT_VISITORS = 100,
    MAX_VISITORS = 500, /* each takes two descriptors, and select can watch only 1024 */
    ROOM_SIZE = 10,
    PROBES = 10, /* visitors who keep a screen, to time their keys */
    SECONDS = 30,
    MAX_PRESSES = 2 * PROBES * SECONDS,
};

#define REPEAT_INTERVAL (40 * MILLISECOND)
#define PRESS_INTERVAL (1500 * MILLISECOND)
#define STEP (2 * MILLISECOND) /* a step looks at every client, so they are not taken too often */
#define WARM_UP (5 * SECOND)
#define LOGIN_TIMEOUT (60 * SECOND)
#define EMPTY_TIME (3 * SECOND)

typedef struct {
    SshClient client;
    Time next_repeat, next_press;
    Time pressed; /* 0 unless a press has yet to show */
    bool shows_help;
} Visitor;

typedef struct {
    ArcadeServer server;
    Visitor *visitors;
    struct pollfd *watched;
    int count;
    Time lags[MAX_PRESSES];
    int presses;
} Load;

static bool is_in_room(int index)
{
    return index % 2 == 0;
}

/* Walks in circles by auto-walk and a held arrow. A probe also toggles the help now and then. */
static void act(Load *load, Visitor *visitor, bool has_output)
{
    SshClient *client = &visitor->client;
    if (has_output && ssh_client_pump(client) && visitor->pressed &&
        bench_shows_help(client->pty) != visitor->shows_help) {
        if (load->presses < MAX_PRESSES)
            load->lags[load->presses++] = clock_now() - visitor->pressed;
        visitor->shows_help = !visitor->shows_help;
        visitor->pressed = 0;
    }
    const Time now = clock_now();
    if (now >= visitor->next_repeat) {
        ssh_client_type(client, "\033[D");
        visitor->next_repeat = max_int64(visitor->next_repeat + REPEAT_INTERVAL, now);
    }
    if (now >= visitor->next_press && !visitor->pressed) {
        ssh_client_type(client, "?");
        visitor->pressed = now;
        /* The help hides the picture, so it is closed again soon. */
        visitor->next_press = now + (visitor->shows_help ? PRESS_INTERVAL : PRESS_INTERVAL / 6);
    }
}

static void run_until(Load *load, Time end)
{
    for (Time now = clock_now(); now < end; now = clock_now()) {
        poll(load->watched, (nfds_t)load->count, 0);
        for (int i = 0; i < load->count; i++)
            act(load, &load->visitors[i], load->watched[i].revents);
        clock_wait(NULL, 0, now + STEP);
    }
}

static void await_text(Load *load, const SshClient *client, const char *text)
{
    const Time deadline = clock_now() + LOGIN_TIMEOUT;
    while (!strstr(pty_text(client->pty), text)) {
        must(clock_now() < deadline, "a visitor got no game");
        run_until(load, clock_now() + 2 * STEP);
    }
}

static ShortString selected_line(const SshClient *client)
{
    const char *marker = strstr(pty_text(client->pty), "› ");
    return shortf("%.20s", marker ? marker + strlen("› ") : "");
}

/* By its text, since each release's lobby has other lines. */
static void choose(Load *load, SshClient *client, const char *line)
{
    const Time deadline = clock_now() + LOGIN_TIMEOUT;
    await_text(load, client, line);
    for (ShortString left = {""}; !strstr(selected_line(client).text, line);) {
        must(clock_now() < deadline, "the lobby's selection does not move");
        const ShortString selected = selected_line(client);
        if (selected.text[0] && strcmp(selected.text, left.text) != 0) {
            left = selected;
            ssh_client_type(client, "\033[B");
        }
        run_until(load, clock_now() + 10 * STEP);
    }
    ssh_client_type(client, "\r");
}

static void connect_visitor(Load *load)
{
    const int index = load->count++;
    SshClient *client = &load->visitors[index].client;
    const ShortString command = shortf("room r%d", index / 2 / ROOM_SIZE);
    load->visitors[index] = (Visitor){ssh_client_connect(&load->server, shortf("n%d", index).text,
                                                         is_in_room(index) ? command.text : ""),
                                      .next_repeat = NEVER, .next_press = NEVER};
    load->watched[index] = (struct pollfd){.fd = client->pty->master, .events = POLLIN};
    if (is_in_room(index)) {
        await_text(load, client, "Room r");
    } else {
        choose(load, client, "The campaign");
        await_text(load, client, "Settings...");
    }
    client->skips_screen = index >= PROBES;
}

static void start_moving(Load *load)
{
    const Time start = clock_now();
    for (int i = 0; i < load->count; i++) {
        Visitor *visitor = &load->visitors[i];
        ssh_client_type(&visitor->client, is_in_room(i) ? "r" : "\rr");
        visitor->next_repeat = start + REPEAT_INTERVAL * i / load->count;
        if (i < PROBES)
            visitor->next_press = start + WARM_UP + PRESS_INTERVAL * i / PROBES;
    }
    run_until(load, start + WARM_UP);
    for (int i = 0; i < load->count; i++)
        load->visitors[i].client.frames = load->visitors[i].client.bytes = 0;
}

static Usage total_of(const Usage usage[ROLE_COUNT])
{
    Usage total = {0};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        total.cpu += usage[role].cpu;
        total.proportional_kib += usage[role].proportional_kib;
    }
    return total;
}

static void print_cost(const char *name, Usage before, Usage after, Time length, int visitors)
{
    printf("| Share of a core and proportional memory each: %s | %.2f%%, %.2f MiB |\n", name,
           100.0 * (double)(after.cpu - before.cpu) / (double)length / visitors,
           (double)after.proportional_kib / 1024 / visitors);
}

static void print_frames(const Load *load, bool in_rooms)
{
    long frames = 0;
    long bytes = 0;
    long fewest = LONG_MAX;
    int count = 0;
    for (int i = 0; i < load->count; i++) {
        const SshClient *client = &load->visitors[i].client;
        if (is_in_room(i) != in_rooms)
            continue;
        frames += client->frames;
        bytes += client->bytes;
        fewest = client->frames < fewest ? client->frames : fewest;
        count++;
    }
    must(frames > 0, "no frames arrived");
    printf("| %s: frames a second, mean and least; bytes a frame | %.1f, %.1f; %ld |\n",
           in_rooms ? "In rooms" : "Alone", (double)frames / count / (double)SECONDS,
           (double)fewest / (double)SECONDS, bytes / frames);
}

static void measure(Load *load)
{
    Usage before[ROLE_COUNT];
    Usage after[ROLE_COUNT];
    const Time start = clock_now();
    arcade_server_measure_cpu(&load->server, before);
    run_until(load, start + SECONDS * SECOND);
    const Time length = clock_now() - start;
    arcade_server_measure(&load->server, after);
    must(after[ROLE_CLIENT].processes == load->count, "a visitor was lost");

    printf("| %d moving visitors at 80x24 | |\n| --- | --- |\n", load->count);
    print_cost("all", total_of(before), total_of(after), length, load->count);
    print_cost("visitors", before[ROLE_CLIENT], after[ROLE_CLIENT], length, load->count);
    print_cost("ssh processes", before[ROLE_SSH], after[ROLE_SSH], length, load->count);
    print_cost("game server", before[ROLE_GAME_SERVER], after[ROLE_GAME_SERVER], length,
               load->count);
    print_frames(load, true);
    print_frames(load, false);
    printf("| Key to screen over %d presses: median, 95th percentile | %.0f ms, %.0f ms |\n",
           load->presses, bench_percentile(load->lags, load->presses, 50),
           bench_percentile(load->lags, load->presses, 95));
}

static void measure_empty(const ArcadeServer *server)
{
    Usage before[ROLE_COUNT];
    Usage after[ROLE_COUNT];
    clock_wait(NULL, 0, clock_now() + EMPTY_TIME);
    arcade_server_measure_cpu(server, before);
    clock_wait(NULL, 0, clock_now() + EMPTY_TIME);
    arcade_server_measure_cpu(server, after);
    printf("| Processor time in %d s, once all have gone | %ld microseconds |\n",
           (int)(EMPTY_TIME / SECOND), (long)(total_of(after).cpu - total_of(before).cpu));
}

int main(int argc, char **argv)
{
    static Load load;
    Bench bench = bench_open(argc, argv);
    const int count = argc > 3 ? (int)strtol(argv[3], NULL, 10) : DEFAULT_VISITORS;
    must(count >= 2 && count <= MAX_VISITORS, "from 2 to 500 visitors");
    load.visitors = calloc((size_t)count, sizeof *load.visitors);
    load.watched = calloc((size_t)count, sizeof *load.watched);
    must(load.visitors && load.watched, "calloc");
    load.server = arcade_server_start(&bench, count, NULL);
    while (load.count < count)
        connect_visitor(&load);
    start_moving(&load);
    measure(&load);

    for (int i = 0; i < count; i++)
        pty_destroy(load.visitors[i].client.pty);
    measure_empty(&load.server);
    const bool has_closed = arcade_server_stop(&load.server);
    free(load.visitors);
    free(load.watched);
    bench_close(&bench);
    return has_closed ? EXIT_SUCCESS : EXIT_FAILURE;
}
