/* A player as others see them, and the mark over their head. Both are grey, for the game to tint.
 */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    COAT = 0xe0e0e0,
    FOLD = 0xa8a8a8,
    LEATHER = 0x686868,
    SHADOW = 0x202020,
};

/* No creature has a bare head, shoulders and long legs. */
static void body(Sheet *s, int neck)
{
    const int across = s->view == VIEW_RIGHT ? 7 : 10;
    figure_legs(s, neck + 20, s->view == VIEW_RIGHT ? 9 : 7, 3, FOLD);
    draw_taper(s, MIDDLE, neck, neck + 22, across + 1, across, COAT);
    draw_box(s, MIDDLE - across, neck + 16, 2 * across, 3, LEATHER);
    if (s->view == VIEW_BACK)
        motif_slab(s, 25, neck + 3, 14, 12, FOLD);
    if (s->view != VIEW_RIGHT)
        DRAW_PATH(s, 5, COAT, {22, neck + 3}, {16, neck + 11}, {16, neck + 18});
}

static void head(Sheet *s, int y)
{
    const int x = s->view == VIEW_RIGHT ? 34 : MIDDLE;
    draw_disc(s, x, y, 8, s->view == VIEW_BACK ? FOLD : WHITE_HOT);
    draw_dome(s, x, y - 3, 8, 6, FOLD);
    figure_eyes(s, (Point){x, y + 1}, 4, 2, SHADOW);
}

static void lantern(Sheet *s, int x, int y)
{
    draw_box(s, x - 7, y - 7, 14, 15, SHADOW);
    draw_spike(s, x, y - 13, y - 6, 7, LEATHER);
    draw_box(s, x - 5, y - 5, 10, 11, WHITE_HOT);
}

static void bearer(Sheet *s)
{
    static const int hands[STANCE_COUNT] = {39, 37, 18, 56};
    static const int heads[STANCE_COUNT] = {12, 13, 13, 30};
    const int hand = hands[s->stance];
    const int neck = heads[s->stance] + 8;
    body(s, neck);
    DRAW_PATH(s, 5, COAT, {39, neck + 3}, {52, hand - 11});
    head(s, heads[s->stance]);
    if (s->stance == STANCE_WIND_UP)
        figure_flare(s, 51, hand - 3, 10, COAT);
    else
        lantern(s, 53, hand);
    /* The lantern is in the right hand. */
    if (s->view == VIEW_FRONT)
        draw_flip(s);
    figure_finish(s);
}

static void player_mark(Sheet *s)
{
    DRAW_POLYGON(s, WHITE_HOT, {7, 14}, {57, 14}, {MIDDLE, 58});
    draw_outline(s, 4, SHADOW);
}

const Artwork BEARER_ART[] = {
    {"creatures/bearer", bearer, FORMAT_CREATURE},
    {"player-mark", player_mark, FORMAT_CELL},
    {0},
};
