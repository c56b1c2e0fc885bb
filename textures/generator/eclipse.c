/*
 * The Eclipse: a black disc in a corona. Its eye opens to glare, and the sun shows when it slips.
 */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    MOON = 0x201840,
    MOON_RIM = 0x504090,
    CORONA = 0xff9838,
    INNER_CORONA = 0xffe8b0,
    CENTER_Y = 31,
};

static void corona(Drawing *d)
{
    const Point center = {MIDDLE, CENTER_Y};
    const bool is_flaring = d->stance == STANCE_WIND_UP;
    draw_star(d, center, d->stance == STANCE_STEP ? 11 : 12, is_flaring ? 29 : 28,
              is_flaring ? 23 : 19, is_flaring ? MAGENTA : CORONA);
    draw_disc(d, MIDDLE, CENTER_Y, is_flaring ? 22 : 20, is_flaring ? WHITE_HOT : INNER_CORONA);
}

static void eye(Drawing *d)
{
    const int x = d->view == VIEW_RIGHT ? MIDDLE + 6 : MIDDLE;
    const int across = d->view == VIEW_RIGHT ? 8 : 13;
    if (d->stance == STANCE_WIND_UP) {
        draw_oval(d, x, CENTER_Y, across, 9, WHITE_HOT);
        draw_disc(d, x, CENTER_Y, 6, MAGENTA);
        draw_oval(d, x, CENTER_Y, 2, 5, INK);
    } else {
        draw_bowl(d, x, CENTER_Y - 1, across, 6, INNER_CORONA);
        draw_bowl(d, x, CENTER_Y - 1, 4, 5, CORONA);
    }
}

static void eclipse(Drawing *d)
{
    if (d->stance == STANCE_RECOVER) {
        draw_star(d, (Point){28, 40}, 12, 23, 18, CORONA);
        draw_disc(d, 45, 23, 15, MOON_RIM);
        figure_finish(d);
        figure_weak_spot(d, 27, 42, 15);
        return;
    }
    corona(d);
    draw_disc(d, MIDDLE, CENTER_Y, 17, MOON_RIM);
    draw_disc(d, MIDDLE + 1, CENTER_Y + 1, 15, MOON);
    if (d->view != VIEW_BACK)
        eye(d);
    figure_finish(d);
}

const Artwork ECLIPSE_ART[] = {
    {"creatures/eclipse", eclipse, FORMAT_CREATURE},
    {0},
};
