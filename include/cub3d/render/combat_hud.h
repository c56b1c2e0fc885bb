/* Health, fuel, the crosshair, and where damage comes from. Each part repaints few cells. */
#ifndef CUB3D_RENDER_COMBAT_HUD_H
#define CUB3D_RENDER_COMBAT_HUD_H

#include "cub3d/base/fixed.h"
#include "cub3d/defs/creature.h"
#include "cub3d/render/canvas.h"
#include "cub3d/render/view.h"

typedef enum {
    SIDE_AHEAD,
    SIDE_RIGHT,
    SIDE_BEHIND,
    SIDE_LEFT,
    SIDE_COUNT,
} Side;

typedef enum {
    CROSSHAIR_NONE,
    CROSSHAIR_IDLE,
    CROSSHAIR_ON_TARGET, /* a shot fired now would find it */
    CROSSHAIR_BLOCKED,   /* a shot has just met a shield */
    CROSSHAIR_HIT,
    CROSSHAIR_PUT_OUT, /* a hit has just finished its target */
    CROSSHAIR_COUNT,
} Crosshair;

typedef enum {
    DASH_NONE,
    DASH_COOLING,
    DASH_READY,
} DashState;

enum {
    BLOW_DIRECTIONS = 8
};

/* {0} shows nothing. */
typedef struct {
    int health, max_health;
    int fuel, max_fuel;
    unsigned weapons; /* the bit 1 << (number - 1) for each, if there is a choice */
    int weapon;       /* the number of the one in hand */
    DashState dash;
    Crosshair crosshair;
    /* Where a hit has just come from: 1 for ahead, and on clockwise to BLOW_DIRECTIONS. Or 0. */
    int blow;
    unsigned threat_sides; /* a bit for each Side on which something unseen is about to attack */
    int boss_health, max_boss_health; /* of all the bosses that are awake */
    CreatureKind boss;                /* one of them */
    bool has_shield : 1;              /* against the next hit */
} CombatHud;

bool combat_hud_equals(const CombatHud *a, const CombatHud *b);

static inline bool combat_hud_is_dead(const CombatHud *hud)
{
    return hud->max_health > 0 && hud->health == 0;
}

/* The bit of the Side for something that lies `off` to the right of the heading. */
unsigned combat_hud_side(Angle off);

/* By how much the gauges and the crosshair are enlarged in a viewport of that size; at least 1. */
int combat_hud_scale(Size viewport);

/* Into a view's pixels: the idle crosshair, red at the edge of a blow, and dark after a death. */
void combat_hud_paint(const CombatHud *hud, Image *pixels, Supersample supersample);

/* How many rows the gauges take at the foot of a viewport. */
int combat_hud_rows(const CombatHud *hud, Rect viewport);

/* What is drawn over the picture: the crosshair, and the warnings around it. */
void combat_hud_draw_overlay(const CombatHud *hud, Canvas *canvas, Rect viewport);
void combat_hud_draw_gauges(const CombatHud *hud, Canvas *canvas, Rect viewport);

#endif
