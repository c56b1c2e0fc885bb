/* The list of keys, over whatever is being shown. */
#ifndef CUB3D_UI_HELP_SCREEN_H
#define CUB3D_UI_HELP_SCREEN_H

#include "cub3d/ui/screen.h"

/* If it `pauses` the screens below, any move closes it. */
void help_screen_open(Ui *ui, bool pauses);

#endif
