/*
 * Short vectors for the two searches, in the portable notation of GCC and Clang: operators work
 * lane by lane. A float needs floats_of, since on i386 it is wider than a lane. Left to find these
 * in plain loops, compilers do so or not at a whim, and the searches take three times as long.
 */
#ifndef CUB3D_CODEC_LANES_H
#define CUB3D_CODEC_LANES_H

#include <stdint.h>
#include <string.h>

/* No vector crosses a library's edge, so how i386 passes one without SSE does not matter. */
#if defined __i386__ && !defined __clang__
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

enum {
    FLOAT_LANES = 4,
    SHORT_LANES = 8,
};

typedef float Floats __attribute__((vector_size(FLOAT_LANES * sizeof(float))));
typedef int16_t Shorts __attribute__((vector_size(SHORT_LANES * sizeof(int16_t))));

static inline Floats floats_of(float value)
{
    return (Floats){value, value, value, value};
}

static inline Floats floats_load(const float *from)
{
    Floats lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline Floats floats_min(Floats a, Floats b)
{
    Floats least;
    for (int i = 0; i < FLOAT_LANES; i++)
        least[i] = a[i] < b[i] ? a[i] : b[i];
    return least;
}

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

/* `condition` is the result of comparing vectors: all ones in the lanes where it holds. */
static inline Shorts shorts_choose(Shorts condition, Shorts yes, Shorts no)
{
    return (condition & yes) | (~condition & no);
}

#endif
