/* The moth: a small bow tie in the air. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    WING = 0xfff070,
    SPOT = 0xe08820,
    FUR = 0xb06828,
};

static void moth(Drawing *d)
{
    /* Where the left wing's two tips are. */
    static const Point tips[STANCE_COUNT][2] = {
        {{3, 8}, {5, 56}}, {{3, 19}, {3, 48}}, {{8, 3}, {3, 30}}, {{4, 42}, {14, 61}}};
    const Point *tip = tips[d->stance];
    const int y = d->stance == STANCE_STAND || d->stance == STANCE_STEP ? 33 : 42;
    DRAW_POLYGON(d, WING, {MIDDLE, y - 3}, {tip[0].x + 10, tip[0].y}, tip[0], tip[1],
                 {tip[1].x + 8, tip[1].y}, {MIDDLE, y + 3});
    draw_disc(d, 13, (tip[0].y + tip[1].y) / 2, 4, SPOT);
    draw_mirror(d);
    draw_oval(d, MIDDLE, y, d->view == VIEW_RIGHT ? 11 : 7, 9, FUR);
    if (d->stance == STANCE_WIND_UP)
        figure_flare(d, MIDDLE, 24, 17, WING);
    figure_eyes(d, (Point){d->view == VIEW_RIGHT ? 35 : MIDDLE, y - 1}, 4, 4, WHITE);
    figure_finish(d);
}

const Artwork MOTH_ART[] = {
    {"creatures/moth", moth, FORMAT_CREATURE},
    {0},
};
