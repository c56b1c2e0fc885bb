/* The map from above, north up, in a framed pane, as large as what has been seen allows. */
#ifndef CUB3D_RENDER_MINIMAP_H
#define CUB3D_RENDER_MINIMAP_H

#include "cub3d/render/canvas.h"
#include "cub3d/render/hud.h"
#include "cub3d/render/view.h"

typedef enum {
    MINIMAP_NEARBY, /* scrolls, once a tile is down to half a cell */
    MINIMAP_WHOLE,  /* shrinks further instead */
} MinimapScope;

/* The columns that the pane takes, frame included, in a window that wide; 0 if there is no room. */
int minimap_width(const View *view, const Hud *hud, int window_cols);

/* It marks the camera and anyone else, and shows only the tiles that the Hud has seen. */
void minimap_draw(Canvas *canvas, Rect pane, MinimapScope scope, const View *view, const Hud *hud);

/*
 * Lists the faults at the foot of an area, numbered as on the map. Returns the rows that took.
 */
int minimap_draw_faults(Canvas *canvas, Rect area, const Hud *hud);

#endif
