/* How an encoder in the codec benchmark did on a clip. */
#ifndef TESTS_BENCH_SCORE_H
#define TESTS_BENCH_SCORE_H

#include "bench/clip.h"
#include "support/screen.h"

/* Sums over the frames. Starts as {0}. */
typedef struct {
    size_t bytes;
    Time cpu; /* 0 if it was not measured */
    int64_t squared_error;
    size_t picture_cells;
} Score;

/* Counts a frame that took that many bytes, and compares the screen with it. */
void score_frame(Score *score, size_t bytes, Screen *screen, const Grid *frame);

/* Runs a shell command for an encoder and appends its output. False if it fails. */
bool score_run(const char *command, Buffer *output);

#endif
