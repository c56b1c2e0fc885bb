/* A grid as lines of coloured text, for a file or a pipe. */
#ifndef CUB3D_LINK_ANSI_H
#define CUB3D_LINK_ANSI_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/grid.h"

/* Appends one line a row, in UTF-8, with no control sequence but SGR, and none without colour. */
void ansi_print(const Grid *grid, ColorMode colors, Buffer *out);

#endif
