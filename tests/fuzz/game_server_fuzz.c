/* libFuzzer: any messages from client processes to the game server, and any command given to ssh.
 */
#include "config.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "cub3d/base/text.h"
#include "fuzz/fuzz.h"
#include "fuzz/steps.h"
#include "server/game/requests.h"
#include "server/game/status_rows.h"
#include "server/game/updates.h"

enum {
    CLIENTS = 3,
    ROOMS = 2,
    MAX_STEPS = 60,
};

static void parse_command(Span bytes)
{
    SshCommand command;
    if (!ssh_command_parse(shortf("%.*s", (int)bytes.length, bytes.start).text, &command))
        assert(command.kind < SSH_COMMAND_COUNT && !room_name_fault(command.name.text));
}

/* The first two have one key, and the last is a guest. */
static Channel add_client(Clients *clients)
{
    int ends[2];
    const bool is_paired = socket_pair(SOCK_STREAM, ends);
    assert(is_paired);
    const bool is_guest = clients->count == CLIENTS - 1;
    Client *client =
        clients_add(clients, ends[0], is_guest ? &(Fingerprint){""} : &(Fingerprint){"a"});
    clients_set_name(clients, client, name_of(is_guest ? "~b" : "a"), 0);
    return channel_open(ends[1], MAX_GAME_MESSAGE);
}

static void check_chat(Message message)
{
    ChatLine line;
    const bool is_whole = message_read(&message, &line, sizeof line);
    assert(is_whole && line.text.text[0] && (!line.has_marker || line.slot != NO_SLOT));
    assert(text_length(span_of(line.text.text)) <= CHAT_MAX_CHARACTERS);
    for (Span rest = span_of(line.text.text); rest.length > 0;) {
        const Character character = text_next(&rest);
        assert(character.width > 0);
    }
}

/* Whatever went in, what comes out is whole messages, and talk is plain text. */
static void drain(Channel *channel)
{
    channel_fill(channel);
    for (Message message; channel_take(channel, &message);) {
        assert(message.type >= MSG_PLAYER_LIST && message.type <= MSG_SNAPSHOT);
        if (message.type == MSG_CHAT)
            check_chat(message);
    }
    assert(!channel->is_closed);
}

/* No name or activity can add a row to the host's status, or put a control byte in it. */
static void check_status_rows(const Clients *clients)
{
    Buffer rows = {0};
    int count = 0;
    status_rows_append(&rows, clients);
    for (size_t i = 0; i < rows.length; i++) {
        assert((unsigned char)rows.data[i] >= ' ' || byte_is_in(rows.data[i], "\t\n"));
        count += rows.data[i] == '\n';
    }
    assert(count == clients->count + clients->rooms.count);
    buffer_free(&rows);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Assets assets;
    Clients clients;
    Channel far_ends[CLIENTS];
    text_use_utf8();
    if (!assets.data_dir.text[0]) {
        assets_init(&assets, paths_concat(getenv("CUB3D_SOURCE_DIR"), ""));
        assets_load_host_maps(&assets, paths_concat(assets.data_dir.text, "/maps").text);
    }
    const bool ok = assets.folder && clients_init(&clients, &assets, CLIENTS, ROOMS, 1);
    assert(ok);
    for (int i = 0; i < CLIENTS; i++)
        far_ends[i] = add_client(&clients);

    Time now = SECOND;
    Span input = {(const char *)data, size};
    Step step;
    for (int count = 0; count < MAX_STEPS && take_step(&input, MSG_LOBBY, &step); count++) {
        parse_command(step.message.bytes);
        requests_handle(&clients, &clients.items[step.sender % CLIENTS], step.message, now);
        updates_advance_and_send(&clients, now += SNAPSHOT_INTERVAL);
        assert(!clients.items[0].room || !clients.items[1].room);
        for (int i = 0; i < CLIENTS; i++)
            drain(&far_ends[i]);
    }
    check_status_rows(&clients);
    while (clients.count > 0)
        clients_remove(&clients, &clients.items[0], now);
    updates_advance_and_send(&clients, now + ROOM_HOLD_TIME);
    assert(clients.rooms.count == 0);
    clients_free(&clients);
    for (int i = 0; i < CLIENTS; i++)
        channel_close(&far_ends[i]);
    return 0;
}
