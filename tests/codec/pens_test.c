/* How pens are refitted: which inks are joined, and the order that the pens come out in. */
#include "config.h"

#include "codec/pens.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "support/suite.h"

enum {
    RED = 0xc00000,
    GREEN = 0x00c000,
    BLUE = 0x0000c0,
    YELLOW = 0xc0c000,
    DARK_GRAY = 0x7e7e7e,
    GRAY = 0x808080,
    LIGHT_GRAY = 0x828282,
    LAMBDA = 100,
    MAX_TAUGHT = 64,
};

/* Gives each pen one cell in its own colours, and refits them. */
static void settle(Pens *pens, const Pen *taught, int count, bool any_block,
                   int renumbered[MAX_PENS])
{
    Cell cells[MAX_TAUGHT];
    uint8_t weights[MAX_TAUGHT] = {0};
    const Grid grid = {count, 1, cells};
    const Target target = {.grid = &grid,
                           .half_block = GLYPH_LOWER_HALF,
                           .has_blocks = true,
                           .dialect = {COLORS_TRUE, .any_block = any_block},
                           .backdrops = {INK_NONE, INK_NONE}};
    const CostModel model = cost_model(&target, weights, LAMBDA);
    *pens = (Pens){.colors = COLORS_TRUE, .count = count};
    for (int i = 0; i < count; i++) {
        cells[i] = (Cell){GLYPH_LOWER_HALF, taught[i].fg, taught[i].bg, true};
        weights[i] = 1;
        pens->entries[i].pen = taught[i];
        pens_add_stroke(pens, i, &model, (Point){i, 0}, 1);
    }
    pens_refit(pens, &model, renumbered);
}

/* How many inks it takes to select all the pens in order. */
static int inks_selected(const Pens *pens)
{
    int inks = 2;
    for (const PenEntry *entry = pens->entries + 1; entry < pens->entries + pens->count; entry++)
        inks += (entry->pen.fg != entry[-1].pen.fg) + (entry->pen.bg != entry[-1].pen.bg);
    return inks;
}

static void assert_pen(const Pens *pens, int number, Pen expected)
{
    ck_assert_uint_eq(pens->entries[number].pen.fg, expected.fg);
    ck_assert_uint_eq(pens->entries[number].pen.bg, expected.bg);
}

START_TEST(pens_that_are_nearly_alike_become_one)
{
    const Pen taught[] = {{DARK_GRAY, RED}, {LIGHT_GRAY, RED}};
    Pens pens;
    int renumbered[MAX_PENS];
    settle(&pens, taught, COUNT_OF(taught), false, renumbered);
    ck_assert_int_eq(pens.count, 1);
    ck_assert(renumbered[0] == 0 && renumbered[1] == 0);
    assert_pen(&pens, 0, (Pen){GRAY, RED});
}

START_TEST(a_foreground_carries_over_to_the_next_background)
{
    const Pen taught[] = {{DARK_GRAY, RED}, {YELLOW, GREEN}, {RED, BLUE}, {LIGHT_GRAY, BLUE}};
    Pens pens;
    int renumbered[MAX_PENS];
    settle(&pens, taught, COUNT_OF(taught), false, renumbered);
    ck_assert_int_eq(pens.count, 4);
    assert_pen(&pens, 0, (Pen){GRAY, RED});
    assert_pen(&pens, 1, (Pen){GRAY, BLUE});
    assert_pen(&pens, 2, (Pen){RED, BLUE});
    assert_pen(&pens, 3, (Pen){YELLOW, GREEN});
    ck_assert_mem_eq(renumbered, ((int[]){0, 3, 2, 1}), sizeof(int[4]));
}

START_TEST(a_pen_is_turned_round_to_share_an_ink_if_the_blocks_allow)
{
    const Pen taught[] = {{GRAY, RED}, {BLUE, GRAY}, {RED, GRAY}};
    Pens pens;
    int renumbered[MAX_PENS];
    settle(&pens, taught, COUNT_OF(taught), _i, renumbered);
    ck_assert_int_eq(pens.count, _i ? 2 : 3);
    ck_assert_int_eq(inks_selected(&pens), _i ? 3 : 5);
}

/* Few colours make for many loops and forks, which no one order can follow. */
START_TEST(every_pen_survives_in_its_own_inks)
{
    static const Ink inks[] = {RED, GREEN, BLUE, YELLOW, GRAY, 0, 0xffffff};
    Random random = {(uint64_t)_i};
    Pen taught[MAX_TAUGHT];
    const int count = random_between(&random, 1, MAX_TAUGHT);
    for (int i = 0; i < count; i++) {
        const int fg = random_below(&random, COUNT_OF(inks));
        const int bg = (fg + 1 + random_below(&random, COUNT_OF(inks) - 1)) % COUNT_OF(inks);
        taught[i] = (Pen){inks[fg], inks[bg]};
    }
    Pens pens;
    int renumbered[MAX_PENS];
    settle(&pens, taught, count, _i % 2, renumbered);
    for (int i = 0; i < count; i++) {
        ck_assert_int_lt(renumbered[i], pens.count);
        const bool is_swapped = _i % 2 && pens.entries[renumbered[i]].pen.fg != taught[i].fg;
        assert_pen(&pens, renumbered[i],
                   is_swapped ? (Pen){taught[i].bg, taught[i].fg} : taught[i]);
    }
    ck_assert_int_le(inks_selected(&pens), pens.count + COUNT_OF(inks));
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, pens_that_are_nearly_alike_become_one);
    tcase_add_test(tests, a_foreground_carries_over_to_the_next_background);
    tcase_add_loop_test(tests, a_pen_is_turned_round_to_share_an_ink_if_the_blocks_allow, 0, 2);
    tcase_add_loop_test(tests, every_pen_survives_in_its_own_inks, 0, 100);
}
