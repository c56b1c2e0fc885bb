/* How pens settle: which inks are joined, and the order that the pens come out in. */
#include "config.h"

#include "codec/pens.h"

#include "cub3d/base/numbers.h"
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
};

/* Gives each pen one cell in its own colours, and settles them. */
static void settle(Pens *pens, const Pen *taught, int count, int renumbered[MAX_PENS])
{
    const Target target = {
        .half_block = GLYPH_LOWER_HALF, .has_blocks = true, .backdrops = {INK_NONE, INK_NONE}};
    const CostModel model = cost_model(&target, LAMBDA);
    *pens = (Pens){.colors = COLORS_TRUE, .count = count};
    for (int i = 0; i < count; i++) {
        pens->entries[i].pen = taught[i];
        pens_teach(pens, i, &model, &(Cell){GLYPH_LOWER_HALF, taught[i].fg, taught[i].bg, true}, 1);
    }
    pens_settle(pens, &model, renumbered);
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
    settle(&pens, taught, COUNT_OF(taught), renumbered);
    ck_assert_int_eq(pens.count, 1);
    ck_assert(renumbered[0] == 0 && renumbered[1] == 0);
    assert_pen(&pens, 0, (Pen){GRAY, RED});
}

START_TEST(a_foreground_carries_over_to_the_next_background)
{
    const Pen taught[] = {{DARK_GRAY, RED}, {YELLOW, GREEN}, {RED, BLUE}, {LIGHT_GRAY, BLUE}};
    Pens pens;
    int renumbered[MAX_PENS];
    settle(&pens, taught, COUNT_OF(taught), renumbered);
    ck_assert_int_eq(pens.count, 4);
    assert_pen(&pens, 0, (Pen){GRAY, RED});
    assert_pen(&pens, 1, (Pen){GRAY, BLUE});
    assert_pen(&pens, 2, (Pen){RED, BLUE});
    assert_pen(&pens, 3, (Pen){YELLOW, GREEN});
    ck_assert_mem_eq(renumbered, ((int[]){0, 3, 2, 1}), sizeof(int[4]));
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, pens_that_are_nearly_alike_become_one);
    tcase_add_test(tests, a_foreground_carries_over_to_the_next_background);
}
