/* A frame to be painted, and what every painting stage needs to know about it. */
#ifndef CUB3D_LINK_WANTED_H
#define CUB3D_LINK_WANTED_H

#include "cub3d/link/encoder.h"

typedef struct {
    const Grid *grid;
    uint32_t half_block; /* the one that the picture uses; with 0, it is sent in spaces alone */
    Dialect dialect;     /* the terminal's, but without any_block if there is no half block */
    Ink backdrops[2];    /* a plain sky and a plain floor, or INK_NONE */
    int picture_cells;
} Wanted;

/* It refers to the grid. Its last two members are left for wanted_survey. */
Wanted wanted_of(const Grid *grid, Dialect dialect);

/* Counts the picture's cells, and looks for a wide area of one colour in each half of it. */
void wanted_survey(Wanted *wanted);

static inline bool wanted_is_backdrop(const Wanted *wanted, Cell cell)
{
    return cell.glyph == ' ' &&
           (cell.bg == wanted->backdrops[0] || cell.bg == wanted->backdrops[1]);
}

/* How a screen differs from the picture cells of a frame. */
typedef struct {
    double error;   /* squared, summed over pixels and channels */
    bool has_holes; /* some of them show text, or nobody knows what */
    int wrong;      /* how many do not look as they should */
} Comparison;

Comparison wanted_compare(const Grid *wanted, const Grid *shown);

#endif
