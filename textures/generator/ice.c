/* A glacier in the polar night: blue ice under snow, with warm things left in it. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    SNOW = 0xf4faff,
    ICE = 0x58b8f0,
};

static void facets(Sheet *s, Rgb color)
{
    draw_fill(s, color);
    for (int x = 0; x < 3 * SIDE; x += SIDE) {
        DRAW_POLYGON(s, glaze(SNOW, 24), {x + 6, 0}, {x + 34, 0}, {x + 22, 38}, {x + 10, 64});
        DRAW_POLYGON(s, glaze(0x1840b0, 22), {x + 22, 38}, {x + 52, 22}, {x + 60, 64},
                     {x + 10, 64});
    }
}

static void snow_cap(Sheet *s)
{
    draw_band(s, 0, 8, SNOW);
    for (int x = 0; x < 3 * SIDE; x += SIDE) {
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
    draw_fill(s, 0xdce8fc);
    draw_oval(s, 22, 20, 20, 12, 0xd0def8);
    draw_oval(s, 46, 50, 16, 9, 0xe6f0ff);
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

const Artwork ICE_ART[] = {
    {"ice/wall", wall, FORMAT_CELL},
    {"ice/wall2", snowflake, FORMAT_CELL},
    {"ice/floor", snowfield, FORMAT_CELL},
    {"ice/prop", crystal, FORMAT_CELL},
    {0},
};
