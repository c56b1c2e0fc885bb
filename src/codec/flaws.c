/* What is wrong with each cell of a screen, worked out once for all the steps of a lossy frame. */
#include "config.h"

#include "codec/flaws.h"

void flaws_find(Flaws *flaws, const CostModel *model, const Grid *shown)
{
    const Cell *wanted = model->target->grid->cells;
    const size_t count = size_area(grid_size(shown));
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        Flaw flaw = {0};
        if (wanted[i].is_picture && !cell_equals(wanted[i], shown->cells[i]))
            flaw = (Flaw){cell_squared_error(wanted[i], shown->cells[i]),
                          (uint8_t)cost_weight(model, wanted[i]), !cell_is_pixels(shown->cells[i])};
        flaws->cells[i] = flaw;
        total += flaw.error;
    }
    flaws->error = (double)total;
}
