/* A run of bytes that grows as it is written. */
#include "config.h"

#include "cub3d/base/buffer.h"

#include <stdint.h>

#include "support/suite.h"

START_TEST(writes_add_up_and_end_in_a_nul)
{
    Buffer buffer = {0};
    ck_assert_str_eq(buffer_text(&buffer), "");
    for (int i = 0; i < 1000; i++)
        buffer_printf(&buffer, "%03d", i);
    buffer_append(&buffer, "end!", 3);
    ck_assert_uint_eq(buffer.length, 3003);
    ck_assert_str_eq(buffer.data + 2994, "998999end");
    buffer_clear(&buffer);
    ck_assert_str_eq(buffer_text(&buffer), "");
    buffer_free(&buffer);
}

START_TEST(a_failure_sticks_until_it_is_cleared)
{
    Buffer buffer = {0};
    buffer_append_text(&buffer, "kept");
    ck_assert_ptr_null(buffer_reserve(&buffer, SIZE_MAX));
    buffer_append_text(&buffer, "lost");
    ck_assert(buffer.failed);
    ck_assert_str_eq(buffer_text(&buffer), "kept");
    buffer_clear(&buffer);
    buffer_append_text(&buffer, "new");
    ck_assert_str_eq(buffer_text(&buffer), "new");
    buffer_free(&buffer);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, writes_add_up_and_end_in_a_nul);
    tcase_add_test(tests, a_failure_sticks_until_it_is_cleared);
}
