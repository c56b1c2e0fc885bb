/* A grid as lines of coloured text, for a file or a pipe. */
#include "config.h"

#include "cub3d/link/ansi.h"

#include "cub3d/link/spell.h"

static void print_row(const Cell *cells, int count, ColorMode colors, Buffer *out)
{
    Pen pen = {INK_NONE, INK_NONE};
    for (int x = 0; x < count; x++) {
        if (cells[x].glyph == GLYPH_CONTINUED)
            continue;
        char bytes[2 * SPELL_MAX];
        char *end = spell_pen(bytes, colors, pen, pen_of(cells[x]));
        end = spell_glyph(end, cells[x].glyph);
        buffer_append(out, bytes, (size_t)(end - bytes));
        pen = pen_after(pen, pen_of(cells[x]));
    }
    /* A terminal that scrolls fills the new line with the current background. */
    buffer_append_text(out, colors == COLORS_NONE ? "\n" : "\033[0m\n");
}

void ansi_print(const Grid *grid, ColorMode colors, Buffer *out)
{
    for (int y = 0; y < grid->rows; y++)
        print_row(grid_row(grid, y), grid->cols, colors, out);
}
