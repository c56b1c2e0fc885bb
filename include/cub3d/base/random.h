/* Seeded random numbers: the same sequence on every platform. */
#ifndef CUB3D_BASE_RANDOM_H
#define CUB3D_BASE_RANDOM_H

#include <stdint.h>

/* Any state is a good seed: `Random random = {seed};` */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* From 0 to count - 1. */
int random_below(Random *random, int count);

/* From low to high, both included. */
int random_between(Random *random, int low, int high);

#endif
