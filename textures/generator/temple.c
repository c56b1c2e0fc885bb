/* A desert temple by firelight: sandstone, lapis, turquoise and gold. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    SAND = 0xf0bc70,
    LAPIS = 0x2848b0,
    TURQUOISE = 0x28c0b0,
    OCHRE = 0xc84c28,
};

static void frieze(Sheet *s, Rgb ground, Rgb teeth)
{
    draw_band(s, 0, 10, ground);
    for (int x = 8; x < 3 * SIDE; x += 16)
        draw_spike(s, x, 10, 0, 8, teeth);
    draw_band(s, 10, 2, LAMPLIGHT);
    draw_band(s, 54, 2, LAMPLIGHT);
    draw_band(s, 56, 8, ground);
}

static void wall(Sheet *s)
{
    motif_masonry(s, 32, 14, SAND);
    frieze(s, OCHRE, TURQUOISE);
}

static void eye(Sheet *s)
{
    draw_fill(s, SAND);
    frieze(s, OCHRE, TURQUOISE);
    draw_diamond(s, MIDDLE, 33, 30, 14, LAPIS);
    draw_oval(s, MIDDLE, 33, 22, 14, LAPIS);
    draw_oval(s, MIDDLE, 33, 19, 10, WHITE);
    draw_disc(s, MIDDLE, 33, 10, TURQUOISE);
    draw_disc(s, MIDDLE, 33, 5, 0x181838);
}

static void tiles(Sheet *s)
{
    draw_fill(s, 0x7c4838);
    draw_diamond(s, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0x8c543c);
}

static void brazier(Sheet *s)
{
    motif_flame(s, MIDDLE, 42, 10);
    draw_taper(s, MIDDLE, 44, 60, 2, 5, 0x205860);
    draw_bowl(s, MIDDLE, 38, 14, 10, 0x288c88);
    draw_box(s, 17, 37, 30, 3, 0x58d0c0);
    draw_box(s, 22, 60, 20, 4, 0x288c88);
}

const Artwork TEMPLE_ART[] = {
    {"temple/wall", wall, FORMAT_CELL},
    {"temple/wall2", eye, FORMAT_CELL},
    {"temple/floor", tiles, FORMAT_CELL},
    {"temple/prop", brazier, FORMAT_CELL},
    {0},
};
