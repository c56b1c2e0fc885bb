/* The puffball: a walking toadstool, which swells into a ball before it bursts. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    CAP = 0xff68a8,
    STEM = 0xffe8d0,
};

static void puffball(Sheet *s)
{
    figure_legs(s, 54, 7, 3, STEM);
    draw_box(s, 22, 28, 20, 28, STEM);
    if (s->stance == STANCE_WIND_UP) {
        draw_star(s, (Point){MIDDLE, MIDDLE}, 10, 29, 23, CAP);
        draw_disc(s, MIDDLE, MIDDLE, 21, WHITE_HOT);
        figure_eyes(s, (Point){MIDDLE, 34}, 8, 5, CAP);
    } else {
        const int brim = s->stance == STANCE_SPENT ? 44 : s->stance == STANCE_STEP ? 31 : 29;
        draw_dome(s, MIDDLE, brim, 29, 25, CAP);
        draw_disc(s, 17, brim - 8, 4, WHITE);
        draw_disc(s, 31, brim - 17, 4, WHITE);
        draw_disc(s, 46, brim - 9, 4, WHITE);
        figure_eyes(s, (Point){MIDDLE, brim + 9}, 5, 3, INK);
    }
    figure_finish(s);
}

const Artwork PUFFBALL_ART[] = {
    {"creatures/puffball", puffball, FORMAT_CREATURE},
    {0},
};
