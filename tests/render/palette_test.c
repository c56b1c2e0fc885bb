/* Matching and dithering with 256 and 16 colours. */
#include "config.h"

#include "cub3d/base/random.h"
#include "cub3d/render/palette.h"
#include "support/suite.h"

START_TEST(matches_keep_their_hue)
{
    Palette *few = palette_create(COLORS_16);
    Palette *many = palette_create(COLORS_256);
    ck_assert_uint_eq(palette_nearest(many, 0x5f87d7), (Ink)68 << 24 | 0x5f87d7);
    ck_assert_int_eq(ink_index(palette_nearest(many, 0x444444)), 238);
    ck_assert_int_eq(ink_index(palette_nearest(few, 0x8c2820)), 1); /* brick */
    ck_assert_int_eq(ink_index(palette_nearest(few, 0x3c9632)), 2); /* grass */
    palette_destroy(few);
    palette_destroy(many);
}
END_TEST

START_TEST(a_dithered_patch_is_nearer_than_any_one_ink)
{
    Palette *palette = palette_create(_i ? COLORS_256 : COLORS_16);
    Random random = {7};
    int64_t plain_error = 0;
    int64_t dithered_error = 0;
    for (int i = 0; i < 500; i++) {
        const Rgb color = (Rgb)random_below(&random, 1 << 24);
        int sums[3] = {0};
        for (int pixel = 0; pixel < 16; pixel++) {
            const Ink ink = palette_dither(palette, color, pixel % 4, pixel / 4);
            sums[0] += rgb_red(ink);
            sums[1] += rgb_green(ink);
            sums[2] += rgb_blue(ink);
        }
        dithered_error +=
            rgb_squared_error(color, rgb_make(sums[0] / 16, sums[1] / 16, sums[2] / 16));
        plain_error += rgb_squared_error(color, palette_nearest(palette, color));
    }
    ck_assert_int_lt(dithered_error, plain_error * 2 / 3);
    palette_destroy(palette);
}
END_TEST

START_TEST(a_pixel_does_not_depend_on_those_before_it)
{
    Palette *fresh = palette_create(COLORS_256);
    Palette *used = palette_create(COLORS_256);
    Random random = {9};
    for (int x = 0; x < 2000; x++) {
        const Rgb color = (Rgb)random_below(&random, 1 << 24);
        palette_dither(used, color ^ 0x010101, x - 1, 3);
        ck_assert_uint_eq(palette_dither(used, color, x, 3), palette_dither(fresh, color, x, 3));
    }
    palette_destroy(fresh);
    palette_destroy(used);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, matches_keep_their_hue);
    tcase_add_loop_test(tests, a_dithered_patch_is_nearer_than_any_one_ink, 0, 2);
    tcase_add_test(tests, a_pixel_does_not_depend_on_those_before_it);
}
