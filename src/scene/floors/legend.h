/* Hands out the symbols of a generated map, and collects the lines that declare them. */
#ifndef CUB3D_SCENE_FLOORS_LEGEND_H
#define CUB3D_SCENE_FLOORS_LEGEND_H

#include "cub3d/base/buffer.h"

/* Starts as {0}. */
typedef struct {
    Buffer patterns; /* of the symbols so far, each ending in a NUL */
    Buffer lines;
    bool is_full; /* a symbol was asked for when none was left, so the map is of no use */
} Legend;

/*
 * The symbol that some header lines declare, in which @ stands for it. The same lines always get
 * the same symbol.
 */
char legend_symbol(Legend *legend, const char *format, ...) PRINTF_LIKE(2, 3);

void legend_free(Legend *legend);

#endif
