/* Lamps: what they reach, and that keeping their light changes no picture. */
#include "config.h"

#include <string.h>

#include "cub3d/base/random.h"
#include "render/lightmap.h"
#include "support/fixture.h"
#include "support/suite.h"

#define ROOMS                                                                                      \
    "AMBIENT 40,40,40\nLIGHT * 200,0,0 6\nLIGHT $ 0,200,0 3\nFENCE f north.png\n"                  \
    "111111111\n"                                                                                  \
    "100010001\n"                                                                                  \
    "10*ED00$1\n"                                                                                  \
    "100010001\n"                                                                                  \
    "11f111111\n"                                                                                  \
    "100011111\n"                                                                                  \
    "111111111\n"

enum {
    DARK = 20 /* the ambient light, of LIGHT_UNIT */
};

static Rgb light_on(const View *view, double x, double y)
{
    static Lightmap map;
    memset(&map, 0, sizeof map);
    lightmap_begin(&map, view, SHADING_FULL);
    return texel_rgb(lightmap_at(&map, fixture_pose(x, y, 0).position));
}

static View view_of(const Game *game)
{
    return fixture_view(game, game_body(game, 0)->pose);
}

START_TEST(light_fades_smoothly_and_passes_a_fence_but_no_wall)
{
    Game game = fixture_game(ROOMS);
    const View view = view_of(&game);
    ck_assert_int_eq(rgb_blue(light_on(&view, 2.5, 2.5)), DARK);
    int last = rgb_red(light_on(&view, 2.5, 2.5));
    ck_assert_int_ge(last, 110);
    for (int step = 1; step < 34; step++) {
        const int red = rgb_red(light_on(&view, 2.5, 2.5 + step / 10.0));
        ck_assert(red <= last && red >= last - 4 && red > DARK);
        last = red;
    }
    ck_assert_int_lt(last, 75);
    ck_assert_int_eq(rgb_red(light_on(&view, 5.1, 1.1)), DARK);
    fixture_free_game(&game);
}
END_TEST

START_TEST(light_spills_through_a_door_as_it_opens)
{
    Game game = fixture_game(ROOMS);
    View view = view_of(&game);
    ck_assert_int_eq(rgb_red(light_on(&view, 5.1, 2.5)), DARK);
    game_tick(&game, &(Command){.use = true});
    game_run(&game, &(Command){0}, DOOR_TICKS / 2);
    view = view_of(&game);
    const int half = rgb_red(light_on(&view, 5.1, 2.5));
    game_run(&game, &(Command){0}, DOOR_TICKS);
    view = view_of(&game);
    ck_assert_int_gt(half, DARK + 8);
    ck_assert_int_gt(rgb_red(light_on(&view, 5.1, 2.5)), half + 8);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_key_takes_its_light_and_a_moving_lamp_brings_its_own)
{
    Game game = fixture_game(ROOMS);
    View view = view_of(&game);
    ck_assert_int_gt(rgb_green(light_on(&view, 7.5, 1.5)), DARK + DARK);
    game_teleport(&game, 0, fixture_pose(7.5, 2.5, 0));
    game_tick(&game, &(Command){.forward = COMMAND_FULL});
    view = view_of(&game);
    ck_assert_int_eq(rgb_green(light_on(&view, 7.5, 1.5)), DARK);
    view.lamps[view.lamp_count++] = (MovingLamp){view.camera.pose.position, {0x0000ff, 3}};
    ck_assert_int_gt(rgb_blue(light_on(&view, 7.5, 1.5)), DARK + DARK);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_renderer_that_has_seen_other_frames_draws_what_a_new_one_does)
{
    Game game = fixture_game(ROOMS);
    Renderer *renderer = renderer_create(SHADING_FULL);
    Image kept = {0};
    Image fresh = {0};
    ck_assert(renderer && image_resize(&kept, 40, 30) && image_resize(&fresh, 40, 30));
    Random random = {1};
    for (int frame = 0; frame < 200; frame++) {
        if (frame == 150)
            game_teleport(&game, 0, fixture_pose(7.5, 2.5, 0));
        game_tick(&game,
                  &(Command){.forward = frame == 150 ? COMMAND_FULL : 0, .use = frame % 40 == 5});
        View view = fixture_view(&game, fixture_pose(6.5, 1.5, random_below(&random, 360)));
        view.lamp_count = random_below(&random, 3) == 0;
        view.lamps[0] = (MovingLamp){point_center((Point){5 + frame % 3, 3}), {0x0000ff, 2}};
        view_render(renderer, &view, (Supersample){1, 1}, &kept);
        fixture_render(&view, &fresh);
        ck_assert_mem_eq(kept.pixels, fresh.pixels, sizeof(Rgba) * 40 * 30);
    }
    image_free(&kept);
    image_free(&fresh);
    renderer_destroy(renderer);
    fixture_free_game(&game);
}
END_TEST

START_TEST(an_unshaded_view_has_the_textures_own_colours_near_and_far_in_any_light)
{
    Game game = fixture_game("AMBIENT 40,40,40\nLIGHT * 200,0,0 6\nFT south.png\n"
                             "1111111111\n1E00*00001\n1000000001\n1111111111\n");
    View view = view_of(&game);
    view.is_unshaded = true;
    Image image = {0};
    ck_assert(image_resize(&image, 200, 150));
    fixture_render(&view, &image);
    ck_assert_uint_eq(image_row(&image, 75)[100] & RGB_MASK, FIXTURE_EAST);
    for (int x = 0; x < 80; x++)
        ck_assert_uint_eq(image_row(&image, 75)[x] & RGB_MASK, FIXTURE_NORTH);
    for (int y = 100; y < 150; y++)
        ck_assert_uint_eq(image_row(&image, y)[100] & RGB_MASK, FIXTURE_SOUTH);
    image_free(&image);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, an_unshaded_view_has_the_textures_own_colours_near_and_far_in_any_light);
    tcase_add_test(tests, light_fades_smoothly_and_passes_a_fence_but_no_wall);
    tcase_add_test(tests, light_spills_through_a_door_as_it_opens);
    tcase_add_test(tests, a_key_takes_its_light_and_a_moving_lamp_brings_its_own);
    tcase_add_test(tests, a_renderer_that_has_seen_other_frames_draws_what_a_new_one_does);
}
