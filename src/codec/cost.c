/* What one cell can be made to look like with a given pen, and at what price. */
#include "config.h"

#include "codec/cost.h"

#include "cub3d/base/numbers.h"

/* Most eighths have no inverse, and make do with the block that is nearest to one. */
static uint32_t opposite(uint32_t glyph)
{
    if (block_inverse(glyph))
        return block_inverse(glyph);
    const bool is_most = shape_area(block_shape(glyph)) >= BLOCK_PARTS * 3 / 4;
    if (glyph < GLYPH_FULL_BLOCK)
        return is_most ? GLYPH_UPPER_EIGHTH : GLYPH_UPPER_HALF;
    return is_most ? GLYPH_RIGHT_EIGHTH : GLYPH_RIGHT_HALF;
}

static void offer(Menu *menu, Shape wanted, uint32_t glyph)
{
    const Shape shape = block_shape(glyph);
    menu->covers[menu->count++] = (Cover){(uint16_t)glyph, (uint8_t)shape_area(shape & wanted),
                                          (uint8_t)shape_area(shape & ~wanted)};
}

/* Each of a cell's two colours is nearer to one ink, so no other shape could do better. */
CostModel cost_model(const Target *target, float lambda)
{
    CostModel model = {.target = target, .lambda = lambda};
    for (uint32_t glyph = GLYPH_UPPER_HALF; glyph <= GLYPH_LAST_QUADRANT; glyph++) {
        Menu *menu = &model.menus[glyph - GLYPH_UPPER_HALF];
        const Shape wanted = block_shape(glyph);
        menu->area = shape_area(wanted);
        if (target->has_blocks)
            offer(menu, wanted, glyph);
        if (target->dialect.any_block) {
            offer(menu, wanted, opposite(glyph));
            offer(menu, wanted, GLYPH_FULL_BLOCK);
        }
    }
    return model;
}

GlyphChoice cost_best_glyph(const CostModel *model, Cell cell, int weight, Pen pen)
{
    const Cell block = cost_as_block(model, cell);
    const Menu *menu = cost_menu(model, block);
    const int fg_error = rgb_squared_error(block.fg, pen.bg);
    const int bg_error = rgb_squared_error(block.bg, pen.bg);
    const int fg_change = rgb_squared_error(block.fg, pen.fg) - fg_error;
    const int bg_change = rgb_squared_error(block.bg, pen.fg) - bg_error;

    /* The cover's number rides in the low bits, which spares a branch that nothing could predict.
     */
    int winner = 0;
    for (int i = 0; i < menu->count; i++) {
        const Cover cover = menu->covers[i];
        winner = min_int(winner, (cover.over_fg * fg_change + cover.over_bg * bg_change) * 4 + i);
    }
    const int best = (int)((unsigned)winner % 4);
    const int least = (winner - best) / 4;
    const bool pays =
        (float)weight * (float)-least > model->lambda * (float)(PIXEL_PARTS * (BLOCK_BYTES - 1));
    const int plain = menu->area * fg_error + (BLOCK_PARTS - menu->area) * bg_error;
    return (GlyphChoice){pays ? menu->covers[best] : (Cover){.glyph = ' '},
                         block_error_in_pixels(plain + (pays ? least : 0))};
}
