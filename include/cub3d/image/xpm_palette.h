/* The colours of an XPM image, found by the characters that stand for them. */
#ifndef CUB3D_IMAGE_XPM_PALETTE_H
#define CUB3D_IMAGE_XPM_PALETTE_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/color.h"
#include "cub3d/base/span.h"

/* The characters of one pixel, packed. */
typedef uint64_t XpmKey;

/* Starts as {0}. It grows with the entries that a file has, not with the number that it claims. */
typedef struct {
    struct XpmSlot *slots;
    size_t count;
    int bits; /* there are 2^bits slots */
} XpmPalette;

/* A later entry replaces an earlier one with the same key. False if out of memory. */
bool xpm_palette_add(XpmPalette *palette, XpmKey key, Rgba color);

/* The palette is not empty. False if it has no such key. */
bool xpm_palette_find(const XpmPalette *palette, XpmKey key, Rgba *color);

void xpm_palette_free(XpmPalette *palette);

/* Reads what follows the key in an XPM entry, such as "s sky m white c light blue". */
bool xpm_palette_parse(Span definition, Rgba *color);

/* The same for XPM42, where it is "#RRGGBBAA". */
bool xpm_palette_parse_42(Span definition, Rgba *color);

#endif
