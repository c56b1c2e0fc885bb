/* The game's name in large letters, for the title screen. */
#ifndef CUB3D_RENDER_LOGO_H
#define CUB3D_RENDER_LOGO_H

#include "cub3d/base/grid.h"
#include "cub3d/render/view.h"

/* How many rows it takes at the top of a view of that size. 0 if that has no room for it. */
int logo_rows(Size view);

/* Into the pixels of a view. */
void logo_draw(Image *pixels, Supersample supersample);

#endif
