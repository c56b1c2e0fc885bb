/* The ssh commands that only print text. */
#include "config.h"

#include "server/client/text_commands.h"

#include <string.h>

#include "cub3d/base/text.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/campaign/run_text.h"
#include "cub3d/term/clock.h"
#include "server/client/today.h"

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

static void append_board(Buffer *out, const Leaderboard *board)
{
    append_line(out, board->title.text);
    if (board->count == 0)
        buffer_append_text(out, board->unit == UNIT_TICKS ? "  no time yet\n" : "  no score yet\n");
    for (const Place *place = board->places; place < board->places + board->count; place++) {
        const ShortString score = score_text(board->unit, place->score);
        buffer_printf(out, "%3d ", place->rank);
        append_name(out, place->name);
        append_line(out, place->detail.text[0]
                             ? shortf("%8s  %s", score.text, place->detail.text).text
                             : score.text);
    }
}

ExitStatus text_command_top(DbStorage *storage, const char *game)
{
    static const char *const words[] = {
        [BOARDS_DESCENT] = "descent", [BOARDS_MAZES] = "mazes", [BOARDS_LEVELS] = "levels",
        [BOARDS_TAG] = "tag",         [BOARDS_TODAY] = "today", [BOARDS_TIMES] = ""};
    int group = 0;
    while (group < COUNT_OF(words) && strcmp(words[group], game) != 0)
        group++;
    if (group == COUNT_OF(words))
        return print_error("after top comes nothing, or today, descent, mazes, levels or tag");
    Buffer boards = {0};
    Buffer out = {0};
    db_storage_read_leaderboards(storage, (BoardGroup)group, &boards);
    for (int index = 0; index < leaderboard_count(&boards); index++) {
        const Leaderboard board = leaderboard_at(&boards, index);
        buffer_append_text(&out, index ? "\n" : "");
        append_board(&out, &board);
    }
    buffer_free(&boards);
    return out.length > 0 ? print_output(&out) : print_error(SERVER_IS_BUSY);
}

ExitStatus text_command_feed(DbStorage *storage)
{
    Buffer items = {0};
    Buffer out = {0};
    if (!db_storage_read_feed(storage, FEED_LENGTH, &items))
        return print_error(SERVER_IS_BUSY);
    Message rest = {.bytes = buffer_span(&items)};
    for (FeedItem item; message_read(&rest, &item, sizeof item);) {
        const int minutes = (int)(item.at % SECONDS_PER_DAY / 60);
        buffer_printf(&out, "%s %02d:%02d  ", daily_date((Day)(item.at / SECONDS_PER_DAY)).text,
                      minutes / 60, minutes % 60);
        text_escape(&out, span_of(item.name.text));
        buffer_append_text(&out, " ");
        append_line(&out, item.text.text);
    }
    buffer_append_text(&out, items.length > 0 ? "" : "nothing has happened yet\n");
    buffer_free(&items);
    return print_output(&out);
}

ExitStatus text_command_share(DbStorage *storage, const PublicAddress *address)
{
    Buffer text = {0};
    History history = {0};
    Diagnostics faults = {0};
    if (storage->base.read(&storage->base, (StorageKey){.kind = STORED_HISTORY}, &text))
        history_parse(buffer_span(&text), &history, &faults);
    diagnostics_free(&faults);
    buffer_free(&text);
    const RunSummary *run = today_finished_try(&history, clock_today());
    if (!run)
        return print_error("this key has not finished a try at today's descent");
    share_line_append(&text, run_share_text(run).text, address);
    buffer_append_text(&text, "\n");
    return print_output(&text);
}
