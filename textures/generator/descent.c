/* The walls, ground and hazards that the descent's regions add to their themes. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    STEEL = 0x8894ac,
    DARK_STEEL = 0x4c5470,
    TEAL = 0x30b0a0,
    NIGHT = 0x201848,
};

static void spikes(Sheet *s)
{
    draw_fill(s, 0xe0a020);
    draw_box(s, 4, 4, 56, 56, 0x281828);
    for (int i = 0; i < 4; i++) {
        const Point center = {18 + i % 2 * 28, 18 + i / 2 * 28};
        draw_star(s, center, 4, 14, 5, 0xff5040);
        draw_disc(s, center.x, center.y, 4, WHITE);
    }
}

static void lawn(Sheet *s)
{
    motif_checker(s, 0x3c7458, 0x366c54);
}

static void moss(Sheet *s)
{
    draw_fill(s, 0x38686c);
    draw_oval(s, 18, 20, 14, 10, shine(7));
    draw_oval(s, 46, 46, 14, 11, shade(10));
}

static void slime(Sheet *s)
{
    draw_fill(s, 0x88e820);
    draw_oval(s, 20, 42, 16, 12, 0x58c018);
    draw_disc(s, 44, 18, 11, 0xe0ff70);
    draw_disc(s, 44, 18, 6, 0x58c018);
    draw_disc(s, 50, 50, 5, 0xe0ff70);
    draw_disc(s, 12, 12, 4, 0xe0ff70);
}

static void mossy(Sheet *s)
{
    draw_fill(s, 0x7c9480);
    DRAW_POLYGON(s, shade(14), {0, 36}, {22, 30}, {44, 41}, {SIDE, 36}, {SIDE, SIDE}, {0, SIDE});
    draw_band(s, 0, 8, 0x4c9850);
    for (int i = 0; i < 4; i++)
        draw_bowl(s, 8 + 16 * i, 8, 8, 5 + i * 7 % 12, 0x4c9850);
    draw_band(s, 59, 5, 0x4c9850);
}

static void amethyst(Sheet *s)
{
    draw_fill(s, 0x6c64a8);
    DRAW_POLYGON(s, shine(16), {0, SIDE}, {14, 8}, {30, 26}, {26, SIDE});
    DRAW_POLYGON(s, shade(18), {26, SIDE}, {30, 26}, {48, 0}, {SIDE, SIDE});
    DRAW_POLYGON(s, shine(8), {48, 0}, {SIDE, 0}, {SIDE, SIDE});
}

static void iron(Sheet *s)
{
    draw_fill(s, DARK_STEEL);
    motif_slab(s, 1, 1, 62, 50, STEEL);
    for (int i = 0; i < 4; i++)
        draw_disc(s, 8 + i % 2 * 48, 8 + i / 2 * 36, 2, DARK_STEEL);
    draw_band(s, 55, 5, 0xc87c38);
}

static void grating(Sheet *s)
{
    draw_fill(s, 0x403c48);
    draw_box(s, 3, 3, 58, 58, 0x504c58);
}

static void walkway(Sheet *s)
{
    draw_fill(s, 0x3878b0);
    draw_diamond(s, MIDDLE, MIDDLE, 18, 18, 0x58a0d0);
}

static void girders(Sheet *s)
{
    draw_fill(s, 0x504048);
    draw_band(s, 26, 12, 0x986048);
    draw_box(s, 28, 0, 8, SIDE, 0x80503c);
}

static void melt(Sheet *s)
{
    draw_fill(s, 0xffb830);
    draw_oval(s, 20, 18, 16, 5, 0xffe890);
    draw_oval(s, 44, 46, 16, 5, 0xff9020);
}

static void furnace(Sheet *s)
{
    iron(s);
    draw_arch(s, MIDDLE, 10, 50, 21, IRON);
    draw_arch(s, MIDDLE, 15, 47, 16, 0xe85020);
    draw_dome(s, MIDDLE, 47, 13, 20, 0xffb030);
    draw_dome(s, MIDDLE, 47, 7, 10, LAMPLIGHT);
}

static void frieze(Sheet *s, Rgb color, Rgb teeth)
{
    draw_band(s, 0, 10, color);
    for (int x = 8; x < SIDE; x += 16)
        draw_diamond(s, x, 5, 5, 4, teeth);
}

static void sandstone(Sheet *s)
{
    motif_masonry(s, 32, 16, 0xe0b878);
    frieze(s, TEAL, GOLD);
}

static void lapis(Sheet *s)
{
    draw_fill(s, 0x4060c8);
    draw_box(s, 0, 0, 4, SIDE, shade(20));
    draw_box(s, 60, 0, 4, SIDE, shade(20));
    frieze(s, DARK_GOLD, LAMPLIGHT);
    draw_band(s, 58, 6, shade(30));
}

static void jade(Sheet *s)
{
    draw_fill(s, 0x489878);
    motif_slab(s, 8, 17, 48, 39, 0x60b088);
    frieze(s, 0xe0b878, 0xc05038);
}

static void black_sun(Sheet *s, Point center, int radius)
{
    draw_star(s, center, 12, radius * 8 / 5, radius * 9 / 8, GOLD);
    draw_disc(s, center.x, center.y, radius + 2, WHITE);
    draw_disc(s, center.x, center.y, radius, NIGHT);
}

static void corona(Sheet *s)
{
    sandstone(s);
    draw_box(s, 6, 12, 52, 48, 0x403080);
    black_sun(s, (Point){MIDDLE, 36}, 13);
}

static void basalt(Sheet *s)
{
    motif_checker(s, 0x50446c, 0x483c64);
}

static void mosaic(Sheet *s)
{
    draw_fill(s, 0x386888);
    draw_diamond(s, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0x40809c);
}

static void gilt(Sheet *s)
{
    draw_fill(s, 0xc89840);
    draw_diamond(s, MIDDLE, MIDDLE, 18, 18, 0xe8c060);
}

static void starfire(Sheet *s)
{
    draw_fill(s, 0xe028b0);
    draw_star(s, (Point){MIDDLE, MIDDLE}, 8, 31, 15, 0xff80e0);
    draw_star(s, (Point){MIDDLE, MIDDLE}, 4, 17, 6, WHITE);
}

/* Each is its wall with a crack. */
#define SECRET(wall)                                                                               \
    static void secret_##wall(Sheet *s)                                                            \
    {                                                                                              \
        wall(s);                                                                                   \
        motif_crack(s);                                                                            \
    }

SECRET(mossy)
SECRET(amethyst)
SECRET(iron)
SECRET(sandstone)
SECRET(lapis)
SECRET(jade)

const Artwork DESCENT_ART[] = {
    {"crypt/spikes", spikes, FORMAT_CELL},
    {"crypt/lawn", lawn, FORMAT_CELL},
    {"cavern/moss", moss, FORMAT_CELL},
    {"cavern/slime", slime, FORMAT_CELL},
    {"cavern/mossy", mossy, FORMAT_CELL},
    {"cavern/secret-mossy", secret_mossy, FORMAT_CELL},
    {"cavern/amethyst", amethyst, FORMAT_CELL},
    {"cavern/secret-amethyst", secret_amethyst, FORMAT_CELL},
    {"foundry/iron", iron, FORMAT_CELL},
    {"foundry/secret-iron", secret_iron, FORMAT_CELL},
    {"foundry/grating", grating, FORMAT_CELL},
    {"foundry/walkway", walkway, FORMAT_CELL},
    {"foundry/girders", girders, FORMAT_CELL},
    {"foundry/melt", melt, FORMAT_CELL},
    {"foundry/furnace", furnace, FORMAT_CELL},
    {"temple/sandstone", sandstone, FORMAT_CELL},
    {"temple/secret-sandstone", secret_sandstone, FORMAT_CELL},
    {"temple/lapis", lapis, FORMAT_CELL},
    {"temple/secret-lapis", secret_lapis, FORMAT_CELL},
    {"temple/jade", jade, FORMAT_CELL},
    {"temple/secret-jade", secret_jade, FORMAT_CELL},
    {"temple/corona", corona, FORMAT_CELL},
    {"temple/basalt", basalt, FORMAT_CELL},
    {"temple/mosaic", mosaic, FORMAT_CELL},
    {"temple/gilt", gilt, FORMAT_CELL},
    {"temple/starfire", starfire, FORMAT_CELL},
    {0},
};
