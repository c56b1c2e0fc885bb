/* The Bell: a great bell on feet, which tips back and shows its clapper when it is stunned. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    STEEL = 0x78b0d0,
    DARK_STEEL = 0x3c6890,
    BRONZE = 0xc88848,
};

static void upright(Drawing *d)
{
    const int top = d->stance == STANCE_STEP ? 15 : 13;
    figure_legs(d, 54, 10, 3, BRONZE);
    draw_disc(d, MIDDLE, top - 3, 7, BRONZE);
    draw_disc(d, MIDDLE, top - 4, 3, TRANSPARENT);
    draw_arch(d, MIDDLE, top, 42, 15, STEEL);
    draw_taper(d, MIDDLE, 38, 51, 15, 27, STEEL);
    draw_box(d, 17, 35, 30, 3, DARK_STEEL);
    draw_line(d, (Point){6, 52}, (Point){58, 52}, 6, BRONZE);
    figure_eyes(d, (Point){MIDDLE, 27}, 7, 4, WHITE);
    if (d->stance == STANCE_WIND_UP) {
        figure_flare(d, 13, 16, 10, STEEL);
        figure_flare(d, 51, 16, 10, STEEL);
        draw_line(d, (Point){6, 52}, (Point){58, 52}, 6, WHITE_HOT);
    }
}

static void bell(Drawing *d)
{
    if (d->stance != STANCE_RECOVER) {
        upright(d);
        figure_finish(d);
        return;
    }
    draw_dome(d, MIDDLE, 40, 18, 22, STEEL);
    draw_oval(d, MIDDLE, 46, 29, 18, BRONZE);
    draw_oval(d, MIDDLE, 46, 24, 14, INK);
    figure_finish(d);
    figure_weak_spot(d, MIDDLE, 46, 12);
}

const Artwork BELL_ART[] = {
    {"creatures/bell", bell, FORMAT_CREATURE},
    {0},
};
