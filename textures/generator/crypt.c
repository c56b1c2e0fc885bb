/* An abbey by moonlight, with its library and catacombs: blue-grey stone and candles. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    STONE = 0x98a8d0,
    MORTAR = 0x8090b8,
    COPING = 0xb4c0e4,
    FOOTING = 0x586490,
    RECESS = 0x38406c,
    GLASS = 0x2858d0,
    WAX = 0xf0d8a0,
    PEWTER = 0x687498, /* gold would pass for a key */
    MOSS = 0x588860,
};

static void ashlar(Drawing *d, Rgb stone, Rgb mortar)
{
    draw_fill(d, mortar);
    for (int course = 0; course < 4; course++)
        for (int i = 0; i < 3; i++)
            draw_box(d, 32 * i - course % 2 * 16, 16 * course, 30, 14,
                     rgb_mix(stone, COPING, (course + i % 2) % 3 * 24));
}

static void wall(Drawing *d)
{
    ashlar(d, STONE, MORTAR);
    draw_band(d, 0, 5, COPING);
    draw_band(d, 56, 8, FOOTING);
}

static void pilasters(Drawing *d)
{
    for (int x = 0; x <= SIDE; x += SIDE) {
        part_post(d, x, 5, 56, 6, COPING);
        part_slab(d, x - 8, 5, 16, 5, COPING);
    }
}

static void side(Drawing *d)
{
    wall(d);
    pilasters(d);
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

static void lancet(Drawing *d, int top, int bottom, int across, Paint paint)
{
    DRAW_POLYGON(d, paint, {MIDDLE, top}, {MIDDLE + across * 2 / 3, top + across / 2},
                 {MIDDLE + across, top + across * 5 / 4}, {MIDDLE + across, bottom},
                 {MIDDLE - across, bottom}, {MIDDLE - across, top + across * 5 / 4},
                 {MIDDLE - across * 2 / 3, top + across / 2});
}

static void moon_window(Drawing *d)
{
    wall(d);
    lancet(d, 3, 54, 19, RECESS);
    lancet(d, 7, 51, 15, GLASS);
    draw_disc(d, MIDDLE, 27, 10, LAMPLIGHT);
    draw_disc(d, 37, 24, 8, GLASS);
    draw_dome(d, MIDDLE, 51, 15, 9, 0x48b050);
    part_slab(d, 11, 51, 42, 5, COPING);
}

static void rose_window(Drawing *d)
{
    const Point center = {MIDDLE, 30};
    wall(d);
    draw_disc(d, center.x, center.y, 24, RECESS);
    draw_disc(d, center.x, center.y, 21, GLASS);
    part_spokes(d, center, 8, 15, 8, 0x78b8ff);
    draw_star(d, center, 8, 15, 7, GOLD);
    draw_disc(d, center.x, center.y, 4, 0x48b050);
}

static void flagstones(Drawing *d)
{
    part_checker(d, 0x505878, 0x4c5472);
}

static void candle(Drawing *d, int x, int top, int bottom)
{
    part_post(d, x, top, bottom, 2, WAX);
    draw_oval(d, x, top - 4, 3, 5 - (d->frame + x) % 2, GOLD);
    draw_oval(d, x + (d->frame + x) % FRAMES - 1, top - 3, 1, 2, WHITE);
}

static void candelabra(Drawing *d)
{
    DRAW_PATH(d, 3, PEWTER, {19, 30}, {22, 37}, {42, 37}, {45, 30});
    draw_box(d, 30, 26, 4, 34, PEWTER);
    draw_taper(d, MIDDLE, 57, SIDE, 2, 10, PEWTER);
    candle(d, 19, 21, 30);
    candle(d, MIDDLE, 16, 26);
    candle(d, 45, 21, 30);
    draw_outline(d, 1, 0x202440);
}

static void candles(Drawing *d)
{
    draw_dome(d, MIDDLE, SIDE, 16, 3, WAX);
    candle(d, 23, 54, 63);
    candle(d, MIDDLE, 47, 63);
    candle(d, 40, 52, 63);
}

static void shelf(Drawing *d, int bottom)
{
    static const Rgb bindings[] = {0x4868b8, 0xc0a060, 0x508850, 0x905848, 0x6888c0};
    for (int i = 0; i < 7; i++) {
        const int height = 14 - (i * 5 + bottom) % 3 * 2;
        draw_box(d, 4 + 8 * i, bottom - height, 7, height,
                 bindings[(i * 2 + bottom) % COUNT_OF(bindings)]);
    }
}

static void books(Drawing *d)
{
    draw_fill(d, 0x98683c);
    for (int y = 4; y < 56; y += 19) {
        draw_box(d, 3, y, 58, 15, 0x503424);
        shelf(d, y + 15);
    }
}

/* A crack would be lost among the spines, so the glint lies in a gap. */
static void secret_books(Drawing *d)
{
    books(d);
    draw_box(d, 12, 23, 39, 15, 0x281810);
    draw_star(d, (Point){MIDDLE, 30}, 4, 9, 4, LAMPLIGHT);
}

static void niche(Drawing *d)
{
    wall(d);
    draw_arch(d, MIDDLE, 12, 50, 16, RECESS);
    part_halo(d, MIDDLE, 30, 15, GOLD);
    candle(d, 23, 39, 48);
    candle(d, MIDDLE, 32, 48);
    candle(d, 41, 39, 48);
    part_slab(d, 13, 48, 38, 5, COPING);
}

static void catacomb(Drawing *d)
{
    ashlar(d, 0x9c9884, 0x888474);
    for (int y = 8; y < 48; y += 25) {
        draw_dome(d, MIDDLE, y + 18, 25, 18, 0x504c50);
        part_slab(d, 17, y + 10, 30, 8, 0xb8b098);
    }
    draw_band(d, 56, 8, 0x686460);
}

static void secret_catacomb(Drawing *d)
{
    catacomb(d);
    part_crack(d);
}

static void ivy(Drawing *d)
{
    wall(d);
    for (int i = 0; i < 4; i++)
        draw_bowl(d, 11 + 14 * i, 0, 11, 22 + i * 13 % 28, i % 2 ? MOSS : 0x48744c);
    DRAW_POLYGON(d, TRANSPARENT, {12, 0}, {18, 7}, {30, 7}, {34, 13}, {46, 13}, {54, 0});
}

static void arcade(Drawing *d)
{
    side(d);
    lancet(d, 8, 52, 22, COPING);
    lancet(d, 13, 50, 17, TRANSPARENT);
}

static void railing(Drawing *d)
{
    for (int x = 8; x < SIDE; x += 16) {
        draw_box(d, x - 2, 12, 4, 44, RECESS);
        draw_diamond(d, x, 8, 4, 8, COPING);
    }
    draw_band(d, 20, 4, RECESS);
    part_slab(d, 0, 54, SIDE, 10, STONE);
}

static void parapet(Drawing *d)
{
    wall(d);
    draw_band(d, 0, 40, TRANSPARENT);
    part_slab(d, 0, 40, SIDE, 6, COPING);
}

static void pillar(Drawing *d)
{
    part_post(d, MIDDLE, 0, SIDE, 7, STONE);
    draw_taper(d, MIDDLE, 3, 10, 11, 7, FOOTING);
    part_slab(d, 20, 0, 24, 5, COPING);
    part_slab(d, 21, 57, 22, 7, FOOTING);
    draw_outline(d, 1, RECESS);
}

static void tomb(Drawing *d)
{
    part_slab(d, 10, 46, 44, 18, FOOTING);
    draw_taper(d, MIDDLE, 40, 47, 21, 26, STONE);
    draw_diamond(d, MIDDLE, 55, 8, 5, COPING);
    draw_dome(d, 16, SIDE, 9, 7, MOSS);
    draw_outline(d, 1, RECESS);
}

static void lectern(Drawing *d)
{
    part_post(d, MIDDLE, 38, 60, 3, WOOD);
    draw_taper(d, MIDDLE, 58, SIDE, 4, 12, WOOD);
    draw_taper(d, MIDDLE, 28, 42, 15, 19, GLASS);
    DRAW_POLYGON(d, WAX, {19, 26}, {MIDDLE, 28}, {45, 26}, {48, 38}, {MIDDLE, 40}, {16, 38});
    draw_box(d, 31, 28, 2, 12, WOOD);
    draw_outline(d, 1, DARK_WOOD);
}

const Artwork CRYPT_ART[] = {
    {"crypt/wall", wall, FORMAT_SQUARE},
    {"crypt/side", side, FORMAT_SQUARE},
    {"crypt/wall2", moon_window, FORMAT_SQUARE},
    {"crypt/floor", flagstones, FORMAT_SQUARE},
    {"crypt/prop", candelabra, FORMAT_SQUARE},
    {"crypt/secret", secret, FORMAT_SQUARE},
    {"crypt/secret-side", secret_side, FORMAT_SQUARE},
    {"crypt/secret-books", secret_books, FORMAT_SQUARE},
    {"crypt/secret-catacomb", secret_catacomb, FORMAT_SQUARE},
    {"crypt/rose-window", rose_window, FORMAT_SQUARE},
    {"crypt/books", books, FORMAT_SQUARE},
    {"crypt/niche", niche, FORMAT_SQUARE},
    {"crypt/catacomb", catacomb, FORMAT_SQUARE},
    {"crypt/ivy", ivy, FORMAT_SQUARE},
    {"crypt/arcade", arcade, FORMAT_SQUARE},
    {"crypt/railing", railing, FORMAT_SQUARE},
    {"crypt/parapet", parapet, FORMAT_SQUARE},
    {"crypt/pillar", pillar, FORMAT_SQUARE},
    {"crypt/tomb", tomb, FORMAT_SQUARE},
    {"crypt/lectern", lectern, FORMAT_SQUARE},
    {"crypt/candles", candles, FORMAT_ANIMATED},
    {0},
};
