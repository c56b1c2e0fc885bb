/* New symbols for a rectangle of tiles: the one way in which a document's rows are changed. */
#ifndef CUB3D_EDIT_PATCH_H
#define CUB3D_EDIT_PATCH_H

#include "cub3d/edit/document.h"

enum {
    PATCH_KEEP = 0,      /* the tile stays as it is */
    MAP_MAX_SIDE = 4096, /* a map does not grow past it */
};

typedef struct {
    Rect area;
    unsigned char *symbols; /* row by row */
} Patch;

/* With every tile PATCH_KEEP. False if out of memory; free it either way. */
bool patch_init(Patch *patch, Rect area);
void patch_free(Patch *patch);

/* `tile` lies within the area. */
static inline unsigned char *patch_at(const Patch *patch, Point tile)
{
    return &patch->symbols[(size_t)(tile.y - patch->area.y) * (size_t)patch->area.cols +
                           (size_t)(tile.x - patch->area.x)];
}

/* Grows the map on any side as needed. Returns NULL, or why it changed nothing. */
const char *patch_apply(const Patch *patch, Document *document);

static inline bool rect_contains(Rect area, Point tile)
{
    return tile.x >= area.x && tile.x < area.x + area.cols && tile.y >= area.y &&
           tile.y < area.y + area.rows;
}

static inline Rect rect_grown(Rect area, int margin)
{
    return (Rect){area.x - margin, area.y - margin, area.cols + 2 * margin, area.rows + 2 * margin};
}

/* The least one that holds both tiles. */
Rect rect_between(Point a, Point b);

#endif
