/* A desert temple at dusk: sandstone, lapis, turquoise and gold. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    SAND = 0xffc470,
    LAPIS = 0x2848b0,
    TURQUOISE = 0x28c0b0,
    OCHRE = 0xc84c28,
    NIGHT = 0x4878f8,
    MOONLIGHT = 0xd8f4ff,
    EMBER = 0xff5830,
    SHALLOWS = 0x70f0d0,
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

/* A frieze with the sky between its teeth. */
static void cresting(Sheet *s, Rgb ground, Rgb teeth)
{
    frieze(s, ground, teeth);
    draw_band(s, 0, 10, teeth);
    for (int x = 16; x < MURAL_WIDTH; x += MIDDLE) {
        draw_box(s, x - 11, 0, 22, 4, ERASER);
        draw_box(s, x - 5, 4, 10, 4, ERASER);
    }
}

static void wall(Sheet *s)
{
    motif_masonry(s, 32, 14, SAND);
    frieze(s, OCHRE, TURQUOISE);
}

static void parapet(Sheet *s)
{
    motif_masonry(s, 32, 14, SAND);
    cresting(s, OCHRE, TURQUOISE);
}

static void reeds(Sheet *s)
{
    draw_fill(s, 0xff7840);
    draw_box(s, 30, 30, 4, 24, TURQUOISE);
    draw_dome(s, MIDDLE, 25, 15, 8, SHALLOWS);
    draw_spike(s, MIDDLE, 37, 25, 15, TURQUOISE);
    frieze(s, OCHRE, TURQUOISE);
}

static void eye(Sheet *s)
{
    draw_fill(s, SAND);
    cresting(s, OCHRE, TURQUOISE);
    draw_diamond(s, MIDDLE, 33, 30, 14, LAPIS);
    draw_oval(s, MIDDLE, 33, 22, 14, LAPIS);
    draw_oval(s, MIDDLE, 33, 19, 10, WHITE);
    draw_disc(s, MIDDLE, 33, 10, TURQUOISE);
    draw_disc(s, MIDDLE, 33, 5, 0x181838);
}

static void tiles(Sheet *s)
{
    draw_fill(s, 0xffd0a0);
    draw_diamond(s, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0xf8c498);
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
    draw_fill(s, EMBER);
    for (int x = 16; x < SIDE; x += MIDDLE)
        draw_spike(s, x, 40, 54, 16, 0xff8838);
    cresting(s, 0xa82828, 0xffb030);
}

static void sun(Sheet *s)
{
    sun_wall(s);
    motif_spokes(s, (Point){MIDDLE, 33}, 12, 18, 4, 0xffb030);
    draw_disc(s, MIDDLE, 33, 12, LAMPLIGHT);
}

static void falcon(Sheet *s)
{
    sun_wall(s);
    DRAW_POLYGON(s, TURQUOISE, {4, 18}, {32, 30}, {32, 42}, {14, 36});
    draw_spike(s, MIDDLE, 34, 53, 9, LAPIS);
    draw_oval(s, MIDDLE, 33, 6, 11, LAMPLIGHT);
    draw_disc(s, MIDDLE, 21, 5, LAPIS);
    draw_mirror(s);
}

static void moon_wall(Sheet *s)
{
    draw_fill(s, NIGHT);
    cresting(s, LAPIS, 0xb0d8ff);
}

static void stars(Sheet *s)
{
    moon_wall(s);
    motif_spokes(s, (Point){20, 29}, 5, 8, 4, MOONLIGHT);
    draw_diamond(s, 46, 42, 4, 5, MOONLIGHT);
}

static void moon(Sheet *s)
{
    moon_wall(s);
    draw_disc(s, MIDDLE, 33, 17, MOONLIGHT);
    draw_disc(s, 40, 29, 14, NIGHT);
}

static void river(Sheet *s)
{
    draw_fill(s, SHALLOWS);
    draw_band(s, 40, 14, TURQUOISE);
    for (int x = 0; x <= MURAL_WIDTH; x += MIDDLE)
        draw_bowl(s, x, 40, 16, 6, SHALLOWS);
    cresting(s, 0x108890, TURQUOISE);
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

static void ibis(Sheet *s)
{
    river(s);
    draw_box(s, 27, 38, 3, 16, LAPIS);
    draw_line(s, (Point){37, 32}, (Point){41, 19}, 5, EMBER);
    draw_line(s, (Point){43, 19}, (Point){55, 28}, 3, LAPIS);
    DRAW_POLYGON(s, EMBER, {7, 42}, {20, 28}, {26, 41});
    draw_oval(s, 28, 34, 13, 8, EMBER);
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
    draw_fill(s, 0xffd890);
    cresting(s, OCHRE, TURQUOISE);
    for (int i = 0; i < COUNT_OF(feathers); i++)
        draw_bowl(s, middle, 20, 90 - 24 * i, 28 - 6 * i, feathers[i]);
    draw_box(s, 6, 18, MURAL_WIDTH - 12, 4, DARK_GOLD);
    draw_disc(s, middle, 31, 18, LAMPLIGHT);
    motif_ball(s, middle, 31, 14, 0xff5020);
}

static void barque(Sheet *s)
{
    draw_fill(s, EMBER);
    cresting(s, 0xa82828, 0xffb030);
    motif_spokes(s, (Point){96, 30}, 12, 16, 4, 0xffb030);
    draw_disc(s, 96, 29, 11, LAMPLIGHT);
    for (int x = 52; x < 150; x += 22)
        if (x != 96) {
            draw_taper(s, x, 30, 44, 6, 4, WHITE);
            draw_disc(s, x, 25, 4, IRON);
        }
    DRAW_POLYGON(s, TURQUOISE, {12, 18}, {26, 18}, {38, 42}, {154, 42}, {166, 18}, {180, 18},
                 {160, 52}, {32, 52});
}

static void phases(Sheet *s)
{
    moon_wall(s);
    for (int way = -1; way <= 1; way += 2) {
        draw_disc(s, 96 + 72 * way, 33, 14, MOONLIGHT);
        draw_disc(s, 96 + 64 * way, 33, 14, NIGHT);
        draw_disc(s, 96 + 38 * way, 33, 14, MOONLIGHT);
        draw_box(s, 88 + 30 * way, 18, 16, 30, NIGHT);
    }
    draw_disc(s, 96, 33, 19, MOONLIGHT);
}

static void pyramids(Sheet *s)
{
    static const Point tips[] = {{36, 14}, {158, 18}, {100, 0}};
    draw_band(s, MIDDLE, MIDDLE, 0xff9860);
    for (int i = 0; i < COUNT_OF(tips); i++) {
        const Point tip = tips[i];
        const int base = 52 - tip.y / 3;
        const int across = base - tip.y;
        draw_spike(s, tip.x, tip.y, base, across, 0xffd078);
        DRAW_POLYGON(s, OCHRE, tip, {tip.x + across, base}, {tip.x + across / 4, base});
    }
    draw_band(s, 56, 8, TURQUOISE);
}

static void scarab(Sheet *s)
{
    draw_fill(s, SAND);
    cresting(s, OCHRE, TURQUOISE);
    draw_bowl(s, MIDDLE, 30, 29, 14, LAPIS);
    draw_bowl(s, MIDDLE, 30, 21, 9, EMBER);
    draw_disc(s, MIDDLE, 20, 6, EMBER);
    motif_ball(s, MIDDLE, 39, 12, TURQUOISE);
    draw_box(s, 31, 34, 2, 17, LAPIS);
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

static void pharaoh(Sheet *s)
{
    draw_taper(s, MIDDLE, 26, 60, 13, 7, GOLD);
    draw_taper(s, MIDDLE, 6, 28, 9, 17, GOLD);
    draw_dome(s, MIDDLE, 6, 9, 5, GOLD);
    for (int y = 7; y < 28; y += 8)
        draw_band(s, y, 4, glaze(0x38a0ff, 99));
    draw_oval(s, MIDDLE, 17, 7, 9, 0xffa850);
    draw_box(s, 26, 14, 4, 2, IRON);
    draw_bowl(s, MIDDLE, 28, 11, 9, TURQUOISE);
    draw_box(s, 29, 40, 6, 18, OCHRE);
    motif_slab(s, 18, 58, 28, 6, LAPIS);
    draw_mirror(s);
}

static void obelisk(Sheet *s)
{
    draw_taper(s, MIDDLE, 9, 56, 6, 9, 0xfff0c8);
    draw_spike(s, MIDDLE, 0, 9, 6, GOLD);
    draw_box(s, 35, 0, 8, 56, glaze(OCHRE, 40));
    for (int y = 20; y < 54; y += 13)
        draw_diamond(s, 30, y, 3, 4, LAPIS);
    motif_slab(s, 19, 56, 26, 8, OCHRE);
}

static void papyrus(Sheet *s)
{
    static const Point heads[] = {{15, 32}, {49, 28}, {32, 16}};
    for (int i = 0; i < COUNT_OF(heads); i++) {
        draw_line(s, heads[i], (Point){MIDDLE, 60}, 3, 0x188050);
        draw_dome(s, heads[i].x, heads[i].y, 11, 9, 0x78d038);
        draw_spike(s, heads[i].x, heads[i].y + 7, heads[i].y, 11, 0x30a040);
    }
    draw_oval(s, MIDDLE, 61, 20, 3, NIGHT);
}

static void crocodile(Sheet *s)
{
    const Rgb scales = 0x30a040;
    for (int x = 14; x < 38; x += 7)
        draw_spike(s, x, 45, 53, 4, 0x187040);
    DRAW_POLYGON(s, scales, {0, 46}, {14, 51}, {42, 49}, {61, 41}, {63, 46}, {48, 54}, {63, 55},
                 {62, 60}, {14, 60});
    DRAW_POLYGON(s, WHITE, {48, 54}, {60, 48}, {60, 55});
    draw_box(s, 16, 58, 6, 6, scales);
    draw_box(s, 35, 58, 6, 6, scales);
    draw_disc(s, 43, 48, 3, GOLD);
}

const Artwork TEMPLE_ART[] = {
    {"temple/wall", wall, FORMAT_CELL},
    {"temple/side", reeds, FORMAT_CELL},
    {"temple/wall2", eye, FORMAT_CELL},
    {"temple/floor", tiles, FORMAT_CELL},
    {"temple/prop", brazier, FORMAT_MOVING},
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
    {"temple/parapet", parapet, FORMAT_CELL},
    {"temple/scarab", scarab, FORMAT_CELL},
    {"temple/barque", barque, FORMAT_MURAL},
    {"temple/phases", phases, FORMAT_MURAL},
    {"temple/pyramids", pyramids, FORMAT_MURAL},
    {"temple/pharaoh", pharaoh, FORMAT_CELL},
    {"temple/obelisk", obelisk, FORMAT_CELL},
    {"temple/papyrus", papyrus, FORMAT_CELL},
    {"temple/crocodile", crocodile, FORMAT_CELL},
    {"temple/falcon", falcon, FORMAT_CELL},
    {"temple/ibis", ibis, FORMAT_CELL},
    {0},
};
