/* The boards and the feed, as the server's processes pass them to each other. */
#ifndef CUB3D_SERVER_BOARDS_H
#define CUB3D_SERVER_BOARDS_H

#include "cub3d/base/short_string.h"
#include "server/name.h"

enum {
    LEADERBOARD_PLACES = 10,
    BOARD_DAYS = 30, /* before today, for which a day's board is listed */
    FEED_LENGTH = 100,
};

/* Which boards are asked for. The first of a group is listed even if it is empty. */
typedef enum {
    BOARDS_DESCENT, /* today's, that of all time, and earlier days' */
    BOARDS_MAZES,
    BOARDS_LEVELS,
    BOARDS_TAG,
    BOARDS_TODAY, /* only today's descent */
    BOARDS_TIMES, /* the mazes of today and yesterday, and the levels */
} BoardGroup;

/* What a board's scores count. */
typedef enum {
    UNIT_TICKS,
    UNIT_POINTS,
    UNIT_WINS,
} ScoreUnit;

/* A stored recording. */
typedef struct {
    ScoreUnit unit; /* of its board */
    int64_t id;     /* 0 if there is none */
} RunRef;

typedef struct {
    int rank; /* from 1 */
    Name name;
    int64_t score;
    int depth;          /* of a descent; otherwise 0 */
    ShortString detail; /* as "put out by a guard on floor 7"; may be empty */
    RunRef run;
} Place;

typedef struct {
    ShortString title;
    ScoreUnit unit;
    int count, total; /* of `places`, and of all who are ranked */
    Place places[LEADERBOARD_PLACES];
    Place own; /* the reader's; its rank is 0 if they have none */
} Leaderboard;

/* The boards of a reply, which are an array of Leaderboard. */
int leaderboard_count(const Buffer *boards);
Leaderboard leaderboard_at(const Buffer *boards, int index);

/* As "0:41.20", "3,450" or "2 wins". */
ShortString score_text(ScoreUnit unit, int64_t score);

/* A floor of a day's descent. */
typedef struct {
    Day day;
    int depth, way;
    uint64_t layout; /* its fingerprint, since a reload may bring other rooms within the day */
} DailyFloor;

typedef struct {
    Name name;
    ShortString text; /* what they did, to follow the name */
    int64_t at, age;  /* in seconds: since 1970, and until the reply */
} FeedItem;

/* Who has passed the reader on one board. */
typedef struct {
    Name rival; /* the latest */
    int others;
    ShortString board;
} Defeat;

/* What one account made of a match of tag. */
typedef struct {
    int64_t account;
    int tags;
    int humans; /* who were there at the end */
    bool is_winner : 1;
} TagResult;

#endif
