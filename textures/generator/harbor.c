/* A harbour town: painted houses under tiled roofs, and the sea beyond the quay. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    TILE = 0xd85c38,
    NAVY = 0x24508c,
};

static void plaster(Sheet *s, Rgb color)
{
    draw_fill(s, color);
    draw_band(s, 56, 8, shade(25));
    draw_band(s, 0, 14, shade(25));
    draw_band(s, 0, 8, TILE);
    for (int x = 8; x < SIDE; x += 16)
        draw_bowl(s, x, 8, 8, 4, TILE);
}

static void house(Sheet *s, Rgb color, Rgb shutter)
{
    plaster(s, color);
    draw_box(s, 14, 22, 36, 22, shutter);
    draw_box(s, 22, 20, 20, 26, WHITE);
    draw_box(s, 24, 22, 16, 22, 0x2c3c68);
    draw_box(s, 24, 30, 16, 2, WHITE);
    draw_box(s, 20, 46, 24, 2, shade(25));
}

static void whitewash(Sheet *s)
{
    plaster(s, 0xf8f0e0);
}

static void white_house(Sheet *s)
{
    house(s, 0xf8f0e0, 0x3888e0);
}

static void paving(Sheet *s)
{
    motif_checker(s, 0x948c94, 0x8c848e);
}

static void barrel(Sheet *s)
{
    draw_oval(s, MIDDLE, 48, 14, 24, WOOD);
    draw_oval(s, 28, 48, 6, 24, shine(20));
    draw_box(s, 39, 24, 8, 40, shade(22));
    draw_band(s, 38, 3, glaze(IRON, 90));
    draw_band(s, 55, 3, glaze(IRON, 90));
    draw_band(s, 0, 33, ERASER);
}

const Artwork HARBOR_ART[] = {
    {"harbor/wall", whitewash, FORMAT_CELL},
    {"harbor/wall2", white_house, FORMAT_CELL},
    {"harbor/floor", paving, FORMAT_CELL},
    {"harbor/prop", barrel, FORMAT_CELL},
    {0},
};
