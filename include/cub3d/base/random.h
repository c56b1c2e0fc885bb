/* Seeded random numbers and hashes: the same on every platform. */
#ifndef CUB3D_BASE_RANDOM_H
#define CUB3D_BASE_RANDOM_H

#include <assert.h>
#include <stdint.h>

/* Any state is a good seed: `Random random = {seed};` */
typedef struct {
    uint64_t state;
} Random;

/* SplitMix64. */
static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* From 0 to count - 1. */
static inline int random_below(Random *random, int count)
{
    assert(count > 0);
    return (int)(random_next(random) % (uint64_t)count);
}

/* From low to high, both included. */
static inline int random_between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

/* A checksum against accidents, not against forgery. */
#define HASH_START UINT64_C(0xcbf29ce484222325)

/* FNV-1a's step on a whole value, then a fold so that high bits reach the low ones. */
static inline uint64_t hash_add(uint64_t hash, int64_t value)
{
    const uint64_t mixed = (hash ^ (uint64_t)value) * UINT64_C(0x100000001b3);
    return mixed ^ mixed >> 32;
}

#endif
