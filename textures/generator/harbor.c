/* A harbour town: painted houses under tiled roofs, and the sea beyond the quay. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    TILE = 0xe86038,
    NAVY = 0x24508c,
    CREAM = 0xffe4b0,
};

static void plaster(Drawing *d, Rgb color, Rgb skirting)
{
    draw_fill(d, color);
    part_slab(d, 0, 50, SIDE, 14, skirting);
    draw_band(d, 0, 8, TILE);
    for (int x = 8; x < SIDE; x += 16)
        draw_bowl(d, x, 8, 8, 4, TILE);
}

/* All that lies below the eaves. Each house adds a gable of its own. */
static void house(Drawing *d, Rgb color, Rgb shutter)
{
    draw_band(d, 18, 40, color);
    draw_band(d, 58, 6, shutter);
    draw_box(d, 13, 28, 38, 20, shutter);
    draw_box(d, 22, 26, 20, 24, WHITE);
    draw_box(d, 24, 28, 16, 20, NAVY);
    draw_box(d, 24, 36, 16, 2, WHITE);
}

static void wall(Drawing *d)
{
    plaster(d, CREAM, 0x3898f0);
}

static void pink_wall(Drawing *d)
{
    plaster(d, 0xff98a0, 0x3898f0);
    draw_arch(d, MIDDLE, 20, 44, 10, CREAM);
    draw_arch(d, MIDDLE, 23, 42, 7, NAVY);
}

static void blossom_wall(Drawing *d)
{
    draw_band(d, 18, 40, CREAM);
    draw_band(d, 58, 6, TILE);
    draw_oval(d, MIDDLE, 18, 32, 9, 0x38a858);
    part_ball(d, 44, 15, 11, 0xe040a0);
    part_ball(d, 23, 19, 16, 0xff58b0);
    part_ball(d, 34, 37, 7, 0xff58b0);
}

static void tiled_house(Drawing *d)
{
    house(d, CREAM, 0x3898f0);
    draw_box(d, 42, 0, 8, 8, CREAM);
    draw_taper(d, MIDDLE, 6, 21, 22, MIDDLE, TILE);
}

static void paving(Drawing *d)
{
    part_checker(d, 0xf8dcb4, 0xf0d0a8);
}

static void barrel(Drawing *d)
{
    draw_oval(d, MIDDLE, 48, 14, 24, WOOD);
    draw_oval(d, 28, 48, 6, 24, shine(20));
    draw_box(d, 39, 24, 8, 40, shade(22));
    draw_band(d, 38, 3, translucent(IRON, 90));
    draw_band(d, 55, 3, translucent(IRON, 90));
    draw_band(d, 0, 33, TRANSPARENT);
}

static void yellow_house(Drawing *d)
{
    const Rgb ochre = 0xffbc48;
    draw_fill(d, ochre);
    house(d, ochre, 0x20a070);
    part_gable(d, 16, 7, TILE);
}

static void pink_house(Drawing *d)
{
    const Rgb pink = 0xff9098;
    house(d, pink, 0xb04070);
    for (int step = 0; step < 3; step++)
        draw_box(d, 24 - 9 * step, 6 * step, 16 + 18 * step, 6, pink);
    draw_disc(d, MIDDLE, 14, 4, WHITE);
}

static void blue_house(Drawing *d)
{
    house(d, 0x60e0d0, 0x2868c8);
    draw_dome(d, MIDDLE, 18, 22, 18, 0x2868c8);
    draw_dome(d, 27, 16, 10, 12, shine(20));
    draw_band(d, 17, 4, WHITE);
}

static void awning(Drawing *d, int y, int height, Rgb color)
{
    for (int i = 0; i < 7; i++) {
        const Rgb stripe = i % 2 ? WHITE : color;
        draw_box(d, 4 + 8 * i, y, 8, height, stripe);
        draw_bowl(d, 8 + 8 * i, y + height, 4, 3, stripe);
    }
}

static void fish(Drawing *d, int x, int y, Rgb color)
{
    draw_oval(d, x, y, 12, 6, color);
    DRAW_POLYGON(d, color, {x + 8, y}, {x + 20, y - 7}, {x + 20, y + 7});
    draw_disc(d, x - 6, y - 1, 2, NAVY);
}

static void shop(Drawing *d)
{
    wall(d);
    draw_box(d, 8, 24, 48, 28, NAVY);
    awning(d, 14, 11, RED);
    fish(d, 28, 40, 0xb0e8f8);
}

static void shed(Drawing *d)
{
    draw_fill(d, 0xf05848);
    for (int x = 0; x < SIDE; x += MIDDLE)
        draw_box(d, x, 0, 16, SIDE, shade(8));
    draw_band(d, 58, 6, shade(35));
    part_gable(d, 12, 5, CREAM);
}

static void anchor(Drawing *d)
{
    shed(d);
    draw_disc(d, MIDDLE, 35, 21, NAVY);
    draw_bowl(d, MIDDLE, 38, 15, 13, WHITE);
    draw_bowl(d, MIDDLE, 38, 10, 8, NAVY);
    draw_box(d, 30, 22, 4, 28, WHITE);
    draw_box(d, 24, 28, 16, 4, WHITE);
    draw_disc(d, MIDDLE, 21, 4, WHITE);
}

static void braced_box(Drawing *d, Rgb boards, Rgb frame)
{
    draw_fill(d, boards);
    draw_line(d, (Point){4, 4}, (Point){60, 60}, 9, frame);
    draw_line(d, (Point){4, 60}, (Point){60, 4}, 9, frame);
    part_post(d, 4, 0, SIDE, 4, frame);
    part_post(d, 60, 0, SIDE, 4, frame);
    part_slab(d, 0, 0, SIDE, 8, frame);
    part_slab(d, 0, 56, SIDE, 8, frame);
}

static void crate(Drawing *d)
{
    braced_box(d, 0xd07830, 0xffb058);
}

static void blue_crate(Drawing *d)
{
    braced_box(d, 0x2868c8, 0x58a8f8);
}

static void green_crate(Drawing *d)
{
    braced_box(d, 0x189070, 0x48d8a0);
}

static void cargo(Drawing *d)
{
    part_slab(d, 0, 38, SIDE, 26, 0xf05848);
    draw_diamond(d, MIDDLE, 51, 12, 8, CREAM);
    part_slab(d, 0, 14, 30, 24, 0xffb058);
    draw_box(d, 6, 20, 18, 12, 0xd07830);
    part_post(d, 47, 4, 38, 15, 0x48d8a0);
    draw_box(d, 32, 12, 30, 3, NAVY);
    draw_box(d, 32, 27, 30, 3, NAVY);
}

/* The water ends at the height of the eye, so it meets the sky in a level horizon. */
static void sea(Drawing *d)
{
    draw_gradient(d, MIDDLE, MIDDLE, 0x1868d0, 0x28c0d8);
    for (int x = 0; x < WIDE_WIDTH; x += SIDE) {
        draw_oval(d, x + 16, 42, 9, 1, shine(50));
        draw_oval(d, x + 46, 51, 12, 1, shine(50));
    }
    draw_band(d, 60, 4, 0xf0e4d0);
}

static void sailboat(Drawing *d)
{
    sea(d);
    DRAW_POLYGON(d, 0xff6038, {34, 2}, {34, 37}, {10, 37});
    DRAW_POLYGON(d, GOLD, {37, 8}, {54, 37}, {37, 37});
    draw_taper(d, MIDDLE, 39, 47, 23, 16, WHITE);
}

static void lighthouse(Drawing *d)
{
    sea(d);
    draw_taper(d, MIDDLE, 16, 46, 6, 10, WHITE);
    draw_taper(d, MIDDLE, 22, 29, 7, 8, RED);
    draw_taper(d, MIDDLE, 35, 42, 9, 10, RED);
    draw_box(d, 27, 8, 10, 7, GOLD);
    draw_box(d, 23, 15, 18, 2, IRON);
    draw_spike(d, MIDDLE, 1, 8, 8, RED);
    part_cloud(d, MIDDLE, 54, 24, 0xb87860);
}

static void ship(Drawing *d)
{
    sea(d);
    DRAW_POLYGON(d, 0xff7040, {132, 6}, {170, 32}, {140, 34});
    for (int x = 64; x <= 128; x += MIDDLE) {
        const int top = x == 96 ? 4 : 10;
        draw_box(d, x - 1, top - 4, 2, 44 - top, DARK_WOOD);
        draw_taper(d, x, top, 34, 9, 14, WHITE);
        draw_taper(d, x, 20, 26, 11, 13, RED);
        DRAW_POLYGON(d, shade(14), {x + 4, top}, {x + 9, top}, {x + 14, 34}, {x + 7, 34});
    }
    DRAW_POLYGON(d, 0x984828, {32, 32}, {52, 32}, {54, 39}, {140, 39}, {170, 33}, {146, 56},
                 {42, 56});
    draw_line(d, (Point){40, 44}, (Point){154, 44}, 4, GOLD);
}

static void stall(Drawing *d)
{
    draw_box(d, 8, 20, 3, 44, DARK_WOOD);
    draw_box(d, 53, 20, 3, 44, DARK_WOOD);
    awning(d, 12, 10, 0x20a078);
    draw_dome(d, 19, 46, 7, 8, 0xff9020);
    draw_dome(d, MIDDLE, 46, 7, 9, 0x90d030);
    draw_dome(d, 45, 46, 7, 8, RED);
    part_slab(d, 6, 46, 52, 14, WOOD);
}

static void palm(Drawing *d)
{
    static const Point tips[] = {{4, 26}, {8, 8}, {30, 0}, {56, 6}, {62, 26}};
    draw_line(d, (Point){30, 64}, (Point){31, 38}, 6, WOOD);
    draw_line(d, (Point){31, 38}, (Point){34, 18}, 5, WOOD);
    for (int i = 0; i < COUNT_OF(tips); i++) {
        const Point bend = {(34 + tips[i].x) / 2, (18 + tips[i].y) / 2 - 4};
        const Rgb green = i % 2 ? 0x48b840 : 0x289048;
        draw_line(d, (Point){34, 18}, bend, 7, green);
        DRAW_POLYGON(d, green, {bend.x, bend.y - 4}, tips[i], {bend.x, bend.y + 4});
    }
    draw_disc(d, 33, 21, 4, DARK_WOOD);
}

static void gull(Drawing *d)
{
    part_post(d, MIDDLE, 46, SIDE, 6, DARK_WOOD);
    draw_box(d, 26, 52, 12, 3, 0xf0d8a0);
    draw_box(d, 31, 42, 2, 4, 0xff9020);
    draw_oval(d, 31, 38, 9, 5, WHITE);
    DRAW_POLYGON(d, 0x8890a8, {17, 34}, {33, 34}, {30, 40});
    draw_disc(d, 38, 31, 4, WHITE);
    DRAW_POLYGON(d, 0xff9020, {41, 29}, {48, 32}, {41, 33});
}

static void crane(Drawing *d)
{
    draw_line(d, (Point){12, 56}, (Point){12, 6}, 6, 0xffa820);
    draw_line(d, (Point){6, 4}, (Point){56, 4}, 5, 0xffa820);
    draw_line(d, (Point){12, 26}, (Point){32, 5}, 4, 0xffa820);
    draw_box(d, 47, 6, 2, 16, IRON);
    part_slab(d, 38, 22, 20, 16, RED);
    part_slab(d, 2, 54, 22, 10, NAVY);
}

const Artwork HARBOR_ART[] = {
    {"harbor/wall", wall, FORMAT_SQUARE},
    {"harbor/side", pink_wall, FORMAT_SQUARE},
    {"harbor/wall2", shop, FORMAT_SQUARE},
    {"harbor/floor", paving, FORMAT_SQUARE},
    {"harbor/prop", barrel, FORMAT_SQUARE},
    {"harbor/yellow-house", yellow_house, FORMAT_SQUARE},
    {"harbor/pink-house", pink_house, FORMAT_SQUARE},
    {"harbor/blue-house", blue_house, FORMAT_SQUARE},
    {"harbor/tiled-house", tiled_house, FORMAT_SQUARE},
    {"harbor/shed", shed, FORMAT_SQUARE},
    {"harbor/anchor", anchor, FORMAT_SQUARE},
    {"harbor/crate", crate, FORMAT_SQUARE},
    {"harbor/blue-crate", blue_crate, FORMAT_SQUARE},
    {"harbor/green-crate", green_crate, FORMAT_SQUARE},
    {"harbor/sea", sea, FORMAT_SQUARE},
    {"harbor/sailboat", sailboat, FORMAT_SQUARE},
    {"harbor/lighthouse", lighthouse, FORMAT_SQUARE},
    {"harbor/ship", ship, FORMAT_WIDE},
    {"harbor/stall", stall, FORMAT_SQUARE},
    {"harbor/palm", palm, FORMAT_SQUARE},
    {"harbor/gull", gull, FORMAT_SQUARE},
    {"harbor/blossom-wall", blossom_wall, FORMAT_SQUARE},
    {"harbor/cargo", cargo, FORMAT_SQUARE},
    {"harbor/crane", crane, FORMAT_SQUARE},
    {0},
};
