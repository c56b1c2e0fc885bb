/* The loader: maps that release 1.1.0 read into other tiles, and rooms that make no floor. */
#include "config.h"

#include "app/test_game.h"
#include "cub3d/game/ticks.h"

/* That release made a sign of the |, which is floor to the rules. This one makes a door of it. */
#define CORRIDOR(tile) "1111111\n1E0" tile "0>1\n1111111\n"

static TestGame *open_leniently(char *path)
{
    static char *argv[] = {"cub3d-tui", "--lenient", NULL, NULL};
    argv[2] = path;
    return launch_with(argv);
}

static void walk_out(TestGame *game)
{
    type(game, 'r');
    pass(game, 10 * SECOND);
}

START_TEST(a_recording_gets_its_own_tiles)
{
    Game then = fixture_game(CORRIDOR("0"));
    const uint64_t fingerprint = game_fingerprint(then.world.scene);
    fixture_write_map("pack/1.cub", CORRIDOR("|"));
    const Path data_dir = source_path("");
    Loader loader;
    loader_init(&loader, data_dir.text, STRICTNESS_LENIENT);
    const MapId map = {.kind = MAP_FILE, .path = "pack/1.cub"};
    Map *now = loader_load(&loader, map);
    Map *old = map_load_layout(&loader.base, (MapRequest){.id = map}, fingerprint);
    ck_assert_int_eq(scene_type_at(now->scene, (Point){3, 1})->kind, TILE_DOOR);
    ck_assert_uint_eq(old->fingerprint, fingerprint);

    Folder *folder = folder_open(
        "pack", (LoadOptions){.strictness = STRICTNESS_LENIENT, .data_dir = data_dir.text},
        &loader.faults);
    ck_assert_int_eq(folder_find_layout(folder, fingerprint), 0);
    ck_assert_int_eq(folder_find_layout(folder, now->fingerprint), 0);
    const MapName name = map_run_name(old, DIFFICULTY_EXPLORE, RULES_EDITION);
    ck_assert_str_eq(folder->levels[0].id, name.text);
    folder_close(folder);
    map_destroy(now);
    map_destroy(old);
    loader_free(&loader);
    fixture_free_game(&then);
}
END_TEST

START_TEST(a_best_time_still_counts)
{
    fixture_write_map("map.cub", CORRIDOR("0"));
    TestGame *game = open_leniently("map.cub");
    walk_out(game);
    ck_assert_contains(screen(game), " complete -");
    const int64_t best = match_solo_player(match_of(game))->ticks;
    quit(game);

    fixture_write_map("map.cub", CORRIDOR("|"));
    game = open_leniently("map.cub");
    type(game, 'r');
    type(game, ' ');
    pass(game, 10 * SECOND);
    ck_assert_contains(screen(game), " complete -");
    ck_assert_int_gt(match_solo_player(match_of(game))->ticks, best + TICKS_PER_SECOND / 10);
    ck_assert_contains(screen(game), shortf("Best time  %s", ticks_as_duration(best).text).text);
    quit(game);
}
END_TEST

START_TEST(a_save_carries_on_over_its_own_tiles)
{
    fixture_write_map("map.cub", CORRIDOR("0"));
    TestGame *game = open_leniently("map.cub");
    type_all(game, "eq");
    quit(game);
    fixture_write_map("map.cub", CORRIDOR("|"));
    game = launch(NULL);
    ck_assert_contains(screen(game), "own map, 0:02");
    type(game, KEY_ENTER);
    walk_out(game);
    ck_assert_contains(screen(game), "Level complete");
    quit(game);
}
END_TEST

START_TEST(rooms_that_make_no_floor_are_named_as_the_cause)
{
    scratch_write("data/maps/rooms/a.rooms",
                  "ROOMS 1\nROOM a secret edition=1\n##+##\n#...#\n#.!.#\n#####\n");
    Loader loader;
    loader_init(&loader, "data", STRICTNESS_DEFAULT);
    ck_assert_ptr_null(loader_load(&loader, map_id_descent(1)));
    ck_assert_contains(buffer_text(&loader.base.error), "no floor can be made of the rooms");
    loader_free(&loader);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_save_carries_on_over_its_own_tiles);
    tcase_add_test(tests, a_recording_gets_its_own_tiles);
    tcase_add_test(tests, a_best_time_still_counts);
    tcase_add_test(tests, rooms_that_make_no_floor_are_named_as_the_cause);
}
