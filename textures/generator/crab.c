/* The crab: a low shell between two raised claws, which make a U. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    SHELL = 0xff9868,
    DARK_SHELL = 0xd05838,
};

static void crab(Sheet *s)
{
    static const Point claws[STANCE_COUNT] = {{12, 15}, {12, 19}, {15, 20}, {12, 50}};
    const Point claw = claws[s->stance];
    const int step = s->stance == STANCE_STEP ? 4 : 0;
    DRAW_PATH(s, 4, DARK_SHELL, {22, 54}, {11 + step, 56}, {8 + step, 62});
    DRAW_PATH(s, 9, SHELL, {22, 50}, {10, 42}, claw);
    draw_oval(s, claw.x, claw.y, 9, 12, SHELL);
    draw_spike(s, claw.x + 1, claw.y, claw.y - 13, 4, ERASER);
    draw_mirror(s);
    draw_oval(s, MIDDLE, 53, 19, 10, SHELL);
    draw_bowl(s, MIDDLE, 57, 16, 6, DARK_SHELL);
    if (s->stance == STANCE_WIND_UP)
        figure_flare(s, MIDDLE, 19, 16, MAGENTA);
    figure_eyes(s, (Point){MIDDLE, 47}, 6, 4, WHITE);
    figure_finish(s);
}

const Artwork CRAB_ART[] = {
    {"creatures/crab", crab, FORMAT_CREATURE},
    {0},
};
