/* The best times in the database, and the leaderboards that they make. */
#include "config.h"

#include "server/db/times.h"

#include <string.h>

#include "cub3d/campaign/daily.h"
#include "server/db/accounts.h"

#define RANKED                                                                                     \
    "FROM current_times AS t JOIN accounts ON accounts.id = account WHERE map = :name AND "        \
    "NOT " ACCOUNT_IS_BANNED " "

/* How many names a level's times are kept under. */
static Difficulty difficulty_count(const Level *level)
{
    return level->has_creatures ? DIFFICULTY_COUNT : 1;
}

/* One of the host's maps has its layout in its name, and a generated map's never changes. */
bool times_set_layouts(Db *db, Assets *assets)
{
    bool ok = true;
    for (int i = 0; ok && i < bundled_level_count(); i++) {
        const Level *level = bundled_level(i);
        Map *map = assets_open(assets, (MapRef){.kind = MAP_LEVEL, .level = i});
        db->error = shortf("out of memory");
        ok = map != NULL;
        for (Difficulty difficulty = 0; ok && difficulty < difficulty_count(level); difficulty++)
            ok = db_run(db, "INSERT OR REPLACE INTO layouts VALUES (:name, :number)",
                        (DbValues){.name = level_name(level, difficulty).text,
                                   .number = (int64_t)map->fingerprint});
        map_destroy(map);
    }
    return ok;
}

/* The row is replaced, so that it gets a new id, and a tie goes to the older time. */
bool times_add(Db *db, AccountId account, const FinishedRun *run, Standing *standing)
{
    const DbValues values = {.account = account,
                             .name = run->map.text,
                             .number = (int64_t)run->layout,
                             .ticks = run->ticks,
                             .body = run->recording};
    if (!db_run(db,
                "INSERT OR REPLACE INTO times SELECT NULL, :account, :name, :number, :ticks, :body"
                " WHERE NOT EXISTS (SELECT 1 FROM times WHERE account = :account AND map = :name"
                " AND layout = :number AND ticks <= :ticks)",
                values))
        return false;
    standing->is_new_best = sqlite3_changes(db->handle) > 0;
    return db_query_number(db,
                           "SELECT count(*) " RANKED
                           "AND (ticks, t.id) <= (SELECT ticks, id FROM times"
                           " WHERE account = :account AND map = :name AND layout = :number)",
                           values, &standing->place);
}

static void read_best(sqlite3_stmt *row, void *progress)
{
    const char *map = db_column_text(row, 0);
    progress_add(progress, &(Finish){map_name(map),
                                     campaign_find(&CAMPAIGN_BUNDLED, span_of(map)) != LEVEL_NONE,
                                     sqlite3_column_int64(row, 1)});
}

bool times_read_progress(Db *db, AccountId account, Buffer *text)
{
    Progress progress = {0};
    const bool ok =
        db_query(db, "SELECT map, ticks FROM current_times WHERE account = :account ORDER BY id",
                 (DbValues){.account = account}, read_best, &progress);
    progress_format(&progress, text);
    progress_free(&progress);
    return ok && !text->failed;
}

/* Only a daily maze is raced against other people. */
bool times_read_run(Db *db, AccountId account, StorageKey key, Buffer *text)
{
    const DbValues values = {.account = account, .name = key.name.text, .number = key.rank};
    if (key.kind == STORED_GHOST)
        return db_query_bytes(
            db,
            "SELECT recording FROM current_times WHERE account = :account AND map = :name"
            " ORDER BY id DESC LIMIT 1",
            values, text);
    return db_query_bytes(db,
                          "SELECT recording " RANKED
                          "AND account != :account AND map LIKE 'daily-%'"
                          " ORDER BY ticks, t.id LIMIT 1 OFFSET :number",
                          values, text);
}

static void read_place(sqlite3_stmt *row, void *context)
{
    Leaderboard *board = context;
    board->places[board->count].name = name_of(db_column_text(row, 0));
    board->places[board->count++].ticks = sqlite3_column_int64(row, 1);
}

/* The first board is listed even if it is empty. */
static void add_board(Db *db, MapName map, ShortString title, Buffer *boards)
{
    Leaderboard board = {0};
    SET_TEXT(board.title.text, title.text);
    if (db_query(db,
                 "SELECT coalesce(nickname, '~' || account), ticks " RANKED
                 "ORDER BY ticks, t.id LIMIT :number",
                 (DbValues){.name = map.text, .number = LEADERBOARD_PLACES}, read_place, &board) &&
        (board.count > 0 || boards->length == 0))
        buffer_append(boards, &board, sizeof board);
}

static void add_level_boards(Db *db, const Campaign *campaign, const char *prefix, Buffer *boards)
{
    for (int i = 0; i < campaign->count; i++) {
        const Level *level = &campaign->levels[i];
        const ShortString title = shortf("%s%d %s", prefix, i + 1, level->title);
        for (Difficulty difficulty = 0; difficulty < difficulty_count(level); difficulty++)
            add_board(db, level_name(level, difficulty),
                      level->has_creatures
                          ? shortf("%s, %s", title.text, difficulty_def(difficulty)->name)
                          : title,
                      boards);
    }
}

/* Yesterday's maze is still being finished after midnight, so its board stays for a day. */
void times_read_leaderboards(Db *db, const Assets *assets, Day today, Buffer *boards)
{
    for (Day day = today; day >= today - 1; day--)
        add_board(db, daily_name(day, RULES_EDITION), shortf("Daily maze %s", daily_date(day).text),
                  boards);
    add_level_boards(db, &CAMPAIGN_BUNDLED, "", boards);
    if (assets->folder)
        add_level_boards(db, &assets->folder->campaign,
                         shortf("%.32s: ", assets->folder->campaign.title).text, boards);
}
