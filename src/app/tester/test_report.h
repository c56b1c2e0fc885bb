/* The results of --test-parser in words: each failure, and then a table by kind of map. */
#ifndef CUB3D_APP_TESTER_TEST_REPORT_H
#define CUB3D_APP_TESTER_TEST_REPORT_H

#include "app/tester/tested_program.h"
#include "app/tester/verdict.h"

typedef struct {
    const TestMap *map;
    Judgement judgement;
    ShortString message; /* the program's own */
} TestResult;

/* The results are in the order of the maps, and start with the plain one. */
void test_report_write(const TestedProgram *program, const TestResult *results, int count,
                       Buffer *out);

#endif
