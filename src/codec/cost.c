/* What one cell can be made to look like with a given pen, and at what price. */
#include "config.h"

#include "codec/cost.h"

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

/*
 * A space and a full block are each other's inverse. Swapping a block that has no inverse costs
 * more.
 */
static int swap_bytes(uint32_t glyph)
{
    if (glyph_is_two_pixels(glyph))
        return (BLOCK_BYTES - 1) * ((glyph == ' ') - (glyph == GLYPH_FULL_BLOCK));
    return block_inverse(glyph) ? 0 : 2 * BLOCK_BYTES;
}

static GlyphCover cover_of(Shape wanted, uint32_t glyph)
{
    const Shape shape = block_shape(glyph);
    return (GlyphCover){(uint16_t)glyph, (uint8_t)shape_area(shape & wanted),
                        (uint8_t)shape_area(shape & ~wanted), (int8_t)swap_bytes(glyph)};
}

static void add_cover(CoverSet *covers, Shape wanted, uint32_t glyph)
{
    covers->items[covers->count++] = cover_of(wanted, glyph);
}

/* Each of a cell's two colours is nearer to one ink, so no other shape could do better. */
CostModel cost_model(const Target *target, const uint8_t *weights, float lambda)
{
    CostModel model = {.target = target, .weights = weights, .lambda = lambda};
    for (uint32_t glyph = GLYPH_UPPER_HALF; glyph <= GLYPH_LAST_QUADRANT; glyph++) {
        CoverSet *covers = &model.cover_sets[glyph - GLYPH_UPPER_HALF];
        const Shape wanted = block_shape(glyph);
        covers->area = shape_area(wanted);
        for (int i = 0; i <= MAX_COVERS; i++)
            covers->items[i] = cover_of(wanted, ' ');
        if (target->has_blocks)
            add_cover(covers, wanted, glyph);
        if (target->dialect.any_block) {
            add_cover(covers, wanted, opposite(glyph));
            add_cover(covers, wanted, GLYPH_FULL_BLOCK);
        }
        covers->is_even = covers->area == PIXEL_PARTS && covers->count == MAX_COVERS;
    }
    return model;
}
