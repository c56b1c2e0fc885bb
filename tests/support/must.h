/* For support code that benchmarks share with suites, and so cannot use Check's assertions. */
#ifndef TESTS_SUPPORT_MUST_H
#define TESTS_SUPPORT_MUST_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void must(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        abort();
    }
}

#endif
