/* The crab: a low shell between two raised claws, which make a U. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    SHELL = 0xff9868,
    DARK_SHELL = 0xd05838,
};

static void crab(Drawing *d)
{
    static const Point claws[STANCE_COUNT] = {{12, 15}, {12, 19}, {15, 20}, {12, 50}};
    const Point claw = claws[d->stance];
    const int step = d->stance == STANCE_STEP ? 4 : 0;
    DRAW_PATH(d, 4, DARK_SHELL, {22, 54}, {11 + step, 56}, {8 + step, 62});
    DRAW_PATH(d, 9, SHELL, {22, 50}, {10, 42}, claw);
    draw_oval(d, claw.x, claw.y, 9, 12, SHELL);
    draw_spike(d, claw.x + 1, claw.y, claw.y - 13, 4, TRANSPARENT);
    draw_mirror(d);
    draw_oval(d, MIDDLE, 53, 19, 10, SHELL);
    draw_bowl(d, MIDDLE, 57, 16, 6, DARK_SHELL);
    if (d->stance == STANCE_WIND_UP)
        figure_flare(d, MIDDLE, 19, 16, MAGENTA);
    figure_eyes(d, (Point){MIDDLE, 47}, 6, 4, WHITE);
    figure_finish(d);
}

const Artwork CRAB_ART[] = {
    {"creatures/crab", crab, FORMAT_CREATURE},
    {0},
};
