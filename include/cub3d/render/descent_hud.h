/* The depth, the gold and the relics of a player: in a descent, or on a map with wares. */
#ifndef CUB3D_RENDER_DESCENT_HUD_H
#define CUB3D_RENDER_DESCENT_HUD_H

#include "cub3d/defs/relic.h"
#include "cub3d/render/canvas.h"

/* {0} shows nothing. */
typedef struct {
    bool is_shown;
    int depth; /* 0 outside a descent */
    int gold;
    RelicSet relics;
    RelicSet acting; /* those that have just had an effect, which light up */
} DescentHud;

static inline bool descent_hud_equals(DescentHud a, DescentHud b)
{
    return a.is_shown == b.is_shown && a.depth == b.depth && a.gold == b.gold &&
           a.relics == b.relics && a.acting == b.acting;
}

/* As a box at the foot of the minimap's pane. Returns the rows taken: 0 if there is no room. */
int descent_hud_draw_box(Canvas *canvas, Rect pane, DescentHud hud);

/* As one line from the left of the area's last row. */
void descent_hud_draw_line(Canvas *canvas, Rect area, DescentHud hud);

#endif
