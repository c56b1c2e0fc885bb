/* The icons that hang over creatures, wares and fallen players. */
#include "config.h"

#include "catalog.h"
#include "emblem.h"

static void swift_icon(Drawing *d)
{
    for (int x = 6; x <= 32; x += 26)
        DRAW_POLYGON(d, 0x30e0ff, {x, 8}, {x + 12, 8}, {x + 28, 32}, {x + 12, 56}, {x, 56},
                     {x + 14, 32});
    draw_outline(d, 2, INK);
}

static void armored_icon(Drawing *d)
{
    DRAW_POLYGON(d, WHITE, {8, 6}, {56, 6}, {56, 34}, {32, 61}, {8, 34});
    DRAW_POLYGON(d, 0x98a8c8, {32, 6}, {56, 6}, {56, 34}, {32, 61});
    draw_outline(d, 2, INK);
}

static void volatile_icon(Drawing *d)
{
    draw_star(d, (Point){32, 32}, 8, 30, 16, 0x70ff20);
    draw_disc(d, 32, 32, 9, WHITE_HOT);
    draw_outline(d, 2, INK);
}

static void giant_icon(Drawing *d)
{
    draw_spike(d, 32, 4, 36, 29, 0xc080ff);
    draw_box(d, 20, 35, 24, 25, 0xc080ff);
    draw_outline(d, 2, INK);
}

static void gilded_icon(Drawing *d)
{
    DRAW_POLYGON(d, GOLD, {9, 56}, {4, 12}, {20, 30}, {32, 6}, {44, 30}, {60, 12}, {55, 56});
    draw_outline(d, 2, INK);
}

static void hunter_icon(Drawing *d)
{
    draw_diamond(d, 32, 32, 30, 22, RED);
    draw_disc(d, 32, 32, 13, WHITE_HOT);
    draw_oval(d, 32, 32, 4, 12, INK);
    draw_outline(d, 2, INK);
}

static void burning_icon(Drawing *d)
{
    emblem_flame(d, 32, 42, 19);
    draw_outline(d, 2, INK);
}

static void chilled_icon(Drawing *d)
{
    draw_star(d, (Point){32, 32}, 6, 30, 10, ICE);
    draw_disc(d, 32, 32, 9, WHITE);
    draw_outline(d, 2, INK);
}

static void gold_price_icon(Drawing *d)
{
    draw_disc(d, 32, 32, 28, DARK_GOLD);
    draw_disc(d, 32, 32, 22, GOLD);
    draw_box(d, 28, 18, 8, 28, DARK_GOLD);
    draw_outline(d, 2, INK);
}

static void heart_price_icon(Drawing *d)
{
    emblem_heart(d, 0xb01838);
    draw_box(d, 18, 26, 28, 9, WHITE);
    draw_outline(d, 2, INK);
}

static void fallen_icon(Drawing *d)
{
    draw_box(d, 23, 4, 18, 56, WHITE);
    draw_box(d, 4, 23, 56, 18, WHITE);
    draw_outline(d, 2, INK);
}

/* A pale headstone, with a flame cut into it. */
static void memorial_icon(Drawing *d)
{
    draw_disc(d, 32, 21, 18, STEEL);
    draw_box(d, 14, 21, 36, 35, STEEL);
    draw_box(d, 7, 54, 50, 9, 0x8490a8);
    draw_disc(d, 32, 24, 12, 0x283048);
    draw_box(d, 20, 24, 24, 24, 0x283048);
    emblem_flame(d, 32, 36, 8);
    draw_outline(d, 2, INK);
}

const Artwork ICON_ART[] = {
    {"icons/swift", swift_icon, FORMAT_SQUARE},
    {"icons/armored", armored_icon, FORMAT_SQUARE},
    {"icons/volatile", volatile_icon, FORMAT_SQUARE},
    {"icons/giant", giant_icon, FORMAT_SQUARE},
    {"icons/gilded", gilded_icon, FORMAT_SQUARE},
    {"icons/hunter", hunter_icon, FORMAT_SQUARE},
    {"icons/burning", burning_icon, FORMAT_SQUARE},
    {"icons/chilled", chilled_icon, FORMAT_SQUARE},
    {"icons/gold-price", gold_price_icon, FORMAT_SQUARE},
    {"icons/heart-price", heart_price_icon, FORMAT_SQUARE},
    {"icons/fallen", fallen_icon, FORMAT_SQUARE},
    {"icons/memorial", memorial_icon, FORMAT_SQUARE},
    {0},
};
