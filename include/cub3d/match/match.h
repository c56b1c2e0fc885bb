/* Runs a match: solo play, a replay, a game with bots and a server's room alike. */
#ifndef CUB3D_MATCH_MATCH_H
#define CUB3D_MATCH_MATCH_H

#include "cub3d/match/slots.h"
#include "cub3d/match/tick_clock.h"

enum {
    MATCH_FLOOR_STEPS = 2000 /* of match_replay's budget, for loading a floor */
};

/* The match has no map and no players. NULL if out of memory. */
Match *match_create(void);

/* The same with one human, who is SOLO_PLAYER. NULL if out of memory. */
Match *match_create_solo(void);

void match_destroy(Match *match);

/* The configuration for one person, from the map's own start and under today's rules. */
MatchConfig match_config_solo(const Map *map, Difficulty difficulty);

/* The configuration under which a recording was made. */
MatchConfig match_config_recorded(const Map *map, const Recording *recording);

/*
 * Starts a new game on `map`, which the match takes over and may already have. False if out of
 * memory; the match can then only be destroyed.
 */
bool match_start(Match *match, Map *map, MatchConfig config);

/* Loads a floor of the match's descent. NULL if it cannot, and `floor_error` then says why. */
Map *match_load_floor(Match *match, MapId floor);

/*
 * Starts such a floor, with what the players bring to it. False as above, or if the floor cannot be
 * loaded, which leaves the match as it was but for its `floor_error`.
 */
bool match_enter_floor(Match *match, MapId floor, const Descent *descent);

/* The rules that a game with this configuration is played by. */
Ruleset match_rules(const Map *map, MatchConfig config);

/*
 * Runs one tick on a command for each human, or skips up to `most` ticks in which nothing happens.
 * Returns how many passed, or 0 if it fails as match_enter_floor may.
 */
int64_t match_advance(Match *match, const Command commands[GAME_MAX_PLAYERS], int64_t most);

/* Whether the picture goes on changing though no command is given. */
bool match_is_moving(const Match *match);

/* Gives the solo player's command for that many ticks. False likewise, here and below. */
bool match_play(Match *match, Command command, int64_t ticks);

/*
 * Plays a recording on from the playhead, up to tick `until` or for `budget` steps of work. A
 * stretch in which nothing happens is one step, and loading a floor is MATCH_FLOOR_STEPS.
 */
bool match_replay(Match *match, Playhead *playhead, int64_t until, int64_t budget);

/* A key or the mouse, on its way from a player's screen to their slot. */
typedef struct {
    Event event; /* any other kind releases every key */
    Action action;
    int choice;    /* if not 0, this answers an offer, and the event is ignored */
    Rect viewport; /* of the picture, for the mouse */
    int turn_speed;
    Time at;
    Time lag; /* by which what the player sees is out of date */
} PlayerInput;

void match_input(Match *match, int slot, const PlayerInput *input);

/* Runs the ticks that are due, on commands from each human's controls. */
bool match_catch_up(Match *match, TickClock *clock, Time now);

#endif
