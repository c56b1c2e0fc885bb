/* What one cell can be made to look like with a given pen, and at what price. */
#ifndef CUB3D_CODEC_COST_H
#define CUB3D_CODEC_COST_H

#include "codec/weights.h"
#include "cub3d/base/fixed.h"
#include "cub3d/base/lanes.h"
#include "cub3d/base/numbers.h"
#include "cub3d/codec/ansi.h"

/* A candidate block for a wanted cell, and how it covers that cell's two colours. */
typedef struct {
    _Alignas(8) uint16_t glyph; /* so that a cover is moved as one word */
    uint8_t over_fg, over_bg;   /* how many of its parts lie over each of that cell's colours */
    int8_t swap_bytes;          /* the extra bytes if the pen's inks are swapped */
} GlyphCover;

enum {
    MAX_COVERS = 3
};

/* The blocks that are worth trying for a wanted one. A space always is. */
typedef struct {
    int area;     /* of the wanted block */
    bool is_even; /* both colours have half the cell, and either may take either ink */
    int count;
    GlyphCover items[MAX_COVERS + 1]; /* the rest are spaces */
} CoverSet;

/* Costs are in squared error, summed over pixels and channels. */
typedef struct {
    const Target *target;
    const uint8_t *weights; /* from weights_find */
    float lambda;           /* the cost of a byte */
    CoverSet cover_sets[GLYPH_LAST_QUADRANT - GLYPH_UPPER_HALF + 1];
} CostModel;

CostModel cost_model(const Target *target, const uint8_t *weights, float lambda);

/* A wanted cell as a block: a space becomes a half block of one colour. */
static inline Cell cost_as_block(const CostModel *model, Cell cell)
{
    const bool is_block = cell.glyph >= GLYPH_UPPER_HALF && cell.glyph <= GLYPH_LAST_QUADRANT;
    cell.glyph = is_block ? cell.glyph : model->target->half_block;
    cell.fg = is_block ? cell.fg : cell.bg;
    return cell;
}

/* For a result of cost_as_block. */
static inline const CoverSet *cost_covers(const CostModel *model, Cell block)
{
    return &model->cover_sets[block.glyph - GLYPH_UPPER_HALF];
}

static inline const uint8_t *cost_weights(const CostModel *model, int y)
{
    return model->weights + (size_t)y * (size_t)model->target->grid->cols;
}

/* The length of the leading run of equal cells with equal weights: from 1 to `count`. */
static inline int cost_alike(const Cell *cells, const uint8_t *weights, int count)
{
    int alike = 1;
    while (alike < count && cell_equals(cells[alike], cells[0]) && weights[alike] == weights[0])
        alike++;
    return alike;
}

typedef struct {
    GlyphCover cover;
    int error; /* not weighted */
} GlyphChoice;

/* The cheapest way to show a wanted cell, whose error has that weight, with that pen. */
static ALWAYS_INLINE GlyphChoice cost_best_glyph(const CostModel *model, Cell cell, int weight,
                                                 Pen pen)
{
    const Cell block = cost_as_block(model, cell);
    const CoverSet *covers = cost_covers(model, block);
    const Words errors = words_squared_errors((Words){block.fg, block.bg, block.fg, block.bg},
                                              (Words){pen.bg, pen.bg, pen.fg, pen.fg});
    const int fg_error = (int)errors[0];
    const int bg_error = (int)errors[1];
    const int fg_change = (int)errors[2] - fg_error;
    const int bg_change = (int)errors[3] - bg_error;

    /* The cover's index is kept in the low bits, which spares an unpredictable branch. */
    int winner = 0;
#pragma GCC unroll 3
    for (int i = 0; i < MAX_COVERS; i++) {
        const GlyphCover cover = covers->items[i];
        winner = min_int(winner, (cover.over_fg * fg_change + cover.over_bg * bg_change) * 4 + i);
    }
    const int best = (int)((unsigned)winner % 4);
    const int least = (winner - best) / 4;
    const bool pays =
        (float)weight * (float)-least > model->lambda * (float)(PIXEL_PARTS * (BLOCK_BYTES - 1));
    const int plain = covers->area * fg_error + (BLOCK_PARTS - covers->area) * bg_error;
    return (GlyphChoice){covers->items[pays * best + !pays * MAX_COVERS],
                         block_error_in_pixels(plain + pays * least)};
}

#endif
