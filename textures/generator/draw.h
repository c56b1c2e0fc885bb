/* Plain shapes. All is in whole units, y downwards, so every platform draws the same pixels. */
#ifndef TEXTURES_GENERATOR_DRAW_H
#define TEXTURES_GENERATOR_DRAW_H

#include "cub3d/base/fixed.h"
#include "cub3d/base/numbers.h"
#include "drawing.h"

/* These take a top left corner. A band runs the whole width of the picture. */
void draw_box(Drawing *drawing, int x, int y, int width, int height, Paint paint);
void draw_band(Drawing *drawing, int y, int height, Paint paint);
void draw_fill(Drawing *drawing, Paint paint);

/* A band that runs from one colour at its top to another at its bottom. */
void draw_gradient(Drawing *drawing, int y, int height, Rgb from, Rgb to);

/* These take a centre and radii. A dome is the upper half of an oval, and a bowl the lower. */
void draw_oval(Drawing *drawing, int x, int y, int across, int down, Paint paint);
void draw_dome(Drawing *drawing, int x, int y, int across, int down, Paint paint);
void draw_bowl(Drawing *drawing, int x, int y, int across, int down, Paint paint);
void draw_disc(Drawing *drawing, int x, int y, int radius, Paint paint);
void draw_diamond(Drawing *drawing, int x, int y, int across, int down, Paint paint);

/* These are symmetric about x, and reach `across` to each side of it. */
void draw_arch(Drawing *drawing, int x, int top, int bottom, int across, Paint paint);
void draw_spike(Drawing *drawing, int x, int tip, int base, int across, Paint paint);
void draw_taper(Drawing *drawing, int x, int top, int bottom, int across_top, int across_bottom,
                Paint paint);

/* A stroke with round ends. */
void draw_line(Drawing *drawing, Point from, Point to, int width, Paint paint);

void draw_polygon(Drawing *drawing, const Point *corners, int count, Paint paint);

#define DRAW_POLYGON(drawing, paint, ...)                                                          \
    draw_polygon(drawing, (const Point[]){__VA_ARGS__}, COUNT_OF(((const Point[]){__VA_ARGS__})),  \
                 paint)

/* Strokes from each point to the next. */
void draw_path(Drawing *drawing, const Point *points, int count, int width, Paint paint);

#define DRAW_PATH(drawing, width, paint, ...)                                                      \
    draw_path(drawing, (const Point[]){__VA_ARGS__}, COUNT_OF(((const Point[]){__VA_ARGS__})),     \
              width, paint)

/* Its first ray points up. `outer` is the radius of the tips, and `inner` of the notches. */
void draw_star(Drawing *drawing, Point center, int rays, int outer, int inner, Paint paint);

/* Surrounds all that is drawn with a rim. */
void draw_outline(Drawing *drawing, int width, Rgb color);

/* Exchanges left and right. */
void draw_flip(Drawing *drawing);

/* Replaces the right half of the drawing with a reflection of the left. */
void draw_mirror(Drawing *drawing);

#endif
