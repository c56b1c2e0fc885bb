/* A loaded map with a game on it. */
#ifndef CUB3D_APP_STAGE_H
#define CUB3D_APP_STAGE_H

#include "cub3d/app/source.h"
#include "cub3d/game/game.h"

typedef struct {
    Source source;
    Scene *scene;
    Game game;
    Buffer title;
} Stage;

/* The game stands at the map's own start. NULL after adding an error. */
Stage *stage_load(Source source, LoadOptions options, Diagnostics *diagnostics);
void stage_destroy(Stage *stage);

/* Starts the game again from a pose that game_can_start_at allows. False if out of memory. */
bool stage_restart(Stage *stage, Pose start);

#endif
