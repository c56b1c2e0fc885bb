/* The warnings about keys, locks and exits, held to a search of the tiles themselves. */
#include "config.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "scene/check/detour.h"
#include "scene/check/regions.h"
#include "scene/loaded.h"
#include "support/scratch.h"
#include "support/suite.h"

#define ART " textures/door.png\n"
#define ELEMENTS                                                                                   \
    "NO" ART "SO" ART "WE" ART "EA" ART "F 0,0,0\nC 0,0,0\nFENCE f" ART "SECRET ?" ART             \
    "SPRITE p" ART "SOLID p\nCREATURE C chaser key\n"

#define NO_KEY "this key cannot be reached"
#define NO_EXIT "this exit cannot be reached"
#define TRAP "a key spent on this door can make the level impossible"
#define DETOUR "this locked door can be walked around"

enum {
    FIRST_LINE = 12 /* of the rows */
};

static Loaded load_rows(const char *rows)
{
    static TextureCache texture_cache; /* or decoding would take most of the time */
    const Path data_dir = source_path("");
    const LoadOptions options = {.data_dir = data_dir.text, .texture_cache = &texture_cache};
    Buffer text = {0};
    Diagnostics faults = {0};
    buffer_printf(&text, ELEMENTS "%s", rows);
    Loaded loaded = {.scene = scene_load_text(span_of(buffer_text(&text)), &options, &faults)};
    loaded.warnings = faults.warnings;
    diagnostics_format(&faults, "map.cub", false, &loaded.text);
    ck_assert_msg(loaded.scene, "%.900s", buffer_text(&loaded.text));
    diagnostics_free(&faults);
    buffer_free(&text);
    return loaded;
}

static bool warns(const Loaded *loaded, Point tile, const char *message)
{
    char line[128];
    snprintf(line, sizeof line, "map.cub:%d:%d: warning: %s\n", FIRST_LINE + tile.y, tile.x + 1,
             message);
    return strstr(buffer_text(&loaded->text), line) != NULL;
}

/* Each has one warning, or none. */
static const struct {
    const char *rows;
    const char *message;
    Point tile;
    const char *hint;
} LEVELS[] = {
    {"1111111\n1=$N=>1\n1111111", TRAP, {1, 1}, "add a key"},
    /* The door that wastes the key is blamed, and not the one at which the player is stuck. */
    {"111111111\n1=$$N==>1\n111111111", TRAP, {1, 1}, ""},
    {"11111111\n1$=$N=>1\n11111111", NULL, {0}, ""},
    {"111111\n1N0>$1\n111111", NO_KEY, {4, 1}, "beyond an exit"},
    {"111111\n1N0>C1\n111111", NO_KEY, {4, 1}, "beyond an exit"},
    {"111111\n1N0>>1\n111111", NULL, {0}, ""},
    {"111111\n1N0>$1\n100001\n111111", NULL, {0}, ""},
    /* Two keys lie no more than one lock deep, but the second costs the first. */
    {"1111111111\n1$=$N=0=>1\n1111111111", NO_EXIT, {8, 1}, "too few keys"},
    {"11111\n1N=>1\n1$001\n11111", DETOUR, {2, 1}, "needs no key"},
    {"111111\n1N=0>1\n1$?011\n111111", DETOUR, {2, 1}, ""},
    {"111111\n1N=0>1\n1$D011\n111111", DETOUR, {2, 1}, ""},
    {"111111\n1N=0>1\n1$f011\n111111", NULL, {0}, ""},
    {"111111\n1N=0>1\n1$p011\n111111", NULL, {0}, ""},
    {"111111\n1N=0>1\n1$=011\n111111", NULL, {0}, ""},
    {"111111\n1N=011\n1$10>1\n110111\n111111", NULL, {0}, ""},
    {"111111\n11==11\n1N00>1\n111111", NULL, {0}, ""},
};

START_TEST(a_fault_is_pointed_at_and_a_sound_level_is_left_alone)
{
    Loaded loaded = load_rows(LEVELS[_i].rows);
    const char *const said = buffer_text(&loaded.text);
    ck_assert_msg(loaded.warnings == (LEVELS[_i].message != NULL), "%s", said);
    ck_assert_msg(!LEVELS[_i].message || warns(&loaded, LEVELS[_i].tile, LEVELS[_i].message), "%s",
                  said);
    ck_assert_contains(said, LEVELS[_i].hint);
    loaded_free(&loaded);
}
END_TEST

static void repeat(Buffer *out, const char *text, int count)
{
    for (int i = 0; i < count; i++)
        buffer_append_text(out, text);
}

/* The way round the lock at 1,4 takes twice `length` steps, and two more. */
static bool warns_of_loop(int length, const char *way_out)
{
    Buffer rows = {0};
    const char *const parts[][2] = {{"111", "1"}, {"1>", "1"}, {way_out, "1"}, {"1N", "0"},
                                    {"1=", "1"},  {"10", "0"}, {"11", "1"}};
    for (int y = 0; y < COUNT_OF(parts); y++) {
        buffer_append_text(&rows, parts[y][0]);
        repeat(&rows, parts[y][1], length - 1);
        buffer_printf(&rows, "%s1\n", y == 4 ? "0" : parts[y][1]);
    }
    Loaded loaded = load_rows(buffer_text(&rows));
    const bool is_warned_of = warns(&loaded, (Point){1, 4}, DETOUR);
    ck_assert_msg(loaded.warnings == is_warned_of, "%s", buffer_text(&loaded.text));
    loaded_free(&loaded);
    buffer_free(&rows);
    return is_warned_of;
}

START_TEST(a_shortcut_is_fair_unless_the_level_needs_no_key)
{
    ck_assert(warns_of_loop(DETOUR_MAX_STEPS / 2 - 1, "1=1$$"));
    ck_assert(!warns_of_loop(DETOUR_MAX_STEPS / 2, "1=1$$"));
    ck_assert(warns_of_loop(DETOUR_MAX_STEPS / 2, "101$$"));
}
END_TEST

/* A hall with one key, closets that each give a key back or are empty, and a locked exit. */
static Loaded load_closets(int paying, int empty)
{
    Buffer rows = {0};
    const char *const parts[][4] = {{"111", "11", "11", "111"},
                                    {"111", "$1", "01", "111"},
                                    {"111", "=1", "=1", "111"},
                                    {"1N$", "00", "00", "=>1"},
                                    {"111", "11", "11", "111"}};
    for (int y = 0; y < COUNT_OF(parts); y++) {
        buffer_append_text(&rows, parts[y][0]);
        repeat(&rows, parts[y][1], paying);
        repeat(&rows, parts[y][2], empty);
        buffer_printf(&rows, "%s\n", parts[y][3]);
    }
    const Loaded loaded = load_rows(buffer_text(&rows));
    buffer_free(&rows);
    return loaded;
}

START_TEST(among_many_locks_only_the_one_that_wastes_a_key_is_blamed)
{
    const int paying = _i == 0 ? 16 : 3000; /* the second is far past trying every order */
    for (int empty = 0; empty <= 1; empty++) {
        Loaded loaded = load_closets(paying, empty);
        ck_assert_int_eq(loaded.warnings, empty);
        ck_assert(!empty || warns(&loaded, (Point){3 + 2 * paying, 2}, TRAP));
        loaded_free(&loaded);
    }
}
END_TEST

START_TEST(past_the_limit_of_parts_it_says_that_nothing_was_checked)
{
    enum {
        SIDE = 1001
    };
    _Static_assert(SIDE * SIDE > REGIONS_MAX, "each lock is a part");
    Buffer rows = {0};
    for (int y = -1; y <= SIDE; y++) {
        const bool is_wall = y < 0 || y == SIDE;
        buffer_append_text(&rows, y == 0 ? "1N$" : "111");
        repeat(&rows, is_wall ? "1" : "=", SIDE);
        buffer_append_text(&rows, "1\n");
    }
    Loaded loaded = load_rows(buffer_text(&rows));
    ck_assert_int_eq(loaded.warnings, 1);
    ck_assert_contains(buffer_text(&loaded.text), "keys and exits are not checked");
    loaded_free(&loaded);
    buffer_free(&rows);
}
END_TEST

/* What follows knows nothing of regions: it walks the tiles anew for every set of open locks. */
enum {
    WIDTH = 9,
    HEIGHT = 6,
    STRIDE = WIDTH + 1,
    AREA = STRIDE * HEIGHT,
    MAX_LOCKS = 7,
    SETS = 1 << MAX_LOCKS,
};

static const int STEPS[COMPASS_COUNT] = {1, STRIDE, -1, -STRIDE};

typedef struct {
    char rows[AREA + 1];
    int start;
    int locks[MAX_LOCKS];
    int lock_count;
} Level;

typedef struct {
    bool stood_on[AREA];
    int keys;
    bool has_exit;
} Reach;

static int place(Level *level, Random *random, char symbol)
{
    int at = 0;
    do {
        at = STRIDE * random_between(random, 1, HEIGHT - 2);
        at += random_between(random, 1, WIDTH - 2);
    } while (!strchr("01", level->rows[at]));
    level->rows[at] = symbol;
    return at;
}

static Level make_level(Random *random)
{
    Level level = {.lock_count = random_between(random, 1, MAX_LOCKS)};
    for (int i = 0; i < AREA; i++) {
        const int x = i % STRIDE;
        const bool is_rim = x == 0 || x == WIDTH - 1 || i < STRIDE || i >= AREA - STRIDE;
        level.rows[i] = "01\n"[x == WIDTH ? 2 : is_rim || random_below(random, 3) == 0];
    }
    level.start = place(&level, random, 'N');
    for (int i = 0; i < level.lock_count; i++)
        level.locks[i] = place(&level, random, '=');
    for (const char *item = &">>$C$"[random_below(random, 2)]; *item; item++)
        place(&level, random, *item);
    for (int i = 0; i < 3; i++)
        place(&level, random, "$fp?D"[random_below(random, 5)]);
    return level;
}

static Reach walk(Level level, int from, unsigned open)
{
    Reach reach = {0};
    for (int i = 0; i < level.lock_count; i++) {
        level.rows[level.locks[i]] = open >> i & 1 ? '0' : '1';
        reach.keys -= (int)(open >> i & 1);
    }
    int stack[COMPASS_COUNT * AREA] = {from};
    for (int count = 1; count > 0;) {
        const int at = stack[--count];
        if (reach.stood_on[at] || strchr("1fp", level.rows[at]))
            continue;
        reach.stood_on[at] = true;
        reach.keys += strchr("$C", level.rows[at]) != NULL;
        reach.has_exit |= level.rows[at] == '>';
        /* Exits that touch are one exit. */
        for (int side = 0; side < COMPASS_COUNT; side++) {
            if (level.rows[at] != '>' || level.rows[at + STEPS[side]] == '>')
                stack[count++] = at + STEPS[side];
        }
    }
    return reach;
}

static bool can_open(const Level *level, const Reach *reach, int lock)
{
    bool is_beside = false;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const int at = level->locks[lock] + STEPS[side];
        is_beside |= reach->stood_on[at] && level->rows[at] != '>';
    }
    return is_beside && reach->keys > 0 && !reach->stood_on[level->locks[lock]];
}

typedef struct {
    bool is_reached[AREA], is_trap[AREA];
} Truth;

/* Opening a lock only adds a bit, so counting up or down meets the sets in the order of play. */
static Truth try_every_set(const Level *level)
{
    Truth truth = {0};
    bool is_possible[SETS] = {true};
    bool is_winnable[SETS] = {false};
    unsigned moves[SETS] = {0};
    for (unsigned open = 0; open < SETS; open++) {
        if (!is_possible[open])
            continue;
        const Reach reach = walk(*level, level->start, open);
        is_winnable[open] = reach.has_exit;
        for (int at = 0; at < AREA; at++)
            truth.is_reached[at] |= reach.stood_on[at];
        for (int i = 0; i < level->lock_count; i++) {
            moves[open] |= (unsigned)can_open(level, &reach, i) << i;
            is_possible[open | (moves[open] & 1U << i)] = true;
        }
    }
    for (unsigned open = SETS; open-- > 0;) {
        for (int i = 0; i < level->lock_count; i++)
            is_winnable[open] |= moves[open] >> i & 1 && is_winnable[open | 1U << i];
        for (int i = 0; i < level->lock_count; i++)
            truth.is_trap[level->locks[i]] |=
                moves[open] >> i & 1 && is_winnable[open] && !is_winnable[open | 1U << i];
    }
    return truth;
}

static bool is_beside(const Level *level, int at, char symbol)
{
    bool found = false;
    for (int side = 0; side < COMPASS_COUNT; side++)
        found |= level->rows[at + STEPS[side]] == symbol;
    return found;
}

/* For a lock by itself, in a map too small to have a shortcut. */
static bool has_detour(const Level *level, int lock)
{
    int sides[COMPASS_COUNT];
    int count = 0;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        if (!strchr("1fp", level->rows[lock + STEPS[side]]))
            sides[count++] = lock + STEPS[side];
    }
    bool found = false;
    for (int from = 0; from < count; from++) {
        const Reach reach = walk(*level, sides[from], 0);
        int reached = 0;
        for (int to = 0; to < count; to++)
            reached += reach.stood_on[sides[to]];
        found |= reached == count && count > 1 && level->rows[sides[from]] != '>';
    }
    return found;
}

typedef struct {
    int lost_goals, traps, detours, clean;
} Tally;

static void expect(const Level *level, const Loaded *loaded, int at, const char *message,
                   bool is_so)
{
    ck_assert_msg(warns(loaded, (Point){at % STRIDE, at / STRIDE}, message) == is_so,
                  "at %d,%d it is %s that %s:\n%s", at % STRIDE, at / STRIDE,
                  is_so ? "true" : "false", message, level->rows);
}

static void compare(const Level *level, Tally *tally)
{
    Loaded loaded = load_rows(level->rows);
    const Truth truth = try_every_set(level);
    for (int at = 0; at < AREA; at++) {
        const char symbol = level->rows[at];
        if (strchr("$C>", symbol)) {
            expect(level, &loaded, at, symbol == '>' ? NO_EXIT : NO_KEY, !truth.is_reached[at]);
            tally->lost_goals += !truth.is_reached[at];
        }
        if (symbol == '=')
            expect(level, &loaded, at, TRAP, truth.is_trap[at]);
        if (symbol == '=' && !is_beside(level, at, '=') && truth.is_reached[at]) {
            expect(level, &loaded, at, DETOUR, has_detour(level, at));
            tally->detours += has_detour(level, at);
        }
        tally->traps += truth.is_trap[at];
    }
    tally->clean += loaded.warnings == 0;
    loaded_free(&loaded);
}

START_TEST(the_warnings_are_just_those_that_brute_force_finds)
{
    Random random = {(uint64_t)_i};
    Tally tally = {0};
    for (int i = 0; i < 250; i++) {
        const Level level = make_level(&random);
        compare(&level, &tally);
    }
    ck_assert_msg(
        tally.lost_goals > 10 && tally.traps > 10 && tally.detours > 10 && tally.clean > 10,
        "too tame: %d %d %d %d", tally.lost_goals, tally.traps, tally.detours, tally.clean);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_fault_is_pointed_at_and_a_sound_level_is_left_alone, 0,
                        COUNT_OF(LEVELS));
    tcase_add_test(tests, a_shortcut_is_fair_unless_the_level_needs_no_key);
    tcase_add_loop_test(tests, among_many_locks_only_the_one_that_wastes_a_key_is_blamed, 0, 2);
    tcase_add_test(tests, past_the_limit_of_parts_it_says_that_nothing_was_checked);
    tcase_add_loop_test(tests, the_warnings_are_just_those_that_brute_force_finds, 0, 4);
}
