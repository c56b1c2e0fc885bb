/* Finer blocks against half blocks at equal bytes, compared with a render of 8x16 pixels a cell. */
#ifndef TESTS_BENCH_BLOCK_COMPARISON_H
#define TESTS_BENCH_BLOCK_COMPARISON_H

#include "bench/clip.h"
#include "cub3d/codec/encoder.h"

/* False if out of memory. */
bool block_comparison_print(const Scene *scene, ClipSpec spec, Dialect dialect);

#endif
