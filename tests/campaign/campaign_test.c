/* Every bundled level loads cleanly, was finished once, and cannot be made unwinnable. */
#include "config.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/defs/creature.h"
#include "cub3d/game/game.h"
#include "cub3d/game/recording.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/scene/dungeon_gen.h"
#include "cub3d/scene/load.h"
#include "routes.h"
#include "support/scratch.h"
#include "support/suite.h"

#define PROMISE                                                                                    \
    "Players have stored such runs, and they must keep playing: see tests/released/README."

enum {
    MAX_LOCKS = 10
};

typedef struct {
    Point tiles[MAX_LOCKS];
    int count;
} Locks;

static void for_each_level(void (*check)(const Scene *scene, const char *name))
{
    static TextureCache textures;
    const LoadOptions options = {.data_dir = ".", .texture_cache = &textures};
    glob_t maps;
    const Path root = source_path(".");
    ck_assert_int_eq(chdir(root.text), 0);
    ck_assert_int_eq(glob("maps/*.cub", 0, NULL, &maps), 0);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        char *path = maps.gl_pathv[i];
        Diagnostics diagnostics = {0};
        Buffer report = {0};
        Scene *scene = scene_load_file(path, &options, &diagnostics);
        diagnostics_format(&diagnostics, path, false, &report);
        ck_assert_str_eq(buffer_text(&report), "");

        path[strlen(path) - strlen(".cub")] = '\0';
        check(scene, file_base_name(path));
        scene_destroy(scene);
        buffer_free(&report);
    }
    globfree(&maps);
}

static Recording read_recording(const char *name)
{
    Buffer path = {0};
    buffer_printf(&path, "tests/campaign/%s.rec", name);
    char *text = scratch_read(buffer_text(&path));
    Recording recording = {0};
    Diagnostics diagnostics = {0};
    ck_assert_msg(recording_parse(span_of(text), &recording, &diagnostics), "%s is damaged",
                  buffer_text(&path));
    free(text);
    buffer_free(&path);
    return recording;
}

static void check_recorded_run(const Scene *scene, const char *name)
{
    Recording recording = read_recording(name);
    ck_assert_msg(recording.fingerprint == game_fingerprint(scene),
                  "the cells of %s have changed. " PROMISE, name);
    Game game;
    ck_assert(game_init(&game, scene, scene->start, (Ruleset){.difficulty = recording.difficulty}));
    int64_t ticks = 0;
    for (size_t i = 0; i < recording.count; i++) {
        game_run(&game, &recording.commands[i].command, recording.commands[i].ticks);
        ticks += recording.commands[i].ticks;
    }
    ck_assert_msg(game.players[0].finished,
                  "the run of %s ends short of the exit, so a rule has changed. " PROMISE, name);
    if (scene->creature_count > 0)
        ck_assert_msg(recording.difficulty == DIFFICULTY_NORMAL &&
                          game.players[0].stats.creatures > 0,
                      "the run of %s has no fight", name);
    ck_assert_msg(game.ticks == ticks, "the run of %s ends early, so a rule has changed. " PROMISE,
                  name);
    game_free(&game);
    recording_free(&recording);
}

START_TEST(each_recorded_run_finishes_on_its_last_tick)
{
    for_each_level(check_recorded_run);
}
END_TEST

static Locks find_locks(const Scene *scene)
{
    Locks locks = {0};
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            if (scene_type_at(scene, tile)->kind != TILE_LOCKED_DOOR)
                continue;
            ck_assert_int_lt(locks.count, MAX_LOCKS);
            locks.tiles[locks.count++] = tile;
        }
    }
    return locks;
}

/* Marks the sets of opened locks that may follow this one. False if the player is stuck in it. */
static bool can_go_on(const Scene *scene, const Locks *locks, unsigned opened, bool *possible)
{
    World world;
    ck_assert(world_init(&world, scene));
    int keys = 0;
    for (int i = 0; i < locks->count; i++) {
        if (opened >> i & 1) {
            world_set_mark(&world, locks->tiles[i], MARK_SPENT);
            keys--;
        }
    }
    Routes routes;
    ck_assert(routes_find(&routes, &world, vec_tile(scene->start.position)));
    for (int i = 0; i < routes.count; i++)
        keys += world_kind(&world, routes.tiles[i]) == TILE_KEY;

    bool has_move = routes_nearest(&routes, &world, TILE_EXIT) >= 0;
    for (int i = 0; keys > 0 && i < routes.count; i++) {
        for (int lock = 0; lock < locks->count; lock++) {
            const Point tile = locks->tiles[lock];
            if (tile.x == routes.tiles[i].x && tile.y == routes.tiles[i].y && !(opened >> lock & 1))
                has_move = possible[opened | 1U << lock] = true;
        }
    }
    routes_free(&routes);
    world_free(&world);
    return has_move;
}

/* Opening a lock only adds a bit, so counting upwards meets each set after all that lead to it. */
static bool can_strand(const Scene *scene)
{
    const Locks locks = find_locks(scene);
    bool possible[1 << MAX_LOCKS] = {true};
    for (unsigned opened = 0; opened < 1U << locks.count; opened++)
        if (possible[opened] && !can_go_on(scene, &locks, opened, possible))
            return true;
    return false;
}

static void check_never_strands(const Scene *scene, const char *name)
{
    ck_assert_msg(!can_strand(scene), "keys can be wasted in %s", name);
}

START_TEST(no_order_of_unlocking_strands_the_player)
{
    for_each_level(check_never_strands);
}
END_TEST

/* A guard's shield covers its front, so a player must have room to get round one with a key. */
static bool has_room_beside(const World *world, Point tile)
{
    for (Point near = {0, tile.y - 1}; near.y <= tile.y + 1; near.y++)
        for (near.x = tile.x - 1; near.x <= tile.x + 1; near.x++)
            if (world_blocks(world, near))
                return false;
    return true;
}

static void check_holders_have_room(const Scene *scene, const char *name)
{
    World world;
    ck_assert(world_init(&world, scene));
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const TileType *type = scene_type_at(scene, tile);
            if (type->kind == TILE_KEY && creature_def(type->creature)->shield > 0)
                ck_assert_msg(has_room_beside(&world, tile), "%s has a key out of reach at %d,%d",
                              name, tile.x, tile.y);
        }
    }
    world_free(&world);
}

START_TEST(there_is_room_to_get_round_every_shield_that_keeps_a_key)
{
    for_each_level(check_holders_have_room);
}
END_TEST

START_TEST(no_floor_of_the_descent_can_strand_the_player)
{
    static const int depths[] = {1, 2, 3, 4, 5, 6, 10, 12, 31, 1000};
    const Path root = source_path(".");
    for (int i = 0; i < COUNT_OF(depths); i++) {
        Buffer text = {0};
        Diagnostics diagnostics = {0};
        ck_assert(dungeon_generate(depths[i], (uint64_t)_i, &text));
        Scene *scene = scene_load_text(span_of(buffer_text(&text)),
                                       &(LoadOptions){.data_dir = root.text}, &diagnostics);
        ck_assert(scene && diagnostics.count == 0 && scene->creature_count > 0);
        check_never_strands(scene, buffer_text(&text));
        check_holders_have_room(scene, "a floor");
        scene_destroy(scene);
        buffer_free(&text);
    }
}
END_TEST

START_TEST(a_lock_that_wastes_the_only_key_is_noticed)
{
    static const char map[] = "NO textures/door.png\nSO textures/door.png\n"
                              "WE textures/door.png\nEA textures/door.png\n"
                              "F 0,0,0\nC 0,0,0\n"
                              "11111111\n"
                              "10=E$=>1\n"
                              "11111111\n";
    const Path root = source_path(".");
    Diagnostics diagnostics = {0};
    Scene *scene =
        scene_load_text(span_of(map), &(LoadOptions){.data_dir = root.text}, &diagnostics);
    ck_assert_ptr_nonnull(scene);
    ck_assert(can_strand(scene));
    scene_destroy(scene);
    diagnostics_free(&diagnostics);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, each_recorded_run_finishes_on_its_last_tick);
    tcase_add_test(tests, no_order_of_unlocking_strands_the_player);
    tcase_add_test(tests, there_is_room_to_get_round_every_shield_that_keeps_a_key);
    tcase_add_loop_test(tests, no_floor_of_the_descent_can_strand_the_player, 0, 12);
    tcase_add_test(tests, a_lock_that_wastes_the_only_key_is_noticed);
}
