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
static void bellows_in_hand(Sheet *s)
{
    DRAW_POLYGON(s, LEATHER, {19, 23}, {27, 17}, {61, 34}, {60, SIDE}, {24, SIDE});
    DRAW_POLYGON(s, DARK_LEATHER, {23, 21}, {60, 48}, {60, 57});
    DRAW_POLYGON(s, DARK_LEATHER, {23, 21}, {48, SIDE}, {38, SIDE});
    draw_line(s, (Point){26, 18}, (Point){58, 32}, 8, PALE_WOOD);
    draw_line(s, (Point){19, 25}, (Point){24, 62}, 8, PALE_WOOD);
    draw_line(s, (Point){12, 10}, (Point){22, 20}, 11, BRASS);
    draw_outline(s, 3, RIM);
    draw_disc(s, 10, 9, 7, FLAME);
    draw_disc(s, 10, 9, 4, WHITE_HOT);
}

static void crystal(Sheet *s, int tip, int waist, int foot, int across)
{
    const int left = MIDDLE - across;
    const int right = MIDDLE + across;
    DRAW_POLYGON(s, GLASS, {MIDDLE, tip}, {right, waist}, {MIDDLE, foot}, {left, waist});
    DRAW_POLYGON(s, PALE_GLASS, {MIDDLE, tip}, {MIDDLE, foot}, {left, waist});
    DRAW_POLYGON(s, DARK_GLASS, {MIDDLE, waist}, {right, waist}, {MIDDLE, foot});
}

static void prism_in_hand(Sheet *s)
{
    draw_box(s, 25, 50, 14, 14, BRASS);
    draw_bowl(s, MIDDLE, 42, 22, 14, BRASS);
    crystal(s, 2, 36, 54, 20);
    draw_diamond(s, 28, 30, 6, 11, WHITE);
    draw_outline(s, 3, RIM);
}

static void pot_at(Sheet *s, int x, int y, int radius)
{
    motif_ball(s, x, y, radius, POT_GREEN);
    draw_disc(s, x, y, radius / 2, WHITE_HOT);
}

static void sling_in_hand(Sheet *s)
{
    draw_line(s, (Point){MIDDLE, 46}, (Point){MIDDLE, SIDE}, 12, PALE_WOOD);
    DRAW_PATH(s, 9, PALE_WOOD, {8, 8}, {11, 34}, {MIDDLE, 47}, {53, 34}, {56, 8});
    DRAW_PATH(s, 4, DARK_LEATHER, {8, 10}, {MIDDLE, 26}, {56, 10});
    pot_at(s, MIDDLE, 23, 14);
    draw_outline(s, 3, RIM);
}

/* A weapon on the floor floats over a bright ring, which tells it from scenery. */
static void pedestal(Sheet *s)
{
    draw_oval(s, MIDDLE, 60, 18, 4, GOLD);
    draw_oval(s, MIDDLE, 60, 11, 2, WHITE_HOT);
}

static void bellows(Sheet *s)
{
    DRAW_POLYGON(s, LEATHER, {20, 34}, {54, 20}, {48, 36}, {54, 52}, {20, 38});
    DRAW_POLYGON(s, DARK_LEATHER, {22, 36}, {50, 31}, {50, 41});
    draw_line(s, (Point){21, 32}, (Point){58, 18}, 5, PALE_WOOD);
    draw_line(s, (Point){21, 40}, (Point){58, 53}, 5, PALE_WOOD);
    draw_line(s, (Point){10, 36}, (Point){21, 36}, 7, BRASS);
    pedestal(s);
    draw_outline(s, 1, RIM);
    draw_disc(s, 7, 36, 6, FLAME);
    draw_disc(s, 7, 36, 3, WHITE_HOT);
}

static void prism(Sheet *s)
{
    draw_box(s, 29, 46, 6, 12, BRASS);
    draw_bowl(s, MIDDLE, 40, 13, 9, BRASS);
    crystal(s, 8, 35, 48, 12);
    draw_diamond(s, 30, 30, 4, 8, WHITE);
    pedestal(s);
    draw_outline(s, 1, RIM);
}

static void sling(Sheet *s)
{
    draw_line(s, (Point){MIDDLE, 44}, (Point){MIDDLE, 56}, 7, PALE_WOOD);
    DRAW_PATH(s, 6, PALE_WOOD, {15, 16}, {17, 35}, {MIDDLE, 44}, {47, 35}, {49, 16});
    DRAW_PATH(s, 3, DARK_LEATHER, {15, 17}, {MIDDLE, 28}, {49, 17});
    pot_at(s, MIDDLE, 26, 10);
    pedestal(s);
    draw_outline(s, 1, RIM);
}

static void drop(Sheet *s, int y, int radius, Rgb color)
{
    draw_spike(s, MIDDLE, y - 2 * radius, y - radius / 3, radius - 1, color);
    draw_disc(s, MIDDLE, y, radius, color);
}

static void oil(Sheet *s)
{
    draw_box(s, 28, 32, 8, 12, PALE_GLASS);
    draw_box(s, 27, 29, 10, 5, WOOD);
    draw_disc(s, MIDDLE, 51, 11, PALE_GLASS);
    draw_bowl(s, MIDDLE, 48, 11, 14, OIL);
    draw_disc(s, 29, 53, 4, WHITE_HOT);
    draw_outline(s, 1, RIM);
}

static void can(Sheet *s)
{
    draw_disc(s, 47, 42, 10, BRASS);
    draw_disc(s, 47, 42, 5, ERASER);
    draw_line(s, (Point){20, 48}, (Point){7, 28}, 5, BRASS);
    draw_taper(s, MIDDLE, 30, 62, 11, 15, OIL);
    draw_dome(s, MIDDLE, 31, 11, 7, BRASS);
    drop(s, 50, 7, WHITE_HOT);
    draw_outline(s, 1, RIM);
}

static void heart(Sheet *s)
{
    draw_disc(s, 24, 37, 9, 0xff3858);
    draw_disc(s, 40, 37, 9, 0xff3858);
    DRAW_POLYGON(s, 0xff3858, {16, 41}, {MIDDLE, 36}, {48, 41}, {MIDDLE, 60});
    draw_disc(s, 23, 36, 4, 0xffd0d8);
    draw_outline(s, 2, WHITE);
}

static void boots(Sheet *s)
{
    DRAW_POLYGON(s, WHITE, {36, 38}, {38, 24}, {60, 14}, {53, 26}, {59, 26}, {50, 34}, {54, 36});
    draw_box(s, 24, 24, 15, 28, 0x9060f0);
    draw_dome(s, 23, 52, 14, 10, 0x9060f0);
    draw_box(s, 22, 21, 19, 6, GOLD);
    draw_box(s, 9, 50, 30, 4, GOLD);
    pedestal(s);
    draw_outline(s, 1, RIM);
}

static void keg(Sheet *s, Rgb staves, Rgb hoops)
{
    draw_oval(s, MIDDLE, 42, 21, 28, staves);
    draw_box(s, 39, 8, 14, 56, shade(25));
    draw_band(s, 0, 20, ERASER);
    draw_box(s, 18, 20, 28, 5, hoops);
    draw_box(s, 17, 59, 30, 5, hoops);
    draw_star(s, (Point){MIDDLE, 42}, 8, 15, 8, GOLD);
    draw_disc(s, MIDDLE, 42, 6, WHITE_HOT);
}

static void barrel(Sheet *s)
{
    keg(s, 0xf04030, BRASS);
    draw_outline(s, 1, RIM);
}

static void barrel_lit(Sheet *s)
{
    keg(s, LAMPLIGHT, FLAME);
    draw_star(s, (Point){MIDDLE, 14}, 7, 14, 7, FLAME);
    draw_disc(s, MIDDLE, 15, 6, WHITE_HOT);
}

static void ember(Sheet *s)
{
    draw_star(s, (Point){MIDDLE, MIDDLE}, 5, 32, 20, 0xff5010);
    draw_disc(s, MIDDLE, MIDDLE, 18, 0xffa030);
    draw_disc(s, MIDDLE, MIDDLE, 10, WHITE_HOT);
}

static void beam(Sheet *s)
{
    draw_disc(s, MIDDLE, MIDDLE, 32, GLASS);
    draw_disc(s, MIDDLE, MIDDLE, 24, PALE_GLASS);
    draw_disc(s, MIDDLE, MIDDLE, 16, WHITE);
}

static void pot(Sheet *s)
{
    pot_at(s, MIDDLE, MIDDLE, 28);
    draw_outline(s, 3, RIM);
}

/* Few flat colours, since it may fill the view for a moment. */
static void blast(Sheet *s)
{
    const Point center = {MIDDLE, MIDDLE};
    draw_star(s, center, 12, 32, 22, FLAME);
    draw_star(s, center, 9, 24, 16, 0xffd850);
    draw_disc(s, MIDDLE, MIDDLE, 12, WHITE_HOT);
}

const Artwork WEAPON_ART[] = {
    {"held/bellows", bellows_in_hand, FORMAT_CELL},
    {"held/prism", prism_in_hand, FORMAT_CELL},
    {"held/sling", sling_in_hand, FORMAT_CELL},
    {"bellows", bellows, FORMAT_CELL},
    {"prism", prism, FORMAT_CELL},
    {"sling", sling, FORMAT_CELL},
    {"oil", oil, FORMAT_CELL},
    {"can", can, FORMAT_CELL},
    {"heart", heart, FORMAT_CELL},
    {"boots", boots, FORMAT_CELL},
    {"barrel", barrel, FORMAT_CELL},
    {"barrel-lit", barrel_lit, FORMAT_CELL},
    {"ember", ember, FORMAT_CELL},
    {"beam", beam, FORMAT_CELL},
    {"pot", pot, FORMAT_CELL},
    {"blast", blast, FORMAT_CELL},
    {0},
};
