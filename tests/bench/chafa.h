/* The best-known image-to-terminal converter, as a contestant of the codec benchmark. */
#ifndef TESTS_BENCH_CHAFA_H
#define TESTS_BENCH_CHAFA_H

#include "bench/score.h"

/* Runs chafa once for each frame, so its time is not measured. False if it cannot run. */
bool chafa_play(const Reel *reel, Score *score);

#endif
