/* Sky, heights, fences and animation, in the picture. */
#include "config.h"

#include <math.h>

#include "cub3d/base/buffer.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    WIDTH = 160,
    HEIGHT = 120,
    RED = 0xff0000,
    GREEN = 0x00ff00,
    BLUE = 0x0000ff,
    YELLOW = RED | GREEN,
};

static Rgba bars(int x, int y)
{
    (void)y;
    return x / 4 % 2 ? RGBA_OPAQUE | BLUE : 0;
}

static Rgba skyline(int x, int y)
{
    (void)x;
    return y >= 8 ? RGBA_OPAQUE | BLUE : 0;
}

static Rgba quarters(int x, int y)
{
    (void)y;
    return RGBA_OPAQUE | (Rgba[]){RED, GREEN, BLUE, RED | BLUE}[(x + 2) / 4 % 4];
}

/* Every channel that is well lit, at full strength. */
static Rgb hue(Rgb color)
{
    return rgb_make(255 * (rgb_red(color) > 100), 255 * (rgb_green(color) > 100),
                    255 * (rgb_blue(color) > 100));
}

typedef struct {
    int column, row; /* pixels of that hue in the middle column, and in a row under the horizon */
    bool is_animated;
} PixelCount;

/* From the start of the map, with the east wall yellow. */
static PixelCount count_pixels(const char *map, int degrees, int64_t anim_frame, Rgb wanted)
{
    fixture_write_texture("bars.png", 16, bars);
    fixture_write_texture("skyline.png", 16, skyline);
    fixture_write_texture("sky.png", 16, quarters);
    Game game = fixture_game(map);
    View view =
        fixture_view(&game, (Pose){game.world.scene->start.position, degrees * ANGLE_DEGREE});
    view.anim_frame = anim_frame;
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, HEIGHT));
    PixelCount found = {.is_animated = fixture_render(&view, &image).is_animated};
    for (int y = 0; y < HEIGHT; y++)
        found.column += hue(image_row(&image, y)[WIDTH / 2]) == wanted;
    for (int x = 0; x < WIDTH; x++)
        found.row += hue(image_row(&image, HEIGHT / 2 + 1)[x]) == wanted;
    image_free(&image);
    fixture_free_game(&game);
    return found;
}

/* Within two pixels of the size of so many tiles at that distance. */
static void expect_size(int pixels, double tiles, double distance)
{
    const double focal = (double)WIDTH / 2 / tan((double)VIEW_DEFAULT_FOV * M_PI / 360);
    ck_assert_double_eq_tol(pixels, tiles * focal / distance, 2);
}

#define HALL(tile) "111111111111\n100000000001\n1E000" tile "000001\n100000000001\n111111111111\n"

START_TEST(the_sky_starts_from_the_east_and_turns_with_the_player)
{
    const char *const map =
        "SKY sky.png\nHEIGHT 1 0.1\nWALL w east.png\nHEIGHT w 0.1\nwww\nwEw\nwww\n";
    ck_assert_int_eq(count_pixels(map, 90 * _i, 0, quarters(4 * _i, 0) & RGB_MASK).column,
                     HEIGHT / 2);
}
END_TEST

START_TEST(a_tall_view_has_one_colour_above_the_panorama)
{
    fixture_write_texture("sky.png", 16, quarters);
    Game game = fixture_game("SKY sky.png\nHEIGHT 1 0.1\n111\n1E1\n111\n");
    Image image = {0};
    ck_assert(image_resize(&image, 40, 120));
    const View view =
        fixture_view(&game, (Pose){game.world.scene->start.position, ANGLE_QUARTER / 2});
    fixture_render(&view, &image);
    for (int x = 1; x < image.width; x++)
        ck_assert_uint_eq(image.pixels[x], image.pixels[0]);
    ck_assert_uint_ne(image.pixels[50 * 40 + 5], image.pixels[50 * 40 + 35]);
    image_free(&image);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_tower_shows_over_a_lower_wall_and_through_its_skyline)
{
    /* The lower wall is 3.5 tiles away and the tower 9.5; the eye is half a tile up. */
    expect_size(count_pixels("WALL w west.png\nHEIGHT 1 4\n" HALL("w"), 0, 0, YELLOW).column,
                4 - (0.5 + 0.5 * 9.5 / 3.5), 9.5);
    expect_size(count_pixels("WALL w skyline.png\nHEIGHT 1 4\n" HALL("w"), 0, 0, YELLOW).column,
                3.5, 9.5);
}
END_TEST

START_TEST(a_parapet_is_as_high_as_its_line_says_and_has_a_top)
{
    const PixelCount parapet =
        count_pixels("WALL w west.png\nHEIGHT w 0.25\n" HALL("w"), 0, 0, BLUE);
    expect_size(parapet.column, 0.5 - 0.25 * 3.5 / 4.5, 3.5);
    ck_assert_int_eq(parapet.row, 0);
}
END_TEST

START_TEST(what_is_behind_shows_through_a_fence_and_a_barred_door)
{
    const char *const barred = _i ? "FENCE f bars.png\n11111111\n1E0f0001\n11111111\n"
                                  : "DO bars.png\n11111111\n1E0D0001\n11111111\n";
    ck_assert_int_gt(count_pixels(barred, 0, 0, YELLOW).row, 8);
    ck_assert_int_gt(count_pixels(barred, 0, 0, BLUE).row, 20);
    ck_assert_int_eq(count_pixels("DO west.png\n11111111\n1E0D0001\n11111111\n", 0, 0, YELLOW).row,
                     0);
}
END_TEST

START_TEST(a_sprite_keeps_its_proportions)
{
    Image post = {0};
    Buffer png = {0};
    ck_assert(image_resize(&post, 8, 32));
    for (int i = 0; i < 8 * 32; i++)
        post.pixels[i] = RGBA_OPAQUE | RED | BLUE;
    ck_assert(png_encode(&post, &png));
    scratch_write_bytes("post.png", png.data, png.length);
    const PixelCount found =
        count_pixels("SPRITE p post.png\nHEIGHT p 2\n" HALL("p"), 0, 0, RED | BLUE);
    expect_size(found.column, 2, 4);
    expect_size(found.row, 0.5, 4);
    image_free(&post);
    buffer_free(&png);
}
END_TEST

START_TEST(a_sprite_has_its_size_even_beyond_its_tile)
{
    const char *const maps[] = {"SPRITE p west.png\nSIZE p 0.6\n111111111\n100000001\n1E000p001\n"
                                "100000001\n111111111\n",
                                "SPRITE p west.png\nSIZE p 2\n111111111\n100000001\n1E000p001\n"
                                "100000001\n111111111\n"};
    const PixelCount found = count_pixels(maps[_i], 0, 0, BLUE);
    expect_size(found.column, _i ? 2 : 0.6, 4);
    expect_size(found.row, _i ? 2 : 0.6, 4);
}
END_TEST

START_TEST(a_lifted_sprite_shows_over_a_wall)
{
    const char *const map = "SPRITE p west.png\nSIZE p 0.5 1.5\n11111111\n1E001p01\n11111111\n";
    expect_size(count_pixels(map, 0, 0, BLUE).column, 0.5, 4);
}
END_TEST

START_TEST(an_animation_follows_the_beat_and_counts_only_in_view)
{
    const char *const map = "WALL w west.png\nFRAME w south.png\n" HALL("w");
    for (int anim_frame = 0; anim_frame < 4; anim_frame++) {
        const PixelCount found = count_pixels(map, 0, anim_frame, anim_frame % 2 ? GREEN : BLUE);
        expect_size(found.column, 1, 3.5);
        ck_assert(found.is_animated);
    }
    ck_assert(!count_pixels(map, 180, 0, BLUE).is_animated);
}
END_TEST

#define TEN(tile) tile tile tile tile tile tile tile tile tile tile
#define FORTY(tile) TEN(tile) TEN(tile) TEN(tile) TEN(tile)

START_TEST(a_wall_shows_across_a_wide_pond)
{
    const char *const map = "WALL w west.png\nHEIGHT w 0.1\nHEIGHT 1 8\n"
                            "11" FORTY("1") "1\n1E" FORTY("w") "1\n11" FORTY("1") "1\n";
    expect_size(count_pixels(map, 0, 0, YELLOW).column, 7.9, 40.5);
}
END_TEST

#define POND                                                                                       \
    "WALL w west.png\nHEIGHT w 0.1\n"                                                              \
    "11" TEN("1") "1\n1E" TEN("w") "1\n11" TEN("1") "1\n"

/* The pixel straight ahead in which the pond's top shows at that distance. */
static Rgb pond_at(const Image *image, double distance)
{
    const double focal = 80 / tan(31 * M_PI / 180);
    return image_row(image, HEIGHT / 2 + (int)(0.4 * focal / distance))[WIDTH / 2] & RGB_MASK;
}

START_TEST(a_lamp_lights_its_own_part_of_a_pond)
{
    Game game = fixture_game("AMBIENT 60,60,60\n" POND);
    View view = fixture_view(&game, game.world.scene->start);
    view.lamps[view.lamp_count++] = (MovingLamp){fixture_pose(5.5, 1.5, 0).position, {RGB_MASK, 2}};
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, HEIGHT));
    fixture_render(&view, &image);
    ck_assert_int_gt(rgb_blue(pond_at(&image, 4)), 180);
    ck_assert_int_lt(rgb_blue(pond_at(&image, 1.5)), 70);
    ck_assert_int_lt(rgb_blue(pond_at(&image, 8)), 70);
    image_free(&image);
    fixture_free_game(&game);
}
END_TEST

START_TEST(what_flies_over_a_pond_is_in_front_of_the_water)
{
    Game game = fixture_game(POND);
    View view = fixture_view(&game, game.world.scene->start);
    Texture *red = texture_create(&(Image){1, 1, &(Rgba){RGBA_OPAQUE | RED}}, TEXTURE_CUTOUT);
    view.billboards[view.billboard_count++] =
        (Billboard){.position = fixture_pose(5.5, 1.5, 0).position,
                    .texture = red,
                    .shrink = 0.5F,
                    .lift = 0.1F};
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, HEIGHT));
    fixture_render(&view, &image);
    ck_assert_uint_eq(hue(pond_at(&image, 6)), RED);
    ck_assert_uint_eq(hue(pond_at(&image, 3)), BLUE);
    image_free(&image);
    texture_destroy(red);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_low_secret_that_is_open_has_no_top)
{
    Game game = fixture_game("SECRET s west.png\nHEIGHT s 0.1\n11111111\n1E0ss001\n11111111\n");
    world_set_mark(&game.world, (Point){4, 1}, MARK_OPEN);
    const View view = fixture_view(&game, game.world.scene->start);
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, HEIGHT));
    fixture_render(&view, &image);
    ck_assert_uint_eq(hue(pond_at(&image, 2)), BLUE);
    ck_assert_uint_ne(hue(pond_at(&image, 3)), BLUE);
    image_free(&image);
    fixture_free_game(&game);
}
END_TEST

/* However many pixels a cell has, it covers a square of three tenths of the height. */
START_TEST(what_is_held_has_one_size_at_any_fineness)
{
    const Supersample supersample = _i ? (Supersample){4, 2} : (Supersample){1, 1};
    Game game = fixture_game("1111\n1E01\n1111\n");
    View view = fixture_view(&game, game.world.scene->start);
    Texture *white =
        texture_create(&(Image){1, 1, &(Rgba){RGBA_OPAQUE | RGB_MASK}}, TEXTURE_CUTOUT);
    Renderer *renderer = renderer_create(SHADING_FULL);
    Image images[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        view.held = i ? white : NULL;
        ck_assert(image_resize(&images[i], 56 * supersample.across, 46 * supersample.down));
        view_render(renderer, &view, supersample, &images[i]);
    }
    double area = 0;
    for (int i = 0; i < images->width * images->height; i++) {
        const int bare = rgb_blue(images[0].pixels[i]);
        area += bare < 255 ? (rgb_blue(images[1].pixels[i]) - bare) / (255.0 - bare) : 0;
    }
    ck_assert_double_eq_tol(area / supersample.across / supersample.down, 13.8 * 13.8, 4);
    image_free(&images[0]);
    image_free(&images[1]);
    renderer_destroy(renderer);
    texture_destroy(white);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_sky_starts_from_the_east_and_turns_with_the_player, 0, 4);
    tcase_add_test(tests, a_tall_view_has_one_colour_above_the_panorama);
    tcase_add_test(tests, a_tower_shows_over_a_lower_wall_and_through_its_skyline);
    tcase_add_test(tests, a_parapet_is_as_high_as_its_line_says_and_has_a_top);
    tcase_add_loop_test(tests, what_is_behind_shows_through_a_fence_and_a_barred_door, 0, 2);
    tcase_add_test(tests, a_sprite_keeps_its_proportions);
    tcase_add_loop_test(tests, a_sprite_has_its_size_even_beyond_its_tile, 0, 2);
    tcase_add_test(tests, a_lifted_sprite_shows_over_a_wall);
    tcase_add_test(tests, an_animation_follows_the_beat_and_counts_only_in_view);
    tcase_add_test(tests, a_wall_shows_across_a_wide_pond);
    tcase_add_test(tests, a_lamp_lights_its_own_part_of_a_pond);
    tcase_add_test(tests, what_flies_over_a_pond_is_in_front_of_the_water);
    tcase_add_test(tests, a_low_secret_that_is_open_has_no_top);
    tcase_add_loop_test(tests, what_is_held_has_one_size_at_any_fineness, 0, 2);
}
