/* The guard: a square machine, with a shield in front and a winding key behind. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    TEAL = 0x10c0b0,
    DEEP_TEAL = 0x087078,
    STEEL = 0xa8bccc,
    DARK_STEEL = 0x586880,
    VISOR = 0x90fff0,
};

static void head(Drawing *d, int top)
{
    const Rgb light = d->stance == STANCE_RECOVER ? DEEP_TEAL : VISOR;
    part_slab(d, 21, top, 22, 14, STEEL);
    if (d->view == VIEW_FRONT) {
        draw_box(d, 23, top + 3, 18, 7, INK);
        draw_box(d, 25, top + 5, 5, 3, light);
        draw_box(d, 34, top + 5, 5, 3, light);
    } else if (d->view == VIEW_RIGHT) {
        draw_box(d, 33, top + 3, 10, 7, INK);
        draw_box(d, 37, top + 5, 5, 3, light);
    }
}

static void shield(Drawing *d, int top, int bottom)
{
    const int middle = (top + bottom) / 2;
    part_slab(d, 5, top, 54, bottom - top, STEEL);
    draw_box(d, 9, top + 4, 46, bottom - top - 8, TEAL);
    draw_box(d, MIDDLE, top + 4, 23, bottom - top - 8, shade(12));
    draw_diamond(d, MIDDLE, middle, 11, 11, DEEP_TEAL);
    draw_diamond(d, MIDDLE, middle, 6, 6, STEEL);
}

static void body(Drawing *d, int top, int bottom)
{
    if (d->view == VIEW_FRONT) {
        shield(d, top, bottom);
    } else if (d->view == VIEW_BACK) {
        part_slab(d, 5, top, 54, bottom - top, TEAL);
        part_slab(d, 10, top + 2, 44, bottom - top - 4, DEEP_TEAL);
    } else {
        part_slab(d, 21, top + 1, 26, bottom - top - 3, DEEP_TEAL);
        DRAW_PATH(d, 7, STEEL, {32, top + 9}, {34, top + 20}, {48, top + 20});
        part_slab(d, 47, top - 5, 12, bottom - top + 5, TEAL);
        draw_box(d, 47, top - 5, 3, bottom - top + 5, STEEL);
    }
}

static void hammers(Drawing *d)
{
    const int left = d->view == VIEW_RIGHT ? 30 : 15;
    DRAW_PATH(d, 7, STEEL, {left, 38}, {left, 16});
    DRAW_PATH(d, 7, STEEL, {44, 38}, {49, 16});
    figure_flare(d, left, 15, 12, VISOR);
    figure_flare(d, 49, 15, 12, VISOR);
}

static void key_wing(Drawing *d, int x, int y, int radius)
{
    draw_disc(d, x, y, radius, WEAK_SPOT);
    /* From behind, two holes would look like eyes. */
    if (d->view != VIEW_BACK)
        draw_disc(d, x, y, 3, DARK_GOLD);
}

/* It turns as the guard walks. */
static void winding_key(Drawing *d, int y)
{
    const int turn = d->stance == STANCE_STEP ? 4 : 0;
    if (d->view == VIEW_BACK) {
        key_wing(d, 22, y - turn, 11);
        key_wing(d, 42, y + turn, 11);
        draw_disc(d, MIDDLE, y, 7, GOLD);
        draw_disc(d, MIDDLE, y, 5, 0xfff890);
    } else if (d->view == VIEW_RIGHT) {
        draw_box(d, 11, y - 4, 14, 8, WEAK_SPOT);
        key_wing(d, 11, y - 8 + turn / 2, 8);
        key_wing(d, 11, y + 8 - turn / 2, 8);
    }
}

static void guard(Drawing *d)
{
    static const int shoulders[STANCE_COUNT] = {16, 15, 34, 30};
    const int top = shoulders[d->stance];
    const bool crouches = d->stance == STANCE_WIND_UP || d->stance == STANCE_RECOVER;
    const int bottom = crouches ? SIDE : top + 41;
    const int middle = (top + bottom) / 2 - (crouches ? 2 : 0);
    figure_legs(d, 52, 13, 5, DARK_STEEL);
    head(d, top - (crouches ? 9 : 12));
    if (d->stance == STANCE_WIND_UP)
        hammers(d);
    body(d, top, bottom);
    /* Once to be outlined, and again because it never dims. */
    winding_key(d, middle);
    figure_finish(d);
    winding_key(d, middle);
}

const Artwork GUARD_ART[] = {
    {"creatures/guard", guard, FORMAT_CREATURE},
    {0},
};
