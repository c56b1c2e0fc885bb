/* Recordings name generated floors, so their tiles never change. */
#include "config.h"

#include <string.h>

#include "cub3d/base/random.h"
#include "cub3d/scene/dungeon_gen.h"
#include "support/suite.h"

START_TEST(a_depth_and_a_seed_give_the_tiles_that_they_always_have)
{
    uint64_t hash = HASH_START;
    for (int depth = 1; depth <= 40; depth++) {
        Buffer text = {0};
        ck_assert(dungeon_generate(depth, (uint64_t)depth * 7919, &text));
        for (const char *tile = strstr(text.data, "\n\n"); *tile; tile++)
            hash = hash_add(hash, *tile);
        buffer_free(&text);
    }
    ck_assert_uint_eq(hash, UINT64_C(7850697444270066658));
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_depth_and_a_seed_give_the_tiles_that_they_always_have);
}
