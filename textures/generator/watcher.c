/* The watcher: one wide eye on a pair of stilts. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    STILT = 0xb8c4e0,
    LID = 0x8890c0,
    IRIS = 0xff2840,
};

static void watcher(Sheet *s)
{
    static const int heights[STANCE_COUNT] = {13, 14, 20, 32};
    const int y = heights[s->stance];
    const int stride = s->stance == STANCE_STEP ? 8 : 12;
    const int x = s->view == VIEW_RIGHT ? 40 : MIDDLE;
    DRAW_PATH(s, 5, STILT, {MIDDLE, y}, {MIDDLE, 44}, {MIDDLE - stride, 62});
    DRAW_PATH(s, 5, STILT, {MIDDLE, 44}, {MIDDLE + stride, 62});
    draw_oval(s, MIDDLE, y, 18, 9, s->view == VIEW_BACK || s->stance == STANCE_SPENT ? LID : WHITE);
    if (s->stance == STANCE_WIND_UP) {
        draw_star(s, (Point){MIDDLE, y + 3}, 8, 20, 13, IRIS);
        draw_disc(s, MIDDLE, y + 3, 12, WHITE_HOT);
    } else if (s->stance == STANCE_SPENT) {
        draw_oval(s, x, y + 2, 10, 1, INK);
    } else if (s->view != VIEW_BACK) {
        draw_disc(s, x, y, 7, IRIS);
        draw_disc(s, x, y, 3, INK);
    }
    figure_finish(s);
}

const Artwork WATCHER_ART[] = {
    {"creatures/watcher", watcher, FORMAT_CREATURE},
    {0},
};
