/* One pixel column of a wall, a door or a sprite, filtered by the area that each pixel covers. */
#ifndef CUB3D_RENDER_COLUMN_H
#define CUB3D_RENDER_COLUMN_H

#include "render/light.h"

/* Two texels, one above the other, which the compiler weighs in a single instruction. */
typedef uint16_t TexelPair __attribute__((vector_size(2 * sizeof(Texel))));

/* What the filter finds past a texture's left and right sides. */
typedef enum {
    WRAP_CLEAR,  /* around a sprite */
    WRAP_REPEAT, /* along a plain wall */
    WRAP_CLAMP,  /* for a door or a feature wall, whose far side should not bleed in */
} Wrap;

typedef struct {
    const Texture *texture;
    Wrap wrap;
    double across;    /* the middle of the column, in texture widths from the left edge */
    double footprint; /* how many texture widths the column covers */
    double top;       /* the pixel row of the texture's top edge; it repeats downward */
    double height;    /* of one copy, in pixels */
    double from, to;  /* the part that is drawn, in pixel rows */
    Light light;      /* its alpha's factor fades the column out */
    unsigned glow;    /* white that is added afterwards, out of 256 */
} Column;

/* Rows `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} Rows;

/* Draws `column` over `rows` of `pixels`. A pixel that it covers in part is blended. */
void column_draw(const Column *column, Rows rows, Texel *pixels);

/* Draws from `from` to `to`, which lie within `pixels`, in the texture's mean colour. */
void column_fill(const Column *column, Texel *pixels);

#endif
