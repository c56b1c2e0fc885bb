/* Generated mazes, as the text of a .cub file. */
#include "config.h"

#include "cub3d/scene/maze.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "scene/maze_plan.h"

/* Each is a folder in textures/ with wall.png, side.png, wall2.png, floor.png and prop.png. */
static const struct {
    const char *folder;
    const char *ceiling;
} themes[] = {
    {"castle", "96,176,248"}, {"garden", "188,168,248"}, {"harbor", "120,196,252"},
    {"temple", "72,44,136"},  {"ice", "32,44,116"},      {"foundry", "255,212,148"},
};

static void write_header(int theme, Buffer *out)
{
    const char *const folder = themes[theme].folder;
    buffer_printf(out, "NO textures/%s/wall.png\nSO textures/%s/wall.png\n", folder, folder);
    buffer_printf(out, "WE textures/%s/side.png\nEA textures/%s/side.png\n", folder, folder);
    buffer_printf(out, "F textures/%s/floor.png\nC %s\n", folder, themes[theme].ceiling);
    buffer_printf(out, "WALL %c textures/%s/wall2.png\n", MAZE_PLAN_FEATURE_WALL, folder);
    buffer_printf(out, "SPRITE %c textures/%s/prop.png\n\n", MAZE_PLAN_PROP, folder);
}

/*
 * A plan has odd sides. For an even one, a line of it between two lines of nodes is written twice.
 * This picks that line, or none.
 */
static int pick_doubled_line(int side, Random *random)
{
    return side % 2 == 1 ? side : 2 * random_between(random, 1, side / 2 - 2);
}

/* In the copy of a line, walls go on and all else is floor. */
static char copy_of(char symbol)
{
    if (symbol == '1' || symbol == MAZE_PLAN_FEATURE_WALL)
        return symbol;
    return '0';
}

static void write_row(const char *row, int width, int doubled_x, bool is_copy, Buffer *out)
{
    char *const text = buffer_reserve(out, (size_t)width + 1);
    if (!text)
        return;
    for (int x = 0; x < width; x++) {
        text[x] = row[x > doubled_x ? x - 1 : x];
        if (is_copy || x == doubled_x + 1)
            text[x] = copy_of(text[x]);
    }
    text[width] = '\n';
    buffer_commit(out, (size_t)width + 1);
}

bool maze_generate(int width, int height, uint64_t seed, Buffer *out)
{
    if (min_int(width, height) < MAZE_MIN_SIDE || max_int(width, height) > MAZE_MAX_SIDE)
        return false;
    Random random = {seed};
    const int theme = random_below(&random, COUNT_OF(themes));
    const int doubled_x = pick_doubled_line(width, &random);
    const int doubled_y = pick_doubled_line(height, &random);
    const int plan_width = width - 1 + width % 2;
    const int plan_height = height - 1 + height % 2;

    char *const plan = malloc((size_t)plan_width * (size_t)plan_height);
    const bool built = plan && maze_plan_build(plan, plan_width, plan_height, &random);
    if (built) {
        buffer_printf(out, "# A maze of %dx%d cells, from seed %" PRIu64 "\n", width, height, seed);
        write_header(theme, out);
        for (int y = 0; y < height; y++) {
            const size_t plan_y = (size_t)(y > doubled_y ? y - 1 : y);
            write_row(plan + plan_y * (size_t)plan_width, width, doubled_x, y == doubled_y + 1,
                      out);
        }
    }
    free(plan);
    return built && !out->failed;
}
