/* The best-known image-to-terminal converter, for the codec benchmark to compare with. */
#ifndef TESTS_BENCH_CHAFA_H
#define TESTS_BENCH_CHAFA_H

#include "bench/score.h"

/* Runs chafa once for each frame, so its time is not measured. False if it cannot run. */
bool chafa_play(const Clip *clip, Score *score);

#endif
