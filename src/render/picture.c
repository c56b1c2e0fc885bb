/* Pixels to character cells. */
#include "config.h"

#include "render/picture.h"

#include <assert.h>

#include "render/blocks.h"

typedef struct {
    Palette *palette;
    FlatColors flat;
    Ink above, below;
} InkMatcher;

static InkMatcher matcher_for(const Canvas *canvas, FlatColors flat)
{
    return (InkMatcher){canvas->palette, flat, palette_nearest(canvas->palette, flat.above),
                        palette_nearest(canvas->palette, flat.below)};
}

static Ink ink_for(const InkMatcher *matcher, Rgba pixel, int x, int y)
{
    if ((pixel & RGB_MASK) == matcher->flat.above)
        return matcher->above;
    if ((pixel & RGB_MASK) == matcher->flat.below)
        return matcher->below;
    return palette_dither(matcher->palette, pixel, x, y);
}

static Cell solid_cell(Ink ink)
{
    return (Cell){' ', ink, ink, true};
}

static Cell block_cell(Glyphs glyphs, Ink top, Ink bottom)
{
    if (top == bottom)
        return solid_cell(top);
    if (glyphs == GLYPHS_UPPER)
        return (Cell){GLYPH_UPPER_HALF, top, bottom, true};
    return (Cell){GLYPH_LOWER_HALF, bottom, top, true};
}

/*
 * The character carries the brightness, so the cell is marked as text, which is never approximated.
 */
static Cell ascii_cell(Canvas *canvas, Rgb color, Cell blank, int x, int y)
{
    static const char ramp[] = " .:-=+*o#%@";
    Cell cell = blank;
    cell.glyph = (uint32_t)ramp[rgb_luma(color) * (int)(sizeof ramp - 1) / 256];
    if (canvas->look.colors != COLORS_NONE)
        cell.fg = palette_dither(canvas->palette, rgb_mix(color, RGB_MASK, 48), x, y);
    return cell;
}

static void draw_row(Canvas *canvas, const InkMatcher *matcher, Cell *cells, const Image *image,
                     int y)
{
    const Rgba *top = image_row(image, 2 * y);
    const Rgba *bottom = image_row(image, 2 * y + 1);
    const Look look = canvas->look;

    if (look.glyphs == GLYPHS_ASCII) {
        const Cell blank = canvas_cell(canvas, ' ', (Style){0});
        for (int x = 0; x < image->width; x++)
            cells[x] = ascii_cell(canvas, rgb_mix(top[x], bottom[x], 128), blank, x, y);
    } else if (look.glyphs == GLYPHS_SPACE) {
        for (int x = 0; x < image->width; x++)
            cells[x] = solid_cell(ink_for(matcher, rgb_mix(top[x], bottom[x], 128), x, y));
    } else if (look.colors == COLORS_TRUE) {
        for (int x = 0; x < image->width; x++)
            cells[x] = block_cell(look.glyphs, top[x] & RGB_MASK, bottom[x] & RGB_MASK);
    } else {
        for (int x = 0; x < image->width; x++)
            cells[x] = block_cell(look.glyphs, ink_for(matcher, top[x], x, 2 * y),
                                  ink_for(matcher, bottom[x], x, 2 * y + 1));
    }
}

void picture_draw(Canvas *canvas, int left, const Image *image, FlatColors flat)
{
    const InkMatcher matcher = matcher_for(canvas, flat);
    assert(left + image->width <= canvas->grid.cols && image->height <= 2 * canvas->grid.rows);
    for (int y = 0; y < image->height / 2; y++)
        draw_row(canvas, &matcher, grid_row(&canvas->grid, y) + left, image, y);
}

void picture_draw_blocks(Canvas *canvas, int left, const Image *image, FlatColors flat)
{
    const InkMatcher matcher = matcher_for(canvas, flat);
    const bool has_palette = canvas->look.colors != COLORS_TRUE;
    const int cols = image->width / FIT_SIDE;
    Block blocks[GRID_MAX_COLS];
    for (int y = 0; y < image->height / FIT_SIDE; y++) {
        Cell *cells = grid_row(&canvas->grid, y) + left;
        blocks_fit(image_row(image, y * FIT_SIDE), (size_t)image->width, blocks, cols);
        for (int x = 0; x < cols; x++) {
            const Block block = blocks[x];
            const Ink fg = has_palette ? ink_for(&matcher, block.fg, x, 2 * y + 1) : block.fg;
            const Ink bg = has_palette ? ink_for(&matcher, block.bg, x, 2 * y) : block.bg;
            cells[x] =
                block.glyph == ' ' || fg == bg ? solid_cell(bg) : (Cell){block.glyph, fg, bg, true};
        }
    }
}
