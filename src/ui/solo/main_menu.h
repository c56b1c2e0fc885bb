/* The game's own menu, over a preview of whatever is selected. */
#ifndef CUB3D_UI_SOLO_MAIN_MENU_H
#define CUB3D_UI_SOLO_MAIN_MENU_H

#include "cub3d/ui/solo_game.h"

/* Closes any other screen over the game. */
void main_menu_open(SoloGame *game);

#endif
