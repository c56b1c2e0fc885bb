/* The watcher: one wide eye on a pair of stilts. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    STILT = 0xb8c4e0,
    LID = 0x8890c0,
    IRIS = 0xff2840,
};

static void watcher(Drawing *d)
{
    static const int heights[STANCE_COUNT] = {13, 14, 20, 32};
    const int y = heights[d->stance];
    const int stride = d->stance == STANCE_STEP ? 8 : 12;
    const int x = d->view == VIEW_RIGHT ? 40 : MIDDLE;
    DRAW_PATH(d, 5, STILT, {MIDDLE, y}, {MIDDLE, 44}, {MIDDLE - stride, 62});
    DRAW_PATH(d, 5, STILT, {MIDDLE, 44}, {MIDDLE + stride, 62});
    draw_oval(d, MIDDLE, y, 18, 9,
              d->view == VIEW_BACK || d->stance == STANCE_RECOVER ? LID : WHITE);
    if (d->stance == STANCE_WIND_UP) {
        draw_star(d, (Point){MIDDLE, y + 3}, 8, 20, 13, IRIS);
        draw_disc(d, MIDDLE, y + 3, 12, WHITE_HOT);
    } else if (d->stance == STANCE_RECOVER) {
        draw_oval(d, x, y + 2, 10, 1, INK);
    } else if (d->view != VIEW_BACK) {
        draw_disc(d, x, y, 7, IRIS);
        draw_disc(d, x, y, 3, INK);
    }
    figure_finish(d);
}

const Artwork WATCHER_ART[] = {
    {"creatures/watcher", watcher, FORMAT_CREATURE},
    {0},
};
