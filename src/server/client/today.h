/* What the lobby shows of today's descent: its board, who is in it, the feed and any defeats. */
#ifndef CUB3D_SERVER_CLIENT_TODAY_H
#define CUB3D_SERVER_CLIENT_TODAY_H

#include "cub3d/ui/memorials.h"
#include "cub3d/ui/screen.h"
#include "server/client/db_storage.h"
#include "server/client/server_connection.h"

enum {
    TODAY_FEED_ITEMS = 4,
    TODAY_DEFEATS = 3,
};

/* Starts as {0}. */
typedef struct {
    bool is_current; /* the caller clears it when the visitor comes back from a game */
    Day day;
    int board_changes; /* the storage's count, when this was read */
    Leaderboard board;
    FeedItem feed[TODAY_FEED_ITEMS];
    int feed_count;
    Defeat defeats[TODAY_DEFEATS]; /* the latest first; they stay until the caller drops them */
    int defeat_count;
    bool is_guest;
} Today;

/* Reads it again, with the history and the saves, if anything may have changed. */
void today_refresh(Today *today, Ui *ui, DbStorage *storage);

void today_fill_sidebar(const Today *today, const Ui *ui, const ServerConnection *server,
                        Sidebar *sidebar);

/* The visitor's rank and streak, in one line. */
ShortString today_standing(const Today *today, const Ui *ui);

/* What choosing today's descent leads to, in a word or two. */
const char *today_try_state(const Ui *ui);

/* Reads those of `map` unless `memorials` has them already. */
void today_follow_memorials(Memorials *memorials, const Map *map, DbStorage *storage);

/* The run that the visitor may share: today's try if it is over, or NULL. */
const RunSummary *today_finished_try(const History *history, Day day);

/* Appends `result` with the address to join, as one line with no ending. */
void share_line_append(Buffer *out, const char *result, const PublicAddress *address);

#endif
