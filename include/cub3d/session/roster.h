/* Who the players of a shared game are, and how they stand. */
#ifndef CUB3D_SESSION_ROSTER_H
#define CUB3D_SESSION_ROSTER_H

#include "cub3d/base/short_string.h"
#include "cub3d/game/game.h"
#include "cub3d/render/hud.h"

/* What several players do together. */
typedef enum {
    CONTEST_NONE,
    CONTEST_TAG,
    CONTEST_RACE,
} Contest;

static inline Ruleset contest_rules(Ruleset rules, Contest contest)
{
    rules.is_free_for_all = contest != CONTEST_NONE;
    rules.is_pvp = contest == CONTEST_TAG;
    rules.tags_to_win = rules.is_pvp ? 10 : 0;
    rules.keys_stay = rules.exit_needs_key = contest == CONTEST_RACE;
    return rules;
}

enum {
    NICKNAME_SIZE = 24,
    ROSTER_FEED = 3,
    ROSTER_FILLED = 4, /* with bots, in tag */
};

typedef enum {
    SEAT_EMPTY,
    SEAT_PERSON,
    SEAT_HELD, /* for a person who was cut off */
    SEAT_BOT,
} SeatKind;

typedef struct {
    SeatKind kind;
    char name[NICKNAME_SIZE];
    Rgb color;
    int64_t arrived; /* the game's tick at the exit, or 0 */
} Seat;

typedef struct {
    Label label;
    int64_t until; /* the game's tick */
} Tiding;

/* By player. {0} is that of a game for one. */
typedef struct {
    bool is_shared;
    Seat seats[GAME_MAX_PLAYERS];
    Tiding feed[ROSTER_FEED]; /* the newest first */
} Roster;

/* A person or a bot takes that seat, in its colour. A bot is given no name, and gets one. */
void roster_seat(Roster *roster, int player, const char *name);

/* Adds to the feed for a few seconds. */
void roster_tell(Roster *roster, const Game *game, ShortString tiding, Rgb color);

/* Takes in the last tick's events. */
void roster_note(Roster *roster, const Game *game);

/* Adds the scores, the feed, the markers, and the name of whoever is straight ahead. */
void roster_hud(const Roster *roster, const Game *game, int player, Hud *hud);

/* Whether anyone has reached the exit. */
bool roster_has_arrival(const Roster *roster);

/* Everyone in order, at the end. */
Panel roster_standings(const Roster *roster, const Game *game);

#endif
