/* Landmarks, each one wall wide and several tall. They lie between LEFT and RIGHT. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    LEFT = 24,
    RIGHT = 40,
    WIDTH = RIGHT - LEFT,
};

static void keep(Drawing *d)
{
    part_post(d, MIDDLE, 22, SIDE, 7, 0xffd494);
    for (int y = 30; y < 60; y += 6)
        draw_box(d, LEFT + 1, y, WIDTH - 2, 1, shade(14));
    part_slab(d, LEFT, 19, WIDTH, 5, 0xffe8b4);
    draw_box(d, MIDDLE - 1, 0, 1, 6, IRON);
    DRAW_POLYGON(d, GOLD, {MIDDLE, 0}, {MIDDLE + 6, 2}, {MIDDLE, 4});
    draw_spike(d, MIDDLE, 4, 19, 8, RED);
    DRAW_POLYGON(d, shade(25), {MIDDLE, 4}, {RIGHT, 19}, {MIDDLE + 1, 19});
    draw_arch(d, MIDDLE, 27, 35, 2, IRON);
    draw_arch(d, MIDDLE, 44, 52, 2, IRON);
    part_slab(d, LEFT, 58, WIDTH, 6, 0xc08060);
}

static void cypress(Drawing *d)
{
    draw_oval(d, MIDDLE, 44, 9, 44, 0x289858);
    draw_oval(d, MIDDLE + 4, 48, 5, 36, shade(22));
    for (int y = 14; y < 60; y += 11)
        draw_oval(d, MIDDLE - 2 + y % 2 * 2, y, 2, 4, shine(18));
    draw_box(d, LEFT, 54, WIDTH, 10, 0x208048);
}

static void lighthouse(Drawing *d)
{
    draw_taper(d, MIDDLE, 14, 58, 4, 7, WHITE);
    for (int y = 20; y < 56; y += 13)
        draw_box(d, LEFT, y, WIDTH, 6, translucent(RED, 99));
    draw_box(d, MIDDLE + 2, 14, 6, 44, shade(18));
    draw_box(d, MIDDLE - 3, 6, 6, 7, LAMPLIGHT);
    draw_spike(d, MIDDLE, 0, 6, 5, RED);
    draw_box(d, MIDDLE - 6, 13, 12, 2, IRON);
    part_slab(d, LEFT, 56, WIDTH, 8, 0xb07858);
}

static void belfry(Drawing *d)
{
    part_slab(d, LEFT, 14, WIDTH, 50, 0xffe8c0);
    draw_dome(d, MIDDLE, 14, 7, 9, 0x3070c0);
    draw_box(d, MIDDLE - 1, 1, 2, 5, GOLD);
    draw_arch(d, MIDDLE, 18, 29, 4, 0x284878);
    draw_dome(d, MIDDLE, 27, 3, 5, GOLD);
    draw_box(d, LEFT, 31, WIDTH, 2, 0xe86838);
    draw_disc(d, MIDDLE, 40, 4, WHITE);
    draw_line(d, (Point){MIDDLE, 40}, (Point){MIDDLE + 2, 38}, 1, IRON);
    draw_box(d, LEFT, 60, WIDTH, 4, 0x3890e8);
}

static void pylon(Drawing *d)
{
    part_slab(d, LEFT, 12, WIDTH, 52, 0xffc888);
    draw_spike(d, MIDDLE, 0, 12, 8, GOLD);
    draw_box(d, LEFT, 12, WIDTH, 3, 0x20c0b0);
    draw_disc(d, MIDDLE, 23, 4, 0xf85030);
    for (int y = 34; y < 56; y += 9)
        draw_diamond(d, MIDDLE, y, 3, 3, 0x2850b8);
    draw_box(d, LEFT, 59, WIDTH, 5, 0xc85030);
}

static void stack(Drawing *d)
{
    draw_taper(d, MIDDLE, 3, 48, 4, 6, 0xf06848);
    for (int y = 6; y < 24; y += 9)
        draw_box(d, LEFT, y, WIDTH, 4, translucent(WHITE, 99));
    draw_box(d, MIDDLE + 2, 3, 5, 45, shade(22));
    draw_box(d, MIDDLE - 5, 1, 10, 3, 0x3858a0);
    part_slab(d, LEFT, 48, WIDTH, 16, 0xf06848);
    draw_box(d, LEFT, 47, WIDTH, 2, 0x3858a0);
    draw_arch(d, MIDDLE, 53, 62, 4, GOLD);
}

static void spire(Drawing *d)
{
    part_post(d, MIDDLE, 20, SIDE, 7, 0x98a8d0);
    draw_spike(d, MIDDLE, 0, 20, 8, 0x5470c0);
    DRAW_POLYGON(d, shade(25), {MIDDLE, 0}, {RIGHT, 20}, {MIDDLE + 1, 20});
    for (int y = 20; y < 48; y += 14)
        draw_box(d, LEFT, y, WIDTH, 2, 0xb0bcdc);
    draw_arch(d, MIDDLE, 24, 33, 3, LAMPLIGHT);
    draw_disc(d, MIDDLE, 42, 4, 0x2858d0);
    draw_disc(d, MIDDLE, 42, 2, GOLD);
    part_slab(d, LEFT, 48, WIDTH, 16, 0x98a8d0);
    draw_arch(d, MIDDLE, 52, 60, 2, IRON);
    draw_box(d, LEFT, 62, WIDTH, 2, 0x586490);
}

static void great_crystal(Drawing *d)
{
    DRAW_POLYGON(d, 0x3060d0, {LEFT, 24}, {30, 34}, {RIGHT, 16}, {RIGHT, SIDE}, {LEFT, SIDE});
    DRAW_POLYGON(d, 0x5090f8, {MIDDLE, 0}, {37, 10}, {37, SIDE}, {27, SIDE}, {27, 10});
    DRAW_POLYGON(d, 0xa0ccff, {MIDDLE, 0}, {31, 12}, {31, SIDE}, {27, SIDE}, {27, 10});
    DRAW_POLYGON(d, 0xb09c80, {LEFT, 52}, {29, 56}, {35, 53}, {RIGHT, 55}, {RIGHT, SIDE},
                 {LEFT, SIDE});
}

static void headframe(Drawing *d)
{
    for (int y = 14; y < 48; y += 12) {
        DRAW_PATH(d, 1, WOOD, {26, y}, {38, y + 12}, {26, y + 12}, {38, y});
        draw_box(d, LEFT, y, WIDTH, 2, WOOD);
    }
    draw_box(d, LEFT, 14, 2, 36, 0xc89050);
    draw_box(d, RIGHT - 2, 14, 2, 36, WOOD);
    draw_disc(d, MIDDLE, 7, 7, GOLD);
    draw_disc(d, MIDDLE, 7, 5, TRANSPARENT);
    part_spokes(d, (Point){MIDDLE, 7}, 6, 6, 1, GOLD);
    part_slab(d, LEFT, 48, WIDTH, SIDE - 48, WOOD);
    draw_disc(d, MIDDLE, 55, 2, LAMPLIGHT);
}

const Artwork TOWER_ART[] = {
    {"castle/tower", keep, FORMAT_TALL},
    {"garden/cypress", cypress, FORMAT_TALL},
    {"harbor/beacon", lighthouse, FORMAT_TALL},
    {"harbor/belfry", belfry, FORMAT_TALL},
    {"temple/pylon", pylon, FORMAT_TALL},
    {"foundry/stack", stack, FORMAT_TALL},
    {"crypt/spire", spire, FORMAT_TALL},
    {"cavern/great-crystal", great_crystal, FORMAT_TALL},
    {"cavern/headframe", headframe, FORMAT_TALL},
    {0},
};
