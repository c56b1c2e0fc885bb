/* A player at a keyboard, on a simulated clock. */
#ifndef CUB3D_TESTS_INPUT_TYPIST_H
#define CUB3D_TESTS_INPUT_TYPIST_H

#include "cub3d/input/controls.h"

typedef struct {
    int delay, interval; /* in milliseconds */
} Keyboard;

static const Keyboard KEYBOARDS[] = {{660, 40}, {500, 30}, {500, 83}, {250, 16}};

/* A player at a keyboard whose newest key repeats. The figures add up until they are reset. */
typedef struct {
    Controls controls;
    Keyboard keyboard;
    Time now, next_tick, next_repeat;
    Action repeating;
    bool shift;
    double cells, degrees;
    int slowest_walk, slowest_turn;
} Player;

Player player_at(Keyboard keyboard);
void send_key(Player *player, Action action, KeyPhase phase);

/* A key that is pressed goes on repeating, and one that is tapped does not. */
void press(Player *player, Action action);
void tap(Player *player, Action action);

/* Resets the figures, and lets the time pass. */
void pass(Player *player, int milliseconds);

bool is_idle(const Player *player);

/* Holds the forward key until it has long been repeating. */
void get_walking(Player *player);

#endif
