/* A glacier in the polar night: blue ice under snow, with warm things left in it. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    SNOW = 0xe0f2ff,
    ICE = 0x58b8f0,
    NIGHT = 0x141c48,
};

static void facets(Sheet *s, Rgb color)
{
    draw_fill(s, color);
    for (int x = 0; x < MURAL_WIDTH; x += SIDE) {
        DRAW_POLYGON(s, glaze(SNOW, 24), {x + 6, 0}, {x + 34, 0}, {x + 22, 38}, {x + 10, 64});
        DRAW_POLYGON(s, glaze(0x1840b0, 22), {x + 22, 38}, {x + 52, 22}, {x + 60, 64},
                     {x + 10, 64});
    }
}

static void snow_cap(Sheet *s)
{
    draw_band(s, 0, 8, SNOW);
    for (int x = 0; x < MURAL_WIDTH; x += SIDE) {
        draw_bowl(s, x + 16, 8, 16, 4, SNOW);
        draw_spike(s, x + 40, 24, 8, 5, SNOW);
        draw_spike(s, x + 54, 17, 8, 5, SNOW);
    }
}

static void wall(Sheet *s)
{
    facets(s, ICE);
    snow_cap(s);
}

static void snowflake(Sheet *s)
{
    const Point center = {MIDDLE, 38};
    facets(s, 0x3878e0);
    snow_cap(s);
    motif_spokes(s, center, 6, 18, 4, SNOW);
    motif_spokes(s, center, 6, 8, 8, SNOW);
    draw_disc(s, center.x, center.y, 4, ICE);
}

static void snowfield(Sheet *s)
{
    draw_fill(s, 0xc8dcfc);
    draw_oval(s, MIDDLE, MIDDLE, 28, 20, 0xd8e8ff);
}

static void shard(Sheet *s, int x, int top, int across, Rgb color)
{
    const int shoulder = top + 2 * across;
    DRAW_POLYGON(s, color, {x, top}, {x + across, shoulder}, {x + across - 2, SIDE},
                 {x - across + 2, SIDE}, {x - across, shoulder});
    DRAW_POLYGON(s, shine(45), {x, top}, {x, SIDE}, {x - across + 2, SIDE}, {x - across, shoulder});
}

static void crystal(Sheet *s)
{
    shard(s, 19, 36, 7, 0xb038d0);
    shard(s, 45, 30, 7, 0xb038d0);
    shard(s, MIDDLE, 14, 9, 0xe048d8);
}

static void amethyst(Sheet *s)
{
    facets(s, 0x9868e8);
    snow_cap(s);
}

static void emerald(Sheet *s)
{
    facets(s, 0x30d0a8);
    snow_cap(s);
}

static void cabin(Sheet *s)
{
    for (int y = 0; y < SIDE; y += 8)
        draw_band(s, y, 8, y % 16 ? 0xc85038 : 0xb04030);
    motif_halo(s, MIDDLE, 38, 26, LAMPLIGHT);
    draw_box(s, 18, 26, 28, 24, SNOW);
    draw_box(s, 21, 29, 10, 18, GOLD);
    draw_box(s, 33, 29, 10, 18, GOLD);
    snow_cap(s);
}

/* The sky is so dark that it matches the ceiling however the wall is lit. */
static void aurora(Sheet *s)
{
    static const Point peaks[] = {{24, 30}, {66, 36}, {104, 26}, {138, 38}, {170, 32}};
    draw_gradient(s, 0, SIDE, NIGHT, 0x3850a0);
    for (int x = 0; x < MURAL_WIDTH; x++) {
        const Vec wave = angle_direction(angle_wrap(x * ANGLE_FULL / 96));
        const int hem = 24 + fixed_floor(wave.y * 6);
        for (int rise = 0; rise < 18; rise++)
            draw_box(s, x, hem - rise, 1, 1,
                     glaze(rgb_mix(0x50ffb0, 0xd050f0, rise * 14), 95 - 5 * rise));
    }
    for (int i = 0; i < COUNT_OF(peaks); i++) {
        const Point top = peaks[i];
        draw_spike(s, top.x, top.y, 58, 24, SNOW);
        DRAW_POLYGON(s, 0x88a8e8, top, {top.x + 24, 58}, {top.x - 4, 58});
    }
    draw_band(s, 56, 8, SNOW);
}

static void whale(Sheet *s)
{
    const Rgb hide = 0x203878;
    facets(s, 0x88d8f8);
    draw_oval(s, 64, 39, 48, 18, hide);
    DRAW_POLYGON(s, hide, {84, 23}, {130, 36}, {156, 30}, {140, 46}, {84, 55});
    DRAW_POLYGON(s, hide, {148, 36}, {154, 16}, {164, 30}, {182, 38});
    draw_bowl(s, 58, 46, 36, 10, 0xd8ecff);
    DRAW_POLYGON(s, hide, {68, 44}, {86, 44}, {92, 62});
    draw_disc(s, 42, 38, 3, SNOW);
    snow_cap(s);
}

static void mammoth(Sheet *s)
{
    const Rgb fur = 0x885038;
    facets(s, 0x88d8f8);
    draw_oval(s, 104, 36, 32, 18, fur);
    draw_box(s, 82, 40, 14, 22, fur);
    draw_box(s, 118, 40, 14, 22, fur);
    draw_disc(s, 74, 28, 14, fur);
    draw_line(s, (Point){64, 30}, (Point){60, 56}, 8, fur);
    draw_oval(s, 84, 30, 6, 10, shade(25));
    draw_line(s, (Point){70, 40}, (Point){52, 46}, 4, WHITE);
    draw_line(s, (Point){52, 46}, (Point){42, 34}, 4, WHITE);
    draw_disc(s, 69, 26, 2, WHITE);
    snow_cap(s);
}

static void fir(Sheet *s)
{
    draw_box(s, 29, 52, 6, 12, DARK_WOOD);
    for (int i = 2; i >= 0; i--) {
        draw_spike(s, MIDDLE, 12 * i, 24 + 16 * i, 12 + 5 * i, 0x187858);
        draw_box(s, MIDDLE, 22 + 16 * i, 24, 2, shade(25));
    }
    draw_spike(s, MIDDLE, 0, 14, 7, SNOW);
}

static void snowman(Sheet *s)
{
    motif_ball(s, MIDDLE, 50, 14, SNOW);
    motif_ball(s, MIDDLE, 28, 10, SNOW);
    draw_line(s, (Point){24, 37}, (Point){40, 37}, 5, RED);
    draw_box(s, 36, 37, 5, 12, RED);
    draw_box(s, 21, 18, 22, 3, IRON);
    draw_box(s, 25, 8, 14, 10, IRON);
    draw_disc(s, 28, 26, 2, IRON);
    draw_disc(s, 36, 26, 2, IRON);
    DRAW_POLYGON(s, 0xff8420, {31, 28}, {42, 31}, {31, 33});
}

static void penguin(Sheet *s)
{
    const Rgb coat = 0x202848;
    draw_oval(s, MIDDLE, 49, 10, 14, coat);
    draw_disc(s, MIDDLE, 35, 7, coat);
    draw_line(s, (Point){24, 43}, (Point){19, 53}, 4, coat);
    draw_oval(s, MIDDLE, 52, 7, 11, SNOW);
    draw_disc(s, 29, 34, 2, SNOW);
    draw_spike(s, MIDDLE, 41, 36, 3, 0xff9020);
    draw_oval(s, 27, 62, 4, 2, 0xff9020);
    draw_mirror(s);
}

static void marker(Sheet *s)
{
    motif_flag(s, 0xff4828);
}

static void tent(Sheet *s)
{
    draw_spike(s, MIDDLE, 22, SIDE, 30, 0xff8420);
    draw_box(s, MIDDLE, 22, 30, 42, shade(18));
    draw_spike(s, MIDDLE, 36, SIDE, 10, LAMPLIGHT);
}

const Artwork ICE_ART[] = {
    {"ice/wall", wall, FORMAT_CELL},         {"ice/wall2", snowflake, FORMAT_CELL},
    {"ice/floor", snowfield, FORMAT_CELL},   {"ice/prop", crystal, FORMAT_CELL},
    {"ice/amethyst", amethyst, FORMAT_CELL}, {"ice/emerald", emerald, FORMAT_CELL},
    {"ice/cabin", cabin, FORMAT_CELL},       {"ice/aurora", aurora, FORMAT_MURAL},
    {"ice/whale", whale, FORMAT_MURAL},      {"ice/mammoth", mammoth, FORMAT_MURAL},
    {"ice/fir", fir, FORMAT_CELL},           {"ice/snowman", snowman, FORMAT_CELL},
    {"ice/penguin", penguin, FORMAT_CELL},   {"ice/marker", marker, FORMAT_CELL},
    {"ice/tent", tent, FORMAT_CELL},         {0},
};
