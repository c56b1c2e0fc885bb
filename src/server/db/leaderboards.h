/* The boards that the times, the tries and the scores of tag make, and the runs on them. */
#ifndef CUB3D_SERVER_DB_LEADERBOARDS_H
#define CUB3D_SERVER_DB_LEADERBOARDS_H

#include "server/db/db.h"
#include "server/protocol.h"

typedef struct {
    Db *db;
    const Assets *assets;
    AccountId account; /* of the reader, or 0 */
    Day today;
} BoardReader;

/* Appends a Leaderboard for the group's first board, and for each other one that is not empty. */
void leaderboards_read(const BoardReader *reader, BoardGroup group, Buffer *boards);

/* Appends the recording, or nothing if it is on no board. */
bool leaderboards_read_run(Db *db, RunRef run, Buffer *text);

ShortString leaderboards_descent_title(Day day);

/* That of the board for a run on `map`, which is a level, one of the host's or a daily maze. */
ShortString leaderboards_time_title(MapId map, Difficulty difficulty);

/* The account's rank in that day's descent, and how many are ranked. */
Leaderboard leaderboards_descent(const BoardReader *reader, Day day);

#endif
