/* A desert temple at dusk: sandstone, lapis, turquoise and gold. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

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

static void frieze(Drawing *d, Rgb ground, Rgb teeth)
{
    draw_band(d, 0, 10, ground);
    for (int x = 8; x < WIDE_WIDTH; x += 16)
        draw_spike(d, x, 10, 0, 8, teeth);
    draw_band(d, 10, 2, LAMPLIGHT);
    draw_band(d, 54, 2, LAMPLIGHT);
    draw_band(d, 56, 8, ground);
}

/* A frieze with the sky between its teeth. */
static void cresting(Drawing *d, Rgb ground, Rgb teeth)
{
    frieze(d, ground, teeth);
    draw_band(d, 0, 10, teeth);
    for (int x = 16; x < WIDE_WIDTH; x += MIDDLE) {
        draw_box(d, x - 11, 0, 22, 4, TRANSPARENT);
        draw_box(d, x - 5, 4, 10, 4, TRANSPARENT);
    }
}

static void wall(Drawing *d)
{
    part_masonry(d, 32, 14, SAND);
    frieze(d, OCHRE, TURQUOISE);
}

static void parapet(Drawing *d)
{
    part_masonry(d, 32, 14, SAND);
    cresting(d, OCHRE, TURQUOISE);
}

static void reeds(Drawing *d)
{
    draw_fill(d, 0xff7840);
    draw_box(d, 30, 30, 4, 24, TURQUOISE);
    draw_dome(d, MIDDLE, 25, 15, 8, SHALLOWS);
    draw_spike(d, MIDDLE, 37, 25, 15, TURQUOISE);
    frieze(d, OCHRE, TURQUOISE);
}

static void eye(Drawing *d)
{
    draw_fill(d, SAND);
    cresting(d, OCHRE, TURQUOISE);
    draw_diamond(d, MIDDLE, 33, 30, 14, LAPIS);
    draw_oval(d, MIDDLE, 33, 22, 14, LAPIS);
    draw_oval(d, MIDDLE, 33, 19, 10, WHITE);
    draw_disc(d, MIDDLE, 33, 10, TURQUOISE);
    draw_disc(d, MIDDLE, 33, 5, 0x181838);
}

static void tiles(Drawing *d)
{
    draw_fill(d, 0xffd0a0);
    draw_diamond(d, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0xf8c498);
}

static void brazier(Drawing *d)
{
    part_flame(d, MIDDLE, 42, 10);
    draw_taper(d, MIDDLE, 44, 60, 2, 5, 0x205860);
    draw_bowl(d, MIDDLE, 38, 14, 10, 0x288c88);
    draw_box(d, 17, 37, 30, 3, 0x58d0c0);
    draw_box(d, 22, 60, 20, 4, 0x288c88);
}

static void sun_wall(Drawing *d)
{
    draw_fill(d, EMBER);
    for (int x = 16; x < SIDE; x += MIDDLE)
        draw_spike(d, x, 40, 54, 16, 0xff8838);
    cresting(d, 0xa82828, 0xffb030);
}

static void sun(Drawing *d)
{
    sun_wall(d);
    part_spokes(d, (Point){MIDDLE, 33}, 12, 18, 4, 0xffb030);
    draw_disc(d, MIDDLE, 33, 12, LAMPLIGHT);
}

static void falcon(Drawing *d)
{
    sun_wall(d);
    DRAW_POLYGON(d, TURQUOISE, {4, 18}, {32, 30}, {32, 42}, {14, 36});
    draw_spike(d, MIDDLE, 34, 53, 9, LAPIS);
    draw_oval(d, MIDDLE, 33, 6, 11, LAMPLIGHT);
    draw_disc(d, MIDDLE, 21, 5, LAPIS);
    draw_mirror(d);
}

static void moon_wall(Drawing *d)
{
    draw_fill(d, NIGHT);
    cresting(d, LAPIS, 0xb0d8ff);
}

static void stars(Drawing *d)
{
    moon_wall(d);
    part_spokes(d, (Point){20, 29}, 5, 8, 4, MOONLIGHT);
    draw_diamond(d, 46, 42, 4, 5, MOONLIGHT);
}

static void moon(Drawing *d)
{
    moon_wall(d);
    draw_disc(d, MIDDLE, 33, 17, MOONLIGHT);
    draw_disc(d, 40, 29, 14, NIGHT);
}

static void river(Drawing *d)
{
    draw_fill(d, SHALLOWS);
    draw_band(d, 40, 14, TURQUOISE);
    for (int x = 0; x <= WIDE_WIDTH; x += MIDDLE)
        draw_bowl(d, x, 40, 16, 6, SHALLOWS);
    cresting(d, 0x108890, TURQUOISE);
}

static void lotus(Drawing *d)
{
    river(d);
    draw_oval(d, 20, 36, 12, 6, 0xe84890);
    draw_oval(d, 44, 36, 12, 6, 0xe84890);
    DRAW_POLYGON(d, 0xf870a8, {14, 20}, {32, 30}, {50, 20}, {42, 42}, {22, 42});
    draw_diamond(d, MIDDLE, 29, 8, 15, 0xffd0e0);
    draw_oval(d, MIDDLE, 45, 18, 3, 0x188050);
}

static void ibis(Drawing *d)
{
    river(d);
    draw_box(d, 27, 38, 3, 16, LAPIS);
    draw_line(d, (Point){37, 32}, (Point){41, 19}, 5, EMBER);
    draw_line(d, (Point){43, 19}, (Point){55, 28}, 3, LAPIS);
    DRAW_POLYGON(d, EMBER, {7, 42}, {20, 28}, {26, 41});
    draw_oval(d, 28, 34, 13, 8, EMBER);
}

static void serpent(Drawing *d)
{
    const Rgb scales = 0x208838;
    river(d);
    for (int x = 14; x < 140; x += 44) {
        draw_line(d, (Point){x, 46}, (Point){x + 22, 22}, 8 + x / 40, scales);
        draw_line(d, (Point){x + 22, 22}, (Point){x + 44, 46}, 9 + x / 40, scales);
        draw_diamond(d, x + 22, 23, 4, 4, GOLD);
    }
    draw_line(d, (Point){146, 46}, (Point){158, 26}, 12, scales);
    draw_line(d, (Point){174, 27}, (Point){186, 30}, 3, RED);
    draw_oval(d, 164, 25, 14, 9, scales);
    draw_disc(d, 167, 22, 3, GOLD);
}

static void wings(Drawing *d)
{
    static const Rgb feathers[] = {LAPIS, TURQUOISE, OCHRE};
    const int middle = WIDE_WIDTH / 2;
    draw_fill(d, 0xffd890);
    cresting(d, OCHRE, TURQUOISE);
    for (int i = 0; i < COUNT_OF(feathers); i++)
        draw_bowl(d, middle, 20, 90 - 24 * i, 28 - 6 * i, feathers[i]);
    draw_box(d, 6, 18, WIDE_WIDTH - 12, 4, DARK_GOLD);
    draw_disc(d, middle, 31, 18, LAMPLIGHT);
    part_ball(d, middle, 31, 14, 0xff5020);
}

static void barque(Drawing *d)
{
    draw_fill(d, EMBER);
    cresting(d, 0xa82828, 0xffb030);
    part_spokes(d, (Point){96, 30}, 12, 16, 4, 0xffb030);
    draw_disc(d, 96, 29, 11, LAMPLIGHT);
    for (int x = 52; x < 150; x += 22)
        if (x != 96) {
            draw_taper(d, x, 30, 44, 6, 4, WHITE);
            draw_disc(d, x, 25, 4, IRON);
        }
    DRAW_POLYGON(d, TURQUOISE, {12, 18}, {26, 18}, {38, 42}, {154, 42}, {166, 18}, {180, 18},
                 {160, 52}, {32, 52});
}

static void phases(Drawing *d)
{
    moon_wall(d);
    for (int way = -1; way <= 1; way += 2) {
        draw_disc(d, 96 + 72 * way, 33, 14, MOONLIGHT);
        draw_disc(d, 96 + 64 * way, 33, 14, NIGHT);
        draw_disc(d, 96 + 38 * way, 33, 14, MOONLIGHT);
        draw_box(d, 88 + 30 * way, 18, 16, 30, NIGHT);
    }
    draw_disc(d, 96, 33, 19, MOONLIGHT);
}

static void pyramids(Drawing *d)
{
    static const Point tips[] = {{36, 14}, {158, 18}, {100, 0}};
    draw_band(d, MIDDLE, MIDDLE, 0xff9860);
    for (int i = 0; i < COUNT_OF(tips); i++) {
        const Point tip = tips[i];
        const int base = 52 - tip.y / 3;
        const int across = base - tip.y;
        draw_spike(d, tip.x, tip.y, base, across, 0xffd078);
        DRAW_POLYGON(d, OCHRE, tip, {tip.x + across, base}, {tip.x + across / 4, base});
    }
    draw_band(d, 56, 8, TURQUOISE);
}

static void scarab(Drawing *d)
{
    draw_fill(d, SAND);
    cresting(d, OCHRE, TURQUOISE);
    draw_bowl(d, MIDDLE, 30, 29, 14, LAPIS);
    draw_bowl(d, MIDDLE, 30, 21, 9, EMBER);
    draw_disc(d, MIDDLE, 20, 6, EMBER);
    part_ball(d, MIDDLE, 39, 12, TURQUOISE);
    draw_box(d, 31, 34, 2, 17, LAPIS);
}

static void column(Drawing *d)
{
    part_post(d, MIDDLE, 0, SIDE, 7, 0xffe0a8);
    draw_bowl(d, MIDDLE, 4, 14, 13, TURQUOISE);
    part_slab(d, 16, 0, 32, 5, OCHRE);
    part_post(d, MIDDLE, 18, 22, 7, LAPIS);
    part_post(d, MIDDLE, 48, 52, 7, OCHRE);
    part_slab(d, 20, 58, 24, 6, 0xffe0a8);
}

static void cat(Drawing *d)
{
    const Rgb basalt = 0x282444;
    draw_dome(d, MIDDLE, 54, 12, 18, basalt);
    draw_taper(d, MIDDLE, 24, 54, 5, 9, basalt);
    draw_oval(d, MIDDLE, 19, 9, 8, basalt);
    DRAW_POLYGON(d, basalt, {23, 18}, {23, 4}, {31, 13});
    draw_oval(d, 28, 19, 2, 2, 0x80ffb0);
    draw_box(d, 25, 28, 7, 4, GOLD);
    part_slab(d, 16, 54, 32, 10, 0xffe0a8);
    draw_mirror(d);
}

static void urn(Drawing *d)
{
    draw_taper(d, MIDDLE, 30, 42, 8, 3, 0x4878e8);
    draw_taper(d, MIDDLE, 56, SIDE, 4, 8, LAPIS);
    part_ball(d, MIDDLE, 49, 12, 0x4878e8);
    draw_band(d, 46, 4, shine(85));
}

static void treasure(Drawing *d)
{
    part_cloud(d, MIDDLE, SIDE, 30, DARK_GOLD);
    draw_dome(d, 30, SIDE, 18, 20, GOLD);
    draw_dome(d, 27, 54, 9, 8, shine(45));
    draw_diamond(d, 36, 55, 5, 5, RED);
    draw_diamond(d, 16, 59, 4, 4, TURQUOISE);
}

static void pharaoh(Drawing *d)
{
    draw_taper(d, MIDDLE, 26, 60, 13, 7, GOLD);
    draw_taper(d, MIDDLE, 6, 28, 9, 17, GOLD);
    draw_dome(d, MIDDLE, 6, 9, 5, GOLD);
    for (int y = 7; y < 28; y += 8)
        draw_band(d, y, 4, translucent(0x38a0ff, 99));
    draw_oval(d, MIDDLE, 17, 7, 9, 0xffa850);
    draw_box(d, 26, 14, 4, 2, IRON);
    draw_bowl(d, MIDDLE, 28, 11, 9, TURQUOISE);
    draw_box(d, 29, 40, 6, 18, OCHRE);
    part_slab(d, 18, 58, 28, 6, LAPIS);
    draw_mirror(d);
}

static void obelisk(Drawing *d)
{
    draw_taper(d, MIDDLE, 9, 56, 6, 9, 0xfff0c8);
    draw_spike(d, MIDDLE, 0, 9, 6, GOLD);
    draw_box(d, 35, 0, 8, 56, translucent(OCHRE, 40));
    for (int y = 20; y < 54; y += 13)
        draw_diamond(d, 30, y, 3, 4, LAPIS);
    part_slab(d, 19, 56, 26, 8, OCHRE);
}

static void papyrus(Drawing *d)
{
    static const Point heads[] = {{15, 32}, {49, 28}, {32, 16}};
    for (int i = 0; i < COUNT_OF(heads); i++) {
        draw_line(d, heads[i], (Point){MIDDLE, 60}, 3, 0x188050);
        draw_dome(d, heads[i].x, heads[i].y, 11, 9, 0x78d038);
        draw_spike(d, heads[i].x, heads[i].y + 7, heads[i].y, 11, 0x30a040);
    }
    draw_oval(d, MIDDLE, 61, 20, 3, NIGHT);
}

static void crocodile(Drawing *d)
{
    const Rgb scales = 0x30a040;
    for (int x = 14; x < 38; x += 7)
        draw_spike(d, x, 45, 53, 4, 0x187040);
    DRAW_POLYGON(d, scales, {0, 46}, {14, 51}, {42, 49}, {61, 41}, {63, 46}, {48, 54}, {63, 55},
                 {62, 60}, {14, 60});
    DRAW_POLYGON(d, WHITE, {48, 54}, {60, 48}, {60, 55});
    draw_box(d, 16, 58, 6, 6, scales);
    draw_box(d, 35, 58, 6, 6, scales);
    draw_disc(d, 43, 48, 3, GOLD);
}

const Artwork TEMPLE_ART[] = {
    {"temple/wall", wall, FORMAT_SQUARE},
    {"temple/side", reeds, FORMAT_SQUARE},
    {"temple/wall2", eye, FORMAT_SQUARE},
    {"temple/floor", tiles, FORMAT_SQUARE},
    {"temple/prop", brazier, FORMAT_ANIMATED},
    {"temple/sun-wall", sun_wall, FORMAT_SQUARE},
    {"temple/sun", sun, FORMAT_SQUARE},
    {"temple/stars", stars, FORMAT_SQUARE},
    {"temple/moon", moon, FORMAT_SQUARE},
    {"temple/river", river, FORMAT_SQUARE},
    {"temple/lotus", lotus, FORMAT_SQUARE},
    {"temple/serpent", serpent, FORMAT_WIDE},
    {"temple/wings", wings, FORMAT_WIDE},
    {"temple/column", column, FORMAT_SQUARE},
    {"temple/cat", cat, FORMAT_SQUARE},
    {"temple/urn", urn, FORMAT_SQUARE},
    {"temple/treasure", treasure, FORMAT_SQUARE},
    {"temple/parapet", parapet, FORMAT_SQUARE},
    {"temple/scarab", scarab, FORMAT_SQUARE},
    {"temple/barque", barque, FORMAT_WIDE},
    {"temple/phases", phases, FORMAT_WIDE},
    {"temple/pyramids", pyramids, FORMAT_WIDE},
    {"temple/pharaoh", pharaoh, FORMAT_SQUARE},
    {"temple/obelisk", obelisk, FORMAT_SQUARE},
    {"temple/papyrus", papyrus, FORMAT_SQUARE},
    {"temple/crocodile", crocodile, FORMAT_SQUARE},
    {"temple/falcon", falcon, FORMAT_SQUARE},
    {"temple/ibis", ibis, FORMAT_SQUARE},
    {0},
};
