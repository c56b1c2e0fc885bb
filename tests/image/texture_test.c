/* Images made ready for sampling. */
#include "config.h"

#include "cub3d/image/texture.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "image/decoded.h"
#include "support/suite.h"

START_TEST(a_power_of_two_is_kept_exactly_and_halved_by_averaging)
{
    Rgba pixels[] = {0xff400000, 0xff008000, 0xff0000c0, 0xff000000};
    Texture *texture = texture_create(&(Image){2, 2, pixels}, TEXTURE_SOLID);
    ck_assert_int_eq(texture->bits, 1);
    for (int i = 0; i < 4; i++)
        ck_assert_uint_eq(decoded_texel(texture, i % 2, i / 2), pixels[i]);
    ck_assert_uint_eq(texture->levels[1][0], texel_from_rgba(0xff102030));
    texture_destroy(texture);
}

static const struct {
    TextureUse use;
    Rgba pixels[2], expected[2];
} transparencies[] = {
    {TEXTURE_CUTOUT, {0xff000000, 0xff000001}, {0x00000000, 0xff000001}},
    {TEXTURE_CUTOUT, {0xff000000, 0x80ff4000}, {0xff000000, 0x80802000}},
    {TEXTURE_CUTOUT, {0x00ffffff, 0xffffffff}, {0x00000000, 0xffffffff}},
    {TEXTURE_FACADE, {0xff000000, 0xffffffff}, {0xff000000, 0xffffffff}},
    {TEXTURE_FACADE, {0x00ffffff, 0xff000000}, {0x00000000, 0xff000000}},
    {TEXTURE_SOLID, {0xff000000, 0xffffffff}, {0xff000000, 0xffffffff}},
    {TEXTURE_SOLID, {0x00ffffff, 0x80ff4000}, {0xff000000, 0xff802000}},
};

START_TEST(transparency_is_alpha_or_else_black)
{
    Rgba pixels[] = {transparencies[_i].pixels[0], transparencies[_i].pixels[1]};
    Texture *texture = texture_create(&(Image){2, 1, pixels}, transparencies[_i].use);
    for (int x = 0; x < 2; x++)
        ck_assert_uint_eq(decoded_texel(texture, x, 1), transparencies[_i].expected[x]);
    texture_destroy(texture);
}

/* The share of a texel that a pixel covers, along one axis. */
static double overlap(int pixel, int pixel_count, int texel)
{
    const double size = 256.0 / pixel_count;
    return fmax(0, fmin((pixel + 1) * size, texel + 1) - fmax(pixel * size, texel));
}

static double exact_red(const Image *image, int texel_x, int texel_y)
{
    double sum = 0;
    for (int y = 0; y < image->height; y++) {
        const double down = overlap(y, image->height, texel_y);
        for (int x = 0; down > 0 && x < image->width; x++)
            sum += down * overlap(x, image->width, texel_x) * rgb_red(image_row(image, y)[x]);
    }
    return sum;
}

static const int sizes[][2] = {{3, 5}, {100, 255}, {257, 700}, {1000, 7}, {1, 3000}, {512, 512}};

START_TEST(any_size_is_averaged_by_area)
{
    Random random = {(uint64_t)_i};
    Image image = {0};
    ck_assert(image_resize(&image, sizes[_i][0], sizes[_i][1]));
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = RGBA_OPAQUE | (Rgba)random_next(&random);
    Texture *texture = texture_create(&image, TEXTURE_SOLID);
    ck_assert_int_eq(texture->bits, 8);
    for (int x = 0; x < 256; x++) {
        const int y = random_below(&random, 256);
        ck_assert_double_eq_tol(rgb_red(decoded_texel(texture, x, y)), exact_red(&image, x, y), 2);
    }
    texture_destroy(texture);
    image_free(&image);
}

START_TEST(the_largest_white_image_stays_white)
{
    Image image = {0};
    ck_assert(!image_resize(&image, 4097, 4096));
    ck_assert(image_resize(&image, 4096, 4096));
    memset(image.pixels, 0xff, IMAGE_MAX_PIXELS * sizeof(Rgba));
    Texture *texture = texture_create(&image, TEXTURE_CUTOUT);
    ck_assert_uint_eq(texture->levels[texture->bits][0], TEXEL_LANES);
    texture_destroy(texture);
    image_free(&image);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_power_of_two_is_kept_exactly_and_halved_by_averaging);
    tcase_add_loop_test(tests, transparency_is_alpha_or_else_black, 0, COUNT_OF(transparencies));
    tcase_add_loop_test(tests, any_size_is_averaged_by_area, 0, COUNT_OF(sizes));
    tcase_add_test(tests, the_largest_white_image_stays_white);
}
