/* Faults, presented in the manner of a compiler. */
#include "config.h"

#include "cub3d/base/diagnostics.h"

#include "support/suite.h"

static Diagnostics list;
static Buffer shown;

static SourceLoc place_of(int line, const char *text, const char *part)
{
    return (SourceLoc){
        .line = line, .text = span_of(text), .part = {strstr(text, part), strlen(part)}};
}

static const char *show(const char *name, bool color)
{
    diagnostics_format(&list, name, color, &shown);
    return buffer_text(&shown);
}

START_TEST(a_fault_has_its_line_a_caret_and_hints)
{
    diagnostic_hint(
        diagnostics_add(&list, SEVERITY_ERROR, place_of(3, "F 1,300,3", "300"), "over %d", 255),
        "try less");
    ck_assert_str_eq(show("a.cub", false), "a.cub:3:5: error: over 255\n"
                                           "       3 | F 1,300,3\n"
                                           "         |     ^~~\n"
                                           "         = try less\n");
}

START_TEST(the_caret_allows_for_tabs_escapes_and_wide_characters)
{
    diagnostics_add(&list, SEVERITY_WARNING, place_of(1, "a\t迷\033x", "x"), "\033[2J");
    ck_assert_str_eq(show("\a.cub", false), "\\x07.cub:1:7: warning: \\x1b[2J\n"
                                            "       1 | a   迷\\x1bx\n"
                                            "         |           ^\n");
}

START_TEST(neighbouring_lines_are_numbered)
{
    SourceLoc place = place_of(9, "100", "100");
    place.above = span_of("1\r\n\r\n");
    place.below = span_of("111");
    diagnostics_add(&list, SEVERITY_ERROR, place, "open");
    ck_assert_str_eq(show("a", false), "a:9:1: error: open\n"
                                       "       7 | 1\n"
                                       "       8 |\n"
                                       "       9 | 100\n"
                                       "         | ^~~\n"
                                       "      10 | 111\n");
}

START_TEST(a_long_line_is_cut_around_the_caret)
{
    static char text[10001];
    memset(text, '1', sizeof text - 1);
    text[5000] = 'x';
    diagnostics_add(&list, SEVERITY_ERROR, place_of(1, text, "x"), "here");
    ck_assert_str_eq(
        show("a", false),
        "a:1:5001: error: here\n"
        "       1 | ...11111111111111111111111111111111x1111111111111111111111111111111...\n"
        "         |                                    ^\n");
}

START_TEST(no_detail_looks_like_a_location)
{
    diagnostic_hint(
        diagnostics_add(&list, SEVERITY_ERROR, place_of(1, "at 12:30:45 x", "x"), "bad"),
        "in b:7: c");
    ck_assert_str_eq(show("a", false), "a:1:13: error: bad\n"
                                       "       1 | at 12\\x3a30:45 x\n"
                                       "         |                ^\n"
                                       "         = in b\\x3a7: c\n");
}

START_TEST(faults_come_in_the_order_of_the_file)
{
    diagnostics_add(&list, SEVERITY_ERROR, place_of(7, "ab", "b"), "last");
    diagnostics_add(&list, SEVERITY_ERROR, place_of(7, "ab", "a"), "earlier");
    diagnostics_add(&list, SEVERITY_WARNING, (SourceLoc){0}, "whole file");
    ck_assert_str_eq(buffer_text(&diagnostics_first_error(&list)->message), "earlier");
    const char *const text = show("a", false);
    ck_assert_ptr_eq(strstr(text, "a:1:1: warning: whole file\na:7:1: error: earlier"), text);
    diagnostics_free(&list);
    ck_assert_ptr_null(diagnostics_first_error(&list));
}

START_TEST(warnings_past_the_cap_do_not_crowd_out_an_error)
{
    for (int i = 0; i < DIAGNOSTICS_CAP + 5; i++)
        diagnostic_hint(diagnostics_add(&list, SEVERITY_WARNING, (SourceLoc){0}, "again"), "hint");
    ck_assert_ptr_nonnull(diagnostics_add(&list, SEVERITY_ERROR, (SourceLoc){0}, "fatal"));
    ck_assert_int_eq(list.count, DIAGNOSTICS_CAP + 1);
    const char *const text = show("a", false);
    ck_assert_contains(text, "fatal\n... and 5 more warnings\n");
}

START_TEST(colour_comes_when_asked_for)
{
    diagnostics_add(&list, SEVERITY_ERROR, place_of(1, "x", "x"), "bad");
    ck_assert_str_eq(show("a", true), "\033[1ma:1:1: \033[1;31merror:\033[m bad\n"
                                      "       1 | x\n"
                                      "         | \033[1;32m^\033[m\n");
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_fault_has_its_line_a_caret_and_hints);
    tcase_add_test(tests, the_caret_allows_for_tabs_escapes_and_wide_characters);
    tcase_add_test(tests, neighbouring_lines_are_numbered);
    tcase_add_test(tests, a_long_line_is_cut_around_the_caret);
    tcase_add_test(tests, no_detail_looks_like_a_location);
    tcase_add_test(tests, faults_come_in_the_order_of_the_file);
    tcase_add_test(tests, warnings_past_the_cap_do_not_crowd_out_an_error);
    tcase_add_test(tests, colour_comes_when_asked_for);
}
