/* The pool of things, its index, and which of them can be seen. */
#include "config.h"

#include "cub3d/game/sight.h"
#include "cub3d/world/ray.h"
#include "support/clutter.h"
#include "support/suite.h"

enum {
    CROWD = 120
};

static Vec open_position(const Game *game, Random *random)
{
    Vec position;
    do {
        position.x = random_below(random, CLUTTER_SIDE * FIXED_ONE);
        position.y = random_below(random, CLUTTER_SIDE * FIXED_ONE);
    } while (!game_can_start_at(game->world.scene, position));
    return position;
}

static bool is_listed_on_its_tile(const Things *things, ThingId wanted)
{
    ThingId id = things_on(things, vec_tile(things->pool[wanted].pose.position));
    while (id && id != wanted)
        id = things->pool[id].next;
    return id == wanted;
}

static int count_listed(const Things *things)
{
    int count = 0;
    for (int i = 0; i < CLUTTER_SIDE * CLUTTER_SIDE; i++)
        for (ThingId id = things_on(things, (Point){i % CLUTTER_SIDE, i / CLUTTER_SIDE}); id;
             id = things->pool[id].next)
            count++;
    return count;
}

START_TEST(the_index_follows_things_that_come_move_and_go)
{
    Random random = {(uint64_t)_i};
    Game game = clutter_game(&random);
    Things *things = &game.things;
    ThingId ids[CROWD] = {0};
    for (int step = 0; step < 20000; step++) {
        ThingId *id = &ids[random_below(&random, CROWD)];
        if (!*id) {
            *id = things_add(things, THING_PLAYER, (Pose){open_position(&game, &random), 0});
        } else if (random_below(&random, 3) == 0) {
            things_remove(things, *id);
            *id = THING_NONE;
        } else {
            things_place(things, *id, open_position(&game, &random));
        }
    }
    int alive = 1;
    for (int i = 0; i < CROWD; i++) {
        alive += ids[i] != THING_NONE;
        ck_assert(!ids[i] || (ids[i] <= CROWD + 1 && is_listed_on_its_tile(things, ids[i])));
    }
    ck_assert_int_eq(things->count, alive);
    ck_assert_int_eq(count_listed(things), alive);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_full_pool_refuses_until_one_goes)
{
    Game game = fixture_game("111\n1N1\n111\n");
    const Pose start = game.world.scene->start;
    while (things_add(&game.things, THING_PLAYER, start))
        continue;
    ck_assert_int_eq(game.things.count, THINGS_MAX);
    things_remove(&game.things, 77);
    ck_assert_int_eq(things_add(&game.things, THING_PLAYER, start), 77);
    fixture_free_game(&game);
}
END_TEST

/* Whether a ray reaches any of nine points across a billboard there. */
static bool shows(const World *world, Pose eye, Vec position)
{
    const Vec ahead = angle_direction(eye.heading);
    for (int i = -4; i <= 4; i++) {
        const Vec way = {position.x - ahead.y * i / 8 - eye.position.x,
                         position.y + ahead.x * i / 8 - eye.position.y};
        if (way.x * ahead.x + way.y * ahead.y > 0 &&
            fixture_cast(world, eye.position, way).distance > FIXED_ONE)
            return true;
    }
    return false;
}

START_TEST(every_thing_that_shows_is_found)
{
    Random random = {(uint64_t)_i};
    Game game = clutter_game(&random);
    while (game.things.count < CROWD)
        things_add(&game.things, THING_PLAYER, (Pose){open_position(&game, &random), 0});
    int shown = 0;
    int missed = 0;
    for (int look = 0; look < 200; look++) {
        Pose eye = {open_position(&game, &random), 0};
        eye.heading = random_below(&random, ANGLE_FULL);
        ThingId found[CROWD];
        bool is_found[CROWD + 1] = {false};
        for (int i = sight_things(&game.world, &game.things, eye, THING_NONE, found, CROWD) - 1;
             i >= 0; i--)
            is_found[found[i]] = true;
        for (int id = 1; id <= CROWD; id++) {
            const bool is_shown = shows(&game.world, eye, game.things.pool[id].pose.position);
            shown += is_shown;
            missed += is_shown && !is_found[id];
        }
    }
    ck_assert_int_gt(shown, 500);
    ck_assert_int_eq(missed, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(things_behind_a_wall_or_a_shut_door_are_left_out)
{
    Game game = fixture_game("1111111\n1ED0001\n1111111\n1000001\n1111111\n");
    const Pose eye = game.world.scene->start;
    const ThingId behind_door = things_add(&game.things, THING_PLAYER, fixture_pose(4.5, 1.5, 0));
    things_add(&game.things, THING_PLAYER, fixture_pose(3.5, 3.5, 0));
    ThingId found[3];
    ck_assert_int_eq(sight_things(&game.world, &game.things, eye, THING_NONE, found, 3), 1);
    game_tick(&game, &(Command){.use = true});
    ck_assert_int_eq(sight_things(&game.world, &game.things, eye, THING_NONE, found, 3), 2);
    ck_assert_int_eq(found[1], behind_door);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_index_follows_things_that_come_move_and_go, 0, 4);
    tcase_add_test(tests, a_full_pool_refuses_until_one_goes);
    tcase_add_loop_test(tests, every_thing_that_shows_is_found, 0, 8);
    tcase_add_test(tests, things_behind_a_wall_or_a_shut_door_are_left_out);
}
