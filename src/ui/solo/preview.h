/* A match that stands behind a menu or an ending. */
#ifndef CUB3D_UI_SOLO_PREVIEW_H
#define CUB3D_UI_SOLO_PREVIEW_H

#include "cub3d/ui/solo_game.h"

/* Starts as {0}. */
typedef struct {
    bool is_loaded; /* or has failed to load */
    LoadRequest request;
    Match *match; /* NULL if it failed */
} Preview;

/* Does nothing if the preview has that request already. A long save is shown at its start. */
void preview_load(Preview *preview, Ui *ui, const LoadRequest *request, Time now);

/* Hands over the map of a new run, so that it need not be loaded again. May give NULL. */
Map *preview_take_map(Preview *preview, const LoadRequest *request);

void preview_free(Preview *preview);

#endif
