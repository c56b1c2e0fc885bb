/* A computer player for games in which shots hit players, with a person's reactions and aim. */
#ifndef CUB3D_GAME_BOT_H
#define CUB3D_GAME_BOT_H

#include "cub3d/game/game.h"

typedef struct {
    Random random;
    FlowField flow_field; /* leads to the goal */
    Point goal;
    int goal_timer; /* decisions until it picks another goal */
    int noticed;    /* decisions in a row with a rival in sight */
    Angle aim;
    Command command;
} Bot;

void bot_init(Bot *bot, uint64_t seed);

/* Call once for each tick. */
Command bot_command(Bot *bot, const Game *game, int player);

#endif
