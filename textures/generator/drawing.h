/* The surface that pictures are drawn on, finer than the result so that curves come out smooth. */
#ifndef TEXTURES_GENERATOR_DRAWING_H
#define TEXTURES_GENERATOR_DRAWING_H

#include "cub3d/image/image.h"

enum {
    SIDE = 64, /* of a map cell, in the units that shapes are given in */
    WIDE_PANELS = 3,
    SKY_PANELS = 16,
    SKY_WIDTH = SKY_PANELS * SIDE,
    FRAMES = 3,
    WIDE_WIDTH = WIDE_PANELS * SIDE,
    SAMPLES_PER_UNIT = 4,
    DRAWING_SAMPLES = SIDE * SAMPLES_PER_UNIT,
};

/* An Rgb, with how much it lets through in the top byte. */
typedef uint32_t Paint;

/* Removes what is there, to cut a hole in a sprite or a skyline in a wall. */
#define TRANSPARENT UINT32_C(0xff000000)

/* The columns of a creature sheet. Right and left are the viewer's. */
typedef enum {
    VIEW_FRONT,
    VIEW_RIGHT,
    VIEW_BACK,
    VIEW_LEFT,
    VIEW_COUNT,
} View;

/* The rows of a creature sheet. */
typedef enum {
    STANCE_STAND,
    STANCE_STEP,
    STANCE_WIND_UP,
    STANCE_RECOVER,
    STANCE_COUNT,
} Stance;

/* One cell's worth of a picture that may be several cells wide. */
typedef struct {
    Image samples; /* each is opaque or 0 */
    int left;      /* where in the picture the drawing begins, in samples */
    int frame;     /* of an animation, from 0 */
    View view;     /* of a creature */
    Stance stance;
} Drawing;

/* `percent` is its strength, from 1 to 100. It tints what is drawn and leaves holes as they are. */
static inline Paint translucent(Rgb color, int percent)
{
    return (Paint)(255 - percent * 255 / 100) << 24 | color;
}

/* Shadows are cool and lights warm, which keeps shaded colours from going grey. */
static inline Paint shade(int percent)
{
    return translucent(0x1c1440, percent);
}

static inline Paint shine(int percent)
{
    return translucent(0xfffbe8, percent);
}

/* An empty drawing for the cell numbered `panel`, from 0. False if out of memory. */
bool drawing_init(Drawing *drawing, int panel);
void drawing_free(Drawing *drawing);

/* Paints one sample of the picture, if it lies on the drawing. */
void drawing_paint_sample(Drawing *drawing, int x, int y, Paint paint);

/* Averages the samples into a square whose side divides DRAWING_SAMPLES. False if out of memory. */
bool drawing_reduce(const Drawing *drawing, int side, Image *image);

#endif
