/* Things that several themes draw, in their own colours. Light falls from the upper left. */
#ifndef TEXTURES_GENERATOR_PARTS_H
#define TEXTURES_GENERATOR_PARTS_H

#include "draw.h"

enum {
    MIDDLE = SIDE / 2, /* on a wall, also the height of the eye and so of the horizon */

    WHITE = 0xfffaf0,
    GOLD = 0xffc832,
    DARK_GOLD = 0xd08a1c,
    RED = 0xdc3838,
    WOOD = 0xb06e38,
    DARK_WOOD = 0x6e4024,
    IRON = 0x3c4058,
    LAMPLIGHT = 0xffe890,
};

/* Covers the drawing with blocks in a running bond. Their width divides SIDE, so that they tile. */
void part_masonry(Drawing *drawing, int width, int height, Rgb color);

/* Covers the drawing with four flagstones of two colours. */
void part_checker(Drawing *drawing, Rgb first, Rgb second);

/* Cuts a V from the top edge, to make a skyline. */
void part_notch(Drawing *drawing, int x, int depth, int across);

/* Ends a wall in a pointed roof, whose eaves lie `pitch` below the top. */
void part_gable(Drawing *drawing, int pitch, int thickness, Rgb roof);

/* A box that stands out from its ground. */
void part_slab(Drawing *drawing, int x, int y, int width, int height, Rgb color);

/* An upright cylinder about x. */
void part_post(Drawing *drawing, int x, int top, int bottom, int across, Rgb color);

void part_ball(Drawing *drawing, int x, int y, int radius, Rgb color);
void part_flame(Drawing *drawing, int x, int base, int radius);

/* Spokes of a given width around a centre. */
void part_spokes(Drawing *drawing, Point center, int count, int length, int width, Paint paint);

/* Steps of light around a lamp on a wall. */
void part_halo(Drawing *drawing, int x, int y, int radius, Rgb color);

/* Three puffs on a flat base; `size` is half the width. */
void part_cloud(Drawing *drawing, int x, int base, int size, Paint paint);

/* The crown of a tree on its trunk, as a whole sprite. */
void part_tree(Drawing *drawing, Rgb leaves);

/* A pennant on its pole, as a whole sprite. */
void part_flag(Drawing *drawing, Rgb cloth);

/* The tell of a secret wall: a crack with light behind it. */
void part_crack(Drawing *drawing);

#endif
