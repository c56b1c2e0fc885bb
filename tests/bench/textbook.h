/* The baseline: the loop that an ncurses tutorial would write, on the xterm-direct entry. */
#ifndef TESTS_BENCH_TEXTBOOK_H
#define TESTS_BENCH_TEXTBOOK_H

#include "bench/score.h"

/* alloc_pair and U+2580 in every cell. Needs a UTF-8 locale, and tic. False if it cannot run. */
bool textbook_play(const Reel *reel, Score *score);

#endif
