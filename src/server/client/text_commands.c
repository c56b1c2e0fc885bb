/* The ssh commands that only print text. */
#include "config.h"

#include "server/client/text_commands.h"

#include "cub3d/base/text.h"
#include "cub3d/game/ticks.h"
#include "cub3d/term/clock.h"
#include "server/client/lobby_pages.h"

#define LIST_TIMEOUT (5 * SECOND)

enum {
    NAME_COLUMNS = 24
};

static void append_name(Buffer *out, Name name)
{
    text_escape(out, span_of(name.text));
    buffer_printf(out, "%*s", max_int(NAME_COLUMNS - text_width(span_of(name.text)), 1), "");
}

/* A map's title may be its file's name, with any bytes in it. */
static void append_line(Buffer *out, const char *title)
{
    text_escape(out, span_of(title));
    buffer_append_text(out, "\n");
}

ExitStatus text_command_who(ServerConnection *server)
{
    const Time deadline = clock_now() + LIST_TIMEOUT;
    server_connection_send(server, MSG_LOBBY, NULL, 0);
    while (!server->has_player_list && !server->channel.is_closed && clock_now() < deadline) {
        clock_wait(&(Awaited){.descriptor = server->channel.socket}, 1, deadline);
        server_connection_service(server);
    }
    if (!server->has_player_list)
        return print_error(SERVER_IS_BUSY);
    Buffer out = {0};
    for (int i = 0; i < server_player_count(server); i++) {
        append_name(&out, server_player(server, i).name);
        append_line(&out, server_player(server, i).activity.text);
    }
    buffer_printf(&out, "%d here\n", server->list.count);
    return print_output(&out);
}

ExitStatus text_command_top(DbStorage *storage)
{
    Buffer boards = {0};
    Buffer out = {0};
    db_storage_read_leaderboards(storage, &boards);
    for (int index = 0; index < leaderboard_count(&boards); index++) {
        const Leaderboard board = leaderboard_at(&boards, index);
        buffer_append_text(&out, index ? "\n" : "");
        append_line(&out, board.title.text);
        buffer_append_text(&out, board.count ? "" : "  no time yet\n");
        for (int i = 0; i < board.count; i++) {
            buffer_printf(&out, "%3d ", i + 1);
            append_name(&out, board.places[i].name);
            append_line(&out, ticks_as_duration(board.places[i].ticks).text);
        }
    }
    buffer_free(&boards);
    return out.length > 0 ? print_output(&out) : print_error(SERVER_IS_BUSY);
}
