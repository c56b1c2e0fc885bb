/* All that the palette offers: a brush for each kind of tile, and for each picture. */
#ifndef CUB3D_EDIT_CATALOG_H
#define CUB3D_EDIT_CATALOG_H

#include "cub3d/edit/paint.h"

typedef enum {
    GROUP_BASICS,
    GROUP_WALLS,
    GROUP_FLOORS,
    GROUP_ROOFS,
    GROUP_FENCES,
    GROUP_SPRITES,
    GROUP_LAMPS,
    GROUP_CREATURES,
    GROUP_ITEMS,
    GROUP_SKIES, /* no tile shows these, so their brushes are empty */
    GROUP_COUNT,
} Group;

enum {
    CATALOG_QUICK_BRUSHES = 8,
    CATALOG_PATH_SIZE = 256,
};

typedef struct {
    Group group;
    Brush brush;
    char picture[CATALOG_PATH_SIZE]; /* as a map names it; empty if there is none */
} CatalogEntry;

/* Starts as {0}. */
typedef struct {
    CatalogEntry *entries;
    int count, capacity;
    bool failed; /* memory has run out */
} Catalog;

const char *catalog_group_name(Group group);

/* The first of the basics, which have keys of their own. */
Brush catalog_quick_brush(int number);

/* Adds the basics, the creatures and the items. */
void catalog_add_built_in(Catalog *catalog, const Document *document);

/* One of the author's pictures may be meant as anything, so it goes into every group of them. */
void catalog_add_own(Catalog *catalog, const char *path);

/*
 * Adds one of the game's pictures to the groups that its shape and its name suit. `paths` lists
 * them all, each ending in a NUL, so that an animation's frames can be found.
 */
void catalog_add_bundled(Catalog *catalog, const char *path, const Texture *texture,
                         const Buffer *paths);

void catalog_free(Catalog *catalog);

#endif
