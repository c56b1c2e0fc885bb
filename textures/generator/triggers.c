/* Coloured keys and their locks, the switch and its gate, the sign, and floor that hurts. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    DARK = 0x201824,
    STEEL = 0x9ca4b8,
    RED_KEY = 0xff4840,
    GREEN_KEY = 0x48e058,
    BLUE_KEY = 0x48a0ff,
};

/* Each colour has a shape, about 2 * `size` wide, so that it can be told without the colour. */
typedef void Emblem(Sheet *s, int y, int size, Paint paint);

static void triangle(Sheet *s, int y, int size, Paint paint)
{
    draw_spike(s, MIDDLE, y - size, y + size * 4 / 5, size * 9 / 8, paint);
}

static void clover(Sheet *s, int y, int size, Paint paint)
{
    const int leaf = size * 11 / 20;
    draw_disc(s, MIDDLE, y - size / 2, leaf, paint);
    draw_disc(s, MIDDLE - size * 3 / 5, y + size / 3, leaf, paint);
    draw_disc(s, MIDDLE + size * 3 / 5, y + size / 3, leaf, paint);
    draw_disc(s, MIDDLE, y + size / 5, leaf / 2, paint);
}

static void square(Sheet *s, int y, int size, Paint paint)
{
    const int half = size * 5 / 6;
    draw_box(s, MIDDLE - half, y - half, 2 * half, 2 * half, paint);
}

static void color_key(Sheet *s, Emblem *emblem, Rgb color)
{
    draw_box(s, 29, 30, 6, 30, color);
    for (int y = 44; y < 58; y += 10)
        draw_box(s, MIDDLE, y, 13, 6, color);
    emblem(s, 22, 17, color);
    emblem(s, 23, 7, WHITE);
    draw_outline(s, 3, DARK);
}

static void color_lock(Sheet *s, Emblem *emblem, Rgb color)
{
    draw_fill(s, DARK);
    draw_box(s, 2, 2, 60, 62, color);
    draw_box(s, 7, 7, 50, 53, rgb_mix(color, DARK, 200));
    draw_box(s, 7, 7, 50, 2, shade(35));
    emblem(s, 32, 21, WHITE);
    emblem(s, 32, 17, color);
    draw_disc(s, MIDDLE, 32, 3, DARK);
    draw_taper(s, MIDDLE, 33, 41, 1, 3, DARK);
}

static void red_key(Sheet *s)
{
    color_key(s, triangle, RED_KEY);
}

static void green_key(Sheet *s)
{
    color_key(s, clover, GREEN_KEY);
}

static void blue_key(Sheet *s)
{
    color_key(s, square, BLUE_KEY);
}

static void red_lock(Sheet *s)
{
    color_lock(s, triangle, RED_KEY);
}

static void green_lock(Sheet *s)
{
    color_lock(s, clover, GREEN_KEY);
}

static void blue_lock(Sheet *s)
{
    color_lock(s, square, BLUE_KEY);
}

/* A portcullis, through which the player sees what the switch is for. */
static void gate(Sheet *s)
{
    for (int x = 8; x < SIDE; x += 16) {
        motif_post(s, x, 0, 58, 2, STEEL);
        DRAW_POLYGON(s, STEEL, {x - 3, 56}, {x + 3, 56}, {x, SIDE});
    }
    for (int y = 0; y < 56; y += 22) {
        motif_slab(s, 0, y, SIDE, 6, IRON);
        for (int x = 8; x < SIDE; x += 16)
            draw_disc(s, x, y + 3, 2, GOLD);
    }
}

/* The handle moves as well as changing colour. */
static void lever(Sheet *s, int handle, Rgb lamp)
{
    draw_fill(s, IRON);
    motif_slab(s, 2, 2, 60, 60, STEEL);
    draw_box(s, 12, 6, 40, 52, lamp);
    draw_box(s, 15, 9, 34, 46, DARK);
    for (int y = 8; y < SIDE; y += 48) {
        draw_disc(s, 7, y, 2, IRON);
        draw_disc(s, 57, y, 2, IRON);
    }
    draw_line(s, (Point){MIDDLE, MIDDLE}, (Point){MIDDLE, handle}, 6, WHITE);
    motif_ball(s, MIDDLE, MIDDLE, 5, STEEL);
    motif_slab(s, 19, handle - 5, 26, 10, lamp);
}

static void switch_off(Sheet *s)
{
    lever(s, 17, 0xff8828);
}

static void switch_on(Sheet *s)
{
    lever(s, 47, 0x38e8c0);
}

static void sign(Sheet *s)
{
    motif_post(s, MIDDLE, 44, SIDE, 3, DARK_WOOD);
    motif_slab(s, 15, 24, 34, 23, 0xf0d8a0);
    draw_box(s, 20, 29, 24, 3, DARK_WOOD);
    draw_box(s, 20, 34, 24, 3, DARK_WOOD);
    draw_box(s, 20, 39, 15, 3, DARK_WOOD);
    draw_outline(s, 2, 0x402818);
}

/* Slabs of crust on a glow. They keep clear of the edges, so that it tiles. */
static void embers(Sheet *s)
{
    draw_fill(s, 0xff8820);
    draw_oval(s, 30, 32, 10, 8, 0xffd048);
    DRAW_POLYGON(s, 0xc03818, {3, 4}, {26, 2}, {30, 18}, {17, 29}, {2, 24});
    DRAW_POLYGON(s, 0xd84818, {36, 3}, {61, 5}, {60, 26}, {44, 28}, {36, 17});
    DRAW_POLYGON(s, 0xd84818, {3, 33}, {18, 36}, {25, 48}, {21, 61}, {4, 60});
    DRAW_POLYGON(s, 0xc03818, {33, 44}, {44, 35}, {61, 34}, {59, 61}, {30, 60});
}

const Artwork TRIGGER_ART[] = {
    {"red-key", red_key, FORMAT_CELL},
    {"green-key", green_key, FORMAT_CELL},
    {"blue-key", blue_key, FORMAT_CELL},
    {"red-lock", red_lock, FORMAT_CELL},
    {"green-lock", green_lock, FORMAT_CELL},
    {"blue-lock", blue_lock, FORMAT_CELL},
    {"gate", gate, FORMAT_CELL},
    {"switch", switch_off, FORMAT_CELL},
    {"switch-on", switch_on, FORMAT_CELL},
    {"sign", sign, FORMAT_CELL},
    {"embers", embers, FORMAT_CELL},
    {0},
};
