/*
 * Short vectors for the searches, in the portable notation of GCC and Clang: operators work
 * lane by lane. Left to find these
 * in plain loops, compilers do so or not at a whim, and the searches take three times as long.
 */
#ifndef CUB3D_CODEC_LANES_H
#define CUB3D_CODEC_LANES_H

#include <stdint.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* No vector crosses a library's edge, so how i386 passes one without SSE does not matter. */
#if defined __i386__ && !defined __clang__
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

enum {
    SHORT_LANES = 8
};

typedef int16_t Shorts __attribute__((vector_size(SHORT_LANES * sizeof(int16_t))));

static inline Shorts shorts_of(int value)
{
    return (Shorts){0} + (int16_t)value;
}

static inline Shorts shorts_load(const int16_t *from)
{
    Shorts lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline Shorts shorts_min(Shorts a, Shorts b)
{
    Shorts least;
    for (int i = 0; i < SHORT_LANES; i++)
        least[i] = (int16_t)(a[i] < b[i] ? a[i] : b[i]);
    return least;
}

static inline Shorts shorts_max(Shorts a, Shorts b)
{
    Shorts most;
    for (int i = 0; i < SHORT_LANES; i++)
        most[i] = (int16_t)(a[i] > b[i] ? a[i] : b[i]);
    return most;
}

/* Each product over 65536, rounded down. */
static inline Shorts shorts_scale(Shorts a, Shorts b)
{
#ifdef __SSE2__
    return (Shorts)_mm_mulhi_epi16((__m128i)a, (__m128i)b);
#else
    Shorts product;
    for (int i = 0; i < SHORT_LANES; i++)
        product[i] = (int16_t)(a[i] * b[i] >> 16);
    return product;
#endif
}

static inline int shorts_least(Shorts lanes)
{
    int16_t least = INT16_MAX;
    for (int i = 0; i < SHORT_LANES; i++)
        least = (int16_t)(lanes[i] < least ? lanes[i] : least);
    return least;
}

/* The first place that holds a value. There must be one, in a whole number of vectors. */
static inline int shorts_find(const int16_t *values, int value)
{
    int at = 0;
    for (uint64_t found[2] = {0}; !(found[0] | found[1]); at += SHORT_LANES) {
        const Shorts equal = shorts_load(values + at) == shorts_of(value);
        memcpy(found, &equal, sizeof found);
    }
    for (at -= SHORT_LANES; values[at] != value;)
        at++;
    return at;
}

/* `condition` is the result of comparing vectors: all ones in the lanes where it holds. */
static inline Shorts shorts_choose(Shorts condition, Shorts yes, Shorts no)
{
    return (condition & yes) | (~condition & no);
}

#endif
