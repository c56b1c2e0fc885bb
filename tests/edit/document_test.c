/* An edited map's file: what an edit leaves alone, its elements, and its recovery file. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/edit/elements.h"
#include "cub3d/edit/recovery.h"
#include "edit/editing.h"
#include "support/suite.h"

/* Each has a wall painted at 1,1 and at -1,0, and a row added. */
static const char *const FORMS[][2] = {
    {"F 1,2,3\r\n# note\r\n\r\n111\r\n1N1\r\n111",
     "F 1,2,3\r\n# note\r\n\r\n1111\r\n 111\r\n 111\r\n 1"},
    {"\xef\xbb\xbf"
     "111\r1N1\r111\r\r",
     "\xef\xbb\xbf"
     "1111\r 111\r 111\r 1\r\r"},
    {"111  \n1N1  \n111  \nF 1,2,3 # late\n", "1111  \n 111  \n 111  \n 1\nF 1,2,3 # late\n"},
    {"1111 # the top\n1Né1\n# between\n1111\n", "11111 # the top\n 11é1\n# between\n 1111\n 1\n"},
    {"1 1 1\n1 N 1\n1 1 1\n", "1 1 1 1\n  1 1 1\n  1 1 1\n  1\n"},
    {"odd line\n11111\n1N1\t1\n11111\n", "odd line\n111111\n 111 1\n 11111\n 1\n"},
};

START_TEST(an_edit_keeps_the_form_of_the_file_and_undo_restores_every_byte)
{
    begin(FORMS[_i][0]);
    dab(1, (Point){1, 1});
    dab(1, (Point){-1, 0});
    dab(1, (Point){0, 3});
    ck_assert_str_eq(text_now(), FORMS[_i][1]);
    for (int i = 0; i < 3; i++)
        ck_assert_ptr_null(tools_undo(&tools));
    ck_assert_str_eq(text_now(), FORMS[_i][0]);
    ck_assert_ptr_nonnull(tools_undo(&tools));
    for (int i = 0; i < 3; i++)
        ck_assert_ptr_null(tools_redo(&tools));
    ck_assert_str_eq(text_now(), FORMS[_i][1]);
}
END_TEST

START_TEST(an_element_is_set_in_its_place)
{
    begin("# mine\nTITLE   Old\nSTORY a\nF 1,2,3\nSTORY b\n\n# rows\n1N1\n");
    elements_set(&document, "TITLE", "New");
    elements_set(&document, "STORY", "c");
    elements_set(&document, "PAR", "9");
    elements_set(&document, "F", "");
    ck_assert_str_eq(text_now(), "# mine\nTITLE   New\nSTORY c\nPAR 9\n\n# rows\n1N1\n");
}
END_TEST

START_TEST(a_recovery_file_is_read_whole_or_not_at_all)
{
    static const char first_version[] = "cub3d-tui recovery 1\nmap /a\\x0ab.cub\nbase 7\n"
                                        "text 14695981039346656037\n";
    Buffer file = {0};
    Recovery recovery;
    recovery_format((Recovery){7, span_of("")}, "/a\nb.cub", &file);
    ck_assert_str_eq(buffer_text(&file), first_version);
    buffer_clear(&file);
    recovery_format((Recovery){7, span_of("\n1N1\r")}, "a.cub", &file);
    ck_assert(recovery_parse(buffer_span(&file), &recovery));
    ck_assert(recovery.base == 7 && span_equals(recovery.text, "\n1N1\r"));
    for (size_t length = 0; length < file.length; length++)
        ck_assert(!recovery_parse((Span){file.data, length}, &recovery));
    file.data[strlen("cub3d-tui recovery ")] = '2';
    ck_assert(!recovery_parse(buffer_span(&file), &recovery));
    buffer_free(&file);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_edit_keeps_the_form_of_the_file_and_undo_restores_every_byte, 0,
                        COUNT_OF(FORMS));
    tcase_add_test(tests, an_element_is_set_in_its_place);
    tcase_add_test(tests, a_recovery_file_is_read_whole_or_not_at_all);
}
