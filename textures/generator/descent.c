/* The walls, ground and hazards that the descent's regions add to their themes. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    STEEL = 0x8894ac,
    DARK_STEEL = 0x4c5470,
    TEAL = 0x30b0a0,
    NIGHT = 0x201848,
};

static void spikes(Drawing *d)
{
    draw_fill(d, 0xffd020);
    draw_box(d, 7, 7, 50, 50, 0x181420);
    for (int i = 0; i < 4; i++) {
        const Point center = {20 + i % 2 * 24, 20 + i / 2 * 24};
        draw_star(d, center, 4, 12, 5, 0xe0e8f8);
        draw_disc(d, center.x, center.y, 4, WHITE);
    }
}

static void lawn(Drawing *d)
{
    part_checker(d, 0x3c7458, 0x366c54);
}

static void moss(Drawing *d)
{
    draw_fill(d, 0x38686c);
    draw_oval(d, 18, 20, 14, 10, shine(7));
    draw_oval(d, 46, 46, 14, 11, shade(10));
}

static void slime(Drawing *d)
{
    draw_fill(d, 0x88e820);
    draw_oval(d, 20, 42, 16, 12, 0x58c018);
    draw_disc(d, 44, 18, 11, 0xe0ff70);
    draw_disc(d, 44, 18, 6, 0x58c018);
    draw_disc(d, 50, 50, 5, 0xe0ff70);
    draw_disc(d, 12, 12, 4, 0xe0ff70);
}

static void mossy(Drawing *d)
{
    draw_fill(d, 0x7c9480);
    DRAW_POLYGON(d, shade(14), {0, 36}, {22, 30}, {44, 41}, {SIDE, 36}, {SIDE, SIDE}, {0, SIDE});
    draw_band(d, 0, 8, 0x4c9850);
    for (int i = 0; i < 4; i++)
        draw_bowl(d, 8 + 16 * i, 8, 8, 5 + i * 7 % 12, 0x4c9850);
    draw_band(d, 59, 5, 0x4c9850);
}

static void amethyst(Drawing *d)
{
    draw_fill(d, 0x6c64a8);
    DRAW_POLYGON(d, shine(16), {0, SIDE}, {14, 8}, {30, 26}, {26, SIDE});
    DRAW_POLYGON(d, shade(18), {26, SIDE}, {30, 26}, {48, 0}, {SIDE, SIDE});
    DRAW_POLYGON(d, shine(8), {48, 0}, {SIDE, 0}, {SIDE, SIDE});
}

static void iron(Drawing *d)
{
    draw_fill(d, DARK_STEEL);
    part_slab(d, 1, 1, 62, 50, STEEL);
    for (int i = 0; i < 4; i++)
        draw_disc(d, 8 + i % 2 * 48, 8 + i / 2 * 36, 2, DARK_STEEL);
    draw_band(d, 55, 5, 0xc87c38);
}

static void grating(Drawing *d)
{
    draw_fill(d, 0x403c48);
    draw_box(d, 3, 3, 58, 58, 0x504c58);
}

static void walkway(Drawing *d)
{
    draw_fill(d, 0x3878b0);
    draw_diamond(d, MIDDLE, MIDDLE, 18, 18, 0x58a0d0);
}

static void girders(Drawing *d)
{
    draw_fill(d, 0x504048);
    draw_band(d, 26, 12, 0x986048);
    draw_box(d, 28, 0, 8, SIDE, 0x80503c);
}

static void melt(Drawing *d)
{
    draw_fill(d, 0xffb830);
    draw_oval(d, 20, 18, 16, 5, 0xffe890);
    draw_oval(d, 44, 46, 16, 5, 0xff9020);
}

static void furnace(Drawing *d)
{
    iron(d);
    draw_arch(d, MIDDLE, 10, 50, 21, IRON);
    draw_arch(d, MIDDLE, 15, 47, 16, 0xe85020);
    draw_dome(d, MIDDLE, 47, 13, 20, 0xffb030);
    draw_dome(d, MIDDLE, 47, 7, 10, LAMPLIGHT);
}

static void frieze(Drawing *d, Rgb color, Rgb teeth)
{
    draw_band(d, 0, 10, color);
    for (int x = 8; x < SIDE; x += 16)
        draw_diamond(d, x, 5, 5, 4, teeth);
}

static void sandstone(Drawing *d)
{
    part_masonry(d, 32, 16, 0xe0b878);
    frieze(d, TEAL, GOLD);
}

static void lapis(Drawing *d)
{
    draw_fill(d, 0x4060c8);
    draw_box(d, 0, 0, 4, SIDE, shade(20));
    draw_box(d, 60, 0, 4, SIDE, shade(20));
    frieze(d, DARK_GOLD, LAMPLIGHT);
    draw_band(d, 58, 6, shade(30));
}

static void jade(Drawing *d)
{
    draw_fill(d, 0x489878);
    part_slab(d, 8, 17, 48, 39, 0x60b088);
    frieze(d, 0xe0b878, 0xc05038);
}

static void black_sun(Drawing *d, Point center, int radius)
{
    draw_star(d, center, 12, radius * 8 / 5, radius * 9 / 8, GOLD);
    draw_disc(d, center.x, center.y, radius + 2, WHITE);
    draw_disc(d, center.x, center.y, radius, NIGHT);
}

static void corona(Drawing *d)
{
    sandstone(d);
    draw_box(d, 6, 12, 52, 48, 0x403080);
    black_sun(d, (Point){MIDDLE, 36}, 13);
}

static void basalt(Drawing *d)
{
    part_checker(d, 0x50446c, 0x483c64);
}

static void mosaic(Drawing *d)
{
    draw_fill(d, 0x386888);
    draw_diamond(d, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0x40809c);
}

static void gilt(Drawing *d)
{
    draw_fill(d, 0xc89840);
    draw_diamond(d, MIDDLE, MIDDLE, 18, 18, 0xe8c060);
}

static void starfire(Drawing *d)
{
    draw_fill(d, 0xe028b0);
    draw_star(d, (Point){MIDDLE, MIDDLE}, 8, 31, 15, 0xff80e0);
    draw_star(d, (Point){MIDDLE, MIDDLE}, 4, 17, 6, WHITE);
}

/* Each is its wall with a crack. */
#define SECRET(wall)                                                                               \
    static void secret_##wall(Drawing *d)                                                          \
    {                                                                                              \
        wall(d);                                                                                   \
        part_crack(d);                                                                             \
    }

SECRET(mossy)
SECRET(amethyst)
SECRET(iron)
SECRET(sandstone)
SECRET(lapis)
SECRET(jade)

const Artwork DESCENT_ART[] = {
    {"crypt/spikes", spikes, FORMAT_SQUARE},
    {"crypt/lawn", lawn, FORMAT_SQUARE},
    {"cavern/moss", moss, FORMAT_SQUARE},
    {"cavern/slime", slime, FORMAT_SQUARE},
    {"cavern/mossy", mossy, FORMAT_SQUARE},
    {"cavern/secret-mossy", secret_mossy, FORMAT_SQUARE},
    {"cavern/amethyst", amethyst, FORMAT_SQUARE},
    {"cavern/secret-amethyst", secret_amethyst, FORMAT_SQUARE},
    {"foundry/iron", iron, FORMAT_SQUARE},
    {"foundry/secret-iron", secret_iron, FORMAT_SQUARE},
    {"foundry/grating", grating, FORMAT_SQUARE},
    {"foundry/walkway", walkway, FORMAT_SQUARE},
    {"foundry/girders", girders, FORMAT_SQUARE},
    {"foundry/melt", melt, FORMAT_SQUARE},
    {"foundry/furnace", furnace, FORMAT_SQUARE},
    {"temple/sandstone", sandstone, FORMAT_SQUARE},
    {"temple/secret-sandstone", secret_sandstone, FORMAT_SQUARE},
    {"temple/lapis", lapis, FORMAT_SQUARE},
    {"temple/secret-lapis", secret_lapis, FORMAT_SQUARE},
    {"temple/jade", jade, FORMAT_SQUARE},
    {"temple/secret-jade", secret_jade, FORMAT_SQUARE},
    {"temple/corona", corona, FORMAT_SQUARE},
    {"temple/basalt", basalt, FORMAT_SQUARE},
    {"temple/mosaic", mosaic, FORMAT_SQUARE},
    {"temple/gilt", gilt, FORMAT_SQUARE},
    {"temple/starfire", starfire, FORMAT_SQUARE},
    {0},
};
