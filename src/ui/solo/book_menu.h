/* The book: the creatures and relics that a player has met, and the stars and feats earned. */
#ifndef CUB3D_UI_SOLO_BOOK_MENU_H
#define CUB3D_UI_SOLO_BOOK_MENU_H

#include "cub3d/ui/screen.h"

void book_menu_open(Ui *ui, uint32_t creatures_met, RelicSet relics_met);

#endif
