/* A render of 8x16 pixels a cell, against which cells of any kind can be scored. */
#include "config.h"

#include "bench/reference.h"

#include "cub3d/base/block.h"

bool reference_render(Image *reference, const Frame *frame, const View *view)
{
    const Grid *grid = &frame->canvas.grid;
    if (!image_resize(reference, grid->cols * REFERENCE_COLS, grid->rows * REFERENCE_ROWS))
        return false;
    view_render(frame->renderer, view, (Supersample){1, 1}, reference);
    return true;
}

static int cell_error(const Image *reference, Point at, Cell cell)
{
    const Shape shape = block_shape(cell.glyph);
    int error = 0;
    for (int y = 0; y < REFERENCE_ROWS; y++) {
        const Rgba *pixels = image_row(reference, at.y * REFERENCE_ROWS + y);
        const Shape parts = shape >> y * BLOCK_SIDE / REFERENCE_ROWS * BLOCK_SIDE;
        for (int x = 0; x < REFERENCE_COLS; x++)
            error += rgb_squared_error(parts >> x & 1 ? cell.fg : cell.bg,
                                       pixels[at.x * REFERENCE_COLS + x]);
    }
    return error;
}

int64_t reference_error(const Image *reference, const Grid *grid)
{
    int64_t error = 0;
    for (int y = 0; y < grid->rows; y++)
        for (int x = 0; x < grid->cols; x++)
            error += cell_error(reference, (Point){x, y}, grid_row(grid, y)[x]);
    return error;
}
