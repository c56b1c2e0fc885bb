/* PNG files of every kind, and the formats that are refused. */
#include "config.h"

#include <png.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/image/image.h"
#include "image/decoded.h"
#include "support/suite.h"

typedef struct {
    int type, depth;
} Kind;

static const Kind kinds[] = {
    {PNG_COLOR_TYPE_GRAY, 1},    {PNG_COLOR_TYPE_GRAY, 2},       {PNG_COLOR_TYPE_GRAY, 4},
    {PNG_COLOR_TYPE_GRAY, 8},    {PNG_COLOR_TYPE_GRAY, 16},      {PNG_COLOR_TYPE_PALETTE, 1},
    {PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_PALETTE, 4},    {PNG_COLOR_TYPE_PALETTE, 8},
    {PNG_COLOR_TYPE_RGB, 8},     {PNG_COLOR_TYPE_RGB, 16},       {PNG_COLOR_TYPE_RGBA, 8},
    {PNG_COLOR_TYPE_RGBA, 16},   {PNG_COLOR_TYPE_GRAY_ALPHA, 8}, {PNG_COLOR_TYPE_GRAY_ALPHA, 16},
};

/* Small ones leave some passes of an interlaced file empty. */
static const int sizes[][2] = {{1, 1}, {2, 3}, {16, 16}, {301, 9}};

static const png_color palette[] = {{200, 10, 20}, {30, 40, 250}};
static const png_byte palette_alpha[] = {255, 100};

static void append_bytes(png_structp png, png_bytep bytes, size_t count)
{
    buffer_append(png_get_io_ptr(png), bytes, count);
}

static png_structp start_png(Buffer *out, Kind kind, int width, int height, bool interlaced)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, append_bytes, NULL);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, kind.depth, kind.type,
                 interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    png_set_gAMA(png, info, 1.0);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette, COUNT_OF(palette));
        png_set_tRNS(png, info, palette_alpha, COUNT_OF(palette_alpha), NULL);
    }
    png_write_info(png, info);
    png_destroy_info_struct(png, &info);
    png_set_packing(png);
    return png;
}

/* Appends one random sample, and returns it on a scale of 255. */
static int add_sample(Buffer *samples, Random *random, int top, int depth)
{
    const png_byte sample = (png_byte)random_between(random, 0, top);
    for (int bits = 0; bits < depth; bits += 8)
        buffer_append(samples, &sample, 1);
    return sample * 255 / top;
}

static Rgba add_pixel(Buffer *samples, Random *random, Kind kind)
{
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        const int index = add_sample(samples, random, 1, 8) / 255;
        const png_color color = palette[index];
        return rgba_make(rgb_make(color.red, color.green, color.blue), palette_alpha[index]);
    }
    const int top = (1 << min_int(kind.depth, 8)) - 1;
    const bool has_color = kind.type & PNG_COLOR_MASK_COLOR;
    const int red = add_sample(samples, random, top, kind.depth);
    const int green = has_color ? add_sample(samples, random, top, kind.depth) : red;
    const int blue = has_color ? add_sample(samples, random, top, kind.depth) : red;
    const bool has_alpha = kind.type & PNG_COLOR_MASK_ALPHA;
    return rgba_make(rgb_make(red, green, blue),
                     has_alpha ? add_sample(samples, random, top, kind.depth) : 255);
}

/* Fills the image with random pixels, and writes them as a PNG of this kind. */
static void write_random_png(Buffer *file, Image *image, Kind kind, bool interlaced)
{
    Random random = {(uint64_t)image->width};
    Buffer samples = {0};
    for (int i = 0; i < image->width * image->height; i++)
        image->pixels[i] = add_pixel(&samples, &random, kind);
    png_structp png = start_png(file, kind, image->width, image->height, interlaced);
    const size_t row_size = samples.length / (size_t)image->height;
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (size_t offset = 0; offset < samples.length; offset += row_size)
            png_write_row(png, (png_bytep)samples.data + offset);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, NULL);
    buffer_free(&samples);
}

static void expect_image(const Buffer *file, const Image *image)
{
    Texture *read = decoded_texture((Span){file->data, file->length}, TEXTURE_CUTOUT);
    Texture *expected = texture_create(image, TEXTURE_CUTOUT);
    ck_assert_msg(decoded_are_equal(read, expected), "at %dx%d", image->width, image->height);
    texture_destroy(read);
    texture_destroy(expected);
}

START_TEST(every_kind_gives_its_pixels_and_survives_writing)
{
    Image image = {0};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Buffer file = {0};
        ck_assert(image_resize(&image, sizes[i][0], sizes[i][1]));
        write_random_png(&file, &image, kinds[_i / 2], _i % 2);
        expect_image(&file, &image);
        buffer_clear(&file);
        ck_assert(png_encode(&image, &file));
        expect_image(&file, &image);
        buffer_free(&file);
    }
    image_free(&image);
}

START_TEST(only_an_image_with_transparency_is_written_with_alpha)
{
    enum {
        COLOR_TYPE_OFFSET = 25
    };
    Rgba pixel = _i ? 0xfe102030 : 0xff102030;
    Buffer file = {0};
    ck_assert(png_encode(&(Image){1, 1, &pixel}, &file));
    ck_assert_int_eq(file.data[COLOR_TYPE_OFFSET], _i ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB);
    buffer_free(&file);
}

START_TEST(a_damaged_png_is_refused)
{
    Image image = {0};
    Buffer file = {0};
    ck_assert(image_resize(&image, 16, 16));
    write_random_png(&file, &image, (Kind){PNG_COLOR_TYPE_RGB, 8}, false);
    decoded_expect_refusal((Span){file.data, file.length / 2}, "damaged PNG (it is cut short)");
    file.data[file.length / 2] ^= 1;
    decoded_expect_refusal((Span){file.data, file.length}, "damaged PNG");
    buffer_free(&file);
    image_free(&image);
}

START_TEST(a_tiny_png_that_claims_a_huge_size_is_refused)
{
    Buffer file = {0};
    const int side = _i ? 2000000000 : 4097;
    png_structp png = start_png(&file, (Kind){PNG_COLOR_TYPE_GRAY, 1}, 4096, side, false);
    png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
    png_destroy_write_struct(&png, NULL);
    decoded_expect_refusal((Span){file.data, file.length}, "limit of 4096 x 4096 pixels");
    buffer_free(&file);
}

static const char *const foreign[][2] = {
    {"\xff\xd8\xff\xe0", "a JPEG image"},
    {"GIF89a", "a GIF image"},
    {"BM6", "a BMP image"},
    {"RIFF....WEBPVP8 ", "a WebP image"},
    {"P6\n1 1\n255\n", "a PPM image"},
    {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
    {"hello", "not a PNG or XPM"},
    {"", "empty"},
};

START_TEST(other_formats_are_refused_by_name)
{
    decoded_expect_refusal(span_of(foreign[_i][0]), foreign[_i][1]);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_kind_gives_its_pixels_and_survives_writing, 0,
                        2 * COUNT_OF(kinds));
    tcase_add_loop_test(tests, only_an_image_with_transparency_is_written_with_alpha, 0, 2);
    tcase_add_test(tests, a_damaged_png_is_refused);
    tcase_add_loop_test(tests, a_tiny_png_that_claims_a_huge_size_is_refused, 0, 2);
    tcase_add_loop_test(tests, other_formats_are_refused_by_name, 0, COUNT_OF(foreign));
}
