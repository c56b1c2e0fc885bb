/* The thrower: a thin hooded spirit with an orb. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    ROBE = 0x9450ff,
    FOLD = 0x6830d0,
    HOOD = 0xac70ff,
};

static void robe(Drawing *d, int neck, int across)
{
    const int sway = d->stance == STANCE_STEP ? -4 : 0;
    const int x = MIDDLE + sway;
    DRAW_POLYGON(d, ROBE, {25, neck}, {39, neck}, {x + across - 3, 50}, {x + across, SIDE},
                 {x + 5, 58}, {x, SIDE}, {x - 5, 58}, {x - across, SIDE}, {x - across + 3, 50});
    DRAW_POLYGON(d, FOLD, {MIDDLE, neck + 4}, {x + 5, 58}, {x, SIDE}, {x - 2, 60});
}

static void hood(Drawing *d, int x, int y)
{
    draw_oval(d, x, y, 10, 11, HOOD);
    DRAW_PATH(d, 4, HOOD, {x, y - 9}, {x - 9, y - 9}, {x - 14, y - 2});
    if (d->view == VIEW_BACK) {
        draw_spike(d, x, y + 13, y + 3, 6, FOLD);
        return;
    }
    const bool is_front = d->view == VIEW_FRONT;
    const int lids = d->stance == STANCE_RECOVER ? 1 : 2;
    draw_oval(d, is_front ? x : x + 6, y + 2, is_front ? 7 : 5, 7, INK);
    draw_oval(d, is_front ? x + 3 : x + 7, y + 1, 2, lids, 0xffc8f8);
    if (is_front)
        draw_oval(d, x - 3, y + 1, 2, lids, 0xffc8f8);
}

static void orb(Drawing *d, int x, int y)
{
    draw_disc(d, x, y, 9, INK);
    draw_disc(d, x, y, 8, MAGENTA);
    draw_disc(d, x - 2, y - 2, 3, 0xffa0e8);
}

static void gliding(Drawing *d)
{
    const int y = d->stance == STANCE_STEP ? 33 : 36;
    robe(d, 22, 12);
    if (d->view == VIEW_RIGHT) {
        DRAW_PATH(d, 6, HOOD, {31, 28}, {37, y + 7}, {47, y + 8});
        orb(d, 49, y - 2);
    } else {
        DRAW_PATH(d, 6, HOOD, {25, 27}, {20, y + 3}, {25, y + 7});
        DRAW_PATH(d, 6, HOOD, {39, 27}, {44, y + 3}, {39, y + 7});
        if (d->view == VIEW_FRONT)
            orb(d, MIDDLE, y + 2);
    }
    hood(d, MIDDLE, 14);
}

static void lifting(Drawing *d)
{
    robe(d, 42, 14);
    if (d->view == VIEW_RIGHT) {
        DRAW_PATH(d, 7, ROBE, {34, 48}, {51, 38}, {49, 22});
        DRAW_PATH(d, 7, FOLD, {28, 48}, {12, 36}, {15, 22});
    } else {
        DRAW_PATH(d, 7, ROBE, {27, 48}, {8, 34}, {14, 18});
        draw_mirror(d);
    }
    hood(d, MIDDLE, 42);
    figure_flare(d, MIDDLE, 19, 16, MAGENTA);
}

static void drooping(Drawing *d)
{
    const int x = d->view == VIEW_RIGHT ? 41 : 35;
    draw_dome(d, MIDDLE, SIDE, 15, 32, ROBE);
    DRAW_PATH(d, 6, FOLD, {24, 42}, {17, 52}, {15, 61});
    DRAW_PATH(d, 6, FOLD, {40, 42}, {47, 52}, {49, 61});
    hood(d, x, 36);
}

static void thrower(Drawing *d)
{
    if (d->stance == STANCE_WIND_UP)
        lifting(d);
    else if (d->stance == STANCE_RECOVER)
        drooping(d);
    else
        gliding(d);
    figure_finish(d);
}

const Artwork THROWER_ART[] = {
    {"creatures/thrower", thrower, FORMAT_CREATURE},
    {0},
};
