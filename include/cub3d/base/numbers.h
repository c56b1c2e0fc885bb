/* Small arithmetic that C leaves out. */
#ifndef CUB3D_BASE_NUMBERS_H
#define CUB3D_BASE_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int sign_int(int value)
{
    return (value > 0) - (value < 0);
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamp_int64(int64_t value, int64_t low, int64_t high)
{
    return max_int64(low, min_int64(value, high));
}

/* For a bool from another process: to read one that is neither 0 nor 1 is undefined. */
static inline bool bool_is_valid(const bool *flag)
{
    return *(const unsigned char *)flag <= 1;
}

/* Unlike fmin and fmax, these need not mind NaN, and so compile to one instruction. */
static inline double min_double(double a, double b)
{
    return a < b ? a : b;
}

static inline double max_double(double a, double b)
{
    return a > b ? a : b;
}

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

#endif
