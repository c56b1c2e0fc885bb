/* The state of a match: a game, the slots of its players, and how it stands. */
#ifndef CUB3D_MATCH_STATE_H
#define CUB3D_MATCH_STATE_H

#include <string.h>

#include "cub3d/game/bot.h"
#include "cub3d/game/inventory.h"
#include "cub3d/input/controls.h"
#include "cub3d/match/game_mode.h"
#include "cub3d/match/map.h"

enum {
    PLAYER_NAME_SIZE = 80, /* 16 characters of any script, and a mark such as ~7 */
    SOLO_PLAYER = 0,
    MATCH_FEED_LINES = 3,
    MATCH_RECENT_EVENTS = 8,
    MATCH_LOG_SIZE = 96,
    MATCH_MAX_DEPARTURES = 64,
    HINT_TICKS = 3 * TICKS_PER_SECOND / 2, /* for which the shortest hint is shown */
};

typedef enum {
    SLOT_EMPTY,
    SLOT_HUMAN,
    SLOT_HELD, /* for a human whose connection dropped */
    SLOT_BOT,
} SlotKind;

/* Who a human is. */
typedef struct {
    char name[PLAYER_NAME_SIZE];
    uint64_t account; /* tells a returning player from a new one; all guests share 0 */
} PlayerId;

/* A guest has no account, and is known only by name. */
static inline bool player_id_equals(const PlayerId *a, const PlayerId *b)
{
    return a->account == b->account && (a->account != 0 || strcmp(a->name, b->name) == 0);
}

typedef struct {
    GameEvent event;
    int64_t tick; /* of the game */
} RecentEvent;

/* The last event that gave a player something to read. {0} is none. */
typedef struct {
    GameEvent event;
    int64_t at; /* in the slot's hint_ticks */
} HintEvent;

/* A slot's number is also its player's number in the game. */
typedef struct {
    SlotKind kind;
    PlayerId id;
    Time since; /* when a human took the slot, or began to be waited for */

    Controls controls; /* of a human */
    int choice;        /* that the human has made, for the next command */
    int blocked_ticks; /* for which the player has not moved */
    Bot bot;

    /* The rest start again with each map. */
    int64_t exit_tick; /* the game's tick at the exit, or 0 */
    bool was_in_play;  /* when the connection dropped */
    /* Hints fade by this clock. Alone, it stops while nothing moves, so that nothing is redrawn. */
    int64_t hint_ticks;
    HintEvent hint;
    RecentEvent events[MATCH_RECENT_EVENTS]; /* the newest first */
    int event_count;
} PlayerSlot;

typedef struct {
    ShortString text;
    int player;    /* whose colour it has */
    int64_t until; /* in the match's ticks */
} FeedLine;

/* What a player brought to the present floor of a descent, and did on those above. */
typedef struct {
    Inventory inventory;
    Stats stats, last_floor;
    RelicSet relics_met;
    uint32_t creatures_met;
    bool has_descended;
} DescentPlayer;

/* What a player had on leaving a descent. */
typedef struct {
    PlayerId id;
    DescentPlayer player;
    uint64_t wares_taken; /* as in a Player, on that floor */
    int depth;
    bool is_out; /* they had fallen, or had reached the exit */
} Departure;

typedef enum {
    MATCH_COUNTDOWN,
    MATCH_PLAYING,
    MATCH_STALLED,    /* some players are out, and the rest have long been idle */
    MATCH_LAST_CALL,  /* someone has reached the exit */
    MATCH_DESCENDING, /* a floor has ended, and the next is about to begin */
    MATCH_OVER,
    MATCH_PHASE_COUNT,
} MatchPhase;

typedef struct {
    GameModeId mode;
    int variant;
    Difficulty difficulty;
    int edition; /* of the rules */
    Pose start;
    bool is_on_server; /* there is a countdown, and an intermission at the end */
    bool is_public;    /* idle players cannot keep the others waiting */
} MatchConfig;

/* With the floor's MapId, all that is needed to start that floor again. {0} on any other map. */
typedef struct {
    DescentPlayer players[GAME_MAX_PLAYERS];
    int64_t ticks;     /* of the floors above */
    int64_t win_ticks; /* as in a RunSummary */
} Descent;

/* A match lasts from map to map, so its humans keep their slots. */
typedef struct {
    Map *map; /* NULL until the first is started */
    MatchConfig config;
    Game game;
    Descent descent;
    ShortString floor_error; /* why a floor could not be loaded; empty until that happens */
    Recording recording;     /* of the human's commands, in a mode for one */
    PlayerSlot slots[GAME_MAX_PLAYERS];

    MatchPhase phase;
    int phase_ticks; /* left of a phase that has a time limit */
    bool is_won;     /* someone has reached the exit, and may have left since */
    int exit_way;    /* that the first to arrive took */
    int64_t ticks;
    int idle_ticks; /* for which players who are out have waited for idle ones */

    FeedLine feed[MATCH_FEED_LINES]; /* the newest first */
    GameEvent log[MATCH_LOG_SIZE];   /* the first events since a connection emptied it */
    int log_count;
    Departure departures[MATCH_MAX_DEPARTURES];
    int departure_count;

    /* Animation stops a few seconds after the last command, so that nothing is redrawn. */
    int64_t anim_ticks, anim_ticks_left;
} Match;

static inline bool match_is_multiplayer(const Match *match)
{
    return game_mode_is_multiplayer(match->config.mode);
}

/* Whether play on this map has ended. */
static inline bool match_has_stopped(const Match *match)
{
    return match->phase == MATCH_DESCENDING || match->phase == MATCH_OVER;
}

static inline const Player *match_solo_player(const Match *match)
{
    return &match->game.players[SOLO_PLAYER];
}

/* Whether it began elsewhere than the map says, so that its time counts for nothing. */
static inline bool match_has_custom_start(const Match *match)
{
    return !pose_equals(match->config.start, match->map->scene->start);
}

static inline MapName match_run_name(const Match *match)
{
    return map_run_name(match->map, match->config.difficulty, match->config.edition);
}

/* From the first move, over all the floors of a descent. */
static inline int64_t match_run_ticks(const Match *match)
{
    return match->descent.ticks + match->game.ticks;
}

#endif
