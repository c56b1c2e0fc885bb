/* The colours of an XPM image, found by the characters that stand for them. */
#ifndef CUB3D_IMAGE_XPM_PALETTE_H
#define CUB3D_IMAGE_XPM_PALETTE_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/color.h"
#include "cub3d/base/span.h"

enum {
    XPM_MAX_KEY_LENGTH = sizeof(uint64_t),
    XPM_MAX_BATCH = 256, /* keys looked up in one go, so that their cache misses overlap */
};

/* A hash table. It grows with the entries that a file has, not with the number that it claims. */
typedef struct {
    size_t key_length; /* the characters of one pixel */
    struct XpmSlot *slots;
    size_t count;
    int bits; /* there are 2^bits slots */
} XpmPalette;

/* Makes an empty palette. `key_length` is from 1 to XPM_MAX_KEY_LENGTH. */
void xpm_palette_init(XpmPalette *palette, size_t key_length);

/* A later entry replaces an earlier one with the same key. False if out of memory. */
bool xpm_palette_add(XpmPalette *palette, const char *key, Rgba color);

/* Looks up `count` keys. Returns how many come before an unknown one. The palette is not empty. */
int xpm_palette_translate(const XpmPalette *palette, const char *keys, int count, Rgba *colors);

void xpm_palette_free(XpmPalette *palette);

/* Reads what follows the key in an XPM entry, such as "s sky m white c light blue". */
bool xpm_palette_parse(Span definition, Rgba *color);

/* The same for XPM42, where it is "#RRGGBBAA". */
bool xpm_palette_parse_42(Span definition, Rgba *color);

#endif
