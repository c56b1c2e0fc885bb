/*
 * The slopes along one ray that nothing has hidden yet. Ground hides all below it, but a roof hides
 * only a band: a ray passes both under an arch and over it.
 */
#ifndef CUB3D_WORLD_GAPS_H
#define CUB3D_WORLD_GAPS_H

#include "cub3d/base/numbers.h"
#include "cub3d/world/trace.h"

enum {
    MAX_GAPS = 4
};

/* The lowest is first. Leaving a slope in them that is hidden costs only time. */
typedef struct {
    Slopes items[MAX_GAPS];
    int count;
} Gaps;

static inline bool slopes_are_empty(Slopes slopes)
{
    /* Two surfaces that meet at an edge disagree about it by rounding. */
    return slopes.high - slopes.low < 1e-5F;
}

/* The least range that holds every part of `slopes` that is in a gap. It may be empty. */
static inline Slopes gaps_clip(const Gaps *gaps, Slopes slopes)
{
    Slopes seen = {0, 0};
    for (int i = 0; i < gaps->count; i++) {
        const Slopes part = {max_float(slopes.low, gaps->items[i].low),
                             min_float(slopes.high, gaps->items[i].high)};
        if (!slopes_are_empty(part))
            seen = (Slopes){slopes_are_empty(seen) ? part.low : seen.low, part.high};
    }
    return seen;
}

static inline void gaps_hide(Gaps *gaps, Slopes hidden)
{
    const Gaps before = *gaps;
    gaps->count = 0;
    for (int i = 0; i < before.count; i++) {
        const Slopes gap = before.items[i];
        const Slopes below = {gap.low, min_float(gap.high, hidden.low)};
        const Slopes above = {max_float(gap.low, hidden.high), gap.high};
        const bool has_below = !slopes_are_empty(below);
        const bool has_above = !slopes_are_empty(above);
        if (has_below && has_above && before.count == MAX_GAPS) {
            gaps->items[gaps->count++] = gap;
            continue;
        }
        if (has_below)
            gaps->items[gaps->count++] = below;
        if (has_above)
            gaps->items[gaps->count++] = above;
    }
}

/* The same as hiding from the lowest slope up to `slope`, in less time. */
static inline void gaps_hide_below(Gaps *gaps, float slope)
{
    while (gaps->count > 0) {
        gaps->items[0].low = max_float(gaps->items[0].low, slope);
        if (!slopes_are_empty(gaps->items[0]))
            return;
        gaps->count--;
        for (int i = 0; i < gaps->count; i++)
            gaps->items[i] = gaps->items[i + 1];
    }
}

#endif
