/* Positions and angles in integers, so that the game runs alike on every platform. */
#ifndef CUB3D_BASE_FIXED_H
#define CUB3D_BASE_FIXED_H

#include <stdbool.h>
#include <stdint.h>

/* A length in map tiles, with 16 bits of fraction. */
typedef int64_t Fixed;

#define FIXED_BITS 16
#define FIXED_ONE (INT64_C(1) << FIXED_BITS)
#define FIXED_HALF (FIXED_ONE / 2)

/* x grows to the east and y to the south. */
typedef struct {
    Fixed x, y;
} Vec;

/* A tile of a map or a cell of a screen: its column and its row, from 0. */
typedef struct {
    int x, y;
} Point;

enum {
    SIDE_STEP_COUNT = 4
};

/* Hundredths of a degree, clockwise from east: 90 degrees is south. */
typedef int32_t Angle;

enum {
    ANGLE_DEGREE = 100,
    ANGLE_QUARTER = 90 * ANGLE_DEGREE,
    ANGLE_HALF = 180 * ANGLE_DEGREE,
    ANGLE_FULL = 360 * ANGLE_DEGREE,
};

typedef struct {
    Vec position;
    Angle heading; /* at least 0, less than ANGLE_FULL */
} Pose;

static inline bool point_equals(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_sum(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_difference(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

/* One tile east, south, west or north, for a `side` from 0 to 3. */
static inline Point side_step(int side)
{
    static const Point steps[SIDE_STEP_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return steps[side];
}

static inline bool vec_equals(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool pose_equals(Pose a, Pose b)
{
    return vec_equals(a.position, b.position) && a.heading == b.heading;
}

/* The tile that a coordinate lies in, rounding down on both sides of zero. */
static inline int fixed_floor(Fixed value)
{
    return (int)(value >> FIXED_BITS);
}

static inline Point vec_tile(Vec position)
{
    return (Point){fixed_floor(position.x), fixed_floor(position.y)};
}

static inline Vec point_center(Point tile)
{
    return (Vec){tile.x * FIXED_ONE + FIXED_HALF, tile.y * FIXED_ONE + FIXED_HALF};
}

/* The same direction, from 0 up to a full turn. */
Angle angle_wrap(Angle angle);

/* The shorter turn from one heading to another; negative is to the left. */
Angle angle_between(Angle from, Angle to);

/* Which of `count` evenly spaced directions, the first being east, is nearest to a heading. */
int angle_sector(Angle heading, int count);

/* The vector of length FIXED_ONE that points along a heading. */
Vec angle_direction(Angle heading);

/* The heading that points along a vector, to a tenth of a degree; 0 for none. */
Angle angle_of(Vec direction);

static inline Vec vec_between(Vec from, Vec to)
{
    return (Vec){to.x - from.x, to.y - from.y};
}

static inline Vec vec_sum(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline int64_t vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline bool vec_is_within(Vec a, Vec b, Fixed distance)
{
    const Vec between = vec_between(a, b);
    /* Far apart, the squares could overflow. */
    return between.x <= distance && between.x >= -distance && between.y <= distance &&
           between.y >= -distance && vec_dot(between, between) <= distance * distance;
}

/* The pose `share` of the way, out of FIXED_ONE, from one to the other. */
Pose pose_between(Pose from, Pose to, Fixed share);

/* The square root, rounded down. */
int64_t integer_sqrt(int64_t value);

static inline Fixed vec_length(Vec vector)
{
    return integer_sqrt(vec_dot(vector, vector));
}

static inline Fixed vec_distance(Vec a, Vec b)
{
    return vec_length(vec_between(a, b));
}

static inline int64_t vec_squared_distance(Vec a, Vec b)
{
    return vec_dot(vec_between(a, b), vec_between(a, b));
}

/* The heading from one place toward another. */
static inline Angle angle_toward(Vec from, Vec to)
{
    return angle_of(vec_between(from, to));
}

/* The turn that would make `pose` face `place`; negative is to the left. */
static inline Angle pose_turn_to(Pose pose, Vec place)
{
    return angle_between(pose.heading, angle_toward(pose.position, place));
}

#endif
