/* The pixels that one ink stands for, and what it costs for two inks to become one. */
#ifndef CUB3D_CODEC_CLUSTER_H
#define CUB3D_CODEC_CLUSTER_H

#include <math.h>
#include <stdbool.h>

#include "cub3d/base/color.h"
#include "cub3d/base/lanes.h"

/* Sums, each pixel counted by its weight. Clusters are added and scaled as the vectors they are. */
typedef Floats Cluster;

enum {
    SUM_RED,
    SUM_GREEN,
    SUM_BLUE,
    SUM_WEIGHT,
};

static inline Cluster cluster_of(Rgb color)
{
    return (Cluster){(float)rgb_red(color), (float)rgb_green(color), (float)rgb_blue(color), 1};
}

static inline bool cluster_is_empty(Cluster cluster)
{
    return cluster[SUM_WEIGHT] == 0;
}

/* A cluster as it is compared with others. */
typedef struct {
    float red, green, blue; /* the mean */
    float inverse_weight;   /* INFINITY for an empty cluster, which merges at no cost */
} Center;

static inline Center cluster_center(Cluster cluster)
{
    if (cluster_is_empty(cluster))
        return (Center){.inverse_weight = INFINITY};
    const float inverse_weight = 1 / cluster[SUM_WEIGHT];
    const Cluster mean = cluster * floats_all(inverse_weight);
    return (Center){mean[SUM_RED], mean[SUM_GREEN], mean[SUM_BLUE], inverse_weight};
}

static inline Rgb center_color(Center center)
{
    return rgb_make((int)(center.red + 0.5F), (int)(center.green + 0.5F),
                    (int)(center.blue + 0.5F));
}

/* The squared error that two clusters gain by sharing one colour (Ward's measure). */
static inline float merge_error(Center a, Center b)
{
    const float red = a.red - b.red;
    const float green = a.green - b.green;
    const float blue = a.blue - b.blue;
    return (red * red + green * green + blue * blue) / (a.inverse_weight + b.inverse_weight);
}

/* Centres side by side, to be tried four at a time. Starts as {0}. */
typedef struct {
    Floats red, green, blue, inverse_weight;
} Centers;

static inline void centers_set(Centers *all, int number, Center center)
{
    Centers *four = &all[number / FLOAT_LANES];
    four->red[number % FLOAT_LANES] = center.red;
    four->green[number % FLOAT_LANES] = center.green;
    four->blue[number % FLOAT_LANES] = center.blue;
    four->inverse_weight[number % FLOAT_LANES] = center.inverse_weight;
}

static inline Floats merge_errors(const Centers *four, Center center)
{
    const Floats red = four->red - floats_all(center.red);
    const Floats green = four->green - floats_all(center.green);
    const Floats blue = four->blue - floats_all(center.blue);
    return (red * red + green * green + blue * blue) /
           (four->inverse_weight + floats_all(center.inverse_weight));
}

#endif
