/* The statue: a stone owl with pointed ears and green eyes. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    MARBLE = 0xe4e4e0,
    GREY = 0xb0b4b8,
    CLEFT = 0x787c88,
    GREEN = 0x20e838,
};

static void eye(Drawing *d, int x, int y)
{
    if (d->stance == STANCE_RECOVER) {
        draw_bowl(d, x, y, 7, 4, 0x187028);
    } else if (d->stance == STANCE_WIND_UP) {
        draw_disc(d, x, y, 9, GREEN);
        draw_disc(d, x, y, 6, WHITE_HOT);
    } else {
        draw_disc(d, x, y, 8, 0x104820);
        draw_disc(d, x, y, 6, GREEN);
        draw_oval(d, x, y, 1, 4, INK);
    }
}

static void ear(Drawing *d, int x, int y, int outward, Rgb color)
{
    const Point tip = d->stance == STANCE_RECOVER ? (Point){x + 14 * outward, y - 11}
                                                  : (Point){x + 7 * outward, y - 21};
    DRAW_POLYGON(d, color, {x - 8 * outward, y - 10}, tip, {x + 7 * outward, y});
}

static void head(Drawing *d, int x, int y)
{
    if (d->view == VIEW_RIGHT) {
        ear(d, x + 7, y, -1, GREY);
        ear(d, x - 5, y, -1, MARBLE);
        DRAW_POLYGON(d, CLEFT, {x + 14, y}, {x + 23, y + 7}, {x + 12, y + 9});
        draw_oval(d, x + 2, y, 15, 13, MARBLE);
        eye(d, x + 8, y - 1);
        return;
    }
    ear(d, x - 11, y, -1, MARBLE);
    ear(d, x + 11, y, 1, MARBLE);
    draw_oval(d, x, y, 19, 13, MARBLE);
    if (d->view == VIEW_FRONT) {
        eye(d, x - 9, y);
        eye(d, x + 9, y);
        draw_spike(d, x, y + 13, y + 5, 3, CLEFT);
    }
}

static void folded_wings(Drawing *d, int y)
{
    if (d->view == VIEW_RIGHT) {
        DRAW_POLYGON(d, GREY, {22, y - 11}, {36, y - 6}, {33, y + 7}, {7, y + 14});
    } else if (d->view == VIEW_BACK) {
        draw_oval(d, 23, y, 9, 14, GREY);
        draw_oval(d, 41, y, 9, 14, GREY);
        draw_spike(d, MIDDLE, y + 2, y + 16, 5, CLEFT);
    } else {
        draw_oval(d, 17, y, 5, 13, GREY);
        draw_oval(d, 47, y, 5, 13, GREY);
        DRAW_PATH(d, 2, GREY, {27, y}, {MIDDLE, y + 4}, {37, y});
    }
}

static void raised_wings(Drawing *d)
{
    DRAW_POLYGON(d, GREY, {26, 56}, {10, 48}, {13, 44}, {4, 36}, {7, 32}, {3, 12}, {18, 14},
                 {28, 40});
    figure_flare(d, 14, 14, 11, GREEN);
    if (d->view == VIEW_RIGHT) {
        DRAW_POLYGON(d, GREY, {24, 40}, {26, 14}, {42, 14}, {38, 40});
        figure_flare(d, 35, 14, 11, GREEN);
    } else {
        draw_mirror(d);
    }
}

static void statue(Drawing *d)
{
    static const int brows[STANCE_COUNT] = {24, 24, 41, 41};
    const int tilt = d->stance == STANCE_STEP ? 3 : 0;
    if (d->stance == STANCE_WIND_UP)
        raised_wings(d);
    figure_legs(d, 54, 9, 3, CLEFT);
    if (d->stance == STANCE_WIND_UP) {
        draw_oval(d, MIDDLE, 51, 13, 10, GREY);
    } else if (d->stance == STANCE_RECOVER) {
        draw_dome(d, MIDDLE, SIDE, 26, 22, GREY);
    } else {
        draw_oval(d, MIDDLE, 44, 17, 16, MARBLE);
        folded_wings(d, 45 - tilt);
    }
    head(d, MIDDLE + tilt, brows[d->stance]);
    figure_finish(d);
}

const Artwork STATUE_ART[] = {
    {"creatures/statue", statue, FORMAT_CREATURE},
    {0},
};
