/* The mender: a floating cross of four leaves. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    LEAF = 0x40f050,
    VEIN = 0x18a838,
    HEART = 0xd8ffb0,
};

static void mender(Drawing *d)
{
    static const int arms[STANCE_COUNT] = {33, 30, 28, 50};
    const int y = d->stance == STANCE_RECOVER ? 43 : 33;
    const int half = SIDE - 1 - y;
    draw_diamond(d, 17, arms[d->stance], 14, 9, LEAF);
    draw_diamond(d, MIDDLE, y - half / 2, 9, half / 2, LEAF);
    draw_diamond(d, MIDDLE, y + half / 2, 9, half / 2, LEAF);
    draw_line(d, (Point){12, arms[d->stance]}, (Point){MIDDLE, y}, 2, VEIN);
    if (d->stance == STANCE_WIND_UP)
        figure_flare(d, 16, 19, 13, MAGENTA);
    draw_mirror(d);
    draw_disc(d, MIDDLE, y, 9, d->view == VIEW_BACK ? LEAF : HEART);
    figure_eyes(d, (Point){MIDDLE, y}, 4, 3, WHITE);
    figure_finish(d);
}

const Artwork MENDER_ART[] = {
    {"creatures/mender", mender, FORMAT_CREATURE},
    {0},
};
