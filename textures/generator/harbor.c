/* A harbour town: painted houses under tiled roofs, and the sea beyond the quay. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    TILE = 0xe86038,
    NAVY = 0x24508c,
    CREAM = 0xffe4b0,
};

static void plaster(Sheet *s, Rgb color, Rgb skirting)
{
    draw_fill(s, color);
    motif_slab(s, 0, 50, SIDE, 14, skirting);
    draw_band(s, 0, 8, TILE);
    for (int x = 8; x < SIDE; x += 16)
        draw_bowl(s, x, 8, 8, 4, TILE);
}

/* All that lies below the eaves. Each house adds a gable of its own. */
static void house(Sheet *s, Rgb color, Rgb shutter)
{
    draw_band(s, 18, 40, color);
    draw_band(s, 58, 6, shutter);
    draw_box(s, 13, 28, 38, 20, shutter);
    draw_box(s, 22, 26, 20, 24, WHITE);
    draw_box(s, 24, 28, 16, 20, NAVY);
    draw_box(s, 24, 36, 16, 2, WHITE);
}

static void wall(Sheet *s)
{
    plaster(s, CREAM, 0x3898f0);
}

static void pink_wall(Sheet *s)
{
    plaster(s, 0xff98a0, 0x3898f0);
    draw_arch(s, MIDDLE, 20, 44, 10, CREAM);
    draw_arch(s, MIDDLE, 23, 42, 7, NAVY);
}

static void blossom_wall(Sheet *s)
{
    draw_band(s, 18, 40, CREAM);
    draw_band(s, 58, 6, TILE);
    draw_oval(s, MIDDLE, 18, 32, 9, 0x38a858);
    motif_ball(s, 44, 15, 11, 0xe040a0);
    motif_ball(s, 23, 19, 16, 0xff58b0);
    motif_ball(s, 34, 37, 7, 0xff58b0);
}

static void tiled_house(Sheet *s)
{
    house(s, CREAM, 0x3898f0);
    draw_box(s, 42, 0, 8, 8, CREAM);
    draw_taper(s, MIDDLE, 6, 21, 22, MIDDLE, TILE);
}

static void paving(Sheet *s)
{
    motif_checker(s, 0xf8dcb4, 0xf0d0a8);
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
    const Rgb ochre = 0xffbc48;
    draw_fill(s, ochre);
    house(s, ochre, 0x20a070);
    motif_gable(s, 16, 7, TILE);
}

static void pink_house(Sheet *s)
{
    const Rgb pink = 0xff9098;
    house(s, pink, 0xb04070);
    for (int step = 0; step < 3; step++)
        draw_box(s, 24 - 9 * step, 6 * step, 16 + 18 * step, 6, pink);
    draw_disc(s, MIDDLE, 14, 4, WHITE);
}

static void blue_house(Sheet *s)
{
    house(s, 0x60e0d0, 0x2868c8);
    draw_dome(s, MIDDLE, 18, 22, 18, 0x2868c8);
    draw_dome(s, 27, 16, 10, 12, shine(20));
    draw_band(s, 17, 4, WHITE);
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
    wall(s);
    draw_box(s, 8, 24, 48, 28, NAVY);
    awning(s, 14, 11, RED);
    fish(s, 28, 40, 0xb0e8f8);
}

static void shed(Sheet *s)
{
    draw_fill(s, 0xf05848);
    for (int x = 0; x < SIDE; x += MIDDLE)
        draw_box(s, x, 0, 16, SIDE, shade(8));
    draw_band(s, 58, 6, shade(35));
    motif_gable(s, 12, 5, CREAM);
}

static void anchor(Sheet *s)
{
    shed(s);
    draw_disc(s, MIDDLE, 35, 21, NAVY);
    draw_bowl(s, MIDDLE, 38, 15, 13, WHITE);
    draw_bowl(s, MIDDLE, 38, 10, 8, NAVY);
    draw_box(s, 30, 22, 4, 28, WHITE);
    draw_box(s, 24, 28, 16, 4, WHITE);
    draw_disc(s, MIDDLE, 21, 4, WHITE);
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
    braced_box(s, 0xd07830, 0xffb058);
}

static void blue_crate(Sheet *s)
{
    braced_box(s, 0x2868c8, 0x58a8f8);
}

static void green_crate(Sheet *s)
{
    braced_box(s, 0x189070, 0x48d8a0);
}

static void cargo(Sheet *s)
{
    motif_slab(s, 0, 38, SIDE, 26, 0xf05848);
    draw_diamond(s, MIDDLE, 51, 12, 8, CREAM);
    motif_slab(s, 0, 14, 30, 24, 0xffb058);
    draw_box(s, 6, 20, 18, 12, 0xd07830);
    motif_post(s, 47, 4, 38, 15, 0x48d8a0);
    draw_box(s, 32, 12, 30, 3, NAVY);
    draw_box(s, 32, 27, 30, 3, NAVY);
}

/* The water ends at the height of the eye, so it meets the sky in a level horizon. */
static void sea(Sheet *s)
{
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
    DRAW_POLYGON(s, 0xff6038, {34, 2}, {34, 37}, {10, 37});
    DRAW_POLYGON(s, GOLD, {37, 8}, {54, 37}, {37, 37});
    draw_taper(s, MIDDLE, 39, 47, 23, 16, WHITE);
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
    motif_cloud(s, MIDDLE, 54, 24, 0xb87860);
}

static void ship(Sheet *s)
{
    sea(s);
    DRAW_POLYGON(s, 0xff7040, {132, 6}, {170, 32}, {140, 34});
    for (int x = 64; x <= 128; x += MIDDLE) {
        const int top = x == 96 ? 4 : 10;
        draw_box(s, x - 1, top - 4, 2, 44 - top, DARK_WOOD);
        draw_taper(s, x, top, 34, 9, 14, WHITE);
        draw_taper(s, x, 20, 26, 11, 13, RED);
        DRAW_POLYGON(s, shade(14), {x + 4, top}, {x + 9, top}, {x + 14, 34}, {x + 7, 34});
    }
    DRAW_POLYGON(s, 0x984828, {32, 32}, {52, 32}, {54, 39}, {140, 39}, {170, 33}, {146, 56},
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

static void crane(Sheet *s)
{
    draw_line(s, (Point){12, 56}, (Point){12, 6}, 6, 0xffa820);
    draw_line(s, (Point){6, 4}, (Point){56, 4}, 5, 0xffa820);
    draw_line(s, (Point){12, 26}, (Point){32, 5}, 4, 0xffa820);
    draw_box(s, 47, 6, 2, 16, IRON);
    motif_slab(s, 38, 22, 20, 16, RED);
    motif_slab(s, 2, 54, 22, 10, NAVY);
}

const Artwork HARBOR_ART[] = {
    {"harbor/wall", wall, FORMAT_CELL},
    {"harbor/side", pink_wall, FORMAT_CELL},
    {"harbor/wall2", shop, FORMAT_CELL},
    {"harbor/floor", paving, FORMAT_CELL},
    {"harbor/prop", barrel, FORMAT_CELL},
    {"harbor/yellow-house", yellow_house, FORMAT_CELL},
    {"harbor/pink-house", pink_house, FORMAT_CELL},
    {"harbor/blue-house", blue_house, FORMAT_CELL},
    {"harbor/tiled-house", tiled_house, FORMAT_CELL},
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
    {"harbor/blossom-wall", blossom_wall, FORMAT_CELL},
    {"harbor/cargo", cargo, FORMAT_CELL},
    {"harbor/crane", crane, FORMAT_CELL},
    {0},
};
