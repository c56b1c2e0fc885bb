/* Generated mazes. */
#include "config.h"

#include "cub3d/scene/maze.h"

#include "cub3d/base/random.h"
#include "scene/grid/flood.h"
#include "scene/loaded.h"
#include "support/suite.h"

typedef struct {
    int by_kind[TILE_EXIT + 1];
    int tiles, joins, squares, loose_doors;
} Tally;

static bool is_solid_at(const Scene *scene, Point tile, int side)
{
    return tile_is_solid(scene_type_at(scene, flood_step(tile, side))->kind);
}

static bool is_set_in_a_wall(const Scene *scene, Point door)
{
    const bool east = is_solid_at(scene, door, COMPASS_EAST);
    return east == is_solid_at(scene, door, COMPASS_WEST) &&
           east != is_solid_at(scene, door, COMPASS_NORTH) &&
           east != is_solid_at(scene, door, COMPASS_SOUTH);
}

/* Whether the tile and those east, south and south-east of it are all open. */
static bool starts_square(const Scene *scene, Point tile)
{
    return !is_solid_at(scene, tile, COMPASS_EAST) && !is_solid_at(scene, tile, COMPASS_SOUTH) &&
           !is_solid_at(scene, flood_step(tile, COMPASS_EAST), COMPASS_SOUTH);
}

static Tally walk(const Scene *scene, bool through_locks)
{
    Tally tally = {0};
    Flood flood;
    ck_assert(flood_start(&flood, scene->width, scene->height));
    flood_add(&flood, vec_tile(scene->start.position));
    for (Point tile; flood_next(&flood, &tile); tally.tiles++) {
        const TileKind kind = scene_type_at(scene, tile)->kind;
        tally.by_kind[kind]++;
        tally.squares += starts_square(scene, tile);
        tally.loose_doors += tile_is_door(kind) && !is_set_in_a_wall(scene, tile);
        for (int side = 0; side < COMPASS_COUNT; side++) {
            if (is_solid_at(scene, tile, side) || (kind == TILE_LOCKED_DOOR && !through_locks))
                continue;
            flood_add(&flood, flood_step(tile, side));
            tally.joins += side == COMPASS_EAST || side == COMPASS_SOUTH;
        }
    }
    flood_free(&flood);
    return tally;
}

static void check_maze(int width, int height, uint64_t seed)
{
    Buffer text = {0};
    ck_assert(maze_generate(width, height, seed, &text));
    Loaded loaded = loaded_text(text.data, STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&loaded.text), "");
    const Scene *const scene = loaded.scene;
    ck_assert(scene->width == width && scene->height == height);
    ck_assert(
        !is_solid_at(scene, vec_tile(scene->start.position), scene->start.heading / ANGLE_QUARTER));

    const Tally locked = walk(scene, false);
    ck_assert_msg(locked.by_kind[TILE_KEY] == 1 && locked.by_kind[TILE_EXIT] == 0, "%.999s",
                  text.data);
    const Tally all = walk(scene, true);
    ck_assert(all.by_kind[TILE_LOCKED_DOOR] == 1 && all.by_kind[TILE_EXIT] == 1);
    ck_assert(all.by_kind[TILE_DOOR] > 0 && all.loose_doors == 0);
    ck_assert_msg(all.squares >= 4, "no room in %.999s", text.data);
    /* By Euler's formula, this counts the ways round a wall. */
    ck_assert_int_ge(all.joins - all.tiles + 1 - all.squares, 1);
    loaded_free(&loaded);
    buffer_free(&text);
}

START_TEST(every_small_size_is_solvable_and_has_every_feature)
{
    Random random = {(uint64_t)_i};
    for (int i = 0; i < 30; i++)
        check_maze(MAZE_MIN_SIDE + _i, MAZE_MIN_SIDE + i % 10, random_next(&random));
}

START_TEST(larger_sizes_are_too)
{
    Random random = {(uint64_t)_i};
    const int width = random_between(&random, MAZE_MIN_SIDE, 150);
    const int height = random_between(&random, MAZE_MIN_SIDE, 150);
    check_maze(_i == 0 ? MAZE_MAX_SIDE : width, _i == 1 ? MAZE_MAX_SIDE : height, (uint64_t)_i);
}

static bool have_same_texels(const Texture *one, const Texture *other)
{
    return one->bits == other->bits &&
           memcmp(one->levels[0], other->levels[0], sizeof(Texel) << 2 * one->bits) == 0;
}

START_TEST(a_plain_maze_has_the_same_walls_and_passes_strict_rules)
{
    Random random = {(uint64_t)_i};
    const int width = random_between(&random, MAZE_MIN_SIDE, 60);
    const int height = random_between(&random, MAZE_MIN_SIDE, 60);
    Buffer full_text = {0};
    Buffer plain_text = {0};
    ck_assert(maze_generate(width, height, (uint64_t)_i, &full_text));
    ck_assert(maze_generate_plain(width, height, (uint64_t)_i, &plain_text));
    loaded_link_bundled_art();
    Loaded full = loaded_text(full_text.data, STRICTNESS_DEFAULT);
    Loaded plain = loaded_text(plain_text.data, STRICTNESS_STRICT);
    ck_assert_str_eq(buffer_text(&plain.text), "");
    ck_assert(plain.scene->width == width && plain.scene->height == height);
    ck_assert(
        point_equals(vec_tile(plain.scene->start.position), vec_tile(full.scene->start.position)));
    int differing = 0;
    for (int i = 0; i < width * height; i++)
        differing += (plain.scene->tiles[i] == '1') !=
                     (full.scene->legend[full.scene->tiles[i]].kind == TILE_WALL);
    ck_assert_int_eq(differing, 0);
    loaded_free(&full);
    loaded_free(&plain);
    buffer_free(&full_text);
    buffer_free(&plain_text);
}

START_TEST(each_wall_of_a_plain_maze_has_a_twin_in_png)
{
    Buffer text = {0};
    ck_assert(maze_generate_plain(MAZE_MIN_SIDE, MAZE_MIN_SIDE, 0, &text));
    loaded_link_bundled_art();
    Loaded xpm = loaded_text(text.data, STRICTNESS_STRICT);
    for (char *ending = text.data; (ending = strstr(ending, ".xpm\n"));)
        memcpy(ending, (char[]){'.', 'p', 'n', 'g'}, 4);
    Loaded png = loaded_text(text.data, STRICTNESS_STRICT);
    for (int side = 0; side < COMPASS_COUNT; side++) {
        ck_assert(have_same_texels(xpm.scene->walls[side], png.scene->walls[side]));
        ck_assert(!have_same_texels(xpm.scene->walls[side],
                                    png.scene->walls[(side + 1) % COMPASS_COUNT]));
    }
    loaded_free(&xpm);
    loaded_free(&png);
    buffer_free(&text);
}

START_TEST(a_side_out_of_range_is_refused)
{
    Buffer text = {0};
    ck_assert(!maze_generate(MAZE_MIN_SIDE - 1, MAZE_MIN_SIDE, 1, &text));
    ck_assert(!maze_generate(MAZE_MIN_SIDE, MAZE_MAX_SIDE + 1, 1, &text));
    ck_assert_uint_eq(text.length, 0);
}

/* People share seeds, so the grid is pinned. The look, above the blank line, is free to change. */
START_TEST(a_seed_gives_the_same_maze_everywhere)
{
    Buffer text = {0};
    ck_assert(maze_generate(64, 41, 2024, &text));
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *byte = strstr(text.data, "\n\n"); *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * 16777619U;
    ck_assert_uint_eq(hash, 2127832781U);
    buffer_free(&text);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_small_size_is_solvable_and_has_every_feature, 0, 10);
    tcase_add_loop_test(tests, larger_sizes_are_too, 0, 30);
    tcase_add_loop_test(tests, a_plain_maze_has_the_same_walls_and_passes_strict_rules, 0, 20);
    tcase_add_test(tests, each_wall_of_a_plain_maze_has_a_twin_in_png);
    tcase_add_test(tests, a_side_out_of_range_is_refused);
    tcase_add_test(tests, a_seed_gives_the_same_maze_everywhere);
}
