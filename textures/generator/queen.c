/* The Queen: a crowned moth with a V of wings, which fall and bare her heart when she is stunned.
 */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    WING = 0xc8a0ff,
    DARK_WING = 0x7848d8,
    FUR = 0xfff0d8,
};

static void wings(Sheet *s)
{
    static const int tips[STANCE_COUNT] = {3, 9, 10, 54};
    const int tip = tips[s->stance];
    if (s->stance == STANCE_SPENT) {
        DRAW_POLYGON(s, DARK_WING, {MIDDLE, 32}, {12, 40}, {3, SIDE}, {MIDDLE, SIDE});
    } else {
        DRAW_POLYGON(s, DARK_WING, {MIDDLE, 34}, {15, 46}, {12, 61}, {MIDDLE, 48});
        DRAW_POLYGON(s, WING, {MIDDLE, 30}, {14, tip + 2}, {3, tip}, {5, tip + 22}, {MIDDLE, 44});
        draw_disc(s, 13, tip + 14, 6, DARK_WING);
        draw_disc(s, 13, tip + 14, 3, FUR);
    }
    if (s->stance == STANCE_WIND_UP)
        figure_flare(s, 14, 15, 11, MAGENTA);
    draw_mirror(s);
}

static void queen(Sheet *s)
{
    const int head = s->stance == STANCE_SPENT ? 30 : 25;
    const int x = s->view == VIEW_RIGHT ? 36 : MIDDLE;
    wings(s);
    draw_oval(s, MIDDLE, head + 19, 7, 15, FUR);
    for (int band = 0; band < 3; band++)
        draw_oval(s, MIDDLE, head + 15 + 6 * band, 7 - band, 1, DARK_WING);
    draw_disc(s, x, head, 8, FUR);
    DRAW_POLYGON(s, DARK_GOLD, {x - 6, head - 5}, {x - 8, head - 15}, {x - 3, head - 10},
                 {x, head - 17}, {x + 3, head - 10}, {x + 8, head - 15}, {x + 6, head - 5});
    figure_eyes(s, (Point){x, head + 1}, 4, 3, MAGENTA);
    figure_finish(s);
    if (s->stance == STANCE_SPENT)
        figure_weak_spot(s, MIDDLE, 49, 11);
}

const Artwork QUEEN_ART[] = {
    {"creatures/queen", queen, FORMAT_CREATURE},
    {0},
};
