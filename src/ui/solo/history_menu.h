/* The list of a player's latest descents, the report of each, and the replays that are kept. */
#ifndef CUB3D_UI_SOLO_HISTORY_MENU_H
#define CUB3D_UI_SOLO_HISTORY_MENU_H

#include "cub3d/ui/screen.h"

void history_menu_open(Ui *ui);

#endif
