/* A rectangle of pixels, and writing one as a PNG file. */
#include "config.h"

#include "cub3d/image/image.h"

#include <assert.h>
#include <png.h>
#include <stdlib.h>

bool image_resize(Image *image, int width, int height)
{
    if (width < 1 || height < 1 || width > IMAGE_MAX_PIXELS / height)
        return false;
    Rgba *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels)
        return false;
    free(image->pixels);
    *image = (Image){width, height, pixels};
    return true;
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

static bool is_opaque(const Rgba *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (rgba_alpha(pixels[i]) != 255)
            return false;
    }
    return true;
}

static void unpack(const Rgba *pixels, size_t count, bool with_alpha, png_byte *samples)
{
    for (size_t i = 0; i < count; i++) {
        *samples++ = (png_byte)rgb_red(pixels[i]);
        *samples++ = (png_byte)rgb_green(pixels[i]);
        *samples++ = (png_byte)rgb_blue(pixels[i]);
        if (with_alpha)
            *samples++ = (png_byte)rgba_alpha(pixels[i]);
    }
}

bool png_encode(const Image *image, Buffer *out)
{
    const size_t count = (size_t)image->width * (size_t)image->height;
    const bool with_alpha = !is_opaque(image->pixels, count);
    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)image->width,
        .height = (png_uint_32)image->height,
        .format = with_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
    };

    const size_t raw_size = count * (with_alpha ? 4 : 3);
    assert(raw_size > 0);
    /* Twice the raw size, and a header, is more than any image deflates to. */
    png_alloc_size_t size = 2 * raw_size + 1024;
    char *room = buffer_reserve(out, size);
    png_byte *samples = malloc(raw_size);
    bool written = room && samples;
    if (written) {
        unpack(image->pixels, count, with_alpha, samples);
        written = png_image_write_to_memory(&png, room, &size, 0, samples, 0, NULL);
    }
    if (room)
        buffer_commit(out, written ? size : 0);
    free(samples);
    return written;
}
