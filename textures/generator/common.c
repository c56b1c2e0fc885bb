/* What every map shares: doors, the key, the exits, the ghost, and the application's icon. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    EXIT_GREEN = 0x30e080,
    ARROW_GREEN = 0x10a858,
    DOOR_FRAME = 0x40281c,
};

static void door(Drawing *d)
{
    draw_fill(d, DOOR_FRAME);
    for (int i = 0; i < 4; i++)
        draw_box(d, 4 + 14 * i, 4, 14, 60, i % 2 ? 0xbc6c2c : 0xd08438);
    for (int y = 12; y < SIDE; y += 36) {
        part_slab(d, 4, y, 56, 8, 0x585c74);
        for (int x = 11; x < 60; x += 14)
            draw_disc(d, x, y + 4, 2, 0xc8d0e0);
    }
    draw_disc(d, 46, 34, 8, DOOR_FRAME);
    draw_disc(d, 46, 34, 6, 0xf0f0f8);
    draw_disc(d, 46, 34, 3, DOOR_FRAME);
}

/* Gold belongs to keys and locks, so that the one suggests the other. */
static void locked_door(Drawing *d)
{
    draw_fill(d, DOOR_FRAME);
    draw_box(d, 2, 2, 60, 62, GOLD);
    draw_box(d, 6, 6, 52, 54, 0x8c1830);
    draw_box(d, 6, 6, 52, 2, shade(35));
    draw_arch(d, MIDDLE, 11, 32, 12, 0xf0f0f8);
    draw_arch(d, MIDDLE, 16, 32, 7, 0x8c1830);
    part_slab(d, 16, 28, 32, 26, GOLD);
    draw_disc(d, MIDDLE, 37, 4, DOOR_FRAME);
    draw_taper(d, MIDDLE, 38, 48, 2, 3, DOOR_FRAME);
}

static void key_shape(Drawing *d, int margin, Rgb color)
{
    draw_disc(d, MIDDLE, 22, 11 + margin, color);
    draw_box(d, 29 - margin, 30, 6 + 2 * margin, 28 + margin, color);
    for (int y = 42; y < 58; y += 10)
        draw_box(d, MIDDLE, y - margin, 13 + margin, 6 + 2 * margin, color);
}

/* The dark outline keeps it in view against sand and lamplight. */
static void key(Drawing *d)
{
    key_shape(d, 3, 0x582800);
    key_shape(d, 0, 0xffd820);
    draw_dome(d, MIDDLE, 22, 11, 11, shine(45));
    draw_disc(d, MIDDLE, 22, 5, 0x582800);
    draw_diamond(d, 52, 12, 3, 8, WHITE);
    draw_diamond(d, 52, 12, 8, 3, WHITE);
    draw_diamond(d, 13, 40, 2, 6, WHITE);
    draw_diamond(d, 13, 40, 6, 2, WHITE);
}

static void green_arch(Drawing *d)
{
    draw_arch(d, MIDDLE, 0, SIDE, 26, 0x0c4838);
    draw_arch(d, MIDDLE, 3, SIDE, 23, EXIT_GREEN);
    draw_arch(d, MIDDLE, 9, SIDE, 17, 0xa0ffc8);
    draw_arch(d, MIDDLE, 13, SIDE, 13, 0xf4fff8);
    part_slab(d, 2, 58, 60, 6, 0x14805c);
}

static void exit_ahead(Drawing *d)
{
    green_arch(d);
    draw_spike(d, MIDDLE, 22, 38, 11, ARROW_GREEN);
    draw_box(d, 28, 38, 8, 14, ARROW_GREEN);
}

static void exit_down(Drawing *d)
{
    green_arch(d);
    draw_box(d, 28, 23, 8, 14, ARROW_GREEN);
    DRAW_POLYGON(d, ARROW_GREEN, {21, 37}, {43, 37}, {MIDDLE, 53});
}

/* A second exit. It is grey, since it takes the colour of its lamp. */
static void way(Drawing *d)
{
    DRAW_POLYGON(d, 0x383838, {6, SIDE}, {6, 20}, {MIDDLE, 0}, {58, 20}, {58, SIDE});
    DRAW_POLYGON(d, 0xb0b0b0, {9, SIDE}, {9, 22}, {MIDDLE, 4}, {55, 22}, {55, SIDE});
    DRAW_POLYGON(d, WHITE, {15, SIDE}, {15, 25}, {MIDDLE, 11}, {49, 25}, {49, SIDE});
    draw_diamond(d, MIDDLE, 37, 10, 15, 0x606060);
    draw_diamond(d, MIDDLE, 37, 4, 7, WHITE);
    part_slab(d, 2, 58, 60, 6, 0x707070);
}

/* Pale, with a dark edge, so that it shows against snow and against night. */
static void ghost_shape(Drawing *d, int margin, Rgb color)
{
    draw_arch(d, MIDDLE, 17 - margin, 50, 13 + margin, color);
    for (int x = 23; x <= 41; x += 9)
        draw_bowl(d, x, 49, 4 + margin, 7 + margin, color);
    draw_line(d, (Point){21, 38}, (Point){14, 43}, 5 + 2 * margin, color);
    draw_line(d, (Point){43, 38}, (Point){50, 43}, 5 + 2 * margin, color);
}

static void ghost(Drawing *d)
{
    ghost_shape(d, 2, 0x4838a8);
    ghost_shape(d, 0, 0xe8f4ff);
    draw_band(d, 44, 14, translucent(0x70b8ff, 40));
    draw_oval(d, 27, 31, 3, 4, 0x302070);
    draw_oval(d, 37, 31, 3, 4, 0x302070);
}

/* A corridor in perspective with the exit at its end, in a terminal's window. */
static void icon(Drawing *d)
{
    draw_box(d, 4, 6, 56, 52, 0x242840);
    draw_box(d, 6, 16, 52, 18, 0x70c0f8);
    draw_box(d, 6, 34, 52, 22, 0x60a848);
    DRAW_POLYGON(d, 0xf0dcb4, {6, 16}, {10, 16}, {24, 27}, {24, 43}, {8, 56}, {6, 56});
    DRAW_POLYGON(d, 0xb09880, {58, 16}, {54, 16}, {40, 27}, {40, 43}, {56, 56}, {58, 56});
    DRAW_POLYGON(d, RED, {11, 21}, {17, 25}, {17, 42}, {14, 40}, {11, 46});
    DRAW_POLYGON(d, 0xa82830, {53, 21}, {47, 25}, {47, 42}, {50, 40}, {53, 46});
    draw_box(d, 24, 27, 16, 16, 0xd4bc98);
    draw_arch(d, MIDDLE, 29, 43, 6, 0x0c4838);
    draw_arch(d, MIDDLE, 30, 43, 5, EXIT_GREEN);
    draw_arch(d, MIDDLE, 32, 43, 3, 0xf4fff8);
    draw_line(d, (Point){9, 9}, (Point){12, 11}, 2, GOLD);
    draw_line(d, (Point){9, 13}, (Point){12, 11}, 2, GOLD);
    draw_box(d, 16, 12, 6, 2, WHITE);
}

const Artwork COMMON_ART[] = {
    {"door", door, FORMAT_SQUARE},
    {"locked-door", locked_door, FORMAT_SQUARE},
    {"key", key, FORMAT_SQUARE},
    {"exit", exit_ahead, FORMAT_SQUARE},
    {"exit-down", exit_down, FORMAT_SQUARE},
    {"way", way, FORMAT_SQUARE},
    {"ghost", ghost, FORMAT_SQUARE},
    {"icon", icon, FORMAT_DOUBLE},
    {0},
};
