/* The DDA, against geometry worked out another way. */
#include "config.h"

#include <math.h>

#include "cub3d/world/ray.h"
#include "support/clutter.h"
#include "support/suite.h"

/* The slab method on every wall in turn: no walking, and no integers. */
static double brute_force(const Scene *scene, Vec origin, Vec direction)
{
    const double from[] = {fixture_tiles(origin.x), fixture_tiles(origin.y)};
    const double along[] = {fixture_tiles(direction.x), fixture_tiles(direction.y)};
    double nearest = INFINITY;
    for (int i = 0; i < scene->width * scene->height; i++) {
        const int tile[] = {i % scene->width, i / scene->width};
        if (scene_type_at(scene, (Point){tile[0], tile[1]})->kind != TILE_WALL)
            continue;
        double enters = 0;
        double leaves = INFINITY;
        for (int axis = 0; axis < 2; axis++) {
            const double low = (tile[axis] - from[axis]) / along[axis];
            const double high = (tile[axis] + 1 - from[axis]) / along[axis];
            enters = fmax(enters, fmin(low, high));
            leaves = fmin(leaves, fmax(low, high));
        }
        if (enters <= leaves)
            nearest = fmin(nearest, enters);
    }
    return nearest;
}

static Hit cast(const Game *game, double x, double y, double degrees)
{
    const Pose pose = fixture_pose(x, y, degrees);
    return fixture_cast(&game->world, pose.position, angle_direction(pose.heading));
}

START_TEST(agrees_with_brute_force)
{
    Random random = {(uint64_t)_i};
    Game game = clutter_game(&random);
    int disagreements = 0;
    for (int rays = 0; rays < 2000;) {
        Vec origin;
        origin.x = random_below(&random, CLUTTER_SIDE * FIXED_ONE) | 1;
        origin.y = random_below(&random, CLUTTER_SIDE * FIXED_ONE) | 1;
        if (!game_can_start_at(game.world.scene, origin))
            continue;
        const Vec direction = angle_direction(random_below(&random, ANGLE_FULL));
        const Hit hit = fixture_cast(&game.world, origin, direction);
        const double expected = brute_force(game.world.scene, origin, direction);
        disagreements += !hit.type || fabs(fixture_tiles(hit.distance) - expected) > 1e-4;
        rays++;
    }
    ck_assert_int_eq(disagreements, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(stops_between_walls_that_touch_at_a_corner)
{
    Game game = fixture_game("11111\n10101\n11N11\n10101\n11111\n");
    const Hit hit = cast(&game, 2.5, 2.5, 45 + 90 * _i);
    ck_assert_double_eq_tol(fixture_tiles(hit.distance), sqrt(0.5), 1e-4);
    fixture_free_game(&game);
}
END_TEST

START_TEST(texture_runs_left_to_right_on_every_face)
{
    Game game = fixture_game("111\n1N1\n111\n");
    const Hit left = cast(&game, 1.5, 1.5, 90 * _i - 30);
    const Hit right = cast(&game, 1.5, 1.5, 90 * _i + 30);
    ck_assert_int_eq(left.facing, _i);
    ck_assert_double_eq_tol(fixture_tiles(left.across), 0.5 - tan(M_PI / 6) / 2, 1e-3);
    ck_assert_double_eq_tol(fixture_tiles(right.across), 0.5 + tan(M_PI / 6) / 2, 1e-3);
    fixture_free_game(&game);
}
END_TEST

START_TEST(door_stands_mid_tile_and_is_seen_past_as_it_slides)
{
    Game game = fixture_game("111\n101\n1D1\n1N1\n111\n");
    ck_assert_int_eq(cast(&game, 1.25, 3.5, 270).distance, FIXED_ONE);

    world_toggle_door(&game.world, (Point){1, 2});
    for (int tick = 0; tick < DOOR_TICKS / 2; tick++)
        world_slide_doors(&game.world);
    ck_assert_int_eq(cast(&game, 1.25, 3.5, 270).distance, FIXED_ONE * 5 / 2);
    const Hit slab = cast(&game, 1.75, 3.5, 270);
    ck_assert_int_eq(slab.distance, FIXED_ONE);
    ck_assert_int_eq(slab.across, FIXED_ONE / 4);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_door_in_the_open_is_seen_from_every_side)
{
    Game game = fixture_game("11111\n1N001\n10D01\n10001\n11111\n");
    static const double poses[][3] = {
        {1.5, 2.5, 0}, {2.5, 1.5, 90}, {3.5, 2.5, 180}, {2.5, 3.5, 270}};
    const double *pose = poses[_i];
    ck_assert_int_eq(cast(&game, pose[0], pose[1], pose[2]).distance, FIXED_HALF);
    world_set_mark(&game.world, (Point){2, 2}, MARK_OPEN);
    ck_assert_int_eq(cast(&game, pose[0], pose[1], pose[2]).distance, 5 * FIXED_HALF);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_door_in_the_open_is_seen_from_every_side, 0, COMPASS_COUNT);
    tcase_add_loop_test(tests, agrees_with_brute_force, 0, 8);
    tcase_add_loop_test(tests, stops_between_walls_that_touch_at_a_corner, 0, 4);
    tcase_add_loop_test(tests, texture_runs_left_to_right_on_every_face, 0, COMPASS_COUNT);
    tcase_add_test(tests, door_stands_mid_tile_and_is_seen_past_as_it_slides);
}
