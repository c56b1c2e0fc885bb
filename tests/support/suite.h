/* The main function that every Check suite shares. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>

/* Defined by each suite. Every test then runs in its own process, in an empty scratch folder. */
void suite_add_tests(TCase *tests);

/* Ends the program as skipped, for want of that tool. */
void suite_skip(const char *tool);

#define ck_assert_contains(text, part)                                                             \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" is not in:\n%.1500s", part, text)

#endif
