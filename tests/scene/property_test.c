/* What holds for any map, tried on seeded random ones. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "scene/loaded.h"
#include "support/suite.h"

enum {
    SIDE = 14,
    SEEDS = 40,
};

typedef struct {
    char tiles[SIDE][SIDE];
} Cave;

static const Point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static char *tile_at(Cave *cave, int index)
{
    return &cave->tiles[index / SIDE][index % SIDE];
}

static bool is_beside(const Cave *cave, int index, const char *symbols)
{
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const Point next = {index % SIDE + steps[i].x, index / SIDE + steps[i].y};
        if (next.x >= 0 && next.x < SIDE && next.y >= 0 && next.y < SIDE &&
            strchr(symbols, cave->tiles[next.y][next.x]))
            return true;
    }
    return false;
}

/* A random walk from the middle, inside the fewest walls that close it. */
static Cave dig_cave(Random *random)
{
    Cave cave;
    memset(&cave, ' ', sizeof cave);
    Point at = {SIDE / 2, SIDE / 2};
    for (int i = 0; i < 60; i++) {
        cave.tiles[at.y][at.x] = '0';
        const Point step = steps[random_below(random, COUNT_OF(steps))];
        at = (Point){clamp_int(at.x + step.x, 1, SIDE - 2), clamp_int(at.y + step.y, 1, SIDE - 2)};
    }
    cave.tiles[SIDE / 2][SIDE / 2] = "NSEW"[random_below(random, 4)];
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (*tile_at(&cave, i) == ' ' && is_beside(&cave, i, "0NSEW"))
            *tile_at(&cave, i) = '1';
    }
    return cave;
}

static Loaded load_cave(const Cave *cave)
{
    Buffer text = {0};
    buffer_append_text(&text, HEADER);
    for (int y = 0; y < SIDE; y++)
        buffer_printf(&text, "%.*s\n", SIDE, cave->tiles[y]);
    const Loaded loaded = loaded_text(text.data, STRICTNESS_DEFAULT);
    buffer_free(&text);
    return loaded;
}

static const char *some_blanks(Random *random)
{
    static const char *const blanks[] = {"", "", " ", "\t", "  \t "};
    return blanks[random_below(random, COUNT_OF(blanks))];
}

/* Appends the line with random blanks wherever the pattern has '_'. */
static void append_loosely(Buffer *text, const char *pattern, Random *random)
{
    for (; *pattern; pattern++) {
        if (*pattern == '_')
            buffer_append_text(text, some_blanks(random));
        else
            buffer_append(text, pattern, 1);
    }
}

static void respell(Buffer *text, const Cave *cave, Random *random)
{
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    const char *elements[] = {
        "_NO _n.xpm_",       "_SO\t_./s.xpm_",      "_WE _w.xpm_", "_EA _e.xpm_",
        "_F _10_,_20_,_30_", "_C\t_40_,_50_,_060_", "_",           "_"};
    const char *const ending = endings[random_below(random, COUNT_OF(endings))];
    buffer_append_text(text, random_below(random, 2) ? "\xef\xbb\xbf" : "");
    for (int left = COUNT_OF(elements); left > 0; left--) {
        const int pick = random_below(random, left);
        append_loosely(text, elements[pick], random);
        buffer_append_text(text, ending);
        elements[pick] = elements[left - 1];
    }
    for (int y = 0; y < SIDE; y++) {
        int length = SIDE;
        while (length > 0 && cave->tiles[y][length - 1] == ' ')
            length--;
        buffer_printf(text, "%.*s%s%s", length, cave->tiles[y], some_blanks(random), ending);
    }
    const bool ends_abruptly = random_below(random, 2);
    while (ends_abruptly && text->data[text->length - 1] != '1')
        text->data[--text->length] = '\0';
}

START_TEST(a_scene_survives_respelling_even_under_strict_rules)
{
    loaded_write_textures();
    Random random = {(uint64_t)_i};
    const Cave cave = dig_cave(&random);
    Loaded clean = load_cave(&cave);
    for (int i = 0; i < 10; i++) {
        Buffer text = {0};
        respell(&text, &cave, &random);
        Loaded respelt = loaded_text(text.data, STRICTNESS_STRICT);
        loaded_expect_same(&clean, &respelt);
        loaded_free(&respelt);
        buffer_free(&text);
    }
    loaded_free(&clean);
}

START_TEST(removing_any_wall_is_caught)
{
    loaded_write_textures();
    Random random = {(uint64_t)_i};
    Cave cave = dig_cave(&random);
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (*tile_at(&cave, i) != '1')
            continue;
        Cave broken = cave;
        *tile_at(&broken, i) = ' ';
        Loaded loaded = load_cave(&broken);
        ck_assert_msg(loaded.errors == 1, "%s", buffer_text(&loaded.text));
        ck_assert_contains(buffer_text(&loaded.text), "error: the map is not closed");
        loaded_free(&loaded);
    }
}

/* Whether the exit can be reached with the locks that are open now. Counts the keys on the way. */
static bool explore(Cave *cave, int *keys)
{
    bool has_exit = false;
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = SIDE; i < SIDE * (SIDE - 1); i++) {
            char *const tile = tile_at(cave, i);
            if (!strchr("0$>", *tile) || !is_beside(cave, i, "."))
                continue;
            *keys += *tile == '$';
            has_exit |= *tile == '>';
            *tile = '.';
            grew = true;
        }
    }
    return has_exit;
}

/* Tries every order of opening the locks. */
static bool can_finish(Cave start)
{
    enum {
        STACK_SIZE = 64
    };
    struct {
        Cave cave;
        int keys;
    } stack[STACK_SIZE] = {{start, 0}};
    stack[0].cave.tiles[SIDE / 2][SIDE / 2] = '.';
    for (int count = 1; count > 0;) {
        Cave cave = stack[--count].cave;
        int keys = stack[count].keys;
        if (explore(&cave, &keys))
            return true;
        for (int i = 0; keys > 0 && i < SIDE * SIDE; i++) {
            if (*tile_at(&cave, i) != '=' || !is_beside(&cave, i, "."))
                continue;
            ck_assert_int_lt(count, STACK_SIZE);
            stack[count].cave = cave;
            *tile_at(&stack[count].cave, i) = '.';
            stack[count++].keys = keys - 1;
        }
    }
    return false;
}

START_TEST(a_level_that_can_be_finished_is_never_accused)
{
    static const char *const items[] = {">$===========", ">$$$=============="};
    loaded_write_textures();
    Random random = {1};
    int impossible = 0;
    int accused = 0;
    for (int i = 0; i < 300; i++) {
        Cave cave = dig_cave(&random);
        for (const char *item = items[_i]; *item; item++) {
            for (int tries = 0; tries < 100; tries++) {
                const int index = random_below(&random, SIDE * SIDE);
                if (*tile_at(&cave, index) == '0') {
                    *tile_at(&cave, index) = *item;
                    break;
                }
            }
        }
        Loaded loaded = load_cave(&cave);
        const bool is_accused = strstr(buffer_text(&loaded.text), "exit cannot be reached");
        const bool is_possible = can_finish(cave);
        ck_assert_msg(!(is_accused && is_possible), "%s", buffer_text(&loaded.text));
        impossible += !is_possible;
        accused += is_accused;
        loaded_free(&loaded);
    }
    /* With one key there is no choice to get wrong, so none is missed either. */
    ck_assert(_i > 0 || accused == impossible);
    ck_assert(accused > 30 && impossible < 270);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_scene_survives_respelling_even_under_strict_rules, 0, SEEDS);
    tcase_add_loop_test(tests, removing_any_wall_is_caught, 0, SEEDS);
    tcase_add_loop_test(tests, a_level_that_can_be_finished_is_never_accused, 0, 2);
}
