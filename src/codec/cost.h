/* What one cell can be made to look like with a given pen, and at what price. */
#ifndef CUB3D_CODEC_COST_H
#define CUB3D_CODEC_COST_H

#include "codec/target.h"
#include "cub3d/codec/ansi.h"

/* Which of a cell's pixels take the foreground. Each choice is one character. */
typedef enum {
    MASK_NONE,
    MASK_TOP,
    MASK_BOTTOM,
    MASK_BOTH,
    MASK_COUNT,
} Mask;

/* More than any real cost, with room to add a few. */
#define FORBIDDEN 1e30F

/* Costs are in squared error, summed over pixels and channels. */
typedef struct {
    const Target *target;
    float lambda;             /* the cost of a byte */
    float prices[MASK_COUNT]; /* of each character, or FORBIDDEN */
} CostModel;

static inline int mask_bytes(Mask mask)
{
    return mask == MASK_NONE ? 1 : 3;
}

static inline uint32_t mask_glyph(Mask mask)
{
    static const uint32_t glyphs[] = {' ', GLYPH_UPPER_HALF, GLYPH_LOWER_HALF, GLYPH_FULL_BLOCK};
    return glyphs[mask];
}

static inline CostModel cost_model(const Target *target, float lambda)
{
    CostModel model = {target, lambda, {0}};
    for (Mask mask = MASK_NONE; mask < MASK_COUNT; mask++) {
        const bool allowed = mask == MASK_NONE || target->dialect.any_block ||
                             mask_glyph(mask) == target->half_block;
        model.prices[mask] = allowed ? lambda * (float)mask_bytes(mask) : FORBIDDEN;
    }
    return model;
}

enum {
    SMOOTH_CONTRAST = 24, /* the squared error between two pixels that pass for one colour */
    SMOOTH_WEIGHT = 4,
    BACKDROP_WEIGHT = 32,
};

/* How much an error in a wanted cell counts. The plainer the place, the sooner the eye finds it. */
static inline int cost_weight(const CostModel *model, Cell cell)
{
    if (target_is_backdrop(model->target, cell))
        return BACKDROP_WEIGHT;
    return rgb_squared_error(cell.fg, cell.bg) < SMOOTH_CONTRAST ? SMOOTH_WEIGHT : 1;
}

typedef struct {
    Mask mask;
    int error; /* not weighted */
} GlyphChoice;

/* The cheapest way to show a wanted cell with that pen. */
static inline GlyphChoice cost_best_glyph(const CostModel *model, Cell cell, Pen pen)
{
    const Ink top = cell_top(cell);
    const Ink bottom = cell_bottom(cell);
    const int top_errors[] = {rgb_squared_error(top, pen.bg), rgb_squared_error(top, pen.fg)};
    const int bottom_errors[] = {rgb_squared_error(bottom, pen.bg),
                                 rgb_squared_error(bottom, pen.fg)};
    const float weight = (float)cost_weight(model, cell);
    GlyphChoice best = {0};
    float least = FORBIDDEN;
    for (Mask mask = MASK_NONE; mask < MASK_COUNT; mask++) {
        const int error = top_errors[mask & 1] + bottom_errors[mask >> 1];
        const float cost = weight * (float)error + model->prices[mask];
        if (cost < least) {
            least = cost;
            best = (GlyphChoice){mask, error};
        }
    }
    return best;
}

#endif
