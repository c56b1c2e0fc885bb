/* Textures side by side, each over its name. */
#ifndef CUB3D_RENDER_GALLERY_H
#define CUB3D_RENDER_GALLERY_H

#include "cub3d/image/texture.h"
#include "cub3d/render/canvas.h"

typedef struct {
    const Texture *texture;
    const char *label;
} GalleryItem;

enum {
    GALLERY_GAP = 2 /* columns */
};

/*
 * Makes the canvas `cols` wide and one row of pictures high, and draws as many as fit. Each has a
 * square of `side` pixels, but a panorama has a row to itself. Returns how many that is, or 0 if
 * out of memory.
 */
int gallery_draw_row(Canvas *canvas, int cols, int side, const GalleryItem *items, int count);

#endif
