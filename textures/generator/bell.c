/* The Bell: a great bell on feet, which tips back and shows its clapper when it is stunned. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    STEEL = 0x78b0d0,
    DARK_STEEL = 0x3c6890,
    BRONZE = 0xc88848,
};

static void upright(Sheet *s)
{
    const int top = s->stance == STANCE_STEP ? 15 : 13;
    figure_legs(s, 54, 10, 3, BRONZE);
    draw_disc(s, MIDDLE, top - 3, 7, BRONZE);
    draw_disc(s, MIDDLE, top - 4, 3, ERASER);
    draw_arch(s, MIDDLE, top, 42, 15, STEEL);
    draw_taper(s, MIDDLE, 38, 51, 15, 27, STEEL);
    draw_box(s, 17, 35, 30, 3, DARK_STEEL);
    draw_line(s, (Point){6, 52}, (Point){58, 52}, 6, BRONZE);
    figure_eyes(s, (Point){MIDDLE, 27}, 7, 4, WHITE);
    if (s->stance == STANCE_WIND_UP) {
        figure_flare(s, 13, 16, 10, STEEL);
        figure_flare(s, 51, 16, 10, STEEL);
        draw_line(s, (Point){6, 52}, (Point){58, 52}, 6, WHITE_HOT);
    }
}

static void bell(Sheet *s)
{
    if (s->stance != STANCE_SPENT) {
        upright(s);
        figure_finish(s);
        return;
    }
    draw_dome(s, MIDDLE, 40, 18, 22, STEEL);
    draw_oval(s, MIDDLE, 46, 29, 18, BRONZE);
    draw_oval(s, MIDDLE, 46, 24, 14, INK);
    figure_finish(s);
    figure_weak_spot(s, MIDDLE, 46, 12);
}

const Artwork BELL_ART[] = {
    {"creatures/bell", bell, FORMAT_CREATURE},
    {0},
};
