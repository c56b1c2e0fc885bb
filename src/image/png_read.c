/* A PNG file to pixels. */
#include "config.h"

#include "image/png_read.h"

#include <png.h>

static void on_error(png_structp png, png_const_charp message)
{
    buffer_printf(png_get_error_ptr(png), "it is a damaged PNG (%s)", message);
    png_longjmp(png, 1);
}

/* Without this, libpng would print its warnings. */
static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    if (fread(bytes, 1, count, png_get_io_ptr(png)) != count)
        png_error(png, "it is cut short");
}

static void read_row(png_structp png, Downscaler *downscaler, int x, int y, int step)
{
    const png_byte *sample = (png_byte *)downscaler->line;
    png_read_row(png, (png_byte *)downscaler->line, NULL);
    for (int i = 0; x + i * step < downscaler->width; i++, sample += sizeof(Rgba))
        downscaler->line[i] = rgba_make(rgb_make(sample[0], sample[1], sample[2]), sample[3]);
    downscaler_add(downscaler, x, y, step, downscaler->line);
}

/* Each pass is a sparse image of its own. One that would have no columns is not in the file. */
static void read_passes(png_structp png, Downscaler *downscaler)
{
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        const int x = PNG_PASS_START_COL(pass);
        if (x >= downscaler->width)
            continue;
        for (int y = PNG_PASS_START_ROW(pass); y < downscaler->height;
             y += PNG_PASS_ROW_OFFSET(pass))
            read_row(png, downscaler, x, y, PNG_PASS_COL_OFFSET(pass));
    }
}

static bool read_image(png_structp png, png_infop info, Downscaler *downscaler, Buffer *why)
{
    if (setjmp(png_jmpbuf(png)))
        return false;

    /* The downscaler enforces the limit, which is on the area. */
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skip gamma, profiles and text: other cub3Ds show the samples as they are. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (!downscaler_start(downscaler, png_get_image_width(png, info),
                          png_get_image_height(png, info), why))
        return false;

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_ADAM7) {
        read_passes(png, downscaler);
    } else {
        for (int y = 0; y < downscaler->height; y++)
            read_row(png, downscaler, 0, y, 1);
    }
    return true;
}

bool png_decode(FILE *file, Downscaler *downscaler, Buffer *why)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, why, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, file, read_bytes);
    if (!info)
        buffer_append_text(why, "out of memory");
    const bool decoded = info && read_image(png, info, downscaler, why);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}
