/* Painting cells just as they are wanted, in as few bytes as a glance ahead can find. */
#include "config.h"

#include "cub3d/link/exact.h"

static bool is_solid(Cell cell)
{
    return cell_is_pixels(cell) && cell_top(cell) == cell_bottom(cell);
}

/* Paints one colour from `at` for as far as it is both wanted and missing. Returns the count. */
static int paint_solid(Writer *writer, const Wanted *wanted, Point at, int end)
{
    const Cell *row = grid_row(wanted->grid, at.y);
    const Cell *shown = grid_row(&writer->screen, at.y);
    const ColorMode colors = writer->dialect.colors;
    const Ink ink = cell_top(row[at.x]);

    int count = 1;
    while (at.x + count < end && cell_looks_like(row[at.x + count], row[at.x], colors) &&
           !cell_looks_like(shown[at.x + count], row[at.x], colors))
        count++;

    /* Full blocks take three bytes each, which for a few is less than a change of colour. */
    if (wanted->any_block && ink == writer->pen.fg && ink != writer->pen.bg && count < 8) {
        for (int i = 0; i < count; i++)
            writer_put(writer, (Point){at.x + i, at.y}, GLYPH_FULL_BLOCK);
    } else {
        writer_set_pen(writer, (Pen){INK_NONE, ink});
        writer_put_spaces(writer, at, count);
    }
    return count;
}

/* Spells two pixels with whichever half block keeps more of the pen, or suits the next cell. */
static Cell respell(Cell cell, Pen pen, Cell next)
{
    const int kept = (cell.fg == pen.fg) + (cell.bg == pen.bg);
    const int kept_if_swapped = (cell.fg == pen.bg) + (cell.bg == pen.fg);
    const bool swap =
        kept == kept_if_swapped ? next.glyph == ' ' && next.bg == cell.fg : kept_if_swapped > kept;
    if (!swap)
        return cell;
    const uint32_t other = cell.glyph == GLYPH_LOWER_HALF ? GLYPH_UPPER_HALF : GLYPH_LOWER_HALF;
    return (Cell){.glyph = other, .fg = cell.bg, .bg = cell.fg};
}

/* Paints the cell at `at`, and perhaps some after it. Returns how many. */
static int paint(Writer *writer, const Wanted *wanted, Point at, int end)
{
    const Cell *row = grid_row(wanted->grid, at.y);
    const Cell next = row[at.x + 1 < end ? at.x + 1 : at.x];
    Cell cell = row[at.x];

    const bool colored = writer->dialect.colors != COLORS_NONE;
    if (colored ? is_solid(cell) : cell.glyph == ' ')
        return paint_solid(writer, wanted, at, end);
    if (colored && wanted->any_block && cell_is_pixels(cell))
        cell = respell(cell, writer->pen, next);

    writer_set_pen(writer, pen_of(cell));
    if (next.glyph == GLYPH_CONTINUED && cell.glyph != GLYPH_CONTINUED) {
        writer_put_wide(writer, at, cell.glyph);
        return 2;
    }
    writer_put(writer, at, cell.glyph);
    return 1;
}

void exact_paint_span(Writer *writer, const Wanted *wanted, Point start, int count)
{
    const Cell *row = grid_row(wanted->grid, start.y);
    const Cell *shown = grid_row(&writer->screen, start.y);
    const ColorMode colors = writer->dialect.colors;
    const int end = start.x + count;
    for (int x = start.x; x < end;) {
        if (cell_equals(row[x], shown[x]) || cell_looks_like(row[x], shown[x], colors))
            x++;
        else
            x += paint(writer, wanted, (Point){x, start.y}, end);
    }
}

void exact_paint_text(Writer *writer, const Wanted *wanted)
{
    for (int y = 0; y < wanted->grid->rows; y++) {
        const Cell *row = grid_row(wanted->grid, y);
        for (int x = 0; x < wanted->grid->cols; x++) {
            const int start = x;
            while (x < wanted->grid->cols && !row[x].is_picture)
                x++;
            if (x > start)
                exact_paint_span(writer, wanted, (Point){start, y}, x - start);
        }
    }
}

bool exact_paint_all(Writer *writer, const Wanted *wanted, size_t limit)
{
    for (int y = 0; y < wanted->grid->rows && writer->bytes.length <= limit; y++)
        exact_paint_span(writer, wanted, (Point){0, y}, wanted->grid->cols);
    return writer->bytes.length <= limit;
}
