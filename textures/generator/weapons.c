/* The weapons that are found, what they fire, and the pick-ups and barrels that go with them. */
#include "config.h"

#include "catalog.h"
#include "figure.h"

enum {
    BRASS = 0xe0a840,
    LEATHER = 0xe05820,
    DARK_LEATHER = 0x882810,
    PALE_WOOD = 0xe0b070,
    FLAME = 0xff8020,
    GLASS = 0x50d0ff,
    PALE_GLASS = 0xc8f8ff,
    DARK_GLASS = 0x2870e0,
    POT_GREEN = 0x58d848,
    OIL = 0xffc020,
    RIM = 0x201018,
};

/* A weapon in the hand is seen 11 pixels tall, so no part is much under 6 units. */
static void bellows_in_hand(Drawing *d)
{
    DRAW_POLYGON(d, LEATHER, {19, 23}, {27, 17}, {61, 34}, {60, SIDE}, {24, SIDE});
    DRAW_POLYGON(d, DARK_LEATHER, {23, 21}, {60, 48}, {60, 57});
    DRAW_POLYGON(d, DARK_LEATHER, {23, 21}, {48, SIDE}, {38, SIDE});
    draw_line(d, (Point){26, 18}, (Point){58, 32}, 8, PALE_WOOD);
    draw_line(d, (Point){19, 25}, (Point){24, 62}, 8, PALE_WOOD);
    draw_line(d, (Point){12, 10}, (Point){22, 20}, 11, BRASS);
    draw_outline(d, 3, RIM);
    draw_disc(d, 10, 9, 7, FLAME);
    draw_disc(d, 10, 9, 4, WHITE_HOT);
}

static void crystal(Drawing *d, int tip, int waist, int foot, int across)
{
    const int left = MIDDLE - across;
    const int right = MIDDLE + across;
    DRAW_POLYGON(d, GLASS, {MIDDLE, tip}, {right, waist}, {MIDDLE, foot}, {left, waist});
    DRAW_POLYGON(d, PALE_GLASS, {MIDDLE, tip}, {MIDDLE, foot}, {left, waist});
    DRAW_POLYGON(d, DARK_GLASS, {MIDDLE, waist}, {right, waist}, {MIDDLE, foot});
}

static void prism_in_hand(Drawing *d)
{
    draw_box(d, 25, 50, 14, 14, BRASS);
    draw_bowl(d, MIDDLE, 42, 22, 14, BRASS);
    crystal(d, 2, 36, 54, 20);
    draw_diamond(d, 28, 30, 6, 11, WHITE);
    draw_outline(d, 3, RIM);
}

static void pot_at(Drawing *d, int x, int y, int radius)
{
    part_ball(d, x, y, radius, POT_GREEN);
    draw_disc(d, x, y, radius / 2, WHITE_HOT);
}

static void sling_in_hand(Drawing *d)
{
    draw_line(d, (Point){MIDDLE, 46}, (Point){MIDDLE, SIDE}, 12, PALE_WOOD);
    DRAW_PATH(d, 9, PALE_WOOD, {8, 8}, {11, 34}, {MIDDLE, 47}, {53, 34}, {56, 8});
    DRAW_PATH(d, 4, DARK_LEATHER, {8, 10}, {MIDDLE, 26}, {56, 10});
    pot_at(d, MIDDLE, 23, 14);
    draw_outline(d, 3, RIM);
}

/* A weapon on the floor floats over a bright ring, which tells it from scenery. */
static void pedestal(Drawing *d)
{
    draw_oval(d, MIDDLE, 60, 18, 4, GOLD);
    draw_oval(d, MIDDLE, 60, 11, 2, WHITE_HOT);
}

static void bellows(Drawing *d)
{
    DRAW_POLYGON(d, LEATHER, {20, 34}, {54, 20}, {48, 36}, {54, 52}, {20, 38});
    DRAW_POLYGON(d, DARK_LEATHER, {22, 36}, {50, 31}, {50, 41});
    draw_line(d, (Point){21, 32}, (Point){58, 18}, 5, PALE_WOOD);
    draw_line(d, (Point){21, 40}, (Point){58, 53}, 5, PALE_WOOD);
    draw_line(d, (Point){10, 36}, (Point){21, 36}, 7, BRASS);
    pedestal(d);
    draw_outline(d, 1, RIM);
    draw_disc(d, 7, 36, 6, FLAME);
    draw_disc(d, 7, 36, 3, WHITE_HOT);
}

static void prism(Drawing *d)
{
    draw_box(d, 29, 46, 6, 12, BRASS);
    draw_bowl(d, MIDDLE, 40, 13, 9, BRASS);
    crystal(d, 8, 35, 48, 12);
    draw_diamond(d, 30, 30, 4, 8, WHITE);
    pedestal(d);
    draw_outline(d, 1, RIM);
}

static void sling(Drawing *d)
{
    draw_line(d, (Point){MIDDLE, 44}, (Point){MIDDLE, 56}, 7, PALE_WOOD);
    DRAW_PATH(d, 6, PALE_WOOD, {15, 16}, {17, 35}, {MIDDLE, 44}, {47, 35}, {49, 16});
    DRAW_PATH(d, 3, DARK_LEATHER, {15, 17}, {MIDDLE, 28}, {49, 17});
    pot_at(d, MIDDLE, 26, 10);
    pedestal(d);
    draw_outline(d, 1, RIM);
}

static void drop(Drawing *d, int y, int radius, Rgb color)
{
    draw_spike(d, MIDDLE, y - 2 * radius, y - radius / 3, radius - 1, color);
    draw_disc(d, MIDDLE, y, radius, color);
}

static void oil(Drawing *d)
{
    draw_box(d, 28, 32, 8, 12, PALE_GLASS);
    draw_box(d, 27, 29, 10, 5, WOOD);
    draw_disc(d, MIDDLE, 51, 11, PALE_GLASS);
    draw_bowl(d, MIDDLE, 48, 11, 14, OIL);
    draw_disc(d, 29, 53, 4, WHITE_HOT);
    draw_outline(d, 1, RIM);
}

static void can(Drawing *d)
{
    draw_disc(d, 47, 42, 10, BRASS);
    draw_disc(d, 47, 42, 5, TRANSPARENT);
    draw_line(d, (Point){20, 48}, (Point){7, 28}, 5, BRASS);
    draw_taper(d, MIDDLE, 30, 62, 11, 15, OIL);
    draw_dome(d, MIDDLE, 31, 11, 7, BRASS);
    drop(d, 50, 7, WHITE_HOT);
    draw_outline(d, 1, RIM);
}

static void heart(Drawing *d)
{
    draw_disc(d, 24, 37, 9, 0xff3858);
    draw_disc(d, 40, 37, 9, 0xff3858);
    DRAW_POLYGON(d, 0xff3858, {16, 41}, {MIDDLE, 36}, {48, 41}, {MIDDLE, 60});
    draw_disc(d, 23, 36, 4, 0xffd0d8);
    draw_outline(d, 2, WHITE);
}

static void boots(Drawing *d)
{
    DRAW_POLYGON(d, WHITE, {36, 38}, {38, 24}, {60, 14}, {53, 26}, {59, 26}, {50, 34}, {54, 36});
    draw_box(d, 24, 24, 15, 28, 0x9060f0);
    draw_dome(d, 23, 52, 14, 10, 0x9060f0);
    draw_box(d, 22, 21, 19, 6, GOLD);
    draw_box(d, 9, 50, 30, 4, GOLD);
    pedestal(d);
    draw_outline(d, 1, RIM);
}

static void keg(Drawing *d, Rgb staves, Rgb hoops)
{
    draw_oval(d, MIDDLE, 42, 21, 28, staves);
    draw_box(d, 39, 8, 14, 56, shade(25));
    draw_band(d, 0, 20, TRANSPARENT);
    draw_box(d, 18, 20, 28, 5, hoops);
    draw_box(d, 17, 59, 30, 5, hoops);
    draw_star(d, (Point){MIDDLE, 42}, 8, 15, 8, GOLD);
    draw_disc(d, MIDDLE, 42, 6, WHITE_HOT);
}

static void barrel(Drawing *d)
{
    keg(d, 0xf04030, BRASS);
    draw_outline(d, 1, RIM);
}

static void barrel_lit(Drawing *d)
{
    keg(d, LAMPLIGHT, FLAME);
    draw_star(d, (Point){MIDDLE, 14}, 7, 14, 7, FLAME);
    draw_disc(d, MIDDLE, 15, 6, WHITE_HOT);
}

static void ember(Drawing *d)
{
    draw_star(d, (Point){MIDDLE, MIDDLE}, 5, 32, 20, 0xff5010);
    draw_disc(d, MIDDLE, MIDDLE, 18, 0xffa030);
    draw_disc(d, MIDDLE, MIDDLE, 10, WHITE_HOT);
}

static void beam(Drawing *d)
{
    draw_disc(d, MIDDLE, MIDDLE, 32, GLASS);
    draw_disc(d, MIDDLE, MIDDLE, 24, PALE_GLASS);
    draw_disc(d, MIDDLE, MIDDLE, 16, WHITE);
}

static void pot(Drawing *d)
{
    pot_at(d, MIDDLE, MIDDLE, 28);
    draw_outline(d, 3, RIM);
}

/* Few flat colours, since it may fill the view for a moment. */
static void blast(Drawing *d)
{
    const Point center = {MIDDLE, MIDDLE};
    draw_star(d, center, 12, 32, 22, FLAME);
    draw_star(d, center, 9, 24, 16, 0xffd850);
    draw_disc(d, MIDDLE, MIDDLE, 12, WHITE_HOT);
}

const Artwork WEAPON_ART[] = {
    {"held/bellows", bellows_in_hand, FORMAT_SQUARE},
    {"held/prism", prism_in_hand, FORMAT_SQUARE},
    {"held/sling", sling_in_hand, FORMAT_SQUARE},
    {"bellows", bellows, FORMAT_SQUARE},
    {"prism", prism, FORMAT_SQUARE},
    {"sling", sling, FORMAT_SQUARE},
    {"oil", oil, FORMAT_SQUARE},
    {"can", can, FORMAT_SQUARE},
    {"heart", heart, FORMAT_SQUARE},
    {"boots", boots, FORMAT_SQUARE},
    {"barrel", barrel, FORMAT_SQUARE},
    {"barrel-lit", barrel_lit, FORMAT_SQUARE},
    {"ember", ember, FORMAT_SQUARE},
    {"beam", beam, FORMAT_SQUARE},
    {"pot", pot, FORMAT_SQUARE},
    {"blast", blast, FORMAT_SQUARE},
    {0},
};
