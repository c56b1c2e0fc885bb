/* Fast mode: one pass in reading order, with no search. */
#include "config.h"

#include "codec/fast.h"

#include <limits.h>

#include "cub3d/base/numbers.h"

enum {
    UNKNOWN = INT_MAX / 2,  /* as an error */
    WORST_TO_MEAN = 5,      /* how far one cell's error may pass the average's */
    COARSE_BITS = 0xf8f8f8, /* new inks are rounded, so that ssh's compression meets them again */
    COARSE_MIDDLE = 0x040404,
};

/* A run of equal characters in the writer's pen, not yet written. */
typedef struct {
    Point start;
    uint32_t glyph;
    int count;
} PendingRun;

typedef struct {
    Writer *writer;
    const Target *target;
    PendingRun pending;
    int share;       /* of error, for each cell */
    int small_error; /* an error that is not worth the two more bytes of a block */
    int64_t credit;  /* the shares so far, less the error left so far */
} FastPass;

/* A cell as it might be written. An ink that does not show is INK_NONE. */
typedef struct {
    uint32_t glyph;
    Pen pen;
    int error;
} Candidate;

static void write_pending(FastPass *pass)
{
    const PendingRun pending = pass->pending;
    if (pending.count > 0)
        writer_put_run(pass->writer, pending.start, pending.glyph, pending.count);
    pass->pending.count = 0;
}

static void write_candidate(FastPass *pass, Point at, Candidate candidate)
{
    const Pen held = pass->writer->pen;
    const Pen pen = pen_after(held, candidate.pen);
    const bool is_new_pen = pen.fg != held.fg || pen.bg != held.bg;
    if (is_new_pen || candidate.glyph != pass->pending.glyph)
        write_pending(pass);
    if (is_new_pen)
        writer_set_pen(pass->writer, pen);
    if (pass->pending.count++ == 0)
        pass->pending = (PendingRun){at, candidate.glyph, 1};
}

/* A wanted cell as two colours. A space has the same in both. */
typedef struct {
    uint32_t glyph;
    int area; /* of the foreground */
    Ink fg, bg;
} WantedCell;

static inline WantedCell wanted_of(Cell cell)
{
    if (cell.glyph == ' ')
        return (WantedCell){' ', 0, cell.bg, cell.bg};
    const int area =
        cell.glyph == GLYPH_LOWER_HALF ? PIXEL_PARTS : shape_area(block_shape(cell.glyph));
    return (WantedCell){cell.glyph, area, cell.fg, cell.bg};
}

static inline int error_with(WantedCell cell, Ink fg, Ink bg)
{
    return block_error_in_pixels(cell.area * rgb_squared_error(cell.fg, fg) +
                                 (BLOCK_PARTS - cell.area) * rgb_squared_error(cell.bg, bg));
}

static inline Candidate as_space(WantedCell cell, Ink ink)
{
    return (Candidate){
        ' ', {INK_NONE, ink}, ink == INK_NONE ? UNKNOWN : error_with(cell, ink, ink)};
}

static inline Candidate as_block(WantedCell cell, Pen pen)
{
    const bool can_be = cell.area > 0 && pen.fg != INK_NONE && pen.bg != INK_NONE;
    return (Candidate){cell.glyph, pen, can_be ? error_with(cell, pen.fg, pen.bg) : UNKNOWN};
}

static inline Candidate with_held_pen(const FastPass *pass, WantedCell cell)
{
    const Candidate space = as_space(cell, pass->writer->pen.bg);
    if (space.error <= pass->small_error)
        return space;
    const Candidate block = as_block(cell, pass->writer->pen);
    return block.error + pass->small_error < space.error ? block : space;
}

/* An ink that may also serve the next cell. With a palette, there may be none between the two. */
static inline Ink new_ink(const FastPass *pass, Ink ink, Ink next)
{
    if (pass->target->dialect.colors != COLORS_TRUE)
        return ink;
    const bool is_near = rgb_squared_error(ink, next) <= 2 * pass->share;
    return ((is_near ? rgb_mix(ink, next, 128) : ink) & COARSE_BITS) | COARSE_MIDDLE;
}

/* Tries one new ink, then two, and then the exact ones. */
static Candidate with_new_pen(const FastPass *pass, WantedCell cell, WantedCell next, int tolerance)
{
    const Pen held = pass->writer->pen;
    const Pen fresh = {new_ink(pass, cell.fg, next.fg), new_ink(pass, cell.bg, next.bg)};
    Candidate best = as_space(cell, fresh.bg);
    const Candidate others[] = {as_block(cell, (Pen){fresh.fg, held.bg}),
                                as_block(cell, (Pen){held.fg, fresh.bg})};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (others[i].error + pass->small_error < best.error)
            best = others[i];
    if (best.error > tolerance && cell.area > 0)
        best = as_block(cell, fresh);
    if (best.error > tolerance)
        best = cell.area > 0 ? as_block(cell, (Pen){cell.fg, cell.bg}) : as_space(cell, cell.bg);
    return best;
}

/* Returns the error that it leaves. */
static int paint_cell(FastPass *pass, Point at, const Cell *cell, Cell seen)
{
    if (cell_equals(*cell, seen)) {
        write_pending(pass);
        return 0;
    }
    const int tolerance = target_is_backdrop(pass->target, *cell)
                              ? 0
                              : (int)min_int64(pass->credit, (int64_t)WORST_TO_MEAN * pass->share);
    const int error = cell_is_pixels(seen) ? cell_squared_error(*cell, seen) : UNKNOWN;
    const WantedCell wanted = wanted_of(*cell);
    Candidate candidate =
        error > pass->small_error ? with_held_pen(pass, wanted) : (Candidate){.error = UNKNOWN};
    /* Skipping a cell costs a move, so repaint it if the current pen does clearly better. */
    if (error <= tolerance && error <= candidate.error + 2 * pass->small_error) {
        write_pending(pass);
        return error;
    }
    if (candidate.error > tolerance) {
        const bool has_next = at.x + 1 < pass->target->grid->cols && cell[1].is_picture;
        candidate = with_new_pen(pass, wanted, has_next ? wanted_of(cell[1]) : wanted, tolerance);
    }
    write_candidate(pass, at, candidate);
    return candidate.error;
}

double fast_paint(Writer *writer, const Target *target, double cell_error, size_t limit)
{
    FastPass pass = {writer, target, .share = (int)cell_error, .small_error = (int)cell_error / 4};
    /* Some credit is advanced at the start, so that the first rows may have errors too. */
    const int advance = pass.share / 8;
    pass.credit = (int64_t)advance * target->picture_cells;
    int64_t total = 0;
    for (int y = 0; y < target->grid->rows; y++) {
        const Cell *cells = grid_row(target->grid, y);
        const Cell *seen = grid_row(&writer->screen, y);
        for (int x = 0; x < target->grid->cols; x++) {
            if (!cells[x].is_picture) {
                write_pending(&pass);
                continue;
            }
            pass.credit += pass.share - advance;
            const int error = paint_cell(&pass, (Point){x, y}, &cells[x], seen[x]);
            pass.credit -= error;
            total += error;
        }
        write_pending(&pass);
        if (writer->bytes.length > limit)
            return -1;
    }
    return (double)total;
}
