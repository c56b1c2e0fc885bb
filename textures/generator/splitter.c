/* The splitter, which is one ball of jelly on another, and the droplets that it leaves. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    JELLY = 0x68c8ff,
    GLEAM = 0xc8f0ff,
};

static void drop(Sheet *s, int x, int tip, int radius, int lean)
{
    const int y = SIDE - radius;
    draw_disc(s, x, y, radius, JELLY);
    DRAW_POLYGON(s, JELLY, {x + lean, tip}, {x + radius * 9 / 10, y - radius * 2 / 5},
                 {x - radius * 9 / 10, y - radius * 2 / 5});
    draw_oval(s, x - radius / 3, y - radius * 3 / 4, radius / 5, radius / 3, GLEAM);
}

static void ball(Sheet *s, int x, int y, int across, int down)
{
    draw_oval(s, x, y, across, down, JELLY);
    draw_oval(s, x - across * 2 / 3, y - down / 3, 2, 4, GLEAM);
    figure_eyes(s, (Point){x, y}, 7, 4, WHITE);
}

static void splitter(Sheet *s)
{
    if (s->stance == STANCE_SPENT) {
        ball(s, MIDDLE, 54, 28, 10);
        ball(s, MIDDLE, 38, 20, 8);
    } else {
        draw_box(s, 26, 24, 12, 16, JELLY);
        ball(s, MIDDLE, 50, 25, 14);
        ball(s, s->stance == STANCE_STEP ? 35 : MIDDLE, 16, 21, 13);
    }
    if (s->stance == STANCE_WIND_UP) {
        figure_flare(s, 17, 18, 14, GLEAM);
        figure_flare(s, 47, 18, 14, GLEAM);
    }
    figure_finish(s);
}

static void droplet(Sheet *s)
{
    static const int tips[STANCE_COUNT] = {3, 7, 14, 30};
    drop(s, MIDDLE, tips[s->stance], s->stance == STANCE_SPENT ? 17 : 21,
         s->stance == STANCE_STEP ? 7 : 0);
    if (s->stance == STANCE_WIND_UP)
        figure_flare(s, MIDDLE, 21, 18, GLEAM);
    figure_eyes(s, (Point){MIDDLE, 45}, 9, 6, WHITE);
    figure_finish(s);
}

const Artwork SPLITTER_ART[] = {
    {"creatures/splitter", splitter, FORMAT_CREATURE},
    {"creatures/droplet", droplet, FORMAT_CREATURE},
    {0},
};
