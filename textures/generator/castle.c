/* A castle at noon: honey-coloured stone, red and blue heraldry, green lawns. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    STONE = 0xffd494,
    COPING = 0xffe8b4,
    FOOTING = 0xc08060,
    BLUE = 0x3064d0,
    LEAF = 0x48b840,
};

static void curtain(Sheet *s, int coping)
{
    motif_masonry(s, 32, 16, STONE);
    draw_band(s, 0, coping, COPING);
    draw_band(s, coping, 3, FOOTING);
    draw_band(s, 56, 8, FOOTING);
}

static void wall(Sheet *s)
{
    curtain(s, 6);
}

static void rampart(Sheet *s)
{
    curtain(s, 14);
    draw_box(s, 8, 0, 16, 10, ERASER);
    draw_box(s, 40, 0, 16, 10, ERASER);
}

static void creeper(Sheet *s)
{
    draw_dome(s, 22, SIDE, 18, 36, 0x38a040);
    draw_dome(s, 46, SIDE, 16, 22, 0x38a040);
    draw_dome(s, 30, SIDE, 16, 16, 0x68d048);
    draw_disc(s, 20, 38, 3, 0xff80a8);
    draw_disc(s, 48, 50, 3, 0xff80a8);
    draw_disc(s, 14, 52, 3, 0xff80a8);
}

static void overgrown_wall(Sheet *s)
{
    wall(s);
    creeper(s);
}

static void ivy(Sheet *s)
{
    rampart(s);
    creeper(s);
}

static void hanging(Sheet *s, Rgb cloth)
{
    rampart(s);
    DRAW_POLYGON(s, cloth, {14, 14}, {50, 14}, {50, 49}, {32, 60}, {14, 49});
    draw_box(s, 10, 13, 44, 4, DARK_WOOD);
}

static void crown_banner(Sheet *s)
{
    hanging(s, RED);
    DRAW_POLYGON(s, GOLD, {20, 25}, {27, 33}, {32, 23}, {37, 33}, {44, 25}, {42, 44}, {22, 44});
}

static void lawn(Sheet *s)
{
    motif_checker(s, 0x80d058, 0x78c850);
}

static void tree(Sheet *s)
{
    static const Point apples[] = {{24, 16}, {40, 22}, {16, 33}, {47, 35}};
    motif_tree(s, LEAF);
    for (int i = 0; i < COUNT_OF(apples); i++)
        draw_disc(s, apples[i].x, apples[i].y, 3, 0xff5040);
}

static void star_banner(Sheet *s)
{
    hanging(s, BLUE);
    draw_diamond(s, MIDDLE, 35, 5, 16, WHITE);
    draw_diamond(s, MIDDLE, 35, 13, 5, WHITE);
}

static void turret(Sheet *s)
{
    curtain(s, 24);
    draw_band(s, 0, 20, ERASER);
    motif_post(s, MIDDLE, 24, SIDE, 22, COPING);
    draw_box(s, 10, 24, 44, 4, FOOTING);
    draw_spike(s, MIDDLE, 0, 24, 30, RED);
    DRAW_POLYGON(s, shade(22), {32, 0}, {62, 24}, {40, 24});
    draw_arch(s, MIDDLE, 34, 52, 5, IRON);
}

static void hall(Sheet *s)
{
    draw_fill(s, 0xdc3848);
    draw_diamond(s, MIDDLE, 26, 8, 12, 0xff8058);
    draw_band(s, 0, 6, COPING);
    motif_slab(s, 0, 48, SIDE, 16, COPING);
}

static void window(Sheet *s)
{
    hall(s);
    draw_arch(s, MIDDLE, 6, 50, 19, COPING);
    draw_arch(s, MIDDLE, 10, 48, 15, 0x3878f0);
    motif_spokes(s, (Point){MIDDLE, 26}, 6, 8, 8, 0x70e0f8);
    draw_disc(s, MIDDLE, 26, 5, GOLD);
    draw_dome(s, MIDDLE, 48, 15, 8, 0x50d060);
}

static void dragon(Sheet *s)
{
    draw_fill(s, 0x2c50c0);
    DRAW_POLYGON(s, 0xff9048, {100, 34}, {104, 8}, {70, 8}, {48, 20}, {66, 20}, {70, 28}, {82, 26});
    DRAW_POLYGON(s, RED, {80, 34}, {50, 38}, {26, 28}, {46, 46}, {84, 48});
    draw_diamond(s, 24, 26, 7, 7, GOLD);
    draw_oval(s, 92, 40, 24, 11, RED);
    draw_oval(s, 96, 45, 16, 5, GOLD);
    draw_line(s, (Point){78, 44}, (Point){74, 54}, 7, RED);
    draw_line(s, (Point){108, 44}, (Point){114, 54}, 7, RED);
    draw_line(s, (Point){108, 38}, (Point){120, 21}, 11, RED);
    draw_line(s, (Point){122, 19}, (Point){136, 23}, 10, RED);
    DRAW_POLYGON(s, GOLD, {116, 18}, {110, 7}, {123, 14});
    draw_disc(s, 126, 19, 2, WHITE);
    DRAW_POLYGON(s, 0xff8420, {141, 25}, {180, 16}, {170, 27}, {184, 34}, {168, 36}, {174, 48});
    DRAW_POLYGON(s, LAMPLIGHT, {143, 26}, {166, 24}, {162, 37});
    draw_band(s, 0, 4, GOLD);
    draw_band(s, 58, 6, GOLD);
}

static void knight(Sheet *s)
{
    const Rgb steel = 0x8898b8;
    draw_box(s, 16, 10, 2, 54, DARK_WOOD);
    draw_diamond(s, 17, 8, 3, 7, WHITE);
    motif_post(s, 28, 46, SIDE, 3, steel);
    motif_post(s, 36, 46, SIDE, 3, steel);
    draw_line(s, (Point){26, 30}, (Point){18, 38}, 5, steel);
    draw_taper(s, MIDDLE, 27, 50, 9, 8, RED);
    draw_oval(s, 35, 11, 6, 4, RED);
    draw_arch(s, MIDDLE, 13, 28, 6, steel);
    draw_box(s, 27, 19, 10, 3, IRON);
    DRAW_POLYGON(s, BLUE, {34, 32}, {50, 32}, {50, 45}, {42, 53}, {34, 45});
    draw_diamond(s, 42, 41, 4, 6, WHITE);
}

static void well(Sheet *s)
{
    draw_box(s, 16, 22, 4, 26, DARK_WOOD);
    draw_box(s, 44, 22, 4, 26, DARK_WOOD);
    draw_box(s, 31, 22, 2, 12, IRON);
    draw_taper(s, MIDDLE, 32, 40, 5, 4, WOOD);
    draw_taper(s, MIDDLE, 10, 24, 12, 24, BLUE);
    draw_box(s, 8, 21, 48, 3, shade(25));
    motif_post(s, MIDDLE, 48, SIDE, 18, FOOTING);
    motif_slab(s, 12, 45, 40, 5, COPING);
}

static void pennant(Sheet *s)
{
    motif_flag(s, BLUE);
}

static void poppies(Sheet *s)
{
    static const Point heads[] = {{22, 53}, {33, 48}, {43, 54}};
    for (int i = 0; i < COUNT_OF(heads); i++) {
        draw_line(s, heads[i], (Point){MIDDLE, SIDE}, 2, 0x246c30);
        draw_disc(s, heads[i].x, heads[i].y, 4, i == 1 ? RED : WHITE);
        draw_disc(s, heads[i].x, heads[i].y, 2, GOLD);
    }
}

static void torch(Sheet *s)
{
    motif_flame(s, MIDDLE, 28, 7);
    draw_box(s, 30, 30, 4, 34, DARK_WOOD);
    draw_taper(s, MIDDLE, 25, 33, 8, 3, IRON);
}

static void railing(Sheet *s)
{
    for (int x = 8; x < SIDE; x += 16) {
        draw_box(s, x - 2, 10, 4, 44, IRON);
        draw_spike(s, x, 0, 11, 4, GOLD);
    }
    draw_band(s, 16, 4, IRON);
    motif_slab(s, 0, 52, SIDE, 12, STONE);
}

const Artwork CASTLE_ART[] = {
    {"castle/torch", torch, FORMAT_MOVING},
    {"castle/railing", railing, FORMAT_CELL},
    {"castle/wall", wall, FORMAT_CELL},
    {"castle/side", overgrown_wall, FORMAT_CELL},
    {"castle/wall2", crown_banner, FORMAT_CELL},
    {"castle/floor", lawn, FORMAT_CELL},
    {"castle/prop", tree, FORMAT_CELL},
    {"castle/star-banner", star_banner, FORMAT_CELL},
    {"castle/rampart", rampart, FORMAT_CELL},
    {"castle/ivy", ivy, FORMAT_CELL},
    {"castle/turret", turret, FORMAT_CELL},
    {"castle/hall", hall, FORMAT_CELL},
    {"castle/window", window, FORMAT_CELL},
    {"castle/dragon", dragon, FORMAT_MURAL},
    {"castle/knight", knight, FORMAT_CELL},
    {"castle/well", well, FORMAT_CELL},
    {"castle/pennant", pennant, FORMAT_CELL},
    {"castle/poppies", poppies, FORMAT_CELL},
    {0},
};
