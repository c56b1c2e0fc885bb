/* What the lobby shows of today's descent. */
#include "config.h"

#include "server/client/today.h"

#include <string.h>

#include "cub3d/campaign/daily.h"

enum {
    LEADERS = 3, /* the places that are the last to be left out */
    UPPER_PLACES = 5,
    PLAYERS_NAMED = 4,
};

/* Copies as many whole items as fit from a reply's array, and returns how many. */
static int take_items(const Buffer *reply, void *items, size_t item_size, int most)
{
    const int count = (int)min_int64((int64_t)(reply->length / item_size), most);
    if (count > 0)
        memcpy(items, reply->data, (size_t)count * item_size);
    return count;
}

/* What follows the rival's name. */
static ShortString defeat_text(const Defeat *defeat)
{
    const ShortString verb =
        defeat->others > 0 ? shortf("and %d more have", defeat->others) : shortf("has");
    return shortf("%s beaten you: %s", verb.text, defeat->board.text);
}

/*
 * A newer defeat on a board replaces the one that is shown. The latest is also news, since a narrow
 * window has no sidebar.
 */
static void take_defeats(Today *today, Ui *ui, DbStorage *storage)
{
    Buffer list = {0};
    db_storage_request(storage, MSG_TAKE_DEFEATS, NULL, 0, &list);
    Defeat fresh[TODAY_DEFEATS];
    const int count = take_items(&list, fresh, sizeof(Defeat), TODAY_DEFEATS);
    if (count > 0)
        ui_tell_until_key(ui, shortf("%s %s", fresh->rival.text, defeat_text(fresh).text).text);
    for (const Defeat *old = today->defeats; old < today->defeats + today->defeat_count; old++) {
        bool is_replaced = false;
        for (int i = 0; i < count; i++)
            is_replaced |= strcmp(fresh[i].board.text, old->board.text) == 0;
        if (!is_replaced)
            buffer_append(&list, old, sizeof *old);
    }
    today->defeat_count = take_items(&list, today->defeats, sizeof(Defeat), TODAY_DEFEATS);
    buffer_free(&list);
}

void today_refresh(Today *today, Ui *ui, DbStorage *storage)
{
    Profile *profile = ui->profile;
    Buffer reply = {0};
    /* The news of a change may come with one of the replies, and would then wake nobody. */
    while (!today->is_current || today->day != ui->today ||
           today->board_changes != storage->board_changes) {
        today->is_current = true;
        today->day = ui->today;
        today->is_guest = db_storage_is_guest(storage);
        today->board_changes = storage->board_changes;
        db_storage_read_leaderboards(storage, BOARDS_TODAY, &reply);
        take_items(&reply, &today->board, sizeof today->board, 1);
        db_storage_read_feed(storage, TODAY_FEED_ITEMS, &reply);
        today->feed_count = take_items(&reply, today->feed, sizeof(FeedItem), TODAY_FEED_ITEMS);
        take_defeats(today, ui, storage);
        profile_refresh_history(profile);
        saves_refresh(&profile->saves, profile->storage);
    }
    buffer_free(&reply);
}

static bool has_saved_try(const Ui *ui)
{
    const Saves *saves = &ui->profile->saves;
    MapId floor;
    for (const Save *save = saves->items; save < saves->items + saves->count; save++)
        if (save->state == SAVE_LISTED && save_is_daily_try(save, &floor) && floor.day == ui->today)
            return true;
    return false;
}

const char *today_try_state(const Ui *ui)
{
    const PastRun *run = history_try(&ui->profile->history, ui->today);
    return has_saved_try(ui) && !(run && run->is_over) ? "carry on" : run ? "practise" : "one try";
}

const RunSummary *today_finished_try(const History *history, Day day)
{
    const PastRun *run = history_try(history, day);
    return run && run->is_over ? &run->summary : NULL;
}

ShortString today_standing(const Today *today, const Ui *ui)
{
    if (today->is_guest)
        return shortf("A guest is on no board. For a place, run ssh-keygen and return.");
    const Leaderboard *board = &today->board;
    const History *history = &ui->profile->history;
    const int streak = history_streak(history, ui->today);
    const PastRun *run = history_try(history, ui->today);
    const ShortString rank =
        board->own.rank > 0 ? shortf("You are number %d of %d.", board->own.rank, board->total)
        : !run              ? shortf("Your try is waiting.")
        : !run->is_over && run_score(&run->summary) == 0 ? shortf("No points yet.")
                                                         : shortf("You have no rank.");
    return streak > 0 ? shortf("%s Streak: %s.", rank.text, plural(streak, "day").text) : rank;
}

static void add_sentence(Sidebar *sidebar, const char *subject, const char *rest, Rgb color,
                         LinePriority priority)
{
    Buffer text = {0};
    buffer_printf(&text, "%s %s", subject, rest);
    sidebar_add(sidebar, buffer_text(&text), "", color, priority);
    buffer_free(&text);
}

static void add_gap(Sidebar *sidebar, LinePriority priority)
{
    sidebar_add(sidebar, "", "", 0, priority);
}

static void add_defeats(const Today *today, Sidebar *sidebar)
{
    for (int i = 0; i < today->defeat_count; i++)
        add_sentence(sidebar, today->defeats[i].rival.text, defeat_text(&today->defeats[i]).text,
                     THEME_ALERT, LINE_NEEDED);
}

static void add_place(Sidebar *sidebar, const Leaderboard *board, const Place *place)
{
    const bool is_own = place->rank == board->own.rank;
    sidebar_add(
        sidebar, shortf("%2d %s", place->rank, place->name.text).text,
        shortf("floor %-2d %7s", place->depth, score_text(board->unit, place->score).text).text,
        is_own ? THEME_ACCENT : THEME_TEXT,
        is_own || place->rank <= LEADERS ? LINE_NEEDED
        : place->rank <= UPPER_PLACES    ? LINE_WANTED
                                         : LINE_OPTIONAL);
}

static void add_board(const Leaderboard *board, Sidebar *sidebar)
{
    for (int i = 0; i < board->count; i++)
        add_place(sidebar, board, &board->places[i]);
    if (board->own.rank > board->count)
        add_place(sidebar, board, &board->own);
    if (board->count == 0)
        sidebar_add(sidebar, "No score yet: be the first.", "", THEME_DIM, LINE_NEEDED);
}

/* The deepest are named. */
static void add_players(const ServerConnection *server, Sidebar *sidebar)
{
    bool is_named[PLAYER_LIST_MAX] = {false};
    Buffer text = {0};
    int count = 0;
    for (int i = 0; i < server_player_count(server); i++)
        count += server_player(server, i).try_depth > 0;
    for (int named = 0; named < min_int(count, PLAYERS_NAMED); named++) {
        int deepest = -1;
        for (int i = 0; i < server_player_count(server); i++)
            if (!is_named[i] && (deepest < 0 || server_player(server, i).try_depth >
                                                    server_player(server, deepest).try_depth))
                deepest = i;
        is_named[deepest] = true;
        const ListedPlayer player = server_player(server, deepest);
        buffer_printf(&text, "%s%s on floor %d", named ? ", " : "In it now: ", player.name.text,
                      player.try_depth);
    }
    if (count > PLAYERS_NAMED)
        buffer_printf(&text, " and %d more", count - PLAYERS_NAMED);
    if (count > 0)
        sidebar_add(sidebar, buffer_text(&text), "", THEME_NOTE, LINE_NEEDED);
    buffer_free(&text);
}

void today_fill_sidebar(const Today *today, const Ui *ui, const ServerConnection *server,
                        Sidebar *sidebar)
{
    SET_TEXT(sidebar->title, shortf("Descent %s", daily_date(today->day).text).text);
    sidebar_add(sidebar, today_standing(today, ui).text, "", THEME_ACCENT, LINE_NEEDED);
    add_defeats(today, sidebar);
    add_gap(sidebar, LINE_WANTED);
    add_board(&today->board, sidebar);
    add_players(server, sidebar);
    add_gap(sidebar, LINE_WANTED);
    for (int i = 0; i < today->feed_count; i++)
        add_sentence(sidebar, today->feed[i].name.text, today->feed[i].text.text, THEME_DIM,
                     i < TODAY_FEED_ITEMS / 2 ? LINE_WANTED : LINE_OPTIONAL);
}

void today_follow_memorials(Memorials *memorials, const Map *map, DbStorage *storage)
{
    if (memorials->map_serial == map->serial)
        return;
    const DailyFloor floor = {map->id.day, map->id.depth, map->id.way, map->fingerprint};
    Buffer reply = {0};
    if (map->id.descent.is_daily)
        db_storage_request(storage, MSG_MEMORIALS, &floor, sizeof floor, &reply);
    memorials->map_serial = map->serial;
    memorials->count = take_items(&reply, memorials->items, sizeof(Memorial), MEMORIALS_MAX);
    buffer_free(&reply);
}

void share_line_append(Buffer *out, const char *result, const PublicAddress *address)
{
    buffer_printf(out, "%s. Your turn: ", result);
    public_address_ssh_line(out, address, "", "");
}
