/* Finer blocks against half blocks at equal bytes, judged by a render of 8x16 pixels a cell. */
#ifndef TESTS_BENCH_FINER_H
#define TESTS_BENCH_FINER_H

#include "bench/reel.h"
#include "cub3d/codec/encoder.h"

/* False if out of memory. */
bool finer_print_table(const Scene *scene, Shoot shoot, Dialect dialect);

#endif
