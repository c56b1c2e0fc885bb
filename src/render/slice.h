/* One pixel column of a wall, a door or a sprite, filtered by the area that each pixel covers. */
#ifndef CUB3D_RENDER_SLICE_H
#define CUB3D_RENDER_SLICE_H

#include "cub3d/image/texture.h"

/* What the filter finds past a texture's left and right sides. */
typedef enum {
    BEYOND_NOTHING,  /* around a sprite */
    BEYOND_ITSELF,   /* along a plain wall */
    BEYOND_ITS_EDGE, /* for a door or a feature wall, whose far side should not bleed in */
} Beyond;

typedef struct {
    const Texture *texture;
    Beyond beyond;
    double across;  /* the middle of the column, in texture widths from the left edge */
    double breadth; /* how many texture widths the column covers */
    double height;  /* in pixels; the slice is centred on the horizon */
    unsigned light; /* colours are scaled by this, out of 256 */
    unsigned glow;  /* and then white is added, out of 256; together they are at most 256 */
} Slice;

/* Rows `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} Rows;

/* Writes the rows of `column` that the slice touches. Its ends are as opaque as covered. */
Rows slice_sample(const Slice *slice, Texel *column, int column_height);

#endif
