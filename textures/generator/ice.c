/* A glacier in the polar night: blue ice under snow, with warm things left in it. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    SNOW = 0xc0e8ff,
    ICE = 0x50c0ff,
    AMETHYST = 0xb078ff,
};

static void facets(Drawing *d, Rgb color)
{
    draw_fill(d, color);
    for (int x = 0; x < WIDE_WIDTH; x += SIDE) {
        DRAW_POLYGON(d, translucent(SNOW, 24), {x + 6, 0}, {x + 34, 0}, {x + 22, 38}, {x + 10, 64});
        DRAW_POLYGON(d, translucent(0x2040e0, 20), {x + 22, 38}, {x + 52, 22}, {x + 60, 64},
                     {x + 10, 64});
    }
}

static void snow_cap(Drawing *d)
{
    draw_band(d, 0, 8, SNOW);
    for (int x = 0; x < WIDE_WIDTH; x += SIDE) {
        draw_bowl(d, x + 16, 8, 16, 4, SNOW);
        draw_spike(d, x + 40, 24, 8, 5, SNOW);
        draw_spike(d, x + 54, 17, 8, 5, SNOW);
    }
}

static void wall(Drawing *d)
{
    facets(d, ICE);
    snow_cap(d);
}

static void violet_wall(Drawing *d)
{
    facets(d, AMETHYST);
    snow_cap(d);
}

static void peaks(Drawing *d)
{
    for (int x = 0; x < WIDE_WIDTH; x += SIDE) {
        DRAW_POLYGON(d, SNOW, {x, 0}, {x + 64, 0}, {x + 64, 13}, {x + 56, 19}, {x + 48, 13},
                     {x + 36, 14}, {x + 30, 22}, {x + 22, 17}, {x + 10, 18}, {x, 13});
        part_notch(d, x + 18, 14, 18);
        part_notch(d, x + 50, 9, 14);
    }
}

static void crag(Drawing *d, Rgb color)
{
    facets(d, color);
    peaks(d);
}

static void sapphire(Drawing *d)
{
    crag(d, ICE);
}

static void snowflake(Drawing *d)
{
    const Point center = {MIDDLE, 42};
    crag(d, 0x3880f8);
    part_spokes(d, center, 6, 16, 4, SNOW);
    part_spokes(d, center, 6, 8, 8, SNOW);
    draw_disc(d, center.x, center.y, 4, ICE);
}

static void snowfield(Drawing *d)
{
    draw_fill(d, 0xc8dcfc);
    draw_oval(d, MIDDLE, MIDDLE, 28, 20, 0xd8e8ff);
}

static void shard(Drawing *d, int x, int top, int across, Rgb color)
{
    const int shoulder = top + 2 * across;
    DRAW_POLYGON(d, color, {x, top}, {x + across, shoulder}, {x + across - 2, SIDE},
                 {x - across + 2, SIDE}, {x - across, shoulder});
    DRAW_POLYGON(d, shine(45), {x, top}, {x, SIDE}, {x - across + 2, SIDE}, {x - across, shoulder});
}

static void crystal(Drawing *d)
{
    shard(d, 19, 36, 7, 0xb038d0);
    shard(d, 45, 30, 7, 0xb038d0);
    shard(d, MIDDLE, 14, 9, 0xe048d8);
}

static void amethyst(Drawing *d)
{
    crag(d, AMETHYST);
}

static void emerald(Drawing *d)
{
    crag(d, 0x30e8b8);
}

static void quartz(Drawing *d)
{
    crag(d, 0xff90d0);
}

static void cabin(Drawing *d)
{
    for (int y = 0; y < SIDE; y += 8)
        draw_band(d, y, 8, y % 16 ? 0xe85838 : 0xd04830);
    part_halo(d, MIDDLE, 40, 26, GOLD);
    draw_box(d, 18, 28, 28, 24, DARK_WOOD);
    draw_box(d, 21, 31, 10, 18, LAMPLIGHT);
    draw_box(d, 33, 31, 10, 18, LAMPLIGHT);
    part_gable(d, 18, 9, SNOW);
}

static void aurora(Drawing *d)
{
    static const Rgb veils[] = {0x70ffb8, 0x30d8b8, 0x4898d8, 0x7058c8};
    static const Point summits[] = {{24, 30}, {66, 36}, {104, 28}, {138, 38}, {168, 32}};
    for (int x = 0; x < WIDE_WIDTH; x++) {
        const Vec wave = angle_direction(angle_wrap(x * ANGLE_FULL / 96));
        const int hem = 21 + fixed_floor(wave.y * 5);
        for (int i = 0; i < COUNT_OF(veils); i++)
            draw_box(d, x, hem - 4 * (i + 1), 1, 4, veils[i]);
    }
    draw_band(d, MIDDLE, MIDDLE, 0x3860c8);
    for (int i = 0; i < COUNT_OF(summits); i++) {
        const Point top = summits[i];
        draw_spike(d, top.x, top.y, 58, 24, SNOW);
        DRAW_POLYGON(d, 0x88b0ff, top, {top.x + 24, 58}, {top.x - 4, 58});
    }
    draw_band(d, 56, 8, SNOW);
}

static void wreck(Drawing *d)
{
    draw_band(d, MIDDLE, MIDDLE, 0x3880f8);
    for (int x = 62; x < 140; x += 34) {
        draw_line(d, (Point){x, 40}, (Point){x + 6, 2}, 3, WOOD);
        DRAW_POLYGON(d, 0xffd898, {x - 7, 6}, {x + 17, 9}, {x + 17, 28}, {x + 6, 23}, {x - 11, 26});
    }
    DRAW_POLYGON(d, 0xd04830, {26, 26}, {50, 28}, {52, 35}, {144, 38}, {178, 32}, {150, 60},
                 {36, 60});
    for (int x = 52; x < 150; x += 22)
        draw_disc(d, x, 43 + x / 50, 4, LAMPLIGHT);
    for (int x = 12; x < WIDE_WIDTH; x += 24)
        draw_spike(d, x, 48 + x % 7, SIDE, 20, SNOW);
}

static void whale(Drawing *d)
{
    const Rgb hide = 0x203878;
    crag(d, 0x88e0ff);
    draw_oval(d, 64, 39, 48, 18, hide);
    DRAW_POLYGON(d, hide, {84, 23}, {130, 36}, {156, 30}, {140, 46}, {84, 55});
    DRAW_POLYGON(d, hide, {148, 36}, {154, 16}, {164, 30}, {182, 38});
    draw_bowl(d, 58, 46, 36, 10, 0xd8ecff);
    DRAW_POLYGON(d, hide, {68, 44}, {86, 44}, {92, 62});
    draw_disc(d, 42, 38, 3, SNOW);
}

static void mammoth(Drawing *d)
{
    const Rgb fur = 0xa85830;
    crag(d, 0x88e0ff);
    draw_oval(d, 104, 36, 32, 18, fur);
    draw_box(d, 82, 40, 14, 22, fur);
    draw_box(d, 118, 40, 14, 22, fur);
    draw_disc(d, 74, 28, 14, fur);
    draw_line(d, (Point){64, 30}, (Point){60, 56}, 8, fur);
    draw_oval(d, 84, 30, 6, 10, shade(25));
    draw_line(d, (Point){70, 40}, (Point){52, 46}, 4, WHITE);
    draw_line(d, (Point){52, 46}, (Point){42, 34}, 4, WHITE);
    draw_disc(d, 69, 26, 2, WHITE);
}

static void fir(Drawing *d)
{
    draw_box(d, 29, 52, 6, 12, DARK_WOOD);
    for (int i = 2; i >= 0; i--) {
        draw_spike(d, MIDDLE, 12 * i, 24 + 16 * i, 12 + 5 * i, 0x189068);
        draw_box(d, MIDDLE, 22 + 16 * i, 24, 2, shade(25));
    }
    draw_spike(d, MIDDLE, 0, 14, 7, SNOW);
}

static void snowman(Drawing *d)
{
    part_ball(d, MIDDLE, 50, 14, WHITE);
    part_ball(d, MIDDLE, 28, 10, WHITE);
    draw_line(d, (Point){24, 37}, (Point){40, 37}, 5, RED);
    draw_box(d, 36, 37, 5, 12, RED);
    draw_box(d, 21, 18, 22, 3, IRON);
    draw_box(d, 25, 8, 14, 10, IRON);
    draw_disc(d, 28, 26, 2, IRON);
    draw_disc(d, 36, 26, 2, IRON);
    DRAW_POLYGON(d, 0xff8420, {31, 28}, {42, 31}, {31, 33});
}

static void penguin(Drawing *d)
{
    const Rgb coat = 0x202848;
    draw_oval(d, MIDDLE, 49, 10, 14, coat);
    draw_disc(d, MIDDLE, 35, 7, coat);
    draw_line(d, (Point){24, 43}, (Point){19, 53}, 4, coat);
    draw_oval(d, MIDDLE, 52, 7, 11, WHITE);
    draw_disc(d, 29, 34, 2, SNOW);
    draw_spike(d, MIDDLE, 41, 36, 3, 0xff9020);
    draw_oval(d, 27, 62, 4, 2, 0xff9020);
    draw_mirror(d);
}

static void marker(Drawing *d)
{
    part_flag(d, 0xff4828);
}

static void tent(Drawing *d)
{
    draw_spike(d, MIDDLE, 22, SIDE, 30, 0xff8420);
    draw_box(d, MIDDLE, 22, 30, 42, shade(18));
    draw_spike(d, MIDDLE, 36, SIDE, 10, LAMPLIGHT);
}

static void igloo(Drawing *d)
{
    draw_dome(d, MIDDLE, SIDE, 31, 36, 0x78b8f8);
    draw_dome(d, 30, SIDE, 27, 34, WHITE);
    for (int y = 38; y < SIDE; y += 9)
        draw_band(d, y, 2, translucent(ICE, 60));
    draw_arch(d, MIDDLE, 42, SIDE, 12, 0x78b8f8);
    draw_arch(d, MIDDLE, 46, SIDE, 8, 0xffa828);
}

static void reindeer(Drawing *d)
{
    for (int x = 14; x < 44; x += 8)
        draw_box(d, x, 46, 3, 18, DARK_WOOD);
    draw_oval(d, 27, 42, 17, 9, WOOD);
    draw_line(d, (Point){39, 40}, (Point){45, 26}, 8, WOOD);
    draw_oval(d, 49, 25, 8, 5, WOOD);
    draw_box(d, 21, 33, 12, 12, RED);
    draw_line(d, (Point){44, 20}, (Point){34, 7}, 3, LAMPLIGHT);
    draw_line(d, (Point){40, 14}, (Point){43, 5}, 3, LAMPLIGHT);
    draw_line(d, (Point){46, 20}, (Point){53, 9}, 3, LAMPLIGHT);
}

static void walrus(Drawing *d)
{
    const Rgb hide = 0xc07058;
    DRAW_POLYGON(d, hide, {2, 50}, {14, 58}, {14, 64}, {4, 64});
    draw_dome(d, MIDDLE, SIDE, 24, 22, hide);
    part_ball(d, 42, 39, 12, hide);
    for (int x = 37; x < 50; x += 10) {
        draw_spike(d, x, 60, 44, 3, WHITE);
        draw_disc(d, x, 42, 5, 0xf0b890);
        draw_disc(d, x, 34, 2, IRON);
    }
}

static void geyser(Drawing *d)
{
    draw_taper(d, MIDDLE, 16, 56, 8, 3, 0x60f0f0);
    part_ball(d, 20, 18 - 2 * d->frame, 9 + d->frame, WHITE);
    part_ball(d, 44, 17 + 2 * d->frame, 10 - d->frame, WHITE);
    part_ball(d, MIDDLE, 12, 12, WHITE);
    draw_taper(d, MIDDLE, 53, SIDE, 9, 22, 0xf09040);
}

const Artwork ICE_ART[] = {
    {"ice/wall", wall, FORMAT_SQUARE},         {"ice/side", violet_wall, FORMAT_SQUARE},
    {"ice/wall2", snowflake, FORMAT_SQUARE},   {"ice/floor", snowfield, FORMAT_SQUARE},
    {"ice/prop", crystal, FORMAT_SQUARE},      {"ice/amethyst", amethyst, FORMAT_SQUARE},
    {"ice/emerald", emerald, FORMAT_SQUARE},   {"ice/cabin", cabin, FORMAT_SQUARE},
    {"ice/aurora", aurora, FORMAT_WIDE},       {"ice/whale", whale, FORMAT_WIDE},
    {"ice/mammoth", mammoth, FORMAT_WIDE},     {"ice/fir", fir, FORMAT_SQUARE},
    {"ice/snowman", snowman, FORMAT_SQUARE},   {"ice/penguin", penguin, FORMAT_SQUARE},
    {"ice/marker", marker, FORMAT_SQUARE},     {"ice/tent", tent, FORMAT_SQUARE},
    {"ice/sapphire", sapphire, FORMAT_SQUARE}, {"ice/quartz", quartz, FORMAT_SQUARE},
    {"ice/wreck", wreck, FORMAT_WIDE},         {"ice/igloo", igloo, FORMAT_SQUARE},
    {"ice/reindeer", reindeer, FORMAT_SQUARE}, {"ice/walrus", walrus, FORMAT_SQUARE},
    {"ice/geyser", geyser, FORMAT_ANIMATED},   {0},
};
