/* A frame to be painted, and what every painting stage needs to know about it. */
#ifndef CUB3D_LINK_WANTED_H
#define CUB3D_LINK_WANTED_H

#include "cub3d/link/encoder.h"

typedef struct {
    const Grid *grid;
    bool has_picture;
    uint32_t half_block; /* the one that the picture uses; with 0, it is sent in spaces alone */
    bool any_block;      /* the other blocks may be sent too */
    Ink backdrops[2];    /* a plain sky and a plain floor, or INK_NONE */
} Wanted;

/* It refers to the grid, and has no backdrops yet. */
Wanted wanted_of(const Grid *grid, Dialect dialect);

/* Looks for a wide area of one colour in each half of the picture. */
void wanted_find_backdrops(Wanted *wanted);

static inline bool wanted_is_backdrop(const Wanted *wanted, Cell cell)
{
    return cell.glyph == ' ' &&
           (cell.bg == wanted->backdrops[0] || cell.bg == wanted->backdrops[1]);
}

/* How a screen differs from the picture cells of a frame. */
typedef struct {
    double error;   /* squared, summed over the samples */
    double samples; /* three for each pixel */
    bool has_holes; /* some of them show text, or nobody knows what */
    bool is_exact;
} Comparison;

Comparison wanted_compare(const Grid *wanted, const Grid *shown);

#endif
