/* The hive: a cone of honeycomb, which lifts its tip to let moths out. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    WAX = 0xffb828,
    DARK_WAX = 0xd07810,
};

static void cell(Sheet *s, int x, int y, int radius, Paint paint)
{
    const int half = radius / 2;
    DRAW_POLYGON(s, paint, {x, y - radius}, {x + radius - 1, y - half}, {x + radius - 1, y + half},
                 {x, y + radius}, {x - radius + 1, y + half}, {x - radius + 1, y - half});
}

static void hive(Sheet *s)
{
    const bool is_open = s->stance == STANCE_WIND_UP;
    draw_spike(s, MIDDLE, s->stance == STANCE_SPENT ? 12 : 3, SIDE, 29, WAX);
    cell(s, MIDDLE, 27, 5, DARK_WAX);
    cell(s, 26, 39, 5, DARK_WAX);
    cell(s, 38, 39, 5, DARK_WAX);
    cell(s, 16, 56, 5, DARK_WAX);
    cell(s, 48, 56, 5, DARK_WAX);
    cell(s, MIDDLE, 54, 8, s->view == VIEW_BACK ? DARK_WAX : is_open ? WHITE_HOT : INK);
    if (is_open) {
        draw_box(s, 0, 15, SIDE, 15, ERASER);
        figure_flare(s, 16, 21, 13, WAX);
        figure_flare(s, 48, 21, 13, WAX);
    }
    figure_finish(s);
}

const Artwork HIVE_ART[] = {
    {"creatures/hive", hive, FORMAT_CREATURE},
    {0},
};
