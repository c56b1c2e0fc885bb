/* The splitter, which is one ball of jelly on another, and the droplets that it leaves. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    JELLY = 0x68c8ff,
    GLEAM = 0xc8f0ff,
};

static void drop(Drawing *d, int x, int tip, int radius, int lean)
{
    const int y = SIDE - radius;
    draw_disc(d, x, y, radius, JELLY);
    DRAW_POLYGON(d, JELLY, {x + lean, tip}, {x + radius * 9 / 10, y - radius * 2 / 5},
                 {x - radius * 9 / 10, y - radius * 2 / 5});
    draw_oval(d, x - radius / 3, y - radius * 3 / 4, radius / 5, radius / 3, GLEAM);
}

static void ball(Drawing *d, int x, int y, int across, int down)
{
    draw_oval(d, x, y, across, down, JELLY);
    draw_oval(d, x - across * 2 / 3, y - down / 3, 2, 4, GLEAM);
    figure_eyes(d, (Point){x, y}, 7, 4, WHITE);
}

static void splitter(Drawing *d)
{
    if (d->stance == STANCE_RECOVER) {
        ball(d, MIDDLE, 54, 28, 10);
        ball(d, MIDDLE, 38, 20, 8);
    } else {
        draw_box(d, 26, 24, 12, 16, JELLY);
        ball(d, MIDDLE, 50, 25, 14);
        ball(d, d->stance == STANCE_STEP ? 35 : MIDDLE, 16, 21, 13);
    }
    if (d->stance == STANCE_WIND_UP) {
        figure_flare(d, 17, 18, 14, GLEAM);
        figure_flare(d, 47, 18, 14, GLEAM);
    }
    figure_finish(d);
}

static void droplet(Drawing *d)
{
    static const int tips[STANCE_COUNT] = {3, 7, 14, 30};
    drop(d, MIDDLE, tips[d->stance], d->stance == STANCE_RECOVER ? 17 : 21,
         d->stance == STANCE_STEP ? 7 : 0);
    if (d->stance == STANCE_WIND_UP)
        figure_flare(d, MIDDLE, 21, 18, GLEAM);
    figure_eyes(d, (Point){MIDDLE, 45}, 9, 6, WHITE);
    figure_finish(d);
}

const Artwork SPLITTER_ART[] = {
    {"creatures/splitter", splitter, FORMAT_CREATURE},
    {"creatures/droplet", droplet, FORMAT_CREATURE},
    {0},
};
