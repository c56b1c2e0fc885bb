/* The palette: pictures to choose from, in groups, which typing narrows down. */
#ifndef CUB3D_UI_EDITOR_PALETTE_SCREEN_H
#define CUB3D_UI_EDITOR_PALETTE_SCREEN_H

#include "cub3d/edit/catalog.h"
#include "ui/editor/state.h"

typedef struct {
    Group group;
    bool is_one_group; /* only that group's pictures are offered */
    /* Called once the palette has closed, unless the author backs out of it. */
    void (*on_choice)(Editor *editor, int id, const CatalogEntry *entry, Time now);
    int id;
} PaletteRequest;

void palette_screen_open(Editor *editor, PaletteRequest request);

#endif
