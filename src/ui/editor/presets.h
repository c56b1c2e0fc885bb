/* Named colours for a menu to step through: of lamps, and of the light everywhere. */
#ifndef CUB3D_UI_EDITOR_PRESETS_H
#define CUB3D_UI_EDITOR_PRESETS_H

#include "cub3d/ui/menu.h"
#include "ui/editor/state.h"

#define COLOR_ADVICE "Red, green and blue from 0 to 255, as in 255,170,70"
#define COLOR_COMPLAINT "That is not three numbers from 0 to 255."

/* As a map writes it. */
ShortString presets_format(Rgb color);

/* A colour that has no name is given in numbers. */
ShortString presets_lamp_name(Rgb color);
Rgb presets_next_lamp(Rgb color, int direction);

/* A menu's line for the map's AMBIENT, and its arrows. */
void presets_add_daylight(const Editor *editor, MenuPage *page, MenuItem item);
void presets_adjust_daylight(Editor *editor, int direction);

#endif
