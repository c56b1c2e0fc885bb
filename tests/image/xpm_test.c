/* XPM and XPM42 files. */
#include "config.h"

#include "cub3d/base/buffer.h"
#include "cub3d/base/numbers.h"
#include "image/decoded.h"
#include "support/suite.h"

/* Each is red and clear above clear and red. */
static const char *const spellings[] = {
    "/* XPM */\nstatic char *a[] = {\n\"2 2 2 1\",\n\"r c #ff0000\",\n\"  c None\",\n\"r \",\n\" "
    "r\"\n};\n",
    "\xef\xbb\xbf\r\nstatic char *a[] = {\r\n\"2 2 2 1 \",\r\n\"r\tc red\",\r\n\" \tc "
    "none\",\r\n\"r \",\r\n\" r\"",
    "/* \"XPM\" **/ {\"2 2 2 1 0 0 XPMEXT\", // \"colours\"\n\"r c red\", /*/ \" */ \"c c None\", "
    "\"rc\", \"cr\"}",
    "/* XPM */ {\"2 2 2 2\", \"/* c red\", \"*/ c None\", \"/**/\", \"*//*\"}",
    "/* XPM */ {\"2 2 2 3\", \"a\\b c red\", \"    c None\", \"a\\b   \", \"   a\\b and more\"}",
    "!XPM42\n2 2 2 1 c\n\" #FF0000FF\n  #00000000\n\" \n \"\n",
    "!XPM42\r\n2 2 2 2 c\r\n.. #ff0000ff\r\n## #FFFFFF00\r\n..##\r\n##..",
};

START_TEST(every_spelling_gives_the_same_pixels)
{
    Texture *texture = decoded_texture(span_of(spellings[_i]), TEXTURE_CUTOUT);
    ck_assert_int_eq(texture->bits, 1);
    for (int i = 0; i < 4; i++)
        ck_assert_uint_eq(decoded_texel(texture, i % 2, i / 2), i % 2 == i / 2 ? 0xffff0000 : 0);
    texture_destroy(texture);
}

static const struct {
    const char *definition;
    Rgb expected;
} colors[] = {
    {"c #1aF", 0x11aaff},           {"c #123456789", 0x124578},
    {"c #1234abcdFFFF", 0x12abff},  {"c AliceBlue", 0xf0f8ff},
    {"c YellowGreen", 0x9acd32},    {"c light goldenrod yellow", 0xfafad2},
    {"c DimGrey", 0x696969},        {"c SteelBlue3", 0x4f94cd},
    {"c gray", 0xbebebe},           {"c gray3", 0x080808},
    {"c grey50", 0x7f7f7f},         {"c gray70", 0xb3b3b3},
    {"c gray100", 0xffffff},        {"s sky m white c light blue g gray", 0xadd8e6},
    {"m black g4 white", 0xffffff}, {"c #FFD02010", 0xd02010},
    {"c #0020c040", 0x20c040},
};

START_TEST(colours_are_read_as_x11_reads_them)
{
    Buffer file = {0};
    buffer_printf(&file, "/* XPM */ {\"1 1 1 1\", \". %s\", \".\"}", colors[_i].definition);
    Texture *texture = decoded_texture(span_of(file.data), TEXTURE_SOLID);
    ck_assert_uint_eq(decoded_texel(texture, 0, 0), RGBA_OPAQUE | colors[_i].expected);
    texture_destroy(texture);
    buffer_free(&file);
}

START_TEST(a_palette_may_hold_more_than_65536_colours)
{
    enum {
        WIDTH = 300,
        COUNT = WIDTH * 240
    };
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, COUNT / WIDTH));
    Buffer file = {0};
    buffer_printf(&file, "/* XPM */\n\"%d %d %d 5\"\n", image.width, image.height, COUNT);
    for (unsigned i = 0; i < COUNT; i++) {
        image.pixels[i] = RGBA_OPAQUE | i * 229;
        buffer_printf(&file, "\"%05u c #%06x\",\n", i, i * 229);
    }
    for (int i = 0; i < COUNT; i++)
        buffer_printf(&file, "%s%05d%s", i % WIDTH == 0 ? "\"" : "", i,
                      (i + 1) % WIDTH == 0 ? "\",\n" : "");

    Texture *read = decoded_texture(span_of(file.data), TEXTURE_SOLID);
    Texture *expected = texture_create(&image, TEXTURE_SOLID);
    ck_assert(decoded_are_equal(read, expected));
    texture_destroy(read);
    texture_destroy(expected);
    buffer_free(&file);
    image_free(&image);
}

static const char *const damaged[][2] = {
    {"/* XPM", "line 1: it is cut short"},
    {"/* XPM */\n\". c red\"", "line 2: expected width, height"},
    {"\"0 1 1 1\"", "expected width, height"},
    {"\"1 1 1 1\",\n\". c blurple\",\n\".\"", "line 2: unknown colour 'c blurple'"},
    {"\"1 1 1 1\", \". c gray101\", \".\"", "unknown colour"},
    {"\"1 1 1 1\", \". c black2\", \".\"", "unknown colour"},
    {"\"1 1 1 1\", \". c #12345\", \".\"", "unknown colour"},
    {"\"1 1 1 1\", \". s name\", \".\"", "unknown colour"},
    {"\"3 1 1 1\",\n\". c red\",\n\"..\",\n\"...\"", "line 3: the row has 2 of its 3 pixels"},
    {"\"2 1 1 1\", \". c red\", \".x\"", "pixel 2 is none of the colours"},
    {"\"1 2 1 1\", \". c red\", \".\"};", "cut short"},
    {"\"4096 4096 4000000 8\", \"12345678 c red\"", "cut short"},
    {"\"4097 4096 1 1\"", "limit of 4096 x 4096 pixels"},
    {"\"9999999999 9999999999 1 1\"", "limit of 4096 x 4096 pixels"},
    {"\"1 1 999999999 1\"", "limit of 4194304 colours"},
    {"\"1 1 1 9\"", "of 8 characters each"},
    {"!XPM42\n2 1 1 1 c\n. #000000FF\n.\n..\n", "line 4: the row has 1 of its 2 pixels"},
};

START_TEST(a_damaged_file_is_refused_with_its_fault)
{
    decoded_expect_refusal(span_of(damaged[_i][0]), damaged[_i][1]);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_spelling_gives_the_same_pixels, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, colours_are_read_as_x11_reads_them, 0, COUNT_OF(colors));
    tcase_add_test(tests, a_palette_may_hold_more_than_65536_colours);
    tcase_add_loop_test(tests, a_damaged_file_is_refused_with_its_fault, 0, COUNT_OF(damaged));
}
