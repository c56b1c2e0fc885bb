/* What is wrong with each cell of a screen, worked out once for all the steps of a lossy frame. */
#include "config.h"

#include "codec/error_map.h"

static inline CellError cell_error_of(Cell wanted, Cell shown, uint8_t weight)
{
    if (!are_two_pixels(wanted, shown))
        return (CellError){block_squared_error(wanted, shown), weight, !cell_is_pixels(shown)};
    const Words errors = words_squared_errors((Words){cell_top(wanted), cell_bottom(wanted)},
                                              (Words){cell_top(shown), cell_bottom(shown)});
    return (CellError){(int)(errors[0] + errors[1]), weight, false};
}

static void find_in_row(ErrorMap *errors, const CostModel *model, const Grid *shown, int y)
{
    const int cols = shown->cols;
    const Cell *wanted = grid_row(model->target->grid, y);
    const Cell *seen = grid_row(shown, y);
    const uint8_t *weights = cost_weights(model, y);
    CellError *row = errors->cells + (size_t)y * (size_t)cols;
    int error = 0;
    bool row_differs = false;
    memset(row, 0, (size_t)cols * sizeof *row);
    for (int x = 0; x < cols; x++) {
        if (cell_equals(wanted[x], seen[x]) || !wanted[x].is_picture)
            continue;
        const CellError cell_error = cell_error_of(wanted[x], seen[x], weights[x]);
        row[x] = cell_error;
        error += cell_error.error;
        row_differs = true;
    }
    errors->error += error;
    errors->row_differs[y] = row_differs;
}

void error_map_compute(ErrorMap *errors, const CostModel *model, const Grid *shown)
{
    errors->error = 0;
    for (int y = 0; y < shown->rows; y++)
        find_in_row(errors, model, shown, y);
}
