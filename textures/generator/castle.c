/* A castle at noon: pale stone, red and blue heraldry, green lawns. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    STONE = 0xe8d8b8,
    FOOTING = 0x9c9088,
    BLUE = 0x3064d0,
    LEAF = 0x38a040,
};

static void wall(Sheet *s)
{
    motif_masonry(s, 32, 16, STONE);
    draw_band(s, 0, 6, 0xfff4dc);
    draw_band(s, 6, 2, shade(28));
    draw_band(s, 56, 8, FOOTING);
}

static void hanging(Sheet *s, Rgb cloth)
{
    wall(s);
    DRAW_POLYGON(s, shade(25), {20, 8}, {51, 8}, {51, 46}, {35, 56}, {20, 46});
    DRAW_POLYGON(s, cloth, {16, 6}, {48, 6}, {48, 44}, {32, 54}, {16, 44});
    draw_box(s, 12, 4, 40, 4, DARK_WOOD);
}

static void crown_banner(Sheet *s)
{
    hanging(s, RED);
    DRAW_POLYGON(s, GOLD, {21, 18}, {27, 26}, {32, 16}, {37, 26}, {43, 18}, {41, 36}, {23, 36});
}

static void lawn(Sheet *s)
{
    motif_checker(s, 0x64a848, 0x5ca044);
}

static void tree(Sheet *s)
{
    draw_taper(s, MIDDLE, 36, SIDE, 3, 5, DARK_WOOD);
    motif_ball(s, 19, 31, 13, 0x2c8c3c);
    motif_ball(s, 45, 31, 13, 0x2c8c3c);
    motif_ball(s, MIDDLE, 19, 18, LEAF);
    static const Point apples[] = {{24, 16}, {40, 22}, {16, 33}, {47, 35}};
    for (int i = 0; i < COUNT_OF(apples); i++)
        draw_disc(s, apples[i].x, apples[i].y, 3, 0xff5040);
}

const Artwork CASTLE_ART[] = {
    {"castle/wall", wall, FORMAT_CELL},
    {"castle/wall2", crown_banner, FORMAT_CELL},
    {"castle/floor", lawn, FORMAT_CELL},
    {"castle/prop", tree, FORMAT_CELL},
    {0},
};
