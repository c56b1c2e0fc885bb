/* The boards, and the runs on them. */
#include "config.h"

#include "server/db/leaderboards.h"

#include "cub3d/campaign/daily.h"
#include "server/db/accounts.h"
#include "server/db/times.h"

/* `rows` has the columns account, score, depth, detail and run, and any that `order` needs. */
#define BOARD(rows, order)                                                                         \
    "SELECT * FROM (SELECT row_number() OVER (ORDER BY " order ") AS place, " ACCOUNT_NAME         \
    ", score, depth, detail, run, account = :account AS is_own, count(*) OVER ()"                  \
    " FROM (" rows ")" JOIN_SHOWN_ACCOUNT ") WHERE place <= :number OR is_own ORDER BY place"

/* A try that has only just begun is not listed. */
#define TRY_COLUMNS                                                                                \
    "account, depth, id AS began, (SELECT try FROM try_recordings WHERE try = id) AS run"
#define SCORED_TRIES " FROM tries WHERE (score > 0 OR (is_over AND score = 0))"

static const char TIMES[] =
    BOARD("SELECT account, ticks AS score, 0 AS depth, '' AS detail, id AS run"
          " FROM current_times WHERE map = :name",
          "score, run");

static const char DESCENT_OF_A_DAY[] =
    BOARD("SELECT " TRY_COLUMNS ", score, ending || CASE WHEN is_over THEN ''"
          " ELSE ', and may go on' END AS detail" SCORED_TRIES " AND day = :day",
          "score DESC, began");

static const char DESCENT_OF_ALL_TIME[] =
    BOARD("SELECT " TRY_COLUMNS ", max(score) AS score, ending || ', on ' ||"
          " date(day * 86400, 'unixepoch') AS detail" SCORED_TRIES " GROUP BY account",
          "score DESC, began");

static const char TAG_SINCE_A_DAY[] =
    BOARD("SELECT account, sum(wins) AS score, sum(tags) AS tagged, 0 AS depth, 0 AS run,"
          " printf('%d tag%s in %d match%s', sum(tags), substr('s', 1, sum(tags) != 1),"
          " sum(matches), substr('es', 1, 2 * (sum(matches) != 1))) AS detail"
          " FROM tag_scores WHERE day >= :day GROUP BY account",
          "score DESC, tagged DESC, account");

static void read_place(sqlite3_stmt *row, void *context)
{
    Leaderboard *board = context;
    Place place = {.rank = sqlite3_column_int(row, 0),
                   .name = name_of(db_column_text(row, 1)),
                   .score = sqlite3_column_int64(row, 2),
                   .depth = sqlite3_column_int(row, 3),
                   .run = {board->unit, sqlite3_column_int64(row, 5)}};
    SET_TEXT(place.detail.text, db_column_text(row, 4));
    if (place.rank <= LEADERBOARD_PLACES)
        board->places[board->count++] = place;
    if (sqlite3_column_int(row, 6))
        board->own = place;
    board->total = sqlite3_column_int(row, 7);
}

static Leaderboard read_board(const BoardReader *reader, const char *sql, DbValues values,
                              ScoreUnit unit, ShortString title)
{
    Leaderboard board = {.unit = unit};
    SET_TEXT(board.title.text, title.text);
    values.account = reader->account;
    values.number = LEADERBOARD_PLACES;
    if (!db_query(reader->db, sql, values, read_place, &board))
        print_error("cannot read a board: %s", reader->db->error.text);
    return board;
}

static void add(Buffer *boards, Leaderboard board)
{
    if (board.count > 0 || boards->length == 0)
        buffer_append(boards, &board, sizeof board);
}

ShortString leaderboards_descent_title(Day day)
{
    return shortf("Descent %s", daily_date(day).text);
}

ShortString leaderboards_time_title(MapId map, Difficulty difficulty)
{
    if (map.kind == MAP_DAILY)
        return shortf("Daily maze %s", daily_date(map.day).text);
    const Level *level = &map_id_campaign(map)->levels[map.level];
    char folder[33] = "";
    if (map.folder)
        SET_TEXT(folder, map.folder->title);
    const ShortString title = shortf("%s%s%s", folder, map.folder ? ": " : "",
                                     campaign_level_title(map_id_campaign(map), map.level).text);
    return level->has_danger ? shortf("%s, %s", title.text, difficulty_def(difficulty)->name)
                             : title;
}

Leaderboard leaderboards_descent(const BoardReader *reader, Day day)
{
    return read_board(reader, DESCENT_OF_A_DAY, (DbValues){.day = day}, UNIT_POINTS,
                      leaderboards_descent_title(day));
}

static void add_descents(const BoardReader *reader, Buffer *boards)
{
    add(boards, leaderboards_descent(reader, reader->today));
    add(boards, read_board(reader, DESCENT_OF_ALL_TIME, (DbValues){0}, UNIT_POINTS,
                           shortf("Descent, all time")));
    for (int ago = 1; ago <= BOARD_DAYS; ago++)
        add(boards, leaderboards_descent(reader, reader->today - ago));
}

static void add_mazes(const BoardReader *reader, int earlier_days, Buffer *boards)
{
    for (Day day = reader->today; day >= reader->today - earlier_days; day--)
        add(boards,
            read_board(reader, TIMES, (DbValues){.name = daily_name(day, RULES_EDITION).text},
                       UNIT_TICKS, leaderboards_time_title(map_id_daily(day), DIFFICULTY_EXPLORE)));
}

static void add_campaign(const BoardReader *reader, const Campaign *campaign, Buffer *boards)
{
    for (int i = 0; i < campaign->count; i++) {
        const Level *level = &campaign->levels[i];
        for (Difficulty difficulty = 0; difficulty < times_difficulty_count(level); difficulty++)
            add(boards,
                read_board(reader, TIMES, (DbValues){.name = level_name(level, difficulty).text},
                           UNIT_TICKS,
                           leaderboards_time_title(map_id_level(campaign, i), difficulty)));
    }
}

static void add_levels(const BoardReader *reader, Buffer *boards)
{
    add_campaign(reader, &CAMPAIGN_BUNDLED, boards);
    if (reader->assets->folder)
        add_campaign(reader, &reader->assets->folder->campaign, boards);
}

static void add_tag(const BoardReader *reader, Buffer *boards)
{
    add(boards, read_board(reader, TAG_SINCE_A_DAY, (DbValues){.day = reader->today - 6}, UNIT_WINS,
                           shortf("Tag, the last 7 days")));
    add(boards,
        read_board(reader, TAG_SINCE_A_DAY, (DbValues){0}, UNIT_WINS, shortf("Tag, all time")));
}

void leaderboards_read(const BoardReader *reader, BoardGroup group, Buffer *boards)
{
    if (group == BOARDS_TODAY)
        add(boards, leaderboards_descent(reader, reader->today));
    if (group == BOARDS_DESCENT)
        add_descents(reader, boards);
    if (group == BOARDS_MAZES || group == BOARDS_TIMES)
        add_mazes(reader, group == BOARDS_MAZES ? BOARD_DAYS : 1, boards);
    if (group == BOARDS_LEVELS || group == BOARDS_TIMES)
        add_levels(reader, boards);
    if (group == BOARDS_TAG)
        add_tag(reader, boards);
}

bool leaderboards_read_run(Db *db, RunRef run, Buffer *text)
{
    return db_query_bytes(db,
                          run.unit == UNIT_POINTS
                              ? "SELECT recording FROM tries" JOIN_SHOWN_ACCOUNT
                                " JOIN try_recordings ON try = tries.id WHERE try = :number"
                              : "SELECT recording FROM current_times AS t" JOIN_SHOWN_ACCOUNT
                                " WHERE t.id = :number",
                          (DbValues){.number = run.id}, text);
}
