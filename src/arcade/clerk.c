/* The process that has the ledger. */
#include "config.h"

#include "arcade/clerk.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/ledger.h"
#include "arcade/wire.h"
#include "cub3d/base/text.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/term/clock.h"

enum {
    LONGEST_RUN = 60 * 60 * TICKS_PER_SECOND, /* that is replayed */
    LARGEST_FILE = 1 << 20,
};

typedef struct {
    Wire wire;
    AccountId account;
    bool may_have_more; /* messages, already read from its socket */
} Client;

typedef struct {
    House *house;
    Ledger ledger;
    Wire hall;
    Client *clients;
    int count, room;
} Clerk;

FilePath clerk_ledger_path(const House *house)
{
    return paths_concat(house->state.text, "/arcade.db");
}

static void tell(Client *client, ShortString news)
{
    wire_send(&client->wire, SAY_NEWS, &news, sizeof news, (Span){0});
}

static void complain(const Clerk *clerk, Client *client, const char *what)
{
    print_error("cannot store %s: %s", what, clerk->ledger.fault.text);
    tell(client, shortf("The arcade could not save %s", what));
}

static void send_file(void *client, MapName name, Span body)
{
    wire_send(&((Client *)client)->wire, name.text[0] ? SAY_PAUSED : SAY_SETTINGS, &name,
              name.text[0] ? sizeof name : 0, body);
}

static void send_ghost(void *client, MapName name, Span body)
{
    wire_send(&((Client *)client)->wire, SAY_GHOST, &name, sizeof name, body);
}

static void send_rival(void *client, MapName name, Span body)
{
    wire_send(&((Client *)client)->wire, SAY_RIVAL, &name, sizeof name, body);
}

/* A tilde, which nobody can type into a nickname, marks whoever does not hold the name. */
static Name nickname_for(const Enrolment *enrolment, const Account *account)
{
    Name name = account->nickname;
    if (account->is_banned)
        return (Name){""};
    if (account->id == 0)
        snprintf(name.text, sizeof name.text, "~%.*s", NAME_LENGTH, enrolment->name.text);
    else if (!name.text[0])
        snprintf(name.text, sizeof name.text, "%.*s~%d", NAME_LENGTH, enrolment->name.text,
                 (int)(account->id % 100000));
    return name;
}

static void enrol(Clerk *clerk, Enrolment enrolment, int socket)
{
    Account account = {0};
    Buffer progress = {0};
    Client *client = &clerk->clients[clerk->count++];
    *client = (Client){.wire.socket = socket};
    if (enrolment.key.text[0] &&
        !(enrolment.is_passing
              ? ledger_find(&clerk->ledger, enrolment.key, &account)
              : ledger_enrol(&clerk->ledger, enrolment.key, enrolment.name, &account)))
        complain(clerk, client, "your account");
    client->account = account.is_banned ? 0 : account.id;
    enrolment.name = nickname_for(&enrolment, &account);
    ledger_read_files(&clerk->ledger, client->account, send_file, client);
    ledger_read_progress(&clerk->ledger, client->account, &progress);
    wire_send(&clerk->hall, SAY_WELCOME, &enrolment, sizeof enrolment, (Span){0});
    wire_send(&client->wire, SAY_WELCOME, &enrolment, sizeof enrolment,
              (Span){progress.data, progress.length});
    buffer_free(&progress);
}

/* The run at its exit, or NULL if the recording does not honestly lead there. */
static Run *replay(House *house, const Recording *recording)
{
    MapId map;
    const Day today = clock_today();
    if (recording->ticks > LONGEST_RUN || !map_id_parse(buffer_text(&recording->map), &map) ||
        (map.kind == MAP_DAILY && map.day != today && map.day != today - 1))
        return NULL;
    Buffer path = {0};
    if (map.kind == MAP_FILE) {
        text_restore(&path, map.path);
        map.path = buffer_text(&path);
    }
    Run *run = house_start_run(house, map, recording->difficulty);
    buffer_free(&path);
    if (run && run_fits(run, recording) && pose_equals(recording->start, run->scene->start)) {
        recording_play(recording, &run->game);
        if (game_is_over(&run->game) && !game_is_dead(&run->game, RUN_PLAYER))
            return run;
    }
    run_destroy(run);
    return NULL;
}

static void store_time(Clerk *clerk, Client *client, Span text)
{
    Recording recording = {0};
    Diagnostics faults = {0};
    Run *run = recording_parse(text, &recording, &faults) ? replay(clerk->house, &recording) : NULL;
    int place = 0;
    if (!run)
        tell(client, shortf("That time could not be verified, and was not saved"));
    else if (!ledger_add_time(&clerk->ledger, client->account, run_time_name(run),
                              run_player(run)->ticks, text, &place))
        complain(clerk, client, "that time");
    else if (run->map.kind != MAP_FLOOR)
        tell(client, shortf("Saved. Your best is number %d on the board.", place));
    run_destroy(run);
    recording_free(&recording);
    diagnostics_free(&faults);
}

static void add_board(Clerk *clerk, MapName map, ShortString title, Buffer *boards)
{
    Board board = {.title = title};
    if (ledger_read_board(&clerk->ledger, map, &board) && (board.count > 0 || boards->length == 0))
        buffer_append(boards, &board, sizeof board);
}

static void add_level_boards(Clerk *clerk, const Campaign *campaign, const char *prefix,
                             Buffer *boards)
{
    for (int i = 0; i < campaign->count; i++) {
        const Level *level = &campaign->levels[i];
        const ShortString title = shortf("%s%d %s", prefix, i + 1, level->title);
        if (!level->has_creatures)
            add_board(clerk, progress_name(level->id), title, boards);
        for (Difficulty difficulty = 0; level->has_creatures && difficulty < DIFFICULTY_COUNT;
             difficulty++)
            add_board(clerk, level_name(level, difficulty),
                      shortf("%s, %s", title.text, difficulty_def(difficulty)->name), boards);
    }
}

static void send_boards(Clerk *clerk, Client *client)
{
    Buffer boards = {0};
    add_board(clerk, progress_name(daily_name(clock_today()).text),
              shortf("Daily maze %s", daily_date(clock_today()).text), &boards);
    add_level_boards(clerk, &CAMPAIGN_BUNDLED, "", &boards);
    const Folder *own = clerk->house->folder;
    if (own)
        add_level_boards(clerk, &own->campaign, shortf("%.32s: ", own->campaign.title).text,
                         &boards);
    wire_send(&client->wire, SAY_BOARDS, NULL, 0, (Span){boards.data, boards.length});
    buffer_free(&boards);
}

static void heed(Clerk *clerk, Client *client, Message message)
{
    MapName name = {""};
    if ((message.kind == SAY_WANT_GHOSTS || message.kind == SAY_PAUSED) &&
        !message_read(&message, &name, sizeof name))
        return;
    name.text[sizeof name.text - 1] = '\0';
    if (message.kind == SAY_WANT_BOARDS) {
        send_boards(clerk, client);
    } else if (message.kind == SAY_WANT_GHOSTS) {
        ledger_read_runs(&clerk->ledger, client->account, name, true, send_ghost, client);
        if (strcmp(name.text, daily_name(clock_today()).text) == 0)
            ledger_read_runs(&clerk->ledger, client->account, name, false, send_rival, client);
    } else if (message.kind == SAY_FINISH && client->account == 0) {
        tell(client, shortf("A guest's times are not kept: come with an ssh key"));
    } else if (message.kind == SAY_FINISH) {
        store_time(clerk, client, message.bytes);
    } else if ((message.kind == SAY_SETTINGS || message.kind == SAY_PAUSED) &&
               client->account != 0 && message.bytes.length <= LARGEST_FILE &&
               !ledger_put_file(&clerk->ledger, client->account, name, message.bytes)) {
        complain(clerk, client, name.text[0] ? "your run" : "your settings");
    }
}

static struct pollfd awaited(const Wire *wire)
{
    return (struct pollfd){wire->is_closed ? -1 : wire->socket,
                           (short)(POLLIN | (wire_is_backed_up(wire) ? POLLOUT : 0)), 0};
}

/* One message a turn, so that nobody waits behind all that another has asked. */
static void give_turn(Clerk *clerk, Client *client)
{
    Message message;
    wire_flush(&client->wire);
    if (!client->may_have_more)
        wire_fill(&client->wire);
    client->may_have_more = wire_take(&client->wire, &message);
    if (client->may_have_more)
        heed(clerk, client, message);
}

static void serve_once(Clerk *clerk, int enrolments, struct pollfd *ends)
{
    bool is_busy = false;
    for (int i = 0; i < clerk->count; i++) {
        ends[i] = awaited(&clerk->clients[i].wire);
        is_busy |= clerk->clients[i].may_have_more;
    }
    ends[clerk->count] = awaited(&clerk->hall);
    ends[clerk->count + 1] =
        (struct pollfd){clerk->count < clerk->room ? enrolments : -1, POLLIN, 0};
    if (poll(ends, (nfds_t)clerk->count + 2, is_busy ? 0 : -1) < 0)
        return;
    wire_fill(&clerk->hall);
    wire_flush(&clerk->hall);
    for (int i = clerk->count - 1; i >= 0; i--) {
        Client *client = &clerk->clients[i];
        if (ends[i].revents || client->may_have_more)
            give_turn(clerk, client);
        if (client->wire.is_closed && !client->may_have_more) {
            wire_close(&client->wire);
            *client = clerk->clients[--clerk->count];
        }
    }
    Enrolment enrolment;
    const int socket =
        clerk->count < clerk->room ? parcel_receive(enrolments, &enrolment, sizeof enrolment) : -1;
    if (socket >= 0)
        enrol(clerk, enrolment, socket);
}

ExitStatus clerk_serve(House *house, int enrolments, int hall)
{
    /* Some may still be leaving as others arrive. */
    const int room = 2 * house->max_visitors;
    Clerk clerk = {.house = house,
                   .hall.socket = hall,
                   .clients = calloc((size_t)room, sizeof(Client)),
                   .room = room};
    struct pollfd *ends = calloc((size_t)room + 2, sizeof *ends);
    ExitStatus status = clerk.clients && ends ? STATUS_SUCCESS : print_out_of_memory();
    if (status == STATUS_SUCCESS && !ledger_open(&clerk.ledger, clerk_ledger_path(house).text))
        status = print_error("cannot use %s: %s", clerk_ledger_path(house).text,
                             clerk.ledger.fault.text);
    while (ends && clerk.clients && status == STATUS_SUCCESS &&
           (!clerk.hall.is_closed || clerk.count > 0))
        serve_once(&clerk, enrolments, ends);
    ledger_close(&clerk.ledger);
    wire_close(&clerk.hall);
    free(clerk.clients);
    free(ends);
    return status;
}
