/* Under the world: mines, mushrooms, crystals, a lake and the warden's vault. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    ROCK = 0xb09c80,
    PALE_ROCK = 0xc0ac8c,
    DARK_ROCK = 0x6c5c50,
    TIMBER = 0xd09c58,
    CAP = 0xa8e850,
    CRYSTAL = 0x3868e8,
    WATER = 0x2850a0,
    BRASS = 0xb89c58,
    DARK_BRASS = 0x786438,
};

/* A layer of rock from `y` down, level at both ends so that it tiles. */
static void stratum(Drawing *d, int y, int wave, Rgb color)
{
    DRAW_POLYGON(d, color, {0, y}, {14, y - wave}, {30, y + wave / 2}, {48, y + wave}, {SIDE, y},
                 {SIDE, SIDE}, {0, SIDE});
}

static void wall(Drawing *d)
{
    draw_fill(d, PALE_ROCK);
    stratum(d, 12, 3, ROCK);
    stratum(d, 27, -4, 0xbca480);
    stratum(d, 41, 3, 0xa08c74);
    stratum(d, 56, -2, DARK_ROCK);
}

static void side(Drawing *d)
{
    wall(d);
    for (int x = 0; x <= SIDE; x += SIDE) {
        draw_line(d, (Point){x, 20}, (Point){x ? x - 15 : 15, 4}, 5, DARK_WOOD);
        part_post(d, x, 0, SIDE, 6, TIMBER);
    }
    part_slab(d, 0, 0, SIDE, 7, TIMBER);
}

static void secret(Drawing *d)
{
    wall(d);
    part_crack(d);
}

static void secret_side(Drawing *d)
{
    side(d);
    part_crack(d);
}

static void shard(Drawing *d, Point base, Point tip, int across)
{
    const Point neck = {(base.x + 3 * tip.x) / 4, (base.y + 3 * tip.y) / 4};
    DRAW_POLYGON(d, CRYSTAL, {base.x - across / 2, base.y}, {neck.x - across, neck.y}, tip,
                 {neck.x + across, neck.y}, {base.x + across / 2, base.y});
    DRAW_POLYGON(d, 0x80a8ff, {base.x - across / 2, base.y}, {neck.x - across, neck.y}, tip, base);
}

static void cluster(Drawing *d, int base, int top)
{
    shard(d, (Point){27, base}, (Point){12, top + 14}, 6);
    shard(d, (Point){37, base}, (Point){52, top + 11}, 6);
    shard(d, (Point){MIDDLE, base}, (Point){31, top}, 8);
}

static void geode(Drawing *d)
{
    wall(d);
    draw_oval(d, MIDDLE, 31, 27, 25, DARK_ROCK);
    draw_oval(d, MIDDLE, 31, 24, 22, 0x283868);
    cluster(d, 52, 12);
}

static void crystals(Drawing *d)
{
    cluster(d, 62, 20);
    draw_dome(d, MIDDLE, SIDE, 16, 6, DARK_ROCK);
    draw_outline(d, 1, 0x203070);
}

static void ground(Drawing *d)
{
    draw_fill(d, 0x585048);
    draw_oval(d, 18, 20, 14, 10, 0x5e564c);
    draw_oval(d, 46, 48, 13, 9, 0x544c46);
}

static void mushroom(Drawing *d, int x, int y, int foot, int across)
{
    draw_taper(d, x, y, foot, across / 6 + 1, across / 5 + 1, 0xd0d098);
    draw_bowl(d, x, y, across, across / 5 + 1, 0x589038);
    draw_dome(d, x, y, across, across * 2 / 3, CAP);
    draw_oval(d, x - across / 4, y - across / 3, across / 3, across / 6, 0xe8ffa8);
}

static void mushrooms(Drawing *d)
{
    mushroom(d, 29, 38, SIDE, 16);
    mushroom(d, 46, 52, SIDE, 9);
    mushroom(d, 15, 56, SIDE, 7);
    draw_outline(d, 1, 0x204020);
}

static void grove(Drawing *d)
{
    wall(d);
    draw_fill(d, translucent(0x407840, 45));
    part_halo(d, 24, 26, 24, CAP);
    mushroom(d, 24, 28, 60, 16);
    mushroom(d, 48, 45, 60, 10);
    stratum(d, 58, -2, 0x486038);
}

static void ore(Drawing *d)
{
    side(d);
    DRAW_PATH(d, 9, DARK_ROCK, {14, 44}, {27, 33}, {38, 35}, {50, 22});
    draw_diamond(d, 17, 42, 5, 4, 0x88b8f0);
    draw_diamond(d, 31, 33, 7, 5, 0x88b8f0);
    draw_diamond(d, 47, 25, 5, 5, 0x88b8f0);
}

static void crag(Drawing *d)
{
    wall(d);
    DRAW_POLYGON(d, TRANSPARENT, {0, 0}, {0, 9}, {10, 1}, {22, 15}, {34, 3}, {42, 6}, {52, 16},
                 {SIDE, 9}, {SIDE, 0});
}

/* The water ends at the height of the eye, and so makes a level horizon. */
static void lake(Drawing *d)
{
    draw_band(d, MIDDLE, MIDDLE, WATER);
    draw_band(d, MIDDLE, 5, 0x203c78);
    draw_oval(d, 18, 42, 11, 1, 0x6098e8);
    draw_oval(d, 46, 49, 13, 1, 0x6098e8);
    stratum(d, 57, 2, ROCK);
}

/* For a low wall, whose top is the surface. */
static void water(Drawing *d)
{
    draw_fill(d, WATER);
    draw_oval(d, 18, 18, 13, 4, 0x3868c0);
    draw_oval(d, 46, 46, 13, 4, 0x3868c0);
}

static void fence(Drawing *d)
{
    part_slab(d, 0, 30, SIDE, 5, WOOD);
    part_slab(d, 0, 44, SIDE, 5, WOOD);
    part_post(d, 16, 24, SIDE, 3, TIMBER);
    part_post(d, 48, 24, SIDE, 3, TIMBER);
    stratum(d, 59, 1, ROCK);
}

static void ledge(Drawing *d)
{
    stratum(d, 41, 1, PALE_ROCK);
    stratum(d, 47, 2, 0xa08c74);
    stratum(d, 56, -2, DARK_ROCK);
}

static void vault(Drawing *d)
{
    draw_fill(d, DARK_BRASS);
    part_slab(d, 2, 6, 60, 49, BRASS);
    draw_box(d, 12, 16, 40, 29, shade(10));
    for (int i = 0; i < 4; i++)
        draw_disc(d, 7 + i % 2 * 50, 12 + i / 2 * 37, 2, DARK_BRASS);
    draw_band(d, 56, 8, IRON);
}

static void secret_vault(Drawing *d)
{
    vault(d);
    part_crack(d);
}

static void gear(Drawing *d, Point center, int radius, int turn, Rgb color)
{
    const int teeth = 8;
    for (int i = 0; i < teeth; i++) {
        const Vec way =
            angle_direction(angle_wrap(ANGLE_FULL * (i * FRAMES + turn) / (teeth * FRAMES)));
        draw_disc(d, center.x + fixed_floor(way.x * radius + FIXED_HALF),
                  center.y + fixed_floor(way.y * radius + FIXED_HALF), radius / 4, color);
    }
    draw_disc(d, center.x, center.y, radius, color);
    draw_disc(d, center.x, center.y, radius / 3, IRON);
}

static void gears(Drawing *d)
{
    vault(d);
    draw_box(d, 6, 9, 52, 43, 0x484038);
    gear(d, (Point){23, 27}, 13, d->frame, 0xd8b868);
    gear(d, (Point){45, 39}, 9, -d->frame, 0x98a0b0);
}

static void dial(Drawing *d)
{
    const Point center = {MIDDLE, 30};
    vault(d);
    draw_disc(d, center.x, center.y, 23, DARK_BRASS);
    draw_disc(d, center.x, center.y, 20, 0x284080);
    part_spokes(d, center, 12, 18, 3, BRASS);
    draw_disc(d, center.x, center.y, 15, 0x284080);
    DRAW_PATH(d, 4, LAMPLIGHT, {MIDDLE, 17}, center, {41, 35});
}

static void cart(Drawing *d)
{
    shard(d, (Point){26, 44}, (Point){21, 28}, 6);
    shard(d, (Point){36, 44}, (Point){41, 30}, 6);
    draw_taper(d, MIDDLE, 41, 57, 21, 16, WOOD);
    part_slab(d, 9, 39, 46, 4, 0x788098);
    for (int x = 22; x <= 42; x += 20) {
        draw_disc(d, x, 58, 6, IRON);
        draw_disc(d, x, 58, 2, 0x788098);
    }
    draw_outline(d, 1, 0x302820);
}

static void stalagmite(Drawing *d)
{
    draw_spike(d, 43, 36, SIDE, 8, ROCK);
    draw_taper(d, 29, 8, SIDE, 1, 11, PALE_ROCK);
    DRAW_POLYGON(d, shade(22), {29, 8}, {30, 8}, {40, SIDE}, {32, SIDE});
    draw_outline(d, 1, 0x403830);
}

static void pit_lamp(Drawing *d)
{
    part_post(d, 24, 8, SIDE, 3, WOOD);
    part_slab(d, 21, 8, 24, 4, WOOD);
    draw_spike(d, 39, 11, 19, 7, IRON);
    draw_oval(d, 39, 24, 6, 6, GOLD);
    draw_disc(d, 39, 24, 4, 0xfff4b0);
    draw_box(d, 34, 29, 10, 2, IRON);
    draw_outline(d, 1, 0x302820);
}

const Artwork CAVERN_ART[] = {
    {"cavern/wall", wall, FORMAT_SQUARE},
    {"cavern/side", side, FORMAT_SQUARE},
    {"cavern/wall2", geode, FORMAT_SQUARE},
    {"cavern/floor", ground, FORMAT_SQUARE},
    {"cavern/prop", mushrooms, FORMAT_SQUARE},
    {"cavern/secret", secret, FORMAT_SQUARE},
    {"cavern/secret-side", secret_side, FORMAT_SQUARE},
    {"cavern/grove", grove, FORMAT_SQUARE},
    {"cavern/ore", ore, FORMAT_SQUARE},
    {"cavern/crag", crag, FORMAT_SQUARE},
    {"cavern/lake", lake, FORMAT_SQUARE},
    {"cavern/water", water, FORMAT_SQUARE},
    {"cavern/fence", fence, FORMAT_SQUARE},
    {"cavern/ledge", ledge, FORMAT_SQUARE},
    {"cavern/vault", vault, FORMAT_SQUARE},
    {"cavern/secret-vault", secret_vault, FORMAT_SQUARE},
    {"cavern/gears", gears, FORMAT_ANIMATED},
    {"cavern/dial", dial, FORMAT_SQUARE},
    {"cavern/crystals", crystals, FORMAT_SQUARE},
    {"cavern/cart", cart, FORMAT_SQUARE},
    {"cavern/stalagmite", stalagmite, FORMAT_SQUARE},
    {"cavern/pit-lamp", pit_lamp, FORMAT_SQUARE},
    {0},
};
