/* The game server's part of the answer to a host's status request. */
#include "config.h"

#include "server/game/status_rows.h"

#include "cub3d/base/text.h"

/* Escaping also keeps a tab or a line end out of the row. */
static void append_field(Buffer *rows, const char *text)
{
    buffer_append_text(rows, "\t");
    text_escape(rows, span_of(text));
}

static ShortString activity_of(const Client *client)
{
    if (client->room)
        return shortf("in %s",
                      client->room->is_public ? client->room->name.text : "a private room");
    if (client->location == LOCATION_SOLO)
        return client->activity;
    return shortf("%s", client->location == LOCATION_WATCHING ? "watching" : "in the lobby");
}

void status_rows_append(Buffer *rows, const Clients *clients)
{
    for (int i = 0; i < clients->count; i++) {
        const Client *client = &clients->items[i];
        buffer_printf(rows, "visitor\t%d", (int)client->ssh_process);
        append_field(rows, client->login_key.text);
        append_field(rows, client->player.name);
        append_field(rows, activity_of(client).text);
        buffer_append_text(rows, "\n");
    }
    for (int i = 0; i < clients->rooms.count; i++) {
        const Room *room = clients->rooms.items[i];
        buffer_append_text(rows, "room");
        append_field(rows, room->is_public ? room->name.text : "");
        buffer_printf(rows, "\t%d\t%s\n", slots_count(room->match, SLOT_HUMAN),
                      game_mode(room->match->config.mode)->title);
    }
}
