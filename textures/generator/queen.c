/*
 * The Queen: a crowned moth with a V of wings, which fall and bare her heart when she is stunned.
 */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    WING = 0xc8a0ff,
    DARK_WING = 0x7848d8,
    FUR = 0xfff0d8,
};

static void wings(Drawing *d)
{
    static const int tips[STANCE_COUNT] = {3, 9, 10, 54};
    const int tip = tips[d->stance];
    if (d->stance == STANCE_RECOVER) {
        DRAW_POLYGON(d, DARK_WING, {MIDDLE, 32}, {12, 40}, {3, SIDE}, {MIDDLE, SIDE});
    } else {
        DRAW_POLYGON(d, DARK_WING, {MIDDLE, 34}, {15, 46}, {12, 61}, {MIDDLE, 48});
        DRAW_POLYGON(d, WING, {MIDDLE, 30}, {14, tip + 2}, {3, tip}, {5, tip + 22}, {MIDDLE, 44});
        draw_disc(d, 13, tip + 14, 6, DARK_WING);
        draw_disc(d, 13, tip + 14, 3, FUR);
    }
    if (d->stance == STANCE_WIND_UP)
        figure_flare(d, 14, 15, 11, MAGENTA);
    draw_mirror(d);
}

static void queen(Drawing *d)
{
    const int head = d->stance == STANCE_RECOVER ? 30 : 25;
    const int x = d->view == VIEW_RIGHT ? 36 : MIDDLE;
    wings(d);
    draw_oval(d, MIDDLE, head + 19, 7, 15, FUR);
    for (int band = 0; band < 3; band++)
        draw_oval(d, MIDDLE, head + 15 + 6 * band, 7 - band, 1, DARK_WING);
    draw_disc(d, x, head, 8, FUR);
    DRAW_POLYGON(d, DARK_GOLD, {x - 6, head - 5}, {x - 8, head - 15}, {x - 3, head - 10},
                 {x, head - 17}, {x + 3, head - 10}, {x + 8, head - 15}, {x + 6, head - 5});
    figure_eyes(d, (Point){x, head + 1}, 4, 3, MAGENTA);
    figure_finish(d);
    if (d->stance == STANCE_RECOVER)
        figure_weak_spot(d, MIDDLE, 49, 11);
}

const Artwork QUEEN_ART[] = {
    {"creatures/queen", queen, FORMAT_CREATURE},
    {0},
};
