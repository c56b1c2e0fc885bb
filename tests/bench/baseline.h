/* The baseline: the loop that an ncurses tutorial would write, on the xterm-direct entry. */
#ifndef TESTS_BENCH_BASELINE_H
#define TESTS_BENCH_BASELINE_H

#include "bench/score.h"

/* alloc_pair and U+2580 in every cell. Needs a UTF-8 locale, and tic. False if it cannot run. */
bool baseline_play(const Clip *clip, Score *score);

#endif
