/* The main function that every Check suite shares. */
#include "config.h"

#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/text.h"
#include "support/scratch.h"

/* Ends a test that hangs; no test is meant to come near it. */
enum {
    HANG_SECONDS = 300
};

void suite_skip(const char *tool)
{
    enum {
        AUTOMAKE_SKIP = 77
    };
    printf("skipped: %s is not installed\n", tool);
    exit(AUTOMAKE_SKIP);
}

int main(int argc, char **argv)
{
    (void)argc;
    text_use_utf8();

    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, HANG_SECONDS);
    tcase_add_unchecked_fixture(tests, scratch_create_root, scratch_remove_root);
    tcase_add_checked_fixture(tests, scratch_enter, NULL);
    suite_add_tests(tests);

    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
