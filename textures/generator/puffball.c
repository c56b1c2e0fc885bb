/* The puffball: a walking toadstool, which swells into a ball before it bursts. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    CAP = 0xff68a8,
    STEM = 0xffe8d0,
};

static void puffball(Drawing *d)
{
    figure_legs(d, 54, 7, 3, STEM);
    draw_box(d, 22, 28, 20, 28, STEM);
    if (d->stance == STANCE_WIND_UP) {
        draw_star(d, (Point){MIDDLE, MIDDLE}, 10, 29, 23, CAP);
        draw_disc(d, MIDDLE, MIDDLE, 21, WHITE_HOT);
        figure_eyes(d, (Point){MIDDLE, 34}, 8, 5, CAP);
    } else {
        const int brim = d->stance == STANCE_RECOVER ? 44 : d->stance == STANCE_STEP ? 31 : 29;
        draw_dome(d, MIDDLE, brim, 29, 25, CAP);
        draw_disc(d, 17, brim - 8, 4, WHITE);
        draw_disc(d, 31, brim - 17, 4, WHITE);
        draw_disc(d, 46, brim - 9, 4, WHITE);
        figure_eyes(d, (Point){MIDDLE, brim + 9}, 5, 3, INK);
    }
    figure_finish(d);
}

const Artwork PUFFBALL_ART[] = {
    {"creatures/puffball", puffball, FORMAT_CREATURE},
    {0},
};
