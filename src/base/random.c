/* Seeded random numbers: the same sequence on every platform. */
#include "config.h"

#include "cub3d/base/random.h"

#include <assert.h>

/* SplitMix64. */
uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

int random_below(Random *random, int count)
{
    assert(count > 0);
    return (int)(random_next(random) % (uint64_t)count);
}

int random_between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}
