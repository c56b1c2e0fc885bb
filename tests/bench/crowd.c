/* Scripted visitors who play in an arcade, of this build or of a release. */
#include "config.h"

#include "bench/crowd.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

enum {
    SMALLEST_ROOM = 4, /* that no bot joins */
    SCRIPT_KEYS = 100,
};

#define KEY_INTERVAL (40 * MILLISECOND)
#define PRESS_INTERVAL (1500 * MILLISECOND)
#define STEP (2 * MILLISECOND) /* a step looks at every client, so they are not taken too often */
#define LOGIN_TIMEOUT (60 * SECOND)

#define MARKER "› "
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

/*
 * Few visitors keep a screen, so the script must suit any state of the game. Enter takes a relic,
 * or starts again after a fall. S and then R leave auto-walk on, whatever it was. The rest is a
 * held arrow, so that no wall stops the picture. In the descent a visitor also turns the other way,
 * to get about, and fires and opens doors.
 */
static const char *next_key(Visitor *visitor)
{
    const int step = visitor->keys_typed % SCRIPT_KEYS;
    const int round = visitor->keys_typed++ / SCRIPT_KEYS;
    if (step < 3)
        return (const char *[]){"\r", "s", "r"}[step];
    if (visitor->activity != ACTIVITY_DESCENT)
        return LEFT;
    if (step % 5 == 0)
        return step % 20 == 10 ? "f" : " ";
    return step / (12 + round % 5 * 4) % 2 ? RIGHT : LEFT;
}

static void note_lag(Crowd *crowd, Visitor *visitor)
{
    if (crowd->presses < CROWD_MAX_PRESSES)
        crowd->lags[crowd->presses++] = clock_now() - visitor->pressed;
    visitor->shows_help = !visitor->shows_help;
    visitor->pressed = 0;
    /* A pause ends auto-walk. */
    if (visitor->activity != ACTIVITY_TAG)
        visitor->keys_typed += (SCRIPT_KEYS - visitor->keys_typed % SCRIPT_KEYS) % SCRIPT_KEYS;
}

static void act(Crowd *crowd, Visitor *visitor, bool has_output)
{
    SshClient *client = &visitor->client;
    if (has_output && ssh_client_pump(client) && visitor->pressed &&
        bench_shows_help(client->pty) != visitor->shows_help)
        note_lag(crowd, visitor);
    const Time now = clock_now();
    /* The help pauses a solo game, and a move would close it. */
    const bool is_paused =
        visitor->activity != ACTIVITY_TAG && (visitor->pressed || visitor->shows_help);
    if (now >= visitor->next_key && !is_paused) {
        ssh_client_type(client, next_key(visitor));
        visitor->next_key = max_int64(visitor->next_key + KEY_INTERVAL, now);
    }
    if (now >= visitor->next_press && !visitor->pressed) {
        ssh_client_type(client, "?");
        visitor->pressed = now;
        /* The help hides the picture, so it is closed again soon. */
        visitor->next_press = now + (visitor->shows_help ? PRESS_INTERVAL : PRESS_INTERVAL / 6);
    }
}

void crowd_run(Crowd *crowds, int count, Time end)
{
    for (Time now = clock_now(); now < end; now = clock_now()) {
        for (Crowd *crowd = crowds; crowd < crowds + count; crowd++) {
            poll(crowd->watched, (nfds_t)crowd->count, 0);
            for (int i = 0; i < crowd->count; i++)
                act(crowd, &crowd->visitors[i], crowd->watched[i].revents);
        }
        clock_wait(NULL, 0, now + STEP);
    }
}

static bool shows(const SshClient *client, const char *text)
{
    return strstr(pty_text(client->pty), text) != NULL;
}

static void wait_a_step(Crowd *crowd, const SshClient *client, Time deadline)
{
    if (clock_now() >= deadline)
        fputs(pty_text(client->pty), stderr);
    must(clock_now() < deadline, "a visitor got no further than that screen");
    crowd_run(crowd, 1, clock_now() + 2 * STEP);
}

static void await_text(Crowd *crowd, const SshClient *client, const char *text, bool is_shown)
{
    for (const Time deadline = clock_now() + LOGIN_TIMEOUT; shows(client, text) != is_shown;)
        wait_a_step(crowd, client, deadline);
}

/* The marker is also the second of the two arrows around a value. */
static ShortString selected_line(const SshClient *client)
{
    const char *text = pty_text(client->pty);
    for (const char *marker; (marker = strstr(text, MARKER)); text = marker + strlen(MARKER)) {
        const char *arrow = strstr(text, "‹");
        if (!arrow || arrow > marker)
            return shortf("%.20s", marker + strlen(MARKER));
    }
    return (ShortString){""};
}

/* By its text, since each release's menus have other lines. */
static void choose(Crowd *crowd, SshClient *client, const char *line)
{
    const Time deadline = clock_now() + LOGIN_TIMEOUT;
    await_text(crowd, client, line, true);
    for (ShortString left = {""}; !strstr(selected_line(client).text, line);) {
        const ShortString selected = selected_line(client);
        if (selected.text[0] && strcmp(selected.text, left.text) != 0) {
            left = selected;
            ssh_client_type(client, DOWN);
        }
        wait_a_step(crowd, client, deadline);
    }
    ssh_client_type(client, "\r");
}

/* Release 1.1.0 has on one page what later ones have on two. */
static void start_solo_game(Crowd *crowd, SshClient *client, Activity activity)
{
    const bool is_level = activity == ACTIVITY_LEVEL;
    choose(crowd, client, "The campaign");
    await_text(crowd, client, "Settings...", true);
    const bool has_pages = shows(client, "Levels...");
    if (has_pages) {
        choose(crowd, client, is_level ? "Levels..." : "The descent...");
        await_text(crowd, client, "Back", true);
    }
    choose(crowd, client, is_level ? "Gatehouse" : has_pages ? "New run" : "Endless descent");
    await_text(crowd, client, "Difficulty", false);
}

static void connect_visitor(Crowd *crowd, int total)
{
    const int index = crowd->count++;
    const Activity activity = (Activity)(index % ACTIVITY_COUNT);
    const int room = index / ACTIVITY_COUNT / clamp_int(total / 10, SMALLEST_ROOM, 10);
    Visitor *visitor = &crowd->visitors[index];
    *visitor =
        (Visitor){ssh_client_connect(&crowd->server, shortf("n%d", index).text,
                                     activity == ACTIVITY_TAG ? shortf("room r%d", room).text : ""),
                  activity, .next_key = NEVER, .next_press = NEVER};
    crowd->watched[index] = (struct pollfd){.fd = visitor->client.pty->master, .events = POLLIN};
    if (activity == ACTIVITY_TAG)
        await_text(crowd, &visitor->client, "Room r", true);
    else
        start_solo_game(crowd, &visitor->client, activity);
    visitor->client.skips_screen = index * 10 >= total;
}

void crowd_open(Crowd *crowd, const char *program, const char *folder, int count)
{
    crowd->count = crowd->presses = 0;
    must(mkdir(folder, 0700) == 0 && chdir(folder) == 0, folder);
    crowd->server = arcade_server_start(program, count, NULL);
    must(chdir("..") == 0, folder);
    while (crowd->count < count)
        connect_visitor(crowd, count);
}

void crowd_start(Crowd *crowd, Time first_press)
{
    const Time now = clock_now();
    for (int i = 0; i < crowd->count; i++) {
        Visitor *visitor = &crowd->visitors[i];
        visitor->next_key = now + SECOND * i / crowd->count;
        if (!visitor->client.skips_screen)
            visitor->next_press = first_press + PRESS_INTERVAL * 10 * i / crowd->count;
    }
}

void crowd_disconnect(Crowd *crowd)
{
    while (crowd->count > 0)
        pty_destroy(crowd->visitors[--crowd->count].client.pty);
}
