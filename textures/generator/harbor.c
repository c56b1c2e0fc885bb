/* A harbour town: painted houses under tiled roofs, and the sea beyond the quay. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    TILE = 0xd85c38,
    NAVY = 0x24508c,
    SKY = 0x90d4ff,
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
    motif_slab(s, 0, 48, SIDE, 16, 0x3888e0);
}

static void white_house(Sheet *s)
{
    house(s, 0xf8f0e0, 0x3888e0);
}

static void paving(Sheet *s)
{
    motif_checker(s, 0xe0c8a8, 0xd6bc9c);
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

static void yellow_house(Sheet *s)
{
    house(s, 0xffd060, 0x28906c);
}

static void pink_house(Sheet *s)
{
    house(s, 0xff9c98, 0x984068);
}

static void blue_house(Sheet *s)
{
    house(s, 0x78d8d0, NAVY);
}

static void awning(Sheet *s, int y, int height, Rgb color)
{
    for (int i = 0; i < 7; i++) {
        const Rgb stripe = i % 2 ? WHITE : color;
        draw_box(s, 4 + 8 * i, y, 8, height, stripe);
        draw_bowl(s, 8 + 8 * i, y + height, 4, 3, stripe);
    }
}

static void fish(Sheet *s, int x, int y, Rgb color)
{
    draw_oval(s, x, y, 12, 6, color);
    DRAW_POLYGON(s, color, {x + 8, y}, {x + 20, y - 7}, {x + 20, y + 7});
    draw_disc(s, x - 6, y - 1, 2, NAVY);
}

static void shop(Sheet *s)
{
    whitewash(s);
    draw_box(s, 8, 24, 48, 28, NAVY);
    awning(s, 14, 11, RED);
    fish(s, 28, 40, 0xb0e8f8);
}

static void shed(Sheet *s)
{
    draw_fill(s, 0xd85048);
    for (int x = 0; x < SIDE; x += MIDDLE)
        draw_box(s, x, 0, 16, SIDE, shade(10));
    draw_band(s, 0, 6, WHITE);
    draw_band(s, 58, 6, shade(35));
}

static void anchor(Sheet *s)
{
    shed(s);
    draw_disc(s, MIDDLE, MIDDLE, 23, NAVY);
    draw_bowl(s, MIDDLE, 36, 16, 14, WHITE);
    draw_bowl(s, MIDDLE, 36, 11, 9, NAVY);
    draw_box(s, 30, 18, 4, 30, WHITE);
    draw_box(s, 23, 24, 18, 4, WHITE);
    draw_disc(s, MIDDLE, 17, 4, WHITE);
}

static void braced_box(Sheet *s, Rgb boards, Rgb frame)
{
    draw_fill(s, boards);
    draw_line(s, (Point){4, 4}, (Point){60, 60}, 9, frame);
    draw_line(s, (Point){4, 60}, (Point){60, 4}, 9, frame);
    motif_post(s, 4, 0, SIDE, 4, frame);
    motif_post(s, 60, 0, SIDE, 4, frame);
    motif_slab(s, 0, 0, SIDE, 8, frame);
    motif_slab(s, 0, 56, SIDE, 8, frame);
}

static void crate(Sheet *s)
{
    braced_box(s, 0xa85828, 0xe89848);
}

static void blue_crate(Sheet *s)
{
    braced_box(s, NAVY, 0x4890d8);
}

static void green_crate(Sheet *s)
{
    braced_box(s, 0x187058, 0x40b888);
}

static void sea(Sheet *s)
{
    draw_gradient(s, 0, MIDDLE, SKY, 0xe0f4ff);
    draw_gradient(s, MIDDLE, MIDDLE, 0x1868d0, 0x28c0d8);
    for (int x = 0; x < MURAL_WIDTH; x += SIDE) {
        draw_oval(s, x + 16, 42, 9, 1, shine(50));
        draw_oval(s, x + 46, 51, 12, 1, shine(50));
    }
    draw_band(s, 60, 4, 0xf0e4d0);
}

static void sailboat(Sheet *s)
{
    sea(s);
    motif_cloud(s, 18, 18, 16, WHITE);
    DRAW_POLYGON(s, 0xff7040, {44, 14}, {44, 35}, {30, 35});
    DRAW_POLYGON(s, WHITE, {46, 18}, {55, 35}, {46, 35});
    draw_taper(s, 43, 36, 40, 13, 9, WHITE);
}

static void lighthouse(Sheet *s)
{
    sea(s);
    draw_taper(s, MIDDLE, 16, 46, 6, 10, WHITE);
    draw_taper(s, MIDDLE, 22, 29, 7, 8, RED);
    draw_taper(s, MIDDLE, 35, 42, 9, 10, RED);
    draw_box(s, 27, 8, 10, 7, GOLD);
    draw_box(s, 23, 15, 18, 2, IRON);
    draw_spike(s, MIDDLE, 1, 8, 8, RED);
    motif_cloud(s, MIDDLE, 54, 24, 0x686078);
}

static void ship(Sheet *s)
{
    sea(s);
    motif_cloud(s, 18, 22, 16, WHITE);
    DRAW_POLYGON(s, 0xff7040, {132, 6}, {170, 32}, {140, 34});
    for (int x = 64; x <= 128; x += MIDDLE) {
        const int top = x == 96 ? 4 : 10;
        draw_box(s, x - 1, top - 4, 2, 44 - top, DARK_WOOD);
        draw_taper(s, x, top, 34, 9, 14, WHITE);
        draw_taper(s, x, 20, 26, 11, 13, RED);
        DRAW_POLYGON(s, shade(14), {x + 4, top}, {x + 9, top}, {x + 14, 34}, {x + 7, 34});
    }
    DRAW_POLYGON(s, DARK_WOOD, {32, 32}, {52, 32}, {54, 39}, {140, 39}, {170, 33}, {146, 56},
                 {42, 56});
    draw_line(s, (Point){40, 44}, (Point){154, 44}, 4, GOLD);
}

static void stall(Sheet *s)
{
    draw_box(s, 8, 20, 3, 44, DARK_WOOD);
    draw_box(s, 53, 20, 3, 44, DARK_WOOD);
    awning(s, 12, 10, 0x20a078);
    draw_dome(s, 19, 46, 7, 8, 0xff9020);
    draw_dome(s, MIDDLE, 46, 7, 9, 0x90d030);
    draw_dome(s, 45, 46, 7, 8, RED);
    motif_slab(s, 6, 46, 52, 14, WOOD);
}

static void palm(Sheet *s)
{
    static const Point tips[] = {{4, 26}, {8, 8}, {30, 0}, {56, 6}, {62, 26}};
    draw_line(s, (Point){30, 64}, (Point){31, 38}, 6, WOOD);
    draw_line(s, (Point){31, 38}, (Point){34, 18}, 5, WOOD);
    for (int i = 0; i < COUNT_OF(tips); i++) {
        const Point bend = {(34 + tips[i].x) / 2, (18 + tips[i].y) / 2 - 4};
        const Rgb green = i % 2 ? 0x48b840 : 0x289048;
        draw_line(s, (Point){34, 18}, bend, 7, green);
        DRAW_POLYGON(s, green, {bend.x, bend.y - 4}, tips[i], {bend.x, bend.y + 4});
    }
    draw_disc(s, 33, 21, 4, DARK_WOOD);
}

static void gull(Sheet *s)
{
    motif_post(s, MIDDLE, 46, SIDE, 6, DARK_WOOD);
    draw_box(s, 26, 52, 12, 3, 0xf0d8a0);
    draw_box(s, 31, 42, 2, 4, 0xff9020);
    draw_oval(s, 31, 38, 9, 5, WHITE);
    DRAW_POLYGON(s, 0x8890a8, {17, 34}, {33, 34}, {30, 40});
    draw_disc(s, 38, 31, 4, WHITE);
    DRAW_POLYGON(s, 0xff9020, {41, 29}, {48, 32}, {41, 33});
}

const Artwork HARBOR_ART[] = {
    {"harbor/wall", whitewash, FORMAT_CELL},
    {"harbor/wall2", white_house, FORMAT_CELL},
    {"harbor/floor", paving, FORMAT_CELL},
    {"harbor/prop", barrel, FORMAT_CELL},
    {"harbor/yellow-house", yellow_house, FORMAT_CELL},
    {"harbor/pink-house", pink_house, FORMAT_CELL},
    {"harbor/blue-house", blue_house, FORMAT_CELL},
    {"harbor/shop", shop, FORMAT_CELL},
    {"harbor/shed", shed, FORMAT_CELL},
    {"harbor/anchor", anchor, FORMAT_CELL},
    {"harbor/crate", crate, FORMAT_CELL},
    {"harbor/blue-crate", blue_crate, FORMAT_CELL},
    {"harbor/green-crate", green_crate, FORMAT_CELL},
    {"harbor/sea", sea, FORMAT_CELL},
    {"harbor/sailboat", sailboat, FORMAT_CELL},
    {"harbor/lighthouse", lighthouse, FORMAT_CELL},
    {"harbor/ship", ship, FORMAT_MURAL},
    {"harbor/stall", stall, FORMAT_CELL},
    {"harbor/palm", palm, FORMAT_CELL},
    {"harbor/gull", gull, FORMAT_CELL},
    {0},
};
