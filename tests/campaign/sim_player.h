/*
 * The input side of a simulated player: key presses that come up to 30 ms early or late and take
 * half of a 150 ms round trip to reach the game, and a prediction of what they will do.
 */
#ifndef TESTS_CAMPAIGN_SIM_PLAYER_H
#define TESTS_CAMPAIGN_SIM_PLAYER_H

#include "cub3d/match/match.h"
#include "sim_keyboard.h"

#define TAP_INTERVAL (160 * MILLISECOND)

enum {
    DECISION_TICKS = 8,    /* between decisions */
    DELAYED_DECISIONS = 5, /* the age of what is seen: a reaction, and the way from the game */
    LEAD_TICKS = 9,        /* from a key press to its arrival */
    UNSEEN_TICKS = DELAYED_DECISIONS * DECISION_TICKS + LEAD_TICKS,
    PENDING_TICKS = TICKS_PER_SECOND / 2 + 1,
    TIME_LIMIT_TICKS = 10 * 60 * TICKS_PER_SECOND, /* after which a bot gives up a level */
    SHARP_DEGREES = 55, /* too far off to walk on while turning by taps */
};

typedef struct {
    KeyboardTraits traits;
    bool uses_quarters; /* the keys for a quarter turn and a half turn */
} InputStyle;

typedef struct {
    InputStyle style;
    Random random;
    int64_t tick; /* the caller counts these */
    Time now;
    TickClock clock;
    SimKeyboard keyboard, intended; /* with jitter and lag, and without */
    Controls predicted;
    Command commands[UNSEEN_TICKS]; /* the latest predicted commands */
    bool is_down[ACTION_COUNT];
    Action dash_step; /* the direction of the latest dash, and when it began */
    int64_t dash_tick;
    Time next_turn, next_use, next_walk;
} SimPlayer;

SimPlayer sim_player_create(InputStyle style, uint64_t seed);

/* Delivers the keys that have arrived by this tick, and plays it. */
void sim_player_tick(SimPlayer *sim, Match *match);

/* Advances `model`, which was seen DELAYED_DECISIONS ago, to when a key pressed now will arrive. */
void sim_player_predict(const SimPlayer *sim, Game *model);

/* The commands that the keys pressed so far will still give, if the turn keys are released now. */
void sim_player_pending_commands(const SimPlayer *sim, Command pending[PENDING_TICKS]);

/* The turn to the right, in degrees, that will face `goal` after the pending commands. */
double sim_player_degrees_off(const SimPlayer *sim, Pose pose, Vec goal);

void sim_player_tap(SimPlayer *sim, Action action);
void sim_player_dash(SimPlayer *sim, Action step);
void sim_player_steer(SimPlayer *sim, double degrees_off);
void sim_player_walk(SimPlayer *sim, bool is_wanted);

/* Corrects the predicted auto-walk from the status line, unless a key may be on its way. */
void sim_player_check_walk(SimPlayer *sim, bool is_shown);

/* Opens `tile`, if it is a closed door in reach. */
void sim_player_open(SimPlayer *sim, const Game *model, Point tile);

#endif
