/* The chaser: a round ember with a crest of flame. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    EMBER = 0xf83c10,
    GLOW = 0xff7c18,
    TONGUE = 0xffb428,
    COAL = 0xa81c10,
};

/* From the side it streams behind, which shows the way that the chaser runs. */
static void crest(Drawing *d, int base)
{
    const int sway = d->stance == STANCE_STEP ? -5 : 4;
    const int tip = MIDDLE + sway - (d->view == VIEW_RIGHT ? 16 : 0);
    DRAW_POLYGON(d, GLOW, {14, base}, {tip / 2, 15}, {24, 21}, {tip, 3}, {40, 19},
                 {tip / 2 + 31, 13}, {50, base});
    DRAW_POLYGON(d, TONGUE, {24, base}, {(tip + MIDDLE) / 2, 13}, {41, base});
}

static void eye(Drawing *d, int x, int y, int inward)
{
    if (d->stance == STANCE_RECOVER) {
        DRAW_PATH(d, 3, INK, {x - 5, y}, {x, y + 2}, {x + 5, y});
        return;
    }
    draw_oval(d, x, y, 6, 7, INK);
    DRAW_POLYGON(d, GLOW, {x - 4 * inward, y - 8}, {x + 7 * inward, y - 8},
                 {x + 7 * inward, y - 1});
    draw_disc(d, x + inward, y + 2, 2, LAMPLIGHT);
}

static void face(Drawing *d, int y)
{
    if (d->view == VIEW_FRONT) {
        eye(d, 22, y, 1);
        eye(d, 42, y, -1);
    } else if (d->view == VIEW_RIGHT) {
        eye(d, 44, y, 1);
    }
}

static void running(Drawing *d)
{
    const int y = d->stance == STANCE_STEP ? 38 : 41;
    figure_legs(d, 52, 13, 4, COAL);
    crest(d, y - 8);
    draw_oval(d, MIDDLE, y, 27, 19, EMBER);
    if (d->view == VIEW_BACK)
        DRAW_POLYGON(d, GLOW, {23, y - 19}, {41, y - 19}, {MIDDLE, y + 12});
    else
        draw_oval(d, d->view == VIEW_RIGHT ? 40 : MIDDLE, y - 1, 18, 12, GLOW);
    face(d, y);
}

static void flaring(Drawing *d)
{
    figure_legs(d, 54, 12, 4, COAL);
    if (d->view == VIEW_RIGHT) {
        DRAW_POLYGON(d, GLOW, {16, 50}, {3, 22}, {13, 28}, {6, 4}, {36, 34});
        DRAW_PATH(d, 8, EMBER, {44, 42}, {56, 28}, {56, 14});
    } else {
        DRAW_POLYGON(d, EMBER, {18, 50}, {3, 28}, {3, 3}, {13, 22}, {28, 36});
        draw_mirror(d);
    }
    draw_oval(d, MIDDLE, 45, 21, 15, EMBER);
    draw_oval(d, MIDDLE, 43, 17, 10, GLOW);
    figure_flare(d, MIDDLE, 21, 18, TONGUE);
    face(d, 45);
}

static void guttering(Drawing *d)
{
    draw_disc(d, 36, 24, 4, 0x988890);
    DRAW_POLYGON(d, GLOW, {24, 42}, {28, 30}, {40, 42});
    draw_dome(d, MIDDLE, SIDE, 29, 26, EMBER);
    face(d, 52);
}

static void chaser(Drawing *d)
{
    if (d->stance == STANCE_WIND_UP)
        flaring(d);
    else if (d->stance == STANCE_RECOVER)
        guttering(d);
    else
        running(d);
    figure_finish(d);
}

const Artwork CHASER_ART[] = {
    {"creatures/chaser", chaser, FORMAT_CREATURE},
    {0},
};
