/* The hive: a cone of honeycomb, which lifts its tip to let moths out. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    WAX = 0xffb828,
    DARK_WAX = 0xd07810,
};

static void cell(Drawing *d, int x, int y, int radius, Paint paint)
{
    const int half = radius / 2;
    DRAW_POLYGON(d, paint, {x, y - radius}, {x + radius - 1, y - half}, {x + radius - 1, y + half},
                 {x, y + radius}, {x - radius + 1, y + half}, {x - radius + 1, y - half});
}

static void hive(Drawing *d)
{
    const bool is_open = d->stance == STANCE_WIND_UP;
    draw_spike(d, MIDDLE, d->stance == STANCE_RECOVER ? 12 : 3, SIDE, 29, WAX);
    cell(d, MIDDLE, 27, 5, DARK_WAX);
    cell(d, 26, 39, 5, DARK_WAX);
    cell(d, 38, 39, 5, DARK_WAX);
    cell(d, 16, 56, 5, DARK_WAX);
    cell(d, 48, 56, 5, DARK_WAX);
    cell(d, MIDDLE, 54, 8, d->view == VIEW_BACK ? DARK_WAX : is_open ? WHITE_HOT : INK);
    if (is_open) {
        draw_box(d, 0, 15, SIDE, 15, TRANSPARENT);
        figure_flare(d, 16, 21, 13, WAX);
        figure_flare(d, 48, 21, 13, WAX);
    }
    figure_finish(d);
}

const Artwork HIVE_ART[] = {
    {"creatures/hive", hive, FORMAT_CREATURE},
    {0},
};
