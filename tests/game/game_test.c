/* The rules: speed, collision, doors, keys, the exit and what is seen. */
#include "config.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/game/thing.h"
#include "support/clutter.h"
#include "support/suite.h"

#define HALL                                                                                       \
    "111111111\n100000001\n100000001\n100000001\n100000001\n100000001\n1E0000001\n111111111\n"

static const Command FORWARD = {.forward = COMMAND_FULL};
static const Command USE = {.use = true};
static const Command IDLE = {0};

static double distance_from(const Game *game, Pose start)
{
    return hypot(fixture_tiles(game_body(game, 0)->pose.position.x - start.position.x),
                 fixture_tiles(game_body(game, 0)->pose.position.y - start.position.y));
}

START_TEST(walks_five_tiles_a_second_in_any_direction)
{
    static const Command commands[] = {
        {.forward = 100}, {.strafe = -100}, {.forward = 100, .strafe = -100}};
    Game game = fixture_game(HALL);
    const Pose start = game_body(&game, 0)->pose;
    game_run(&game, &commands[_i], TICKS_PER_SECOND);
    ck_assert_double_eq_tol(distance_from(&game, start), 5, 0.01);
    fixture_free_game(&game);
}
END_TEST

START_TEST(turns_half_a_circle_a_second)
{
    Game game = fixture_game(HALL);
    game_run(&game, &(Command){.turn = -COMMAND_KEY_TURN}, TICKS_PER_SECOND / 2);
    ck_assert_int_eq(game_body(&game, 0)->pose.heading, 27000);
    ck_assert_int_eq(
        pose_between(game_body(&game, 0)->previous, game_body(&game, 0)->pose, FIXED_HALF).heading,
        27075);
    fixture_free_game(&game);
}
END_TEST

START_TEST(slides_along_a_wall_without_catching)
{
    Game game = fixture_game(HALL);
    game_teleport(&game, 0, fixture_pose(1.5, 6.5, 45));
    game_run(&game, &FORWARD, TICKS_PER_SECOND);
    ck_assert_int_eq(game_body(&game, 0)->pose.position.y, 7 * FIXED_ONE - THING_RADIUS);
    ck_assert_double_eq_tol(fixture_tiles(game_body(&game, 0)->pose.position.x),
                            1.5 + 5 * sqrt(0.5), 0.02);
    fixture_free_game(&game);
}
END_TEST

static bool is_clear_of_walls(const Game *game)
{
    const double x = fixture_tiles(game_body(game, 0)->pose.position.x);
    const double y = fixture_tiles(game_body(game, 0)->pose.position.y);
    for (int i = 0; i < 64; i++) {
        const Point tile = {(int)(x + 0.24 * cos(i * M_PI / 32)),
                            (int)(y + 0.24 * sin(i * M_PI / 32))};
        if (world_blocks(&game->world, tile))
            return false;
    }
    return true;
}

START_TEST(random_walks_never_enter_or_slip_between_walls)
{
    Random random = {(uint64_t)_i};
    Game game = clutter_game(&random);
    Command command = {0};
    int faults = 0;
    for (int tick = 0; tick < 20000; tick++) {
        if (tick % 40 == 0) {
            command.forward = random_between(&random, -1, 2) > 0 ? COMMAND_FULL : -COMMAND_FULL;
            command.strafe = random_between(&random, -1, 1) * COMMAND_FULL;
            command.turn = random_between(&random, -1, 1) * COMMAND_KEY_TURN;
        }
        game_tick(&game, &command);
        const Point from = vec_tile(game_body(&game, 0)->previous.position);
        const Point to = vec_tile(game_body(&game, 0)->pose.position);
        const bool squeezed = world_blocks(&game.world, (Point){from.x, to.y}) &&
                              world_blocks(&game.world, (Point){to.x, from.y});
        faults += squeezed || !is_clear_of_walls(&game) ||
                  distance_from(&game, game_body(&game, 0)->previous) > 0.05;
    }
    ck_assert_int_eq(faults, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_start_against_a_corner_does_not_pass_it)
{
    Game game = fixture_game("1111\n1N11\n1101\n1111\n");
    game_teleport(&game, 0, fixture_pose(1.999, 1.999, 45));
    game_run(&game, &FORWARD, TICKS_PER_SECOND);
    ck_assert_int_eq(game_body(&game, 0)->pose.position.x, 2 * FIXED_ONE - THING_RADIUS);
    ck_assert_int_eq(game_body(&game, 0)->pose.position.y, 2 * FIXED_ONE - THING_RADIUS);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_door_blocks_until_open_and_never_shuts_on_the_player)
{
    Game game = fixture_game("1111111\n1E00D01\n1111111\n");
    ck_assert_int_eq(game_use_in_reach(&game, 0), USE_NOTHING);
    game_run(&game, &FORWARD, TICKS_PER_SECOND);
    ck_assert_int_eq(game_body(&game, 0)->pose.position.x, 4 * FIXED_ONE - THING_RADIUS);
    ck_assert_int_eq(game_use_in_reach(&game, 0), USE_OPEN);

    game_tick(&game, &USE);
    game_run(&game, &IDLE, TICKS_PER_SECOND);
    ck_assert_int_eq(game_use_in_reach(&game, 0), USE_CLOSE);
    for (int tick = 0; tick < 30; tick++) {
        game_tick(&game, &FORWARD);
        game_tick(&game, &USE);
        ck_assert_int_eq(world_door_gap(&game.world, (Point){4, 1}), FIXED_ONE);
    }
    game_run(&game, &FORWARD, TICKS_PER_SECOND);
    game_run(&game, &(Command){.turn = COMMAND_KEY_TURN}, TICKS_PER_SECOND);
    game_tick(&game, &USE);
    game_run(&game, &FORWARD, TICKS_PER_SECOND);
    ck_assert_int_eq(game_body(&game, 0)->pose.position.x, 5 * FIXED_ONE + THING_RADIUS);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_key_opens_one_lock_and_the_exit_ends_the_game)
{
    Game game = fixture_game("111111111\n1$$E=0=>1\n111111111\n");
    ck_assert_int_eq(game_use_in_reach(&game, 0), USE_NEEDS_KEY);
    game_tick(&game, &USE);
    ck_assert_int_eq(game.world.sliding_count, 0);

    game_run(&game, &(Command){.forward = -COMMAND_FULL}, TICKS_PER_SECOND);
    ck_assert_int_eq(game.teams[0].keys, 2);
    for (int keys_left = 1; keys_left >= 0; keys_left--) {
        game_run(&game, &FORWARD, TICKS_PER_SECOND);
        ck_assert_int_eq(game_use_in_reach(&game, 0), USE_UNLOCK);
        game_tick(&game, &USE);
        ck_assert_int_eq(game.teams[0].keys, keys_left);
    }
    game_run(&game, &FORWARD, TICKS_PER_SECOND);
    ck_assert(game.players[0].finished);
    const int64_t time = game.ticks;
    game_run(&game, &FORWARD, TICKS_PER_SECOND);
    ck_assert_int_eq(game.ticks, time);
    ck_assert_int_eq(game_explored(&game, 0), 100);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_clock_starts_with_the_first_move_and_then_counts_standing)
{
    Game game = fixture_game(HALL);
    game_run(&game, &IDLE, 1000);
    ck_assert_int_eq(game.ticks, 0);
    game_tick(&game, &FORWARD);
    game_run(&game, &IDLE, INT64_C(1) << 40);
    ck_assert_int_eq(game.ticks, (INT64_C(1) << 40) + 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_shut_door_hides_what_is_behind_it)
{
    Game game = fixture_game("111111\n1ED0>1\n111111\n");
    ck_assert(tile_set_has(&game.teams[0].seen, (Point){2, 1}));
    ck_assert(!tile_set_has(&game.teams[0].seen, (Point){3, 1}));
    game_tick(&game, &USE);
    game_run(&game, &IDLE, TICKS_PER_SECOND);
    ck_assert_int_eq(game_explored(&game, 0), 100);
    fixture_free_game(&game);
}
END_TEST

START_TEST(an_edited_map_keeps_keys_doors_and_an_open_place)
{
    Game old = fixture_game("11111111\n1E$$=001\n11111111\n");
    game_run(&old, &FORWARD, TICKS_PER_SECOND);
    game_tick(&old, &USE);
    game_run(&old, &FORWARD, TICKS_PER_SECOND);
    Game game =
        fixture_game(_i ? "11111111\n1E$$=011\n11111111\n" : "111111111\n1E$$=0001\n111111111\n");
    game_migrate_state(&game, &old);
    ck_assert_int_eq(game.teams[0].keys, 1);
    ck_assert(!world_blocks(&game.world, (Point){4, 1}));
    ck_assert_int_eq(vec_tile(game_body(&game, 0)->pose.position).x, _i ? 1 : 6);
    fixture_free_game(&old);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_edited_map_keeps_keys_doors_and_an_open_place, 0, 2);
    tcase_add_loop_test(tests, walks_five_tiles_a_second_in_any_direction, 0, 3);
    tcase_add_test(tests, turns_half_a_circle_a_second);
    tcase_add_test(tests, slides_along_a_wall_without_catching);
    tcase_add_loop_test(tests, random_walks_never_enter_or_slip_between_walls, 0, 12);
    tcase_add_test(tests, a_start_against_a_corner_does_not_pass_it);
    tcase_add_test(tests, a_door_blocks_until_open_and_never_shuts_on_the_player);
    tcase_add_test(tests, a_key_opens_one_lock_and_the_exit_ends_the_game);
    tcase_add_test(tests, the_clock_starts_with_the_first_move_and_then_counts_standing);
    tcase_add_test(tests, a_shut_door_hides_what_is_behind_it);
}
