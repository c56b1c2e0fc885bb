/* The lantern, what is thrown, and what is found along the way. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    BRASS = 0xd89838,
    DARK_BRASS = 0x80501c,
    LAMP_POST = 0x687090,
};

static void bolt(Drawing *d)
{
    const Point center = {MIDDLE, MIDDLE};
    draw_star(d, center, 12, 32, 21, 0xffb020);
    draw_disc(d, MIDDLE, MIDDLE, 22, 0xffd850);
    draw_star(d, center, 4, 31, 14, 0xfff0a0);
    draw_disc(d, MIDDLE, MIDDLE, 16, WHITE);
}

static void spark(Drawing *d)
{
    const Point center = {MIDDLE, MIDDLE};
    draw_star(d, center, 6, 30, 14, MAGENTA);
    draw_star(d, center, 6, 16, 8, 0xffb8f0);
    draw_outline(d, 2, 0x500848);
}

static void coin_stack(Drawing *d, int x, int coins)
{
    for (int i = 0, y = SIDE - 6; i < coins; i++, y -= 6) {
        draw_oval(d, x, y + 1, 10, 4, DARK_GOLD);
        draw_oval(d, x, y - 1, 10, 4, i == coins - 1 ? 0xfff0a0 : 0xffd020);
    }
}

/* It is low and wide, since a key is gold too. */
static void treasure(Drawing *d)
{
    coin_stack(d, 30, 5);
    coin_stack(d, 45, 3);
    coin_stack(d, 18, 2);
    draw_outline(d, 2, 0x402000);
    draw_diamond(d, 44, 30, 3, 8, WHITE);
    draw_diamond(d, 44, 30, 8, 3, WHITE);
}

static void standing_lamp(Drawing *d, Rgb metal, Rgb glass)
{
    part_post(d, MIDDLE, 28, 60, 2, metal);
    draw_taper(d, MIDDLE, 56, SIDE, 3, 10, metal);
    draw_taper(d, MIDDLE, 11, 27, 9, 6, glass);
    draw_taper(d, MIDDLE, 27, 32, 8, 2, metal);
    draw_spike(d, MIDDLE, 3, 11, 12, metal);
}

static void checkpoint(Drawing *d)
{
    standing_lamp(d, LAMP_POST, 0x283458);
    DRAW_PATH(d, 2, 0x5878b8, {28, 14}, {29, 22});
    draw_outline(d, 2, INK);
}

static void checkpoint_lit(Drawing *d)
{
    standing_lamp(d, 0x98b0e0, WHITE_HOT);
    draw_outline(d, 2, INK);
    draw_star(d, (Point){MIDDLE, 19}, 8, 18, 12, 0x58a8ff);
    draw_disc(d, MIDDLE, 19, 11, 0xb8e0ff);
    draw_oval(d, MIDDLE, 19, 7, 9, WHITE_HOT);
    draw_spike(d, MIDDLE, 2, 9, 10, 0x3858a0);
}

/* It is seen 11 pixels tall, so no part is much under 6 units. */
static void lantern(Drawing *d)
{
    draw_disc(d, MIDDLE, 12, 9, BRASS);
    draw_disc(d, MIDDLE, 11, 4, TRANSPARENT);
    draw_taper(d, MIDDLE, 14, 26, 9, 25, BRASS);
    draw_taper(d, MIDDLE, 26, SIDE, 23, 20, BRASS);
    draw_box(d, 38, 14, 20, 50, shade(20));
    draw_taper(d, MIDDLE, 29, 59, 17, 14, 0xffd860);
    draw_oval(d, MIDDLE, 45, 11, 13, 0xfff0a8);
    draw_oval(d, MIDDLE, 46, 7, 10, WHITE_HOT);
    draw_box(d, 6, 24, 52, 5, DARK_BRASS);
    draw_box(d, 9, 59, 46, 5, DARK_BRASS);
    draw_outline(d, 3, 0x281408);
}

const Artwork ITEM_ART[] = {
    {"bolt", bolt, FORMAT_SQUARE},
    {"spark", spark, FORMAT_SQUARE},
    {"treasure", treasure, FORMAT_SQUARE},
    {"checkpoint", checkpoint, FORMAT_SQUARE},
    {"checkpoint-lit", checkpoint_lit, FORMAT_SQUARE},
    {"lantern", lantern, FORMAT_SQUARE},
    {0},
};
