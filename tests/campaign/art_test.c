/* The committed PNG files hold exactly what the generator draws, and suit their use. */
#include "config.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "../../textures/generator/catalog.h"
#include "support/scratch.h"
#include "support/suite.h"

/* Pixels are compared and not bytes, which depend on the version of zlib. */
START_TEST(the_file_has_the_pixels_that_are_drawn)
{
    Image drawn = {0};
    Buffer name = {0};
    buffer_append_text(&name, "textures/");
    ck_assert(catalog_draw(_i, &drawn, &name));

    const Path path = source_path(buffer_text(&name));
    png_image file = {.version = PNG_IMAGE_VERSION};
    ck_assert_msg(png_image_begin_read_from_file(&file, path.text), "cannot read %s", path.text);
    ck_assert_int_eq(file.width, drawn.width);
    ck_assert_int_eq(file.height, drawn.height);
    file.format = PNG_FORMAT_RGBA;
    const size_t count = (size_t)drawn.width * (size_t)drawn.height;
    png_byte(*pixels)[4] = calloc(count, sizeof *pixels);
    ck_assert(pixels && png_image_finish_read(&file, NULL, pixels, 0, NULL));

    int differing = 0;
    for (size_t i = 0; i < count; i++) {
        const Rgb color = rgb_make(pixels[i][0], pixels[i][1], pixels[i][2]);
        differing += rgba_make(color, pixels[i][3]) != drawn.pixels[i];
    }
    ck_assert_msg(differing == 0, "%s is out of date: run make textures", path.text);
    free(pixels);
    buffer_free(&name);
    image_free(&drawn);
}
END_TEST

/* Only a declared wall has a skyline. In a maze's plain walls a hole would be black. */
START_TEST(the_plain_walls_of_mazes_have_no_holes)
{
    int walls = 0;
    for (int number = 0; number < catalog_count(); number++) {
        Image drawn = {0};
        Buffer name = {0};
        ck_assert(catalog_draw(number, &drawn, &name));
        if (strstr(buffer_text(&name), "/wall.png") || strstr(buffer_text(&name), "/side.png")) {
            int holes = 0;
            for (int i = 0; i < drawn.width * drawn.height; i++)
                holes += rgba_alpha(drawn.pixels[i]) < 255;
            ck_assert_msg(holes == 0, "%s is not opaque", buffer_text(&name));
            walls++;
        }
        buffer_free(&name);
        image_free(&drawn);
    }
    ck_assert_int_gt(walls, 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_file_has_the_pixels_that_are_drawn, 0, catalog_count());
    tcase_add_test(tests, the_plain_walls_of_mazes_have_no_holes);
}
