/* A desert temple by firelight: sandstone, lapis, turquoise and gold. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    SAND = 0xf0bc70,
    LAPIS = 0x2848b0,
    TURQUOISE = 0x28c0b0,
    OCHRE = 0xc84c28,
    NIGHT = 0x4058d0,
};

static void frieze(Sheet *s, Rgb ground, Rgb teeth)
{
    draw_band(s, 0, 10, ground);
    for (int x = 8; x < MURAL_WIDTH; x += 16)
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
    draw_fill(s, 0x8c5878);
    draw_diamond(s, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0x9c6480);
}

static void brazier(Sheet *s)
{
    motif_flame(s, MIDDLE, 42, 10);
    draw_taper(s, MIDDLE, 44, 60, 2, 5, 0x205860);
    draw_bowl(s, MIDDLE, 38, 14, 10, 0x288c88);
    draw_box(s, 17, 37, 30, 3, 0x58d0c0);
    draw_box(s, 22, 60, 20, 4, 0x288c88);
}

static void sun_wall(Sheet *s)
{
    draw_fill(s, 0xe84828);
    for (int x = 16; x < SIDE; x += MIDDLE)
        draw_spike(s, x, 40, 54, 16, 0xff7830);
    frieze(s, 0x882020, 0xff9830);
}

static void sun(Sheet *s)
{
    sun_wall(s);
    motif_spokes(s, (Point){MIDDLE, 33}, 12, 18, 4, 0xffa030);
    draw_disc(s, MIDDLE, 33, 12, LAMPLIGHT);
}

static void moon_wall(Sheet *s)
{
    draw_fill(s, NIGHT);
    frieze(s, 0x202878, 0xc8d8ff);
}

static void stars(Sheet *s)
{
    moon_wall(s);
    draw_diamond(s, 18, 26, 5, 7, WHITE);
    draw_diamond(s, 46, 42, 4, 5, 0xa8c8ff);
}

static void moon(Sheet *s)
{
    moon_wall(s);
    draw_disc(s, MIDDLE, 33, 17, WHITE);
    draw_disc(s, 40, 29, 14, NIGHT);
}

static void river(Sheet *s)
{
    draw_fill(s, 0xa0f0d8);
    draw_band(s, 40, 14, TURQUOISE);
    for (int x = 0; x <= MURAL_WIDTH; x += MIDDLE)
        draw_bowl(s, x, 40, 16, 6, 0xa0f0d8);
    frieze(s, 0x107078, WHITE);
}

static void lotus(Sheet *s)
{
    river(s);
    draw_oval(s, 20, 36, 12, 6, 0xe84890);
    draw_oval(s, 44, 36, 12, 6, 0xe84890);
    DRAW_POLYGON(s, 0xf870a8, {14, 20}, {32, 30}, {50, 20}, {42, 42}, {22, 42});
    draw_diamond(s, MIDDLE, 29, 8, 15, 0xffd0e0);
    draw_oval(s, MIDDLE, 45, 18, 3, 0x188050);
}

static void serpent(Sheet *s)
{
    const Rgb scales = 0x208838;
    river(s);
    for (int x = 14; x < 140; x += 44) {
        draw_line(s, (Point){x, 46}, (Point){x + 22, 22}, 8 + x / 40, scales);
        draw_line(s, (Point){x + 22, 22}, (Point){x + 44, 46}, 9 + x / 40, scales);
        draw_diamond(s, x + 22, 23, 4, 4, GOLD);
    }
    draw_line(s, (Point){146, 46}, (Point){158, 26}, 12, scales);
    draw_line(s, (Point){174, 27}, (Point){186, 30}, 3, RED);
    draw_oval(s, 164, 25, 14, 9, scales);
    draw_disc(s, 167, 22, 3, GOLD);
}

static void wings(Sheet *s)
{
    static const Rgb feathers[] = {LAPIS, TURQUOISE, OCHRE};
    const int middle = MURAL_WIDTH / 2;
    draw_fill(s, 0xffe0a0);
    frieze(s, OCHRE, TURQUOISE);
    for (int i = 0; i < COUNT_OF(feathers); i++)
        draw_bowl(s, middle, 20, 90 - 24 * i, 28 - 6 * i, feathers[i]);
    draw_box(s, 6, 18, MURAL_WIDTH - 12, 4, DARK_GOLD);
    draw_disc(s, middle, 31, 18, LAMPLIGHT);
    motif_ball(s, middle, 31, 14, 0xff5020);
}

static void column(Sheet *s)
{
    motif_post(s, MIDDLE, 0, SIDE, 7, 0xffe0a8);
    draw_bowl(s, MIDDLE, 4, 14, 13, TURQUOISE);
    motif_slab(s, 16, 0, 32, 5, OCHRE);
    motif_post(s, MIDDLE, 18, 22, 7, LAPIS);
    motif_post(s, MIDDLE, 48, 52, 7, OCHRE);
    motif_slab(s, 20, 58, 24, 6, 0xffe0a8);
}

static void cat(Sheet *s)
{
    const Rgb basalt = 0x282444;
    draw_dome(s, MIDDLE, 54, 12, 18, basalt);
    draw_taper(s, MIDDLE, 24, 54, 5, 9, basalt);
    draw_oval(s, MIDDLE, 19, 9, 8, basalt);
    DRAW_POLYGON(s, basalt, {23, 18}, {23, 4}, {31, 13});
    draw_oval(s, 28, 19, 2, 2, 0x80ffb0);
    draw_box(s, 25, 28, 7, 4, GOLD);
    motif_slab(s, 16, 54, 32, 10, 0xffe0a8);
    draw_mirror(s);
}

static void urn(Sheet *s)
{
    draw_taper(s, MIDDLE, 30, 42, 8, 3, 0x4878e8);
    draw_taper(s, MIDDLE, 56, SIDE, 4, 8, LAPIS);
    motif_ball(s, MIDDLE, 49, 12, 0x4878e8);
    draw_band(s, 46, 4, shine(85));
}

static void treasure(Sheet *s)
{
    motif_cloud(s, MIDDLE, SIDE, 30, DARK_GOLD);
    draw_dome(s, 30, SIDE, 18, 20, GOLD);
    draw_dome(s, 27, 54, 9, 8, shine(45));
    draw_diamond(s, 36, 55, 5, 5, RED);
    draw_diamond(s, 16, 59, 4, 4, TURQUOISE);
}

const Artwork TEMPLE_ART[] = {
    {"temple/wall", wall, FORMAT_CELL},
    {"temple/wall2", eye, FORMAT_CELL},
    {"temple/floor", tiles, FORMAT_CELL},
    {"temple/prop", brazier, FORMAT_CELL},
    {"temple/sun-wall", sun_wall, FORMAT_CELL},
    {"temple/sun", sun, FORMAT_CELL},
    {"temple/stars", stars, FORMAT_CELL},
    {"temple/moon", moon, FORMAT_CELL},
    {"temple/river", river, FORMAT_CELL},
    {"temple/lotus", lotus, FORMAT_CELL},
    {"temple/serpent", serpent, FORMAT_MURAL},
    {"temple/wings", wings, FORMAT_MURAL},
    {"temple/column", column, FORMAT_CELL},
    {"temple/cat", cat, FORMAT_CELL},
    {"temple/urn", urn, FORMAT_CELL},
    {"temple/treasure", treasure, FORMAT_CELL},
    {0},
};
