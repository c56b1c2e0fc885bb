/* A player of lantern tag that gives commands as a person would: late, and not quite true. */
#ifndef CUB3D_GAME_BOT_H
#define CUB3D_GAME_BOT_H

#include "cub3d/game/game.h"

typedef struct {
    Random random;
    FlowField flow_field; /* leads to the goal */
    Point goal;
    int patience; /* decisions until it picks another goal */
    int noticed;  /* decisions in a row with a rival in sight */
    Angle aim;
    Command command;
} Bot;

void bot_init(Bot *bot, uint64_t seed);

/* Call once for each tick. */
Command bot_command(Bot *bot, const Game *game, int player);

#endif
