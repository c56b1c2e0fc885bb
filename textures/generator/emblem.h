/* What the relics and the icons share. Each is a bold shape, to be known at a few pixels. */
#ifndef TEXTURES_GENERATOR_EMBLEM_H
#define TEXTURES_GENERATOR_EMBLEM_H

#include "figure.h"

enum {
    STEEL = 0xc8d4e4,
    ICE = 0x98dcff,
    ORANGE = 0xff9020,
};

static inline void emblem_flame(Drawing *d, int x, int y, int radius)
{
    draw_spike(d, x, y - 2 * radius, y - radius / 3, radius - 1, ORANGE);
    draw_disc(d, x, y, radius, ORANGE);
    draw_disc(d, x, y + radius / 4, radius / 2, 0xfff0a0);
}

static inline void emblem_heart(Drawing *d, Rgb color)
{
    draw_disc(d, 19, 22, 15, color);
    draw_disc(d, 45, 22, 15, color);
    DRAW_POLYGON(d, color, {7, 31}, {32, 20}, {57, 31}, {32, 60});
}

#endif
