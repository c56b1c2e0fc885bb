/* Coloured keys and their locks, the switch and its gate, the sign, and floor that hurts. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    DARK = 0x201824,
    STEEL = 0x9ca4b8,
    RED_KEY = 0xff4840,
    GREEN_KEY = 0x48e058,
    BLUE_KEY = 0x48a0ff,
};

/* Each colour has a shape, about 2 * `size` wide, so that it can be told without the colour. */
typedef void Emblem(Drawing *d, int y, int size, Paint paint);

static void triangle(Drawing *d, int y, int size, Paint paint)
{
    draw_spike(d, MIDDLE, y - size, y + size * 4 / 5, size * 9 / 8, paint);
}

static void clover(Drawing *d, int y, int size, Paint paint)
{
    const int leaf = size * 11 / 20;
    draw_disc(d, MIDDLE, y - size / 2, leaf, paint);
    draw_disc(d, MIDDLE - size * 3 / 5, y + size / 3, leaf, paint);
    draw_disc(d, MIDDLE + size * 3 / 5, y + size / 3, leaf, paint);
    draw_disc(d, MIDDLE, y + size / 5, leaf / 2, paint);
}

static void square(Drawing *d, int y, int size, Paint paint)
{
    const int half = size * 5 / 6;
    draw_box(d, MIDDLE - half, y - half, 2 * half, 2 * half, paint);
}

static void color_key(Drawing *d, Emblem *emblem, Rgb color)
{
    draw_box(d, 29, 30, 6, 30, color);
    for (int y = 44; y < 58; y += 10)
        draw_box(d, MIDDLE, y, 13, 6, color);
    emblem(d, 22, 17, color);
    emblem(d, 23, 7, WHITE);
    draw_outline(d, 3, DARK);
}

static void color_lock(Drawing *d, Emblem *emblem, Rgb color)
{
    draw_fill(d, DARK);
    draw_box(d, 2, 2, 60, 62, color);
    draw_box(d, 7, 7, 50, 53, rgb_mix(color, DARK, 200));
    draw_box(d, 7, 7, 50, 2, shade(35));
    emblem(d, 32, 21, WHITE);
    emblem(d, 32, 17, color);
    draw_disc(d, MIDDLE, 32, 3, DARK);
    draw_taper(d, MIDDLE, 33, 41, 1, 3, DARK);
}

static void red_key(Drawing *d)
{
    color_key(d, triangle, RED_KEY);
}

static void green_key(Drawing *d)
{
    color_key(d, clover, GREEN_KEY);
}

static void blue_key(Drawing *d)
{
    color_key(d, square, BLUE_KEY);
}

static void red_lock(Drawing *d)
{
    color_lock(d, triangle, RED_KEY);
}

static void green_lock(Drawing *d)
{
    color_lock(d, clover, GREEN_KEY);
}

static void blue_lock(Drawing *d)
{
    color_lock(d, square, BLUE_KEY);
}

/* A portcullis, through which the player sees what the switch is for. */
static void gate(Drawing *d)
{
    for (int x = 8; x < SIDE; x += 16) {
        part_post(d, x, 0, 58, 2, STEEL);
        DRAW_POLYGON(d, STEEL, {x - 3, 56}, {x + 3, 56}, {x, SIDE});
    }
    for (int y = 0; y < 56; y += 22) {
        part_slab(d, 0, y, SIDE, 6, IRON);
        for (int x = 8; x < SIDE; x += 16)
            draw_disc(d, x, y + 3, 2, GOLD);
    }
}

/* The handle moves as well as changing colour. */
static void lever(Drawing *d, int handle, Rgb lamp)
{
    draw_fill(d, IRON);
    part_slab(d, 2, 2, 60, 60, STEEL);
    draw_box(d, 12, 6, 40, 52, lamp);
    draw_box(d, 15, 9, 34, 46, DARK);
    for (int y = 8; y < SIDE; y += 48) {
        draw_disc(d, 7, y, 2, IRON);
        draw_disc(d, 57, y, 2, IRON);
    }
    draw_line(d, (Point){MIDDLE, MIDDLE}, (Point){MIDDLE, handle}, 6, WHITE);
    part_ball(d, MIDDLE, MIDDLE, 5, STEEL);
    part_slab(d, 19, handle - 5, 26, 10, lamp);
}

static void switch_off(Drawing *d)
{
    lever(d, 17, 0xff8828);
}

static void switch_on(Drawing *d)
{
    lever(d, 47, 0x38e8c0);
}

static void sign(Drawing *d)
{
    part_post(d, MIDDLE, 44, SIDE, 3, DARK_WOOD);
    part_slab(d, 15, 24, 34, 23, 0xf0d8a0);
    draw_box(d, 20, 29, 24, 3, DARK_WOOD);
    draw_box(d, 20, 34, 24, 3, DARK_WOOD);
    draw_box(d, 20, 39, 15, 3, DARK_WOOD);
    draw_outline(d, 2, 0x402818);
}

/* Slabs of crust on a glow. They keep clear of the edges, so that it tiles. */
static void embers(Drawing *d)
{
    draw_fill(d, 0xff8820);
    draw_oval(d, 30, 32, 10, 8, 0xffd048);
    DRAW_POLYGON(d, 0xc03818, {3, 4}, {26, 2}, {30, 18}, {17, 29}, {2, 24});
    DRAW_POLYGON(d, 0xd84818, {36, 3}, {61, 5}, {60, 26}, {44, 28}, {36, 17});
    DRAW_POLYGON(d, 0xd84818, {3, 33}, {18, 36}, {25, 48}, {21, 61}, {4, 60});
    DRAW_POLYGON(d, 0xc03818, {33, 44}, {44, 35}, {61, 34}, {59, 61}, {30, 60});
}

const Artwork TRIGGER_ART[] = {
    {"red-key", red_key, FORMAT_SQUARE},
    {"green-key", green_key, FORMAT_SQUARE},
    {"blue-key", blue_key, FORMAT_SQUARE},
    {"red-lock", red_lock, FORMAT_SQUARE},
    {"green-lock", green_lock, FORMAT_SQUARE},
    {"blue-lock", blue_lock, FORMAT_SQUARE},
    {"gate", gate, FORMAT_SQUARE},
    {"switch", switch_off, FORMAT_SQUARE},
    {"switch-on", switch_on, FORMAT_SQUARE},
    {"sign", sign, FORMAT_SQUARE},
    {"embers", embers, FORMAT_SQUARE},
    {0},
};
