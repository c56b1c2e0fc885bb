/* Health, and where damage comes from. It keeps to the edges, so a hit repaints few cells. */
#ifndef CUB3D_RENDER_DAMAGE_HUD_H
#define CUB3D_RENDER_DAMAGE_HUD_H

#include "cub3d/base/fixed.h"
#include "cub3d/render/canvas.h"

typedef enum {
    SIDE_AHEAD,
    SIDE_RIGHT,
    SIDE_BEHIND,
    SIDE_LEFT,
    SIDE_COUNT,
} Side;

/* {0} shows nothing. */
typedef struct {
    int health, max_health;
    unsigned hit_sides;    /* a bit for each Side from which a hit has just come */
    unsigned threat_sides; /* a bit for each Side on which something unseen is about to attack */
    int boss_health, max_boss_health;
} DamageHud;

bool damage_hud_equals(DamageHud a, DamageHud b);

/* The bit of the Side for something that lies `off` to the right of the heading. */
unsigned damage_hud_side(Angle off);

void damage_hud_draw(Canvas *canvas, Rect viewport, DamageHud damage);

#endif
