/* The mender: a floating cross of four leaves. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    LEAF = 0x40f050,
    VEIN = 0x18a838,
    HEART = 0xd8ffb0,
};

static void mender(Sheet *s)
{
    static const int arms[STANCE_COUNT] = {33, 30, 28, 50};
    const int y = s->stance == STANCE_SPENT ? 43 : 33;
    const int half = SIDE - 1 - y;
    draw_diamond(s, 17, arms[s->stance], 14, 9, LEAF);
    draw_diamond(s, MIDDLE, y - half / 2, 9, half / 2, LEAF);
    draw_diamond(s, MIDDLE, y + half / 2, 9, half / 2, LEAF);
    draw_line(s, (Point){12, arms[s->stance]}, (Point){MIDDLE, y}, 2, VEIN);
    if (s->stance == STANCE_WIND_UP)
        figure_flare(s, 16, 19, 13, MAGENTA);
    draw_mirror(s);
    draw_disc(s, MIDDLE, y, 9, s->view == VIEW_BACK ? LEAF : HEART);
    figure_eyes(s, (Point){MIDDLE, y}, 4, 3, WHITE);
    figure_finish(s);
}

const Artwork MENDER_ART[] = {
    {"creatures/mender", mender, FORMAT_CREATURE},
    {0},
};
