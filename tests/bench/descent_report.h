/* The tables that the logs of many descents come to. */
#ifndef TESTS_BENCH_DESCENT_REPORT_H
#define TESTS_BENCH_DESCENT_REPORT_H

#include "campaign/descent_bot.h"

/* The runs of one trial. */
typedef struct {
    DescentLog *logs;
    int count;
} Runs;

void report_trial_heading(void);
void report_trial(const char *name, Runs runs);

void report_floors(Runs runs);
void report_causes(Runs runs);
void report_ways(Runs runs);
void report_weapons(Runs runs);

/* Each run is compared with those of its own trial, so the trials may differ in difficulty. */
void report_relics(const Runs *trials, int count);

#endif
