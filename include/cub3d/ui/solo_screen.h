/* The overlay for playing alone: it runs and saves a match, and opens the menu and results. */
#ifndef CUB3D_UI_SOLO_SCREEN_H
#define CUB3D_UI_SOLO_SCREEN_H

#include "cub3d/ui/solo_game.h"

typedef struct {
    SoloOptions options;
    Map *map;          /* taken over */
    const Pose *start; /* NULL for the map's own */
    bool opens_menu;
} SoloStart;

/* The game lasts until its play screen closes. NULL if out of memory. */
SoloGame *solo_screen_open(Ui *ui, SoloStart start, Time now);

#endif
