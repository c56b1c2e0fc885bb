/* The list of the relics that a player carries, and what each does. */
#ifndef CUB3D_UI_RELIC_LIST_H
#define CUB3D_UI_RELIC_LIST_H

#include "cub3d/ui/screen.h"

void relic_list_open(Ui *ui, RelicSet relics);

#endif
