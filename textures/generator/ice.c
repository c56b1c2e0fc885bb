/* A glacier in the polar night: blue ice under snow, with warm things left in it. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    SNOW = 0xc0e8ff,
    ICE = 0x50c0ff,
    AMETHYST = 0xb078ff,
};

static void facets(Sheet *s, Rgb color)
{
    draw_fill(s, color);
    for (int x = 0; x < MURAL_WIDTH; x += SIDE) {
        DRAW_POLYGON(s, glaze(SNOW, 24), {x + 6, 0}, {x + 34, 0}, {x + 22, 38}, {x + 10, 64});
        DRAW_POLYGON(s, glaze(0x2040e0, 20), {x + 22, 38}, {x + 52, 22}, {x + 60, 64},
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

static void violet_wall(Sheet *s)
{
    facets(s, AMETHYST);
    snow_cap(s);
}

static void peaks(Sheet *s)
{
    for (int x = 0; x < MURAL_WIDTH; x += SIDE) {
        DRAW_POLYGON(s, SNOW, {x, 0}, {x + 64, 0}, {x + 64, 13}, {x + 56, 19}, {x + 48, 13},
                     {x + 36, 14}, {x + 30, 22}, {x + 22, 17}, {x + 10, 18}, {x, 13});
        motif_notch(s, x + 18, 14, 18);
        motif_notch(s, x + 50, 9, 14);
    }
}

static void crag(Sheet *s, Rgb color)
{
    facets(s, color);
    peaks(s);
}

static void sapphire(Sheet *s)
{
    crag(s, ICE);
}

static void snowflake(Sheet *s)
{
    const Point center = {MIDDLE, 42};
    crag(s, 0x3880f8);
    motif_spokes(s, center, 6, 16, 4, SNOW);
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
    crag(s, AMETHYST);
}

static void emerald(Sheet *s)
{
    crag(s, 0x30e8b8);
}

static void quartz(Sheet *s)
{
    crag(s, 0xff90d0);
}

static void cabin(Sheet *s)
{
    for (int y = 0; y < SIDE; y += 8)
        draw_band(s, y, 8, y % 16 ? 0xe85838 : 0xd04830);
    motif_halo(s, MIDDLE, 40, 26, GOLD);
    draw_box(s, 18, 28, 28, 24, DARK_WOOD);
    draw_box(s, 21, 31, 10, 18, LAMPLIGHT);
    draw_box(s, 33, 31, 10, 18, LAMPLIGHT);
    motif_gable(s, 18, 9, SNOW);
}

static void aurora(Sheet *s)
{
    static const Rgb veils[] = {0x70ffb8, 0x30d8b8, 0x4898d8, 0x7058c8};
    static const Point summits[] = {{24, 30}, {66, 36}, {104, 28}, {138, 38}, {168, 32}};
    for (int x = 0; x < MURAL_WIDTH; x++) {
        const Vec wave = angle_direction(angle_wrap(x * ANGLE_FULL / 96));
        const int hem = 21 + fixed_floor(wave.y * 5);
        for (int i = 0; i < COUNT_OF(veils); i++)
            draw_box(s, x, hem - 4 * (i + 1), 1, 4, veils[i]);
    }
    draw_band(s, MIDDLE, MIDDLE, 0x3860c8);
    for (int i = 0; i < COUNT_OF(summits); i++) {
        const Point top = summits[i];
        draw_spike(s, top.x, top.y, 58, 24, SNOW);
        DRAW_POLYGON(s, 0x88b0ff, top, {top.x + 24, 58}, {top.x - 4, 58});
    }
    draw_band(s, 56, 8, SNOW);
}

static void wreck(Sheet *s)
{
    draw_band(s, MIDDLE, MIDDLE, 0x3880f8);
    for (int x = 62; x < 140; x += 34) {
        draw_line(s, (Point){x, 40}, (Point){x + 6, 2}, 3, WOOD);
        DRAW_POLYGON(s, 0xffd898, {x - 7, 6}, {x + 17, 9}, {x + 17, 28}, {x + 6, 23}, {x - 11, 26});
    }
    DRAW_POLYGON(s, 0xd04830, {26, 26}, {50, 28}, {52, 35}, {144, 38}, {178, 32}, {150, 60},
                 {36, 60});
    for (int x = 52; x < 150; x += 22)
        draw_disc(s, x, 43 + x / 50, 4, LAMPLIGHT);
    for (int x = 12; x < MURAL_WIDTH; x += 24)
        draw_spike(s, x, 48 + x % 7, SIDE, 20, SNOW);
}

static void whale(Sheet *s)
{
    const Rgb hide = 0x203878;
    crag(s, 0x88e0ff);
    draw_oval(s, 64, 39, 48, 18, hide);
    DRAW_POLYGON(s, hide, {84, 23}, {130, 36}, {156, 30}, {140, 46}, {84, 55});
    DRAW_POLYGON(s, hide, {148, 36}, {154, 16}, {164, 30}, {182, 38});
    draw_bowl(s, 58, 46, 36, 10, 0xd8ecff);
    DRAW_POLYGON(s, hide, {68, 44}, {86, 44}, {92, 62});
    draw_disc(s, 42, 38, 3, SNOW);
}

static void mammoth(Sheet *s)
{
    const Rgb fur = 0xa85830;
    crag(s, 0x88e0ff);
    draw_oval(s, 104, 36, 32, 18, fur);
    draw_box(s, 82, 40, 14, 22, fur);
    draw_box(s, 118, 40, 14, 22, fur);
    draw_disc(s, 74, 28, 14, fur);
    draw_line(s, (Point){64, 30}, (Point){60, 56}, 8, fur);
    draw_oval(s, 84, 30, 6, 10, shade(25));
    draw_line(s, (Point){70, 40}, (Point){52, 46}, 4, WHITE);
    draw_line(s, (Point){52, 46}, (Point){42, 34}, 4, WHITE);
    draw_disc(s, 69, 26, 2, WHITE);
}

static void fir(Sheet *s)
{
    draw_box(s, 29, 52, 6, 12, DARK_WOOD);
    for (int i = 2; i >= 0; i--) {
        draw_spike(s, MIDDLE, 12 * i, 24 + 16 * i, 12 + 5 * i, 0x189068);
        draw_box(s, MIDDLE, 22 + 16 * i, 24, 2, shade(25));
    }
    draw_spike(s, MIDDLE, 0, 14, 7, SNOW);
}

static void snowman(Sheet *s)
{
    motif_ball(s, MIDDLE, 50, 14, WHITE);
    motif_ball(s, MIDDLE, 28, 10, WHITE);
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
    draw_oval(s, MIDDLE, 52, 7, 11, WHITE);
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

static void igloo(Sheet *s)
{
    draw_dome(s, MIDDLE, SIDE, 31, 36, 0x78b8f8);
    draw_dome(s, 30, SIDE, 27, 34, WHITE);
    for (int y = 38; y < SIDE; y += 9)
        draw_band(s, y, 2, glaze(ICE, 60));
    draw_arch(s, MIDDLE, 42, SIDE, 12, 0x78b8f8);
    draw_arch(s, MIDDLE, 46, SIDE, 8, 0xffa828);
}

static void reindeer(Sheet *s)
{
    for (int x = 14; x < 44; x += 8)
        draw_box(s, x, 46, 3, 18, DARK_WOOD);
    draw_oval(s, 27, 42, 17, 9, WOOD);
    draw_line(s, (Point){39, 40}, (Point){45, 26}, 8, WOOD);
    draw_oval(s, 49, 25, 8, 5, WOOD);
    draw_box(s, 21, 33, 12, 12, RED);
    draw_line(s, (Point){44, 20}, (Point){34, 7}, 3, LAMPLIGHT);
    draw_line(s, (Point){40, 14}, (Point){43, 5}, 3, LAMPLIGHT);
    draw_line(s, (Point){46, 20}, (Point){53, 9}, 3, LAMPLIGHT);
}

static void walrus(Sheet *s)
{
    const Rgb hide = 0xc07058;
    DRAW_POLYGON(s, hide, {2, 50}, {14, 58}, {14, 64}, {4, 64});
    draw_dome(s, MIDDLE, SIDE, 24, 22, hide);
    motif_ball(s, 42, 39, 12, hide);
    for (int x = 37; x < 50; x += 10) {
        draw_spike(s, x, 60, 44, 3, WHITE);
        draw_disc(s, x, 42, 5, 0xf0b890);
        draw_disc(s, x, 34, 2, IRON);
    }
}

static void geyser(Sheet *s)
{
    draw_taper(s, MIDDLE, 16, 56, 8, 3, 0x60f0f0);
    motif_ball(s, 20, 18 - 2 * s->frame, 9 + s->frame, WHITE);
    motif_ball(s, 44, 17 + 2 * s->frame, 10 - s->frame, WHITE);
    motif_ball(s, MIDDLE, 12, 12, WHITE);
    draw_taper(s, MIDDLE, 53, SIDE, 9, 22, 0xf09040);
}

const Artwork ICE_ART[] = {
    {"ice/wall", wall, FORMAT_CELL},         {"ice/side", violet_wall, FORMAT_CELL},
    {"ice/wall2", snowflake, FORMAT_CELL},   {"ice/floor", snowfield, FORMAT_CELL},
    {"ice/prop", crystal, FORMAT_CELL},      {"ice/amethyst", amethyst, FORMAT_CELL},
    {"ice/emerald", emerald, FORMAT_CELL},   {"ice/cabin", cabin, FORMAT_CELL},
    {"ice/aurora", aurora, FORMAT_MURAL},    {"ice/whale", whale, FORMAT_MURAL},
    {"ice/mammoth", mammoth, FORMAT_MURAL},  {"ice/fir", fir, FORMAT_CELL},
    {"ice/snowman", snowman, FORMAT_CELL},   {"ice/penguin", penguin, FORMAT_CELL},
    {"ice/marker", marker, FORMAT_CELL},     {"ice/tent", tent, FORMAT_CELL},
    {"ice/sapphire", sapphire, FORMAT_CELL}, {"ice/quartz", quartz, FORMAT_CELL},
    {"ice/wreck", wreck, FORMAT_MURAL},      {"ice/igloo", igloo, FORMAT_CELL},
    {"ice/reindeer", reindeer, FORMAT_CELL}, {"ice/walrus", walrus, FORMAT_CELL},
    {"ice/geyser", geyser, FORMAT_MOVING},   {0},
};
