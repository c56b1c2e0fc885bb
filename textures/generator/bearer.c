/*
 * A player as others see them, and the mark over their head. Both are grey, for the game to tint.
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
static void body(Drawing *d, int neck)
{
    const int across = d->view == VIEW_RIGHT ? 7 : 10;
    figure_legs(d, neck + 20, d->view == VIEW_RIGHT ? 9 : 7, 3, FOLD);
    draw_taper(d, MIDDLE, neck, neck + 22, across + 1, across, COAT);
    draw_box(d, MIDDLE - across, neck + 16, 2 * across, 3, LEATHER);
    if (d->view == VIEW_BACK)
        part_slab(d, 25, neck + 3, 14, 12, FOLD);
    if (d->view != VIEW_RIGHT)
        DRAW_PATH(d, 5, COAT, {22, neck + 3}, {16, neck + 11}, {16, neck + 18});
}

static void head(Drawing *d, int y)
{
    const int x = d->view == VIEW_RIGHT ? 34 : MIDDLE;
    draw_disc(d, x, y, 8, d->view == VIEW_BACK ? FOLD : WHITE_HOT);
    draw_dome(d, x, y - 3, 8, 6, FOLD);
    figure_eyes(d, (Point){x, y + 1}, 4, 2, SHADOW);
}

static void lantern(Drawing *d, int x, int y)
{
    draw_box(d, x - 7, y - 7, 14, 15, SHADOW);
    draw_spike(d, x, y - 13, y - 6, 7, LEATHER);
    draw_box(d, x - 5, y - 5, 10, 11, WHITE_HOT);
}

static void bearer(Drawing *d)
{
    static const int hands[STANCE_COUNT] = {39, 37, 18, 56};
    static const int heads[STANCE_COUNT] = {12, 13, 13, 30};
    const int hand = hands[d->stance];
    const int neck = heads[d->stance] + 8;
    body(d, neck);
    DRAW_PATH(d, 5, COAT, {39, neck + 3}, {52, hand - 11});
    head(d, heads[d->stance]);
    if (d->stance == STANCE_WIND_UP)
        figure_flare(d, 51, hand - 3, 10, COAT);
    else
        lantern(d, 53, hand);
    /* The lantern is in the right hand. */
    if (d->view == VIEW_FRONT)
        draw_flip(d);
    figure_finish(d);
}

static void player_mark(Drawing *d)
{
    DRAW_POLYGON(d, WHITE_HOT, {7, 14}, {57, 14}, {MIDDLE, 58});
    draw_outline(d, 4, SHADOW);
}

const Artwork BEARER_ART[] = {
    {"creatures/bearer", bearer, FORMAT_CREATURE},
    {"player-mark", player_mark, FORMAT_SQUARE},
    {0},
};
