/* Positions and angles in integers, so that the game runs alike on every platform. */
#include "config.h"

#include "cub3d/base/fixed.h"

#include "cub3d/base/numbers.h"

Angle angle_wrap(Angle angle)
{
    return (angle % ANGLE_FULL + ANGLE_FULL) % ANGLE_FULL;
}

Angle angle_between(Angle from, Angle to)
{
    return angle_wrap(to - from + ANGLE_HALF) - ANGLE_HALF;
}

int angle_sector(Angle heading, int count)
{
    return (heading * count + ANGLE_HALF) / ANGLE_FULL % count;
}

/* Taylor's series with 30 bits of fraction, for up to a quarter turn. libm's last bit varies. */
static Fixed quarter_sine(Angle angle)
{
    const uint64_t one = UINT64_C(1) << 30;
    const uint64_t half_pi = 1686629713;
    const uint64_t x = half_pi * (uint64_t)angle / ANGLE_QUARTER;
    const uint64_t x_squared = x * x / one;

    uint64_t sum = x;
    uint64_t term = x;
    /* Unrolled and unsigned, each division is a shift or a multiplication. */
#pragma GCC unroll 5
    for (uint64_t power = 3; power <= 11; power += 2) {
        term = term * x_squared / one / (power * (power - 1));
        sum = power % 4 == 3 ? sum - term : sum + term;
    }
    const uint64_t step = one / FIXED_ONE;
    return (Fixed)((sum + step / 2) / step);
}

static Fixed sine(Angle angle)
{
    const Angle wrapped = angle_wrap(angle);
    const Angle in_half = wrapped % ANGLE_HALF;
    const Fixed size = quarter_sine(in_half <= ANGLE_QUARTER ? in_half : ANGLE_HALF - in_half);
    return wrapped < ANGLE_HALF ? size : -size;
}

Vec angle_direction(Angle heading)
{
    return (Vec){sine(heading + ANGLE_QUARTER), sine(heading)};
}

/* For a slope from 0 to FIXED_ONE: a straight line, and a cubic's worth of bulge. */
static Angle eighth_arctangent(Fixed slope)
{
    const int64_t bulge = 1402 + 380 * slope / FIXED_ONE;
    return (Angle)((ANGLE_QUARTER / 2 * slope + slope * (FIXED_ONE - slope) / FIXED_ONE * bulge +
                    FIXED_HALF) /
                   FIXED_ONE);
}

Angle angle_of(Vec direction)
{
    const Fixed across = direction.x < 0 ? -direction.x : direction.x;
    const Fixed down = direction.y < 0 ? -direction.y : direction.y;
    const Fixed longer = max_int64(across, down);
    if (longer == 0)
        return 0;
    const Angle off_axis = eighth_arctangent(min_int64(across, down) * FIXED_ONE / longer);
    const Angle acute = down <= across ? off_axis : ANGLE_QUARTER - off_axis;
    const Angle southward = direction.x < 0 ? ANGLE_HALF - acute : acute;
    return angle_wrap(direction.y < 0 ? -southward : southward);
}

Pose pose_between(Pose from, Pose to, Fixed share)
{
    const Angle turned = (Angle)(angle_between(from.heading, to.heading) * share / FIXED_ONE);
    return (Pose){
        .position = {from.position.x + (to.position.x - from.position.x) * share / FIXED_ONE,
                     from.position.y + (to.position.y - from.position.y) * share / FIXED_ONE},
        .heading = angle_wrap(from.heading + turned),
    };
}

int64_t integer_sqrt(int64_t value)
{
    if (value < 2)
        return value;
    /* Newton's steps fall to the root from any guess above it. */
    int64_t root = INT64_C(1) << (65 - __builtin_clzll((unsigned long long)value)) / 2;
    for (int64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2)
        root = next;
    return root;
}
