/* Under the world: mines, mushrooms, crystals, a lake and the warden's vault. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    ROCK = 0xb09c80,
    PALE_ROCK = 0xc0ac8c,
    DARK_ROCK = 0x6c5c50,
    TIMBER = 0xd09c58,
    CAP = 0xa8e850,
    CRYSTAL = 0x3868e8, /* well away from the cyan of treasure */
    WATER = 0x2850a0,
    BRASS = 0xb89c58,
    DARK_BRASS = 0x786438,
};

/* A layer of rock from `y` down, level at both ends so that it tiles. */
static void stratum(Sheet *s, int y, int wave, Rgb color)
{
    DRAW_POLYGON(s, color, {0, y}, {14, y - wave}, {30, y + wave / 2}, {48, y + wave}, {SIDE, y},
                 {SIDE, SIDE}, {0, SIDE});
}

static void wall(Sheet *s)
{
    draw_fill(s, PALE_ROCK);
    stratum(s, 12, 3, ROCK);
    stratum(s, 27, -4, 0xbca480);
    stratum(s, 41, 3, 0xa08c74);
    stratum(s, 56, -2, DARK_ROCK);
}

static void side(Sheet *s)
{
    wall(s);
    for (int x = 0; x <= SIDE; x += SIDE) {
        draw_line(s, (Point){x, 20}, (Point){x ? x - 15 : 15, 4}, 5, DARK_WOOD);
        motif_post(s, x, 0, SIDE, 6, TIMBER);
    }
    motif_slab(s, 0, 0, SIDE, 7, TIMBER);
}

static void secret(Sheet *s)
{
    wall(s);
    motif_crack(s);
}

static void secret_side(Sheet *s)
{
    side(s);
    motif_crack(s);
}

static void shard(Sheet *s, Point base, Point tip, int across)
{
    const Point neck = {(base.x + 3 * tip.x) / 4, (base.y + 3 * tip.y) / 4};
    DRAW_POLYGON(s, CRYSTAL, {base.x - across / 2, base.y}, {neck.x - across, neck.y}, tip,
                 {neck.x + across, neck.y}, {base.x + across / 2, base.y});
    DRAW_POLYGON(s, 0x80a8ff, {base.x - across / 2, base.y}, {neck.x - across, neck.y}, tip, base);
}

static void cluster(Sheet *s, int base, int top)
{
    shard(s, (Point){27, base}, (Point){12, top + 14}, 6);
    shard(s, (Point){37, base}, (Point){52, top + 11}, 6);
    shard(s, (Point){MIDDLE, base}, (Point){31, top}, 8);
}

static void geode(Sheet *s)
{
    wall(s);
    draw_oval(s, MIDDLE, 31, 27, 25, DARK_ROCK);
    draw_oval(s, MIDDLE, 31, 24, 22, 0x283868);
    cluster(s, 52, 12);
}

static void crystals(Sheet *s)
{
    cluster(s, 62, 20);
    draw_dome(s, MIDDLE, SIDE, 16, 6, DARK_ROCK);
    draw_outline(s, 1, 0x203070);
}

static void ground(Sheet *s)
{
    draw_fill(s, 0x585048);
    draw_oval(s, 18, 20, 14, 10, 0x5e564c);
    draw_oval(s, 46, 48, 13, 9, 0x544c46);
}

static void mushroom(Sheet *s, int x, int y, int foot, int across)
{
    draw_taper(s, x, y, foot, across / 6 + 1, across / 5 + 1, 0xd0d098);
    draw_bowl(s, x, y, across, across / 5 + 1, 0x589038);
    draw_dome(s, x, y, across, across * 2 / 3, CAP);
    draw_oval(s, x - across / 4, y - across / 3, across / 3, across / 6, 0xe8ffa8);
}

static void mushrooms(Sheet *s)
{
    mushroom(s, 29, 38, SIDE, 16);
    mushroom(s, 46, 52, SIDE, 9);
    mushroom(s, 15, 56, SIDE, 7);
    draw_outline(s, 1, 0x204020);
}

static void grove(Sheet *s)
{
    wall(s);
    draw_fill(s, glaze(0x407840, 45));
    motif_halo(s, 24, 26, 24, CAP);
    mushroom(s, 24, 28, 60, 16);
    mushroom(s, 48, 45, 60, 10);
    stratum(s, 58, -2, 0x486038);
}

static void ore(Sheet *s)
{
    side(s);
    DRAW_PATH(s, 9, DARK_ROCK, {14, 44}, {27, 33}, {38, 35}, {50, 22});
    draw_diamond(s, 17, 42, 5, 4, 0x88b8f0);
    draw_diamond(s, 31, 33, 7, 5, 0x88b8f0);
    draw_diamond(s, 47, 25, 5, 5, 0x88b8f0);
}

static void crag(Sheet *s)
{
    wall(s);
    DRAW_POLYGON(s, ERASER, {0, 0}, {0, 9}, {10, 1}, {22, 15}, {34, 3}, {42, 6}, {52, 16},
                 {SIDE, 9}, {SIDE, 0});
}

/* The water ends at the height of the eye, and so makes a level horizon. */
static void lake(Sheet *s)
{
    draw_band(s, MIDDLE, MIDDLE, WATER);
    draw_band(s, MIDDLE, 5, 0x203c78);
    draw_oval(s, 18, 42, 11, 1, 0x6098e8);
    draw_oval(s, 46, 49, 13, 1, 0x6098e8);
    stratum(s, 57, 2, ROCK);
}

/* For a low wall, whose top is the surface. */
static void water(Sheet *s)
{
    draw_fill(s, WATER);
    draw_oval(s, 18, 18, 13, 4, 0x3868c0);
    draw_oval(s, 46, 46, 13, 4, 0x3868c0);
}

static void fence(Sheet *s)
{
    motif_slab(s, 0, 30, SIDE, 5, WOOD);
    motif_slab(s, 0, 44, SIDE, 5, WOOD);
    motif_post(s, 16, 24, SIDE, 3, TIMBER);
    motif_post(s, 48, 24, SIDE, 3, TIMBER);
    stratum(s, 59, 1, ROCK);
}

static void ledge(Sheet *s)
{
    stratum(s, 41, 1, PALE_ROCK);
    stratum(s, 47, 2, 0xa08c74);
    stratum(s, 56, -2, DARK_ROCK);
}

static void vault(Sheet *s)
{
    draw_fill(s, DARK_BRASS);
    motif_slab(s, 2, 6, 60, 49, BRASS);
    draw_box(s, 12, 16, 40, 29, shade(10));
    for (int i = 0; i < 4; i++)
        draw_disc(s, 7 + i % 2 * 50, 12 + i / 2 * 37, 2, DARK_BRASS);
    draw_band(s, 56, 8, IRON);
}

static void secret_vault(Sheet *s)
{
    vault(s);
    motif_crack(s);
}

static void gear(Sheet *s, Point center, int radius, int turn, Rgb color)
{
    const int teeth = 8;
    for (int i = 0; i < teeth; i++) {
        const Vec way =
            angle_direction(angle_wrap(ANGLE_FULL * (i * FRAMES + turn) / (teeth * FRAMES)));
        draw_disc(s, center.x + fixed_floor(way.x * radius + FIXED_HALF),
                  center.y + fixed_floor(way.y * radius + FIXED_HALF), radius / 4, color);
    }
    draw_disc(s, center.x, center.y, radius, color);
    draw_disc(s, center.x, center.y, radius / 3, IRON);
}

static void gears(Sheet *s)
{
    vault(s);
    draw_box(s, 6, 9, 52, 43, 0x484038);
    gear(s, (Point){23, 27}, 13, s->frame, 0xd8b868);
    gear(s, (Point){45, 39}, 9, -s->frame, 0x98a0b0);
}

static void dial(Sheet *s)
{
    const Point center = {MIDDLE, 30};
    vault(s);
    draw_disc(s, center.x, center.y, 23, DARK_BRASS);
    draw_disc(s, center.x, center.y, 20, 0x284080);
    motif_spokes(s, center, 12, 18, 3, BRASS);
    draw_disc(s, center.x, center.y, 15, 0x284080);
    DRAW_PATH(s, 4, LAMPLIGHT, {MIDDLE, 17}, center, {41, 35});
}

static void cart(Sheet *s)
{
    shard(s, (Point){26, 44}, (Point){21, 28}, 6);
    shard(s, (Point){36, 44}, (Point){41, 30}, 6);
    draw_taper(s, MIDDLE, 41, 57, 21, 16, WOOD);
    motif_slab(s, 9, 39, 46, 4, 0x788098);
    for (int x = 22; x <= 42; x += 20) {
        draw_disc(s, x, 58, 6, IRON);
        draw_disc(s, x, 58, 2, 0x788098);
    }
    draw_outline(s, 1, 0x302820);
}

static void stalagmite(Sheet *s)
{
    draw_spike(s, 43, 36, SIDE, 8, ROCK);
    draw_taper(s, 29, 8, SIDE, 1, 11, PALE_ROCK);
    DRAW_POLYGON(s, shade(22), {29, 8}, {30, 8}, {40, SIDE}, {32, SIDE});
    draw_outline(s, 1, 0x403830);
}

static void pit_lamp(Sheet *s)
{
    motif_post(s, 24, 8, SIDE, 3, WOOD);
    motif_slab(s, 21, 8, 24, 4, WOOD);
    draw_spike(s, 39, 11, 19, 7, IRON);
    draw_oval(s, 39, 24, 6, 6, GOLD);
    draw_disc(s, 39, 24, 4, 0xfff4b0);
    draw_box(s, 34, 29, 10, 2, IRON);
    draw_outline(s, 1, 0x302820);
}

const Artwork CAVERN_ART[] = {
    {"cavern/wall", wall, FORMAT_CELL},
    {"cavern/side", side, FORMAT_CELL},
    {"cavern/wall2", geode, FORMAT_CELL},
    {"cavern/floor", ground, FORMAT_CELL},
    {"cavern/prop", mushrooms, FORMAT_CELL},
    {"cavern/secret", secret, FORMAT_CELL},
    {"cavern/secret-side", secret_side, FORMAT_CELL},
    {"cavern/grove", grove, FORMAT_CELL},
    {"cavern/ore", ore, FORMAT_CELL},
    {"cavern/crag", crag, FORMAT_CELL},
    {"cavern/lake", lake, FORMAT_CELL},
    {"cavern/water", water, FORMAT_CELL},
    {"cavern/fence", fence, FORMAT_CELL},
    {"cavern/ledge", ledge, FORMAT_CELL},
    {"cavern/vault", vault, FORMAT_CELL},
    {"cavern/secret-vault", secret_vault, FORMAT_CELL},
    {"cavern/gears", gears, FORMAT_MOVING},
    {"cavern/dial", dial, FORMAT_CELL},
    {"cavern/crystals", crystals, FORMAT_CELL},
    {"cavern/cart", cart, FORMAT_CELL},
    {"cavern/stalagmite", stalagmite, FORMAT_CELL},
    {"cavern/pit-lamp", pit_lamp, FORMAT_CELL},
    {0},
};
