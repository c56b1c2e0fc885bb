/* What one cell can be made to look like with a given pen, and at what price. */
#ifndef CUB3D_CODEC_COST_H
#define CUB3D_CODEC_COST_H

#include "codec/target.h"
#include "cub3d/codec/ansi.h"

/* A block to show a wanted cell with. */
typedef struct {
    uint16_t glyph;
    uint8_t over_fg, over_bg; /* how many of its parts lie over each of that cell's colours */
} Cover;

enum {
    MAX_COVERS = 3
};

/* The blocks that are worth trying for a wanted one. A space always is. */
typedef struct {
    int area; /* of the wanted block */
    int count;
    Cover covers[MAX_COVERS];
} Menu;

/* Costs are in squared error, summed over pixels and channels. */
typedef struct {
    const Target *target;
    float lambda; /* the cost of a byte */
    Menu menus[GLYPH_LAST_QUADRANT - GLYPH_UPPER_HALF + 1];
} CostModel;

CostModel cost_model(const Target *target, float lambda);

/* A wanted cell as a block: a space becomes a half block of one colour. */
static inline Cell cost_as_block(const CostModel *model, Cell cell)
{
    const bool is_block = cell.glyph >= GLYPH_UPPER_HALF && cell.glyph <= GLYPH_LAST_QUADRANT;
    cell.glyph = is_block ? cell.glyph : model->target->half_block;
    cell.fg = is_block ? cell.fg : cell.bg;
    return cell;
}

/* For a result of cost_as_block. */
static inline const Menu *cost_menu(const CostModel *model, Cell block)
{
    return &model->menus[block.glyph - GLYPH_UPPER_HALF];
}

enum {
    SMOOTH_CONTRAST = 24, /* the squared error between two inks that pass for one colour */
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
    Cover cover;
    int error; /* not weighted */
} GlyphChoice;

/* The cheapest way to show a wanted cell, whose error has that weight, with that pen. */
GlyphChoice cost_best_glyph(const CostModel *model, Cell cell, int weight, Pen pen);

#endif
