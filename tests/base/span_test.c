/* Views into text, and text made safe to show. */
#include "config.h"

#include "cub3d/base/span.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "support/suite.h"

START_TEST(lines_end_in_any_of_three_ways)
{
    static const char *const expected[] = {"a", "b", "", "c", "", "d"};
    Span rest = span_skip_bom(span_of("\xef\xbb\xbf"
                                      "a\nb\r\n\r\nc\r\rd"));
    Span line;
    for (int i = 0; i < COUNT_OF(expected); i++)
        ck_assert(span_next_line(&rest, &line) && span_equals(line, expected[i]));
    ck_assert(!span_next_line(&rest, &line));
}

START_TEST(blanks_are_spaces_and_tabs)
{
    Span rest = span_of(" \tone\t two ");
    ck_assert(span_equals(span_trim(rest), "one\t two"));
    ck_assert(span_equals(span_next_word(&rest), "one"));
    ck_assert(span_equals(span_next_word(&rest), "two"));
    ck_assert(span_equals(span_next_word(&rest), ""));
}

START_TEST(a_field_ends_at_its_separator_and_may_be_empty)
{
    Span rest = span_of("one,, two");
    ck_assert(span_equals(span_next_field(&rest, ','), "one"));
    ck_assert(span_equals(span_next_field(&rest, ','), ""));
    ck_assert(span_equals(span_next_field(&rest, ','), " two"));
    ck_assert_uint_eq(rest.length, 0);
    ck_assert_uint_eq(span_next_field(&(Span){0}, ',').length, 0);
}

START_TEST(a_search_for_bytes_stays_within_both_ends)
{
    ck_assert(span_has_any(span_of("a,b"), ";,"));
    ck_assert(!span_has_any((Span){"a,b", 1}, ";,"));
    ck_assert(!span_has_any((Span){"a\0b", 3}, ";,"));
}

START_TEST(an_integer_is_the_whole_span_and_in_range)
{
    static const char *const bad[] = {"", "1x", "1 ", "0x1", "256", "-6", "99999999999999999999"};
    int64_t value = 0;
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!span_to_integer(span_of(bad[i]), -5, 255, &value), "%s", bad[i]);
    ck_assert(span_to_integer((Span){"0109", 3}, -5, 255, &value));
    ck_assert_int_eq(value, 10);
    ck_assert(span_to_integer(span_of("-5"), -5, 255, &value));
    ck_assert_int_eq(value, -5);
}

static const struct {
    const char *raw, *shown;
    int width;
} escapes[] = {
    {"é迷", "é迷", 3},
    {"\033[m", "\\x1b[m", 6},
    {"\xc2\x9b", "\\xc2\\x9b", 8},           /* CSI as one character */
    {"\xe2\x80\x8f", "\\xe2\\x80\\x8f", 12}, /* right-to-left mark */
    {"\xe2\x80\x8b", "\\xe2\\x80\\x8b", 12}, /* zero-width space */
    {"\xff\xe8\xbf", "\\xff\\xe8\\xbf", 12},
};

START_TEST(what_could_steer_a_terminal_is_escaped)
{
    Buffer shown = {0};
    text_escape(&shown, span_of(escapes[_i].raw));
    ck_assert_str_eq(buffer_text(&shown), escapes[_i].shown);
    ck_assert_int_eq(text_width(span_of(escapes[_i].raw)), escapes[_i].width);
    buffer_free(&shown);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, lines_end_in_any_of_three_ways);
    tcase_add_test(tests, blanks_are_spaces_and_tabs);
    tcase_add_test(tests, a_field_ends_at_its_separator_and_may_be_empty);
    tcase_add_test(tests, a_search_for_bytes_stays_within_both_ends);
    tcase_add_test(tests, an_integer_is_the_whole_span_and_in_range);
    tcase_add_loop_test(tests, what_could_steer_a_terminal_is_escaped, 0, COUNT_OF(escapes));
}
