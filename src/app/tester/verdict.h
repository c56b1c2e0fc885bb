/* What a run's outcome says about the tested program. */
#ifndef CUB3D_APP_TESTER_VERDICT_H
#define CUB3D_APP_TESTER_VERDICT_H

#include "app/tester/run.h"

/* In the order of the table's columns. */
typedef enum {
    VERDICT_PASSED,
    VERDICT_WRONG,
    VERDICT_CRASH,
    VERDICT_HANG,
    VERDICT_MEMORY,
    VERDICT_NO_DISPLAY,
    VERDICT_COUNT,
} Verdict;

typedef struct {
    Verdict verdict;
    ShortString reason; /* empty for a pass; it may hold control bytes */
} Judgement;

const char *verdict_name(Verdict verdict);

/*
 * `no_display` is the outcome on the plain map if that failed for want of a display, or else NULL.
 * A run that fails in the same way says nothing about the parser.
 */
Judgement verdict_judge(const ProcessOutcome *outcome, bool is_good_map,
                        const ProcessOutcome *no_display);

/* Whether the program's own words put a failure down to the display. */
bool verdict_blames_display(const ProcessOutcome *outcome);

#endif
