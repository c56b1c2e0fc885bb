/* A checksum against accidents, not against forgery. It is the same on every platform. */
#ifndef CUB3D_BASE_HASH_H
#define CUB3D_BASE_HASH_H

#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

/* FNV-1a's step on a whole value, then a fold so that high bits reach the low ones. */
static inline uint64_t hash_add(uint64_t hash, int64_t value)
{
    const uint64_t mixed = (hash ^ (uint64_t)value) * UINT64_C(0x100000001b3);
    return mixed ^ mixed >> 32;
}

#endif
