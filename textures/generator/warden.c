/* The warden: a clockwork giant with a lighthouse for a head. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    BRASS = 0xd89838,
    DARK_BRASS = 0x94601c,
    CRIMSON = 0xc81438,
    DARK_CRIMSON = 0x780c28,
    BEAM = 0xc0ecff,
};

static void head(Drawing *d, int top)
{
    const int x = d->view == VIEW_RIGHT ? 39 : MIDDLE;
    part_post(d, MIDDLE, top + 6, top + 20, 9, BRASS);
    draw_spike(d, MIDDLE, top, top + 7, 13, CRIMSON);
    if (d->view == VIEW_BACK)
        return;
    draw_disc(d, x, top + 13, 8, INK);
    if (d->stance == STANCE_WIND_UP)
        figure_flare(d, x, top + 13, 10, BEAM);
    else if (d->stance == STANCE_RECOVER)
        draw_bowl(d, x, top + 14, 5, 3, 0x6888a8);
    else
        draw_disc(d, x, top + 13, 6, BEAM);
}

static void arm(Drawing *d, int x, int shoulder, int swing)
{
    if (d->stance == STANCE_WIND_UP) {
        const int fist = x < MIDDLE ? max_int(x, 14) : min_int(x, 50);
        DRAW_PATH(d, 8, CRIMSON, {x, shoulder}, {fist, 14});
        figure_flare(d, fist, 14, 11, LAMPLIGHT);
    } else {
        const Point fist = {d->view == VIEW_RIGHT ? x + 3 * swing : x, shoulder + 20 + swing};
        draw_line(d, (Point){x, shoulder}, fist, 8, DARK_CRIMSON);
        part_ball(d, fist.x, fist.y, 7, BRASS);
    }
    part_ball(d, x, shoulder, 8, BRASS);
}

static void torso(Drawing *d, int top)
{
    const int across = d->view == VIEW_RIGHT ? 14 : 19;
    draw_taper(d, MIDDLE, top, top + 27, across, across - 5, CRIMSON);
    part_slab(d, 36 - across, top + 24, 2 * across - 8, 5, DARK_BRASS);
    if (d->view == VIEW_BACK) {
        const Point hub = {MIDDLE, top + 12};
        part_spokes(d, hub, d->stance == STANCE_STEP ? 7 : 8, 9, 4, DARK_BRASS);
        draw_disc(d, hub.x, hub.y, 7, DARK_BRASS);
        draw_disc(d, hub.x, hub.y, 3, INK);
    } else if (d->view == VIEW_RIGHT) {
        part_post(d, 14, top - 8, top + 18, 4, DARK_BRASS);
        DRAW_POLYGON(d, BRASS, {43, top + 1}, {50, top + 5}, {49, top + 18}, {41, top + 23});
    } else {
        DRAW_POLYGON(d, BRASS, {20, top + 3}, {44, top + 3}, {44, top + 16}, {MIDDLE, top + 22},
                     {20, top + 16});
        draw_box(d, 31, top + 3, 2, 18, DARK_CRIMSON);
    }
}

static void hatches(Drawing *d, int y)
{
    if (d->view == VIEW_FRONT) {
        DRAW_POLYGON(d, DARK_BRASS, {19, y - 10}, {9, y - 3}, {9, y + 17}, {19, y + 10});
        DRAW_POLYGON(d, DARK_BRASS, {45, y - 10}, {55, y - 3}, {55, y + 17}, {45, y + 10});
        draw_box(d, 18, y - 12, 28, 24, INK);
    } else if (d->view == VIEW_RIGHT) {
        DRAW_PATH(d, 4, BRASS, {44, y + 11}, {58, y + 15});
        DRAW_PATH(d, 4, BRASS, {46, y - 11}, {58, y - 13});
    }
}

static void core(Drawing *d, int y)
{
    if (d->view == VIEW_BACK)
        return;
    const int x = d->view == VIEW_RIGHT ? 48 : MIDDLE;
    draw_disc(d, x, y, d->view == VIEW_RIGHT ? 9 : 12, WEAK_SPOT);
    draw_disc(d, x, y, 5, 0xfff890);
}

static void warden(Drawing *d)
{
    static const int shoulders[STANCE_COUNT] = {22, 23, 29, 32};
    const int top = shoulders[d->stance];
    const int swing = d->stance == STANCE_STEP ? 3 : 0;
    figure_legs(d, 48, 10, 5, DARK_CRIMSON);
    torso(d, top);
    head(d, top - (d->stance == STANCE_RECOVER ? 17 : 19));
    if (d->view == VIEW_RIGHT) {
        arm(d, d->stance == STANCE_WIND_UP ? 20 : 29, top + 5, swing);
    } else {
        arm(d, 11, top + 5, swing);
        arm(d, 53, top + 5, -swing);
    }
    if (d->stance == STANCE_RECOVER) {
        hatches(d, top + 14);
        core(d, top + 14);
    }
    figure_finish(d);
    /* Again, because it never dims. */
    if (d->stance == STANCE_RECOVER)
        core(d, top + 14);
}

const Artwork WARDEN_ART[] = {
    {"creatures/warden", warden, FORMAT_CREATURE},
    {0},
};
