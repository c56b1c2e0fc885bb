/* The surface that pictures are drawn on, finer than the result so that curves come out smooth. */
#include "config.h"

#include "sheet.h"

bool sheet_init(Sheet *sheet, int panel)
{
    *sheet = (Sheet){.left = panel * SHEET_SAMPLES};
    return image_resize(&sheet->samples, SHEET_SAMPLES, SHEET_SAMPLES);
}

void sheet_free(Sheet *sheet)
{
    image_free(&sheet->samples);
}

void sheet_dab(Sheet *sheet, int x, int y, Paint paint)
{
    x -= sheet->left;
    if (x < 0 || x >= SHEET_SAMPLES || y < 0 || y >= SHEET_SAMPLES)
        return;
    Rgba *sample = &image_row(&sheet->samples, y)[x];
    const int lets_through = rgba_alpha(paint);
    if (paint == ERASER)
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

bool sheet_reduce(const Sheet *sheet, int side, Image *image)
{
    if (!image_resize(image, side, side))
        return false;
    const int span = SHEET_SAMPLES / side;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            image_row(image, y)[x] = average(&sheet->samples, x * span, y * span, span);
    return true;
}
