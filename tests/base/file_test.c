/* Reading files that someone else named. */
#include "config.h"

#include "cub3d/base/file.h"

#include <sys/stat.h>

#include "support/scratch.h"
#include "support/suite.h"

START_TEST(a_file_is_read_up_to_its_limit)
{
    scratch_write("new/folder/file", "12345");
    Buffer text = {0};
    ck_assert_int_eq(file_read("new/folder/file", 4, &text), FILE_TOO_LARGE);
    ck_assert_int_eq(file_read("new/folder/file", 5, &text), FILE_OK);
    ck_assert_str_eq(buffer_text(&text), "12345");
    buffer_free(&text);
}

START_TEST(only_a_regular_file_is_opened)
{
    scratch_write("file", "");
    ck_assert_int_eq(mkfifo("pipe", S_IRWXU), 0);
    FILE *file = NULL;
    ck_assert_int_eq(file_open("pipe", 9, &file), FILE_IS_SPECIAL);
    ck_assert_int_eq(file_open(".", 9, &file), FILE_IS_FOLDER);
    ck_assert_int_eq(file_open("absent", 9, &file), FILE_MISSING);
    ck_assert_int_eq(file_open("file/below", 9, &file), FILE_MISSING);
    ck_assert(!file_make_parents("file/below/deeper"));
}

START_TEST(the_base_name_follows_the_last_slash)
{
    ck_assert_str_eq(file_base_name("a/b/c.cub"), "c.cub");
    ck_assert_str_eq(file_base_name("c.cub"), "c.cub");
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_file_is_read_up_to_its_limit);
    tcase_add_test(tests, only_a_regular_file_is_opened);
    tcase_add_test(tests, the_base_name_follows_the_last_slash);
}
