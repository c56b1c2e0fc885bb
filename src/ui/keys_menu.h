/* The menu in which keys are bound. */
#ifndef CUB3D_UI_KEYS_MENU_H
#define CUB3D_UI_KEYS_MENU_H

#include "cub3d/ui/screen.h"

void keys_menu_open(Ui *ui);

/* Where a flag or a line of the config file is, in words. */
const char *source_description(Source source);

#endif
