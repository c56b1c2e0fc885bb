/* The block characters as shapes, and cells as patches of two colours. */
#include "config.h"

#include "cub3d/base/block.h"

#define LOWER(eighths) (UINT64_MAX << BLOCK_SIDE * (BLOCK_SIDE - (eighths)))
#define LEFT(eighths) (UINT64_C(0x0101010101010101) * ((1U << (eighths)) - 1))
#define NW (~LOWER(4) & LEFT(4))
#define NE (~LOWER(4) & ~LEFT(4))
#define SW (LOWER(4) & LEFT(4))
#define SE (LOWER(4) & ~LEFT(4))

/* From U+2580 on. The shades are empty. */
static const struct {
    Shape shape;
    uint32_t inverse;
} BLOCKS[] = {
    {~LOWER(4), L'▄'}, {LOWER(1), 0},    {LOWER(2), 0},    {LOWER(3), 0},    {LOWER(4), L'▀'},
    {LOWER(5), 0},     {LOWER(6), 0},    {LOWER(7), L'▔'}, {LOWER(8), L' '}, {LEFT(7), L'▕'},
    {LEFT(6), 0},      {LEFT(5), 0},     {LEFT(4), L'▐'},  {LEFT(3), 0},     {LEFT(2), 0},
    {LEFT(1), 0},      {~LEFT(4), L'▌'}, {0, 0},           {0, 0},           {0, 0},
    {~LOWER(7), L'▇'}, {~LEFT(7), L'▉'}, {SW, L'▜'},       {SE, L'▛'},       {NW, L'▟'},
    {~NE, L'▝'},       {NW | SE, L'▞'},  {~SE, L'▗'},      {~SW, L'▖'},      {NE, L'▙'},
    {NE | SW, L'▚'},   {~NW, L'▘'},
};

static bool is_listed(uint32_t glyph)
{
    return glyph >= GLYPH_UPPER_HALF && glyph <= GLYPH_LAST_QUADRANT;
}

Shape block_shape(uint32_t glyph)
{
    return is_listed(glyph) ? BLOCKS[glyph - GLYPH_UPPER_HALF].shape : 0;
}

uint32_t block_inverse(uint32_t glyph)
{
    if (glyph == ' ')
        return GLYPH_FULL_BLOCK;
    return is_listed(glyph) ? BLOCKS[glyph - GLYPH_UPPER_HALF].inverse : 0;
}

int shape_area(Shape shape)
{
    return __builtin_popcountll(shape);
}

static Rgb mean_over(Cell cell, Shape half)
{
    return rgb_mix(cell.bg, cell.fg,
                   256 / PIXEL_PARTS * shape_area(block_shape(cell.glyph) & half));
}

Cell block_in_halves(Cell cell)
{
    return (Cell){GLYPH_LOWER_HALF, mean_over(cell, LOWER(4)), mean_over(cell, ~LOWER(4)),
                  cell.is_picture};
}

bool block_looks_like(Cell a, Cell b)
{
    const Shape in_a = block_shape(a.glyph);
    const Shape in_b = block_shape(b.glyph);
    return (a.fg == b.fg || !(in_a & in_b)) && (a.fg == b.bg || !(in_a & ~in_b)) &&
           (a.bg == b.fg || !(~in_a & in_b)) && (a.bg == b.bg || !(~in_a & ~in_b));
}

int block_squared_error(Cell a, Cell b)
{
    const Shape in_a = block_shape(a.glyph);
    const Shape in_b = block_shape(b.glyph);
    const int both = shape_area(in_a & in_b);
    const int only_a = shape_area(in_a) - both;
    const int only_b = shape_area(in_b) - both;
    const int neither = BLOCK_PARTS - both - only_a - only_b;
    return block_error_in_pixels(
        both * rgb_squared_error(a.fg, b.fg) + only_a * rgb_squared_error(a.fg, b.bg) +
        only_b * rgb_squared_error(a.bg, b.fg) + neither * rgb_squared_error(a.bg, b.bg));
}
