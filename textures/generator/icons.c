/* The icons that hang over creatures, wares and fallen players. */
#include "config.h"

#include "catalog.h"
#include "emblem.h"

static void swift_icon(Sheet *s)
{
    for (int x = 6; x <= 32; x += 26)
        DRAW_POLYGON(s, 0x30e0ff, {x, 8}, {x + 12, 8}, {x + 28, 32}, {x + 12, 56}, {x, 56},
                     {x + 14, 32});
    draw_outline(s, 2, INK);
}

static void armored_icon(Sheet *s)
{
    DRAW_POLYGON(s, WHITE, {8, 6}, {56, 6}, {56, 34}, {32, 61}, {8, 34});
    DRAW_POLYGON(s, 0x98a8c8, {32, 6}, {56, 6}, {56, 34}, {32, 61});
    draw_outline(s, 2, INK);
}

static void volatile_icon(Sheet *s)
{
    draw_star(s, (Point){32, 32}, 8, 30, 16, 0x70ff20);
    draw_disc(s, 32, 32, 9, WHITE_HOT);
    draw_outline(s, 2, INK);
}

static void giant_icon(Sheet *s)
{
    draw_spike(s, 32, 4, 36, 29, 0xc080ff);
    draw_box(s, 20, 35, 24, 25, 0xc080ff);
    draw_outline(s, 2, INK);
}

static void gilded_icon(Sheet *s)
{
    DRAW_POLYGON(s, GOLD, {9, 56}, {4, 12}, {20, 30}, {32, 6}, {44, 30}, {60, 12}, {55, 56});
    draw_outline(s, 2, INK);
}

static void hunter_icon(Sheet *s)
{
    draw_diamond(s, 32, 32, 30, 22, RED);
    draw_disc(s, 32, 32, 13, WHITE_HOT);
    draw_oval(s, 32, 32, 4, 12, INK);
    draw_outline(s, 2, INK);
}

static void burning_icon(Sheet *s)
{
    emblem_flame(s, 32, 42, 19);
    draw_outline(s, 2, INK);
}

static void chilled_icon(Sheet *s)
{
    draw_star(s, (Point){32, 32}, 6, 30, 10, ICE);
    draw_disc(s, 32, 32, 9, WHITE);
    draw_outline(s, 2, INK);
}

static void gold_price_icon(Sheet *s)
{
    draw_disc(s, 32, 32, 28, DARK_GOLD);
    draw_disc(s, 32, 32, 22, GOLD);
    draw_box(s, 28, 18, 8, 28, DARK_GOLD);
    draw_outline(s, 2, INK);
}

static void heart_price_icon(Sheet *s)
{
    emblem_heart(s, 0xb01838);
    draw_box(s, 18, 26, 28, 9, WHITE);
    draw_outline(s, 2, INK);
}

static void fallen_icon(Sheet *s)
{
    draw_box(s, 23, 4, 18, 56, WHITE);
    draw_box(s, 4, 23, 56, 18, WHITE);
    draw_outline(s, 2, INK);
}

const Artwork ICON_ART[] = {
    {"icons/swift", swift_icon, FORMAT_CELL},
    {"icons/armored", armored_icon, FORMAT_CELL},
    {"icons/volatile", volatile_icon, FORMAT_CELL},
    {"icons/giant", giant_icon, FORMAT_CELL},
    {"icons/gilded", gilded_icon, FORMAT_CELL},
    {"icons/hunter", hunter_icon, FORMAT_CELL},
    {"icons/burning", burning_icon, FORMAT_CELL},
    {"icons/chilled", chilled_icon, FORMAT_CELL},
    {"icons/gold-price", gold_price_icon, FORMAT_CELL},
    {"icons/heart-price", heart_price_icon, FORMAT_CELL},
    {"icons/fallen", fallen_icon, FORMAT_CELL},
    {0},
};
