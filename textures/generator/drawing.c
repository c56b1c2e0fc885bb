/* The surface that pictures are drawn on, finer than the result so that curves come out smooth. */
#include "config.h"

#include "drawing.h"

bool drawing_init(Drawing *drawing, int panel)
{
    *drawing = (Drawing){.left = panel * DRAWING_SAMPLES};
    return image_resize(&drawing->samples, DRAWING_SAMPLES, DRAWING_SAMPLES);
}

void drawing_free(Drawing *drawing)
{
    image_free(&drawing->samples);
}

void drawing_paint_sample(Drawing *drawing, int x, int y, Paint paint)
{
    x -= drawing->left;
    if (x < 0 || x >= DRAWING_SAMPLES || y < 0 || y >= DRAWING_SAMPLES)
        return;
    Rgba *sample = &image_row(&drawing->samples, y)[x];
    const int lets_through = rgba_alpha(paint);
    if (paint == TRANSPARENT)
        *sample = 0;
    else if (lets_through == 0 || *sample != 0)
        *sample = RGBA_OPAQUE | rgb_mix(paint, *sample, lets_through);
}

static Rgba average(const Image *samples, int left, int top, int span)
{
    int red = 0;
    int green = 0;
    int blue = 0;
    int painted = 0;
    for (int y = top; y < top + span; y++) {
        for (int x = left; x < left + span; x++) {
            const Rgba sample = image_row(samples, y)[x];
            red += rgb_red(sample);
            green += rgb_green(sample);
            blue += rgb_blue(sample);
            painted += sample != 0;
        }
    }
    if (painted == 0)
        return 0;
    return rgba_make(rgb_make(red / painted, green / painted, blue / painted),
                     255 * painted / (span * span));
}

bool drawing_reduce(const Drawing *drawing, int side, Image *image)
{
    if (!image_resize(image, side, side))
        return false;
    const int span = DRAWING_SAMPLES / side;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            image_row(image, y)[x] = average(&drawing->samples, x * span, y * span, span);
    return true;
}
