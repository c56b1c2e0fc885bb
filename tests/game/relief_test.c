/* Steps, drops and headroom, and what they do to creatures, sight and shots. */
#include "config.h"

#include <stdlib.h>

#include "cub3d/base/buffer.h"
#include "cub3d/base/numbers.h"
#include "cub3d/world/relief.h"
#include "game/combat.h"
#include "game/random_play.h"
#include "support/suite.h"

#define STAIRS "GROUND a 0.3\nGROUND b 0.6\nGROUND e 0.9\nGROUND h 1.2\nGROUND x -2\n"

static Game game_of(const char *header, const char *rows)
{
    Buffer text = {0};
    buffer_printf(&text, "%s%s", header, rows);
    const Game game = combat_game(buffer_text(&text));
    buffer_free(&text);
    return game;
}

static double x_of(const Game *game)
{
    return fixture_tiles(game_body(game, 0)->pose.position.x);
}

static const struct {
    const char *lines;
    bool is_passed;
} OBSTACLES[] = {
    {"GROUND a 0.3\n", true},
    {"GROUND a 0.301\n", false},
    {"GROUND a -0.3\n", true},
    {"GROUND 0 -7.7\nGROUND a -7.4\n", true},
    {"ROOF a 0.7\n", true},
    {"ROOF a 0.699\n", false},
    {"GROUND a 0.3\nROOF 0 0.9\n", false}, /* neither tile is too low, but the gap between is */
};

START_TEST(a_body_climbs_low_steps_and_needs_headroom)
{
    Game game = game_of(OBSTACLES[_i].lines, "1111111\n1E0a001\n1111111\n");
    combat_play(&game, AHEAD, 2);
    ck_assert_double_eq_tol(x_of(&game), OBSTACLES[_i].is_passed ? 5.75 : 2.75, 0.001);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_eye_climbs_stairs_as_it_would_a_ramp)
{
    Game game = game_of(STAIRS, "111111111\n1E0abehh1\n111111111\n");
    const Thing *body = game_body(&game, 0);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        game_tick(&game, &AHEAD);
        const double ramp = 0.3 * min_double(max_double(x_of(&game) - 2.5, 0), 4);
        ck_assert_double_eq_tol(fixture_tiles(body->elevation), ramp, 0.001);
    }
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_drop_is_a_fall_with_no_way_back)
{
    Game game = game_of(STAIRS, "11111111\n1E0xxx01\n11111111\n");
    const Thing *body = game_body(&game, 0);
    while (x_of(&game) < 3)
        game_tick(&game, &AHEAD);
    int ticks = 0;
    for (; !game_is_at_rest(&game); ticks++) {
        game_tick(&game, &STILL);
        ck_assert_int_le(llabs(body->pose.position.x - body->previous.position.x), FIXED_ONE / 24);
    }
    ck_assert_int_eq(body->elevation, -2 * FIXED_ONE);
    ck_assert(ticks > TICKS_PER_SECOND / 3 && ticks < TICKS_PER_SECOND * 2 / 3);
    ck_assert_double_eq_tol(x_of(&game), 3.25, 0.001);
    combat_play(&game, (Command){.forward = -COMMAND_FULL}, 1);
    ck_assert_double_eq_tol(x_of(&game), 3.25, 0.001);
    fixture_free_game(&game);
}
END_TEST

START_TEST(nobody_leaps_between_ledges_that_touch_at_a_corner)
{
    Game game = game_of(STAIRS "GROUND E 0\n", "11111\n1Ex11\n1x0x1\n11x11\n11111\n");
    game_teleport(&game, 0, fixture_pose(1.5 + _i / 100.0, 1.5, 45));
    combat_play(&game, AHEAD, 1);
    ck_assert_int_eq(relief_ground(game.world.scene, game_body(&game, 0)->pose.position),
                     -2 * FIXED_ONE);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_chaser_goes_round_by_the_stairs)
{
    Game game =
        game_of(STAIRS "GROUND E 1.2\n", "11111111\n1hE00c01\n1h100001\n1heba001\n11111111\n");
    game_teleport(&game, 0, fixture_pose(2.7, 1.5, 0));
    combat_nudge(&game);
    combat_play(&game, STILL, 1);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 0);
    combat_play(&game, STILL, 7);
    ck_assert_int_gt(game.players[0].stats.damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_chaser_cannot_strike_from_the_foot_of_a_ledge)
{
    Game game = game_of(STAIRS "GROUND E 1.2\n", "1111111\n1hE00c1\n1111111\n");
    game_teleport(&game, 0, fixture_pose(2.99, 1.5, 0));
    combat_nudge(&game);
    combat_play(&game, STILL, 8);
    ck_assert_int_ne(combat_creature(&game, 0)->state, AI_ASLEEP);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

/* A thrower on a gallery, and one in a pit. */
START_TEST(shots_find_their_height_both_ways)
{
    Game game = game_of(_i ? "GROUND t -1.5\nGROUND 0 -1.5\nGROUND E 0\n" : "GROUND t 1.5\n",
                        "111111111\n1E00000t1\n111111111\n");
    combat_nudge(&game);
    combat_play(&game, STILL, 5);
    ck_assert_int_gt(game.players[0].stats.damage_taken, 0);
    combat_play(&game, FIRE, 3);
    ck_assert_int_eq(game.players[0].stats.creatures, 1);
    fixture_free_game(&game);
}
END_TEST

static const struct {
    const char *lines;
    bool is_clear;
} SIGHTS[] = {
    {"GROUND a 0.4\n", true},
    {"GROUND a 0.6\n", false},
    {"ROOF a 0.6\n", true},
    {"ROOF a 0.4\n", false},
    {"GROUND a -3\n", true},
    {"WALL a north.png\nGROUND a 0\nGROUND 0 1\n", true},
    {"WALL a north.png\nGROUND 0 1\n", false},
};

START_TEST(sight_and_shots_respect_heights)
{
    Game game = game_of(SIGHTS[_i].lines, "111111111\n1E00a00t1\n111111111\n");
    combat_nudge(&game);
    combat_play(&game, FIRE, 3);
    ck_assert_int_eq(game.players[0].stats.creatures, SIGHTS[_i].is_clear);
    fixture_free_game(&game);
}
END_TEST

static uint64_t fingerprint_with(const char *lines)
{
    Game game = game_of(lines, "1111111\n1E,c0x1\n1111111\n");
    const uint64_t fingerprint = game_fingerprint(game.world.scene);
    fixture_free_game(&game);
    return fingerprint;
}

#define LIT "LIGHT , 9,9,9 2\nLIGHT x 9,9,9 2\n"

START_TEST(only_what_changes_play_changes_the_fingerprint)
{
    static const char *const maps[] = {LIT,
                                       LIT "GROUND x 0.31\n",
                                       LIT "GROUND x 0.4\n",
                                       LIT "ROOF x 0.6\n",
                                       LIT "HURT x\n",
                                       LIT "HURT x 2\n",
                                       LIT "FACING c east\n",
                                       LIT "FACING c west\n",
                                       LIT "DIFFICULTY c hard\n",
                                       LIT "COLORKEY x red\n",
                                       LIT "COLORKEY x blue\n",
                                       LIT "COLORLOCK x red\n",
                                       LIT "COLORLOCK x blue\n",
                                       LIT "GATE x\n",
                                       LIT "SWITCH x D\n",
                                       LIT "SWITCH x =\n"};
    ck_assert_uint_eq(fingerprint_with(LIT "ROOF , 1\nGROUND x 0.3\n"), fingerprint_with(LIT));
    uint64_t fingerprints[COUNT_OF(maps)];
    for (int i = 0; i < COUNT_OF(maps); i++) {
        fingerprints[i] = fingerprint_with(maps[i]);
        for (int j = 0; j < i; j++)
            ck_assert_msg(fingerprints[i] != fingerprints[j], "%s and %s", maps[i], maps[j]);
    }
}
END_TEST

static Game random_map(Random *random, const char *header)
{
    enum {
        SIDE = 11
    };
    Buffer rows = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            static const char kinds[] = "0000aaaabbbeehxrw1tc";
            const char kind = kinds[random_below(random, COUNT_OF(kinds) - 1)];
            const bool is_edge = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0;
            buffer_printf(&rows, "%c", is_edge ? '1' : x == 5 && y == 5 ? 'N' : kind);
        }
        buffer_append_text(&rows, "\n");
    }
    const Game game = game_of(header, buffer_text(&rows));
    buffer_free(&rows);
    return game;
}

static void expect_lawful_move(const Scene *scene, const Thing *thing)
{
    const Point from = vec_tile(thing->previous.position);
    const Point to = vec_tile(thing->pose.position);
    const Point by_x = {to.x, from.y};
    const Point by_y = {from.x, to.y};
    const Sector *sector = scene_sector_at(scene, to);
    const Fixed eye = thing->elevation + FIXED_HALF;
    if (tile_is_solid(scene_type_at(scene, to)->kind) || eye <= height_to_fixed(sector->ground) ||
        eye >= height_to_fixed(sector->roof))
        ck_abort_msg("a body is inside something at %d,%d", to.x, to.y);
    if (!(scene_allows_step(scene, from, by_x) && scene_allows_step(scene, by_x, to)) &&
        !(scene_allows_step(scene, from, by_y) && scene_allows_step(scene, by_y, to)))
        ck_abort_msg("a body got from %d,%d to %d,%d", from.x, from.y, to.x, to.y);
}

/* So --check, which goes by the same marks, calls nothing unreachable that a player can reach. */
START_TEST(random_play_keeps_to_the_tiles_that_are_marked_reachable)
{
    Random random = {(uint64_t)_i};
    Game game =
        random_map(&random, STAIRS "GROUND N 0.6\nROOF r 0.8\nGROUND w 0.3\nROOF w 0.9\n"
                                   "GROUND t 0.3\nGROUND c 0.6\nROOF t 3\nROOF c 2\nROOF N 2\n");
    const Scene *scene = game.world.scene;
    while (game.ticks < 60L * TICKS_PER_SECOND) {
        const HeldCommand held = random_play_next(&random);
        for (int tick = 0; tick < min_int64(held.ticks, TICKS_PER_SECOND); tick++) {
            game_tick(&game, &held.command);
            expect_lawful_move(scene, game_body(&game, 0));
            for (int i = 0; i < game.awake_count; i++)
                expect_lawful_move(scene, &game.things.pool[game.awake[i]]);
            if (!scene_is_within_climb(scene, vec_tile(game_body(&game, 0)->pose.position)))
                ck_abort_msg("the player is out of bounds at tick %ld", (long)game.ticks);
        }
    }
    combat_play(&game, STILL, 200);
    ck_assert(game_is_at_rest(&game));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_roof_and_a_low_dais_change_no_game)
{
    uint64_t digests[2];
    for (int is_dressed = 0; is_dressed < 2; is_dressed++) {
        Random random = {(uint64_t)_i};
        Buffer header = {0};
        for (const char *symbol = "abehxrw"; *symbol; symbol++)
            buffer_printf(&header,
                          is_dressed ? "GROUND %c 0.%d\nROOF %c 1\n" : "LIGHT %c 1,1,1 1\n",
                          *symbol, *symbol % 4, *symbol);
        Game game = random_map(&random, buffer_text(&header));
        for (int i = 0; i < 200; i++) {
            const HeldCommand held = random_play_next(&random);
            game_run(&game, &held.command, held.ticks);
        }
        digests[is_dressed] = random_play_digest(&game);
        buffer_free(&header);
        fixture_free_game(&game);
    }
    ck_assert_uint_eq(digests[0], digests[1]);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_body_climbs_low_steps_and_needs_headroom, 0, COUNT_OF(OBSTACLES));
    tcase_add_test(tests, the_eye_climbs_stairs_as_it_would_a_ramp);
    tcase_add_test(tests, a_drop_is_a_fall_with_no_way_back);
    tcase_add_loop_test(tests, nobody_leaps_between_ledges_that_touch_at_a_corner, -2, 3);
    tcase_add_test(tests, a_chaser_goes_round_by_the_stairs);
    tcase_add_test(tests, a_chaser_cannot_strike_from_the_foot_of_a_ledge);
    tcase_add_loop_test(tests, shots_find_their_height_both_ways, 0, 2);
    tcase_add_loop_test(tests, sight_and_shots_respect_heights, 0, COUNT_OF(SIGHTS));
    tcase_add_test(tests, only_what_changes_play_changes_the_fingerprint);
    tcase_add_loop_test(tests, random_play_keeps_to_the_tiles_that_are_marked_reachable, 0, 30);
    tcase_add_loop_test(tests, a_roof_and_a_low_dais_change_no_game, 0, 6);
}
