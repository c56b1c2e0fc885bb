/* A castle at noon: honey-coloured stone, red and blue heraldry, green lawns. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    STONE = 0xffd494,
    COPING = 0xffe8b4,
    FOOTING = 0xc08060,
    BLUE = 0x3064d0,
    LEAF = 0x48b840,
};

static void curtain(Drawing *d, int coping)
{
    part_masonry(d, 32, 16, STONE);
    draw_band(d, 0, coping, COPING);
    draw_band(d, coping, 3, FOOTING);
    draw_band(d, 56, 8, FOOTING);
}

static void wall(Drawing *d)
{
    curtain(d, 6);
}

static void rampart(Drawing *d)
{
    curtain(d, 14);
    draw_box(d, 8, 0, 16, 10, TRANSPARENT);
    draw_box(d, 40, 0, 16, 10, TRANSPARENT);
}

static void creeper(Drawing *d)
{
    draw_dome(d, 22, SIDE, 18, 36, 0x38a040);
    draw_dome(d, 46, SIDE, 16, 22, 0x38a040);
    draw_dome(d, 30, SIDE, 16, 16, 0x68d048);
    draw_disc(d, 20, 38, 3, 0xff80a8);
    draw_disc(d, 48, 50, 3, 0xff80a8);
    draw_disc(d, 14, 52, 3, 0xff80a8);
}

static void overgrown_wall(Drawing *d)
{
    wall(d);
    creeper(d);
}

static void ivy(Drawing *d)
{
    rampart(d);
    creeper(d);
}

static void hanging(Drawing *d, Rgb cloth)
{
    rampart(d);
    DRAW_POLYGON(d, cloth, {14, 14}, {50, 14}, {50, 49}, {32, 60}, {14, 49});
    draw_box(d, 10, 13, 44, 4, DARK_WOOD);
}

static void crown_banner(Drawing *d)
{
    hanging(d, RED);
    DRAW_POLYGON(d, GOLD, {20, 25}, {27, 33}, {32, 23}, {37, 33}, {44, 25}, {42, 44}, {22, 44});
}

static void lawn(Drawing *d)
{
    part_checker(d, 0x80d058, 0x78c850);
}

static void tree(Drawing *d)
{
    static const Point apples[] = {{24, 16}, {40, 22}, {16, 33}, {47, 35}};
    part_tree(d, LEAF);
    for (int i = 0; i < COUNT_OF(apples); i++)
        draw_disc(d, apples[i].x, apples[i].y, 3, 0xff5040);
}

static void star_banner(Drawing *d)
{
    hanging(d, BLUE);
    draw_diamond(d, MIDDLE, 35, 5, 16, WHITE);
    draw_diamond(d, MIDDLE, 35, 13, 5, WHITE);
}

static void turret(Drawing *d)
{
    curtain(d, 24);
    draw_band(d, 0, 20, TRANSPARENT);
    part_post(d, MIDDLE, 24, SIDE, 22, COPING);
    draw_box(d, 10, 24, 44, 4, FOOTING);
    draw_spike(d, MIDDLE, 0, 24, 30, RED);
    DRAW_POLYGON(d, shade(22), {32, 0}, {62, 24}, {40, 24});
    draw_arch(d, MIDDLE, 34, 52, 5, IRON);
}

static void hall(Drawing *d)
{
    draw_fill(d, 0xdc3848);
    draw_diamond(d, MIDDLE, 26, 8, 12, 0xff8058);
    draw_band(d, 0, 6, COPING);
    part_slab(d, 0, 48, SIDE, 16, COPING);
}

static void window(Drawing *d)
{
    hall(d);
    draw_arch(d, MIDDLE, 6, 50, 19, COPING);
    draw_arch(d, MIDDLE, 10, 48, 15, 0x3878f0);
    part_spokes(d, (Point){MIDDLE, 26}, 6, 8, 8, 0x70e0f8);
    draw_disc(d, MIDDLE, 26, 5, GOLD);
    draw_dome(d, MIDDLE, 48, 15, 8, 0x50d060);
}

static void dragon(Drawing *d)
{
    draw_fill(d, 0x2c50c0);
    DRAW_POLYGON(d, 0xff9048, {100, 34}, {104, 8}, {70, 8}, {48, 20}, {66, 20}, {70, 28}, {82, 26});
    DRAW_POLYGON(d, RED, {80, 34}, {50, 38}, {26, 28}, {46, 46}, {84, 48});
    draw_diamond(d, 24, 26, 7, 7, GOLD);
    draw_oval(d, 92, 40, 24, 11, RED);
    draw_oval(d, 96, 45, 16, 5, GOLD);
    draw_line(d, (Point){78, 44}, (Point){74, 54}, 7, RED);
    draw_line(d, (Point){108, 44}, (Point){114, 54}, 7, RED);
    draw_line(d, (Point){108, 38}, (Point){120, 21}, 11, RED);
    draw_line(d, (Point){122, 19}, (Point){136, 23}, 10, RED);
    DRAW_POLYGON(d, GOLD, {116, 18}, {110, 7}, {123, 14});
    draw_disc(d, 126, 19, 2, WHITE);
    DRAW_POLYGON(d, 0xff8420, {141, 25}, {180, 16}, {170, 27}, {184, 34}, {168, 36}, {174, 48});
    DRAW_POLYGON(d, LAMPLIGHT, {143, 26}, {166, 24}, {162, 37});
    draw_band(d, 0, 4, GOLD);
    draw_band(d, 58, 6, GOLD);
}

static void knight(Drawing *d)
{
    const Rgb steel = 0x8898b8;
    draw_box(d, 16, 10, 2, 54, DARK_WOOD);
    draw_diamond(d, 17, 8, 3, 7, WHITE);
    part_post(d, 28, 46, SIDE, 3, steel);
    part_post(d, 36, 46, SIDE, 3, steel);
    draw_line(d, (Point){26, 30}, (Point){18, 38}, 5, steel);
    draw_taper(d, MIDDLE, 27, 50, 9, 8, RED);
    draw_oval(d, 35, 11, 6, 4, RED);
    draw_arch(d, MIDDLE, 13, 28, 6, steel);
    draw_box(d, 27, 19, 10, 3, IRON);
    DRAW_POLYGON(d, BLUE, {34, 32}, {50, 32}, {50, 45}, {42, 53}, {34, 45});
    draw_diamond(d, 42, 41, 4, 6, WHITE);
}

static void well(Drawing *d)
{
    draw_box(d, 16, 22, 4, 26, DARK_WOOD);
    draw_box(d, 44, 22, 4, 26, DARK_WOOD);
    draw_box(d, 31, 22, 2, 12, IRON);
    draw_taper(d, MIDDLE, 32, 40, 5, 4, WOOD);
    draw_taper(d, MIDDLE, 10, 24, 12, 24, BLUE);
    draw_box(d, 8, 21, 48, 3, shade(25));
    part_post(d, MIDDLE, 48, SIDE, 18, FOOTING);
    part_slab(d, 12, 45, 40, 5, COPING);
}

static void pennant(Drawing *d)
{
    part_flag(d, BLUE);
}

static void poppies(Drawing *d)
{
    static const Point heads[] = {{22, 53}, {33, 48}, {43, 54}};
    for (int i = 0; i < COUNT_OF(heads); i++) {
        draw_line(d, heads[i], (Point){MIDDLE, SIDE}, 2, 0x246c30);
        draw_disc(d, heads[i].x, heads[i].y, 4, i == 1 ? RED : WHITE);
        draw_disc(d, heads[i].x, heads[i].y, 2, GOLD);
    }
}

static void torch(Drawing *d)
{
    part_flame(d, MIDDLE, 28, 7);
    draw_box(d, 30, 30, 4, 34, DARK_WOOD);
    draw_taper(d, MIDDLE, 25, 33, 8, 3, IRON);
}

static void railing(Drawing *d)
{
    for (int x = 8; x < SIDE; x += 16) {
        draw_box(d, x - 2, 10, 4, 44, IRON);
        draw_spike(d, x, 0, 11, 4, GOLD);
    }
    draw_band(d, 16, 4, IRON);
    part_slab(d, 0, 52, SIDE, 12, STONE);
}

const Artwork CASTLE_ART[] = {
    {"castle/torch", torch, FORMAT_ANIMATED},
    {"castle/railing", railing, FORMAT_SQUARE},
    {"castle/wall", wall, FORMAT_SQUARE},
    {"castle/side", overgrown_wall, FORMAT_SQUARE},
    {"castle/wall2", crown_banner, FORMAT_SQUARE},
    {"castle/floor", lawn, FORMAT_SQUARE},
    {"castle/prop", tree, FORMAT_SQUARE},
    {"castle/star-banner", star_banner, FORMAT_SQUARE},
    {"castle/rampart", rampart, FORMAT_SQUARE},
    {"castle/ivy", ivy, FORMAT_SQUARE},
    {"castle/turret", turret, FORMAT_SQUARE},
    {"castle/hall", hall, FORMAT_SQUARE},
    {"castle/window", window, FORMAT_SQUARE},
    {"castle/dragon", dragon, FORMAT_WIDE},
    {"castle/knight", knight, FORMAT_SQUARE},
    {"castle/well", well, FORMAT_SQUARE},
    {"castle/pennant", pennant, FORMAT_SQUARE},
    {"castle/poppies", poppies, FORMAT_SQUARE},
    {0},
};
