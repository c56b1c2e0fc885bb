/*
 * Exact frames: the cursor goes from cell to cell by the colours that they share.
 *
 * An ink takes some 17 bytes to select, and the longest move 9. So rather than go along the rows,
 * changing both inks at nearly every cell, the cursor jumps to a cell that can keep one or both.
 */
#include "config.h"

#include "codec/exact.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

enum {
    END = -1,
    CANDIDATES = 2,       /* from each list; eight times as many would save half a percent */
    SHORT_MOVE_BYTES = 4, /* a piece this near, with one ink to change, ends the search */
    MAX_SPACES = 12,      /* in a piece, unless ECH can paint any number as cheaply */
    MAX_GAP = 8,          /* in spaces, within a piece of words */
    MAX_FULL_BLOCKS = 6,  /* at three bytes each, more would cost more than a change of ink */
    SEEN_BITS = 16,       /* of the hash by which inks are counted */
};

#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

/* Pieces are found by their inks, on lists in one hash table. */
typedef enum {
    BY_PEN,
    BY_FG,
    BY_BG,
    LISTS,
} PieceList;

/* A run of like blocks or of spaces, or some words. */
typedef struct {
    Pen pen;
    uint32_t glyph; /* of its first cell */
    int16_t x, y;
    int16_t length;  /* in cells; 0 once it is painted */
    bool can_invert; /* it could be written with its inks the other way round */
    int next[LISTS];
} Piece;

struct ExactCoder {
    const Target *target;
    Piece *pieces; /* row by row */
    int count;
    int *heads; /* like `next`, these hold a piece's number times LISTS, plus a List */
    int bits;   /* 2^bits heads are in use */
};

static int bits_for(size_t pieces)
{
    int bits = 1;
    while ((size_t)1 << bits < pieces * LISTS * 2)
        bits++;
    return bits;
}

ExactCoder *exact_create(Size size)
{
    ExactCoder *coder = calloc(1, sizeof *coder);
    if (!coder)
        return NULL;
    coder->pieces = calloc(size_area(size), sizeof(Piece));
    coder->heads = calloc((size_t)1 << bits_for(size_area(size)), sizeof(int));
    if (coder->pieces && coder->heads)
        return coder;
    exact_destroy(coder);
    return NULL;
}

void exact_destroy(ExactCoder *coder)
{
    if (!coder)
        return;
    free(coder->pieces);
    free(coder->heads);
    free(coder);
}

/* Which wrong cells to paint. */
typedef struct {
    bool picture; /* or else text */
    int min_error;
} Selection;

static bool is_wrong_enough(int min_error, Cell cell, Cell shown, ColorMode colors)
{
    if (min_error > 0)
        return cell_squared_error(cell, shown) >= min_error;
    return !cell_looks_like(cell, shown, colors);
}

/* Two quick tests decide most cells: they are equal, or a background has no match. */
static inline bool is_selected(Selection selection, Cell cell, Cell shown, ColorMode colors)
{
    if (cell.is_picture != selection.picture || cell_equals(cell, shown))
        return false;
    if (cell.is_picture && selection.min_error == 0 && cell.glyph != GLYPH_FULL_BLOCK &&
        cell.bg != shown.bg && cell.bg != shown.fg)
        return true;
    return is_wrong_enough(selection.min_error, cell, shown, colors);
}

/* Where the wrong text ends that the pen of the character at `x` can write in one go. */
static int end_of_words(const Target *target, const Cell *row, const Cell *shown, int x)
{
    const Selection text = {.picture = false};
    int end = x + 1;
    for (int next = end; next < target->grid->cols; next++) {
        const Cell cell = row[next];
        if (cell.glyph != GLYPH_CONTINUED &&
            (cell.bg != row[x].bg || !is_selected(text, cell, shown[next], target->dialect.colors)))
            return next;
        if (cell.glyph != ' ' && cell.glyph != GLYPH_CONTINUED && cell.fg != row[x].fg)
            return next;
        if (cell.glyph != ' ')
            end = next + 1;
        else if (next - end >= MAX_GAP)
            return end;
    }
    return end;
}

static inline bool is_one_color(Cell cell)
{
    return cell.glyph == ' ' || cell.glyph == GLYPH_FULL_BLOCK ||
           (cell.fg == cell.bg && cell_is_pixels(cell));
}

static void collect_row(ExactCoder *coder, const Cell *shown, int y, Selection selection)
{
    const Target *target = coder->target;
    const ColorMode colors = target->dialect.colors;
    const Cell *row = grid_row(target->grid, y);
    const int cols = target->grid->cols;
    const int max_spaces = target->dialect.can_erase ? cols : MAX_SPACES;
    const int max_blocks = target->dialect.can_repeat ? cols : 1;
    for (int x = 0, end = 1; x < cols; x = end++) {
        while (end < cols && row[x].is_picture != selection.picture)
            x = end++;
        Cell cell = row[x];
        if (!is_selected(selection, cell, shown[x], colors))
            continue;
        const bool is_plain = colors == COLORS_NONE ? cell.glyph == ' ' : is_one_color(cell);
        const int longest = is_plain ? max_spaces : max_blocks;
        if (cell_is_pixels(cell)) {
            while (end < cols && end - x < longest && cell_equals(row[end], cell) &&
                   is_selected(selection, row[end], shown[end], colors))
                end++;
        } else {
            end = end_of_words(target, row, shown, x);
        }
        if (is_plain)
            cell = (Cell){.glyph = ' ', .bg = cell_top(cell)};
        const bool can_invert = target->dialect.any_block && block_inverse(cell.glyph) &&
                                (!is_plain || end - x <= MAX_FULL_BLOCKS);
        coder->pieces[coder->count++] = (Piece){
            pen_of(cell), cell.glyph, (int16_t)x, (int16_t)y, (int16_t)(end - x), can_invert, {0}};
    }
}

/* Where the blocks can stand in for one another, an ink hashes alike in either role. */
static inline int *head_of(const ExactCoder *coder, PieceList list, Pen pen)
{
    const uint64_t role = coder->target->dialect.any_block ? 0 : UINT64_C(1) << 32;
    const uint64_t fg = (pen.fg + role + 1) * GOLDEN_RATIO | 1;
    const uint64_t bg = (pen.bg + UINT64_C(1)) * GOLDEN_RATIO | 1;
    const uint64_t hash = list == BY_FG ? fg : list == BY_BG ? bg : fg * bg;
    return &coder->heads[hash >> (64 - coder->bits)];
}

static inline void link_piece(ExactCoder *coder, int number, PieceList list)
{
    Piece *piece = &coder->pieces[number];
    int *head = head_of(coder, list, piece->pen);
    piece->next[list] = *head;
    *head = number * LISTS + (int)list;
}

static void plan(ExactCoder *coder, const Grid *shown, const Target *target, Selection selection)
{
    coder->target = target;
    coder->count = 0;
    for (int y = 0; y < shown->rows; y++)
        collect_row(coder, grid_row(shown, y), y, selection);

    coder->bits = bits_for((size_t)coder->count);
    memset(coder->heads, END, sizeof(int) << coder->bits);
    for (int i = coder->count - 1; i >= 0; i--) {
        link_piece(coder, i, BY_PEN);
        if (coder->pieces[i].pen.fg != INK_NONE) {
            link_piece(coder, i, BY_FG);
            link_piece(coder, i, BY_BG);
        }
    }
}

static inline int new_inks(Pen from, Pen to)
{
    return ((to.fg != from.fg) & (to.fg != INK_NONE)) + ((to.bg != from.bg) & (to.bg != INK_NONE));
}

static inline Pen inverted(Pen pen)
{
    return (Pen){pen.bg, pen.fg};
}

/* The best piece to paint next, of those seen so far. */
typedef struct {
    const Writer *writer;
    int ink_bytes;
    Piece *piece;
    int bytes; /* of getting there with the right pen */
} NextPiece;

static inline void consider(NextPiece *best, Piece *piece)
{
    const Writer *writer = best->writer;
    const Pen other = piece->can_invert ? inverted(piece->pen) : piece->pen;
    const int inks = min_int(new_inks(writer->pen, piece->pen), new_inks(writer->pen, other));
    if (inks * best->ink_bytes >= best->bytes || piece == best->piece)
        return;
    const int bytes =
        inks * best->ink_bytes + writer_distance(writer->cursor, (Point){piece->x, piece->y});
    if (bytes < best->bytes) {
        best->piece = piece;
        best->bytes = bytes;
    }
}

/* Painted pieces are taken off a list as they are met. */
static inline void consider_list(NextPiece *best, ExactCoder *coder, PieceList list, Pen pen)
{
    int *link = head_of(coder, list, pen);
    for (int seen = 0; *link != END && seen < CANDIDATES;) {
        Piece *piece = &coder->pieces[*link / LISTS];
        int *next = &piece->next[*link % LISTS];
        if (piece->length == 0) {
            *link = *next;
            continue;
        }
        consider(best, piece);
        link = next;
        seen++;
    }
}

/* `first` is the first piece that is still to be painted, and `neighbour` follows the last one. */
static Piece *choose(ExactCoder *coder, const Writer *writer, Piece *first, Piece *neighbour)
{
    NextPiece best = {writer, ansi_ink_bytes(writer->dialect.colors), NULL, INT_MAX};
    if (neighbour < coder->pieces + coder->count && neighbour->length > 0)
        consider(&best, neighbour);
    if (best.bytes > 0) {
        consider_list(&best, coder, BY_PEN, writer->pen);
        consider_list(&best, coder, BY_PEN, (Pen){INK_NONE, writer->pen.bg});
    }
    if (best.bytes > best.ink_bytes + SHORT_MOVE_BYTES) {
        consider_list(&best, coder, BY_BG, writer->pen);
        consider_list(&best, coder, BY_FG, writer->pen);
    }
    consider(&best, first);
    return best.piece;
}

/* Whichever way round keeps more of the pen. */
static Piece orient(Piece piece, Pen pen)
{
    if (piece.can_invert && new_inks(pen, inverted(piece.pen)) < new_inks(pen, piece.pen)) {
        piece.glyph = block_inverse(piece.glyph);
        piece.pen = inverted(piece.pen);
    }
    return piece;
}

static bool fits(const Writer *writer, const Piece *piece, size_t limit)
{
    if (writer->bytes.length == 0 || writer->bytes.length + 2 * (size_t)ANSI_MAX_BYTES <= limit)
        return true;
    const int glyphs =
        piece->glyph == ' ' ? min_int(piece->length, MAX_SPACES) : BLOCK_BYTES * piece->length;
    const int bytes = ansi_pen_length(writer->dialect.colors, writer->pen, piece->pen) +
                      writer_distance(writer->cursor, (Point){piece->x, piece->y}) + glyphs;
    return writer->bytes.length + (size_t)bytes <= limit;
}

static void write_words(Writer *writer, const Cell *row, const Piece *piece)
{
    for (int x = piece->x, end = x + piece->length; x < end; x++) {
        if (x + 1 < end && row[x + 1].glyph == GLYPH_CONTINUED)
            writer_put_wide(writer, (Point){x, piece->y}, row[x].glyph);
        else if (row[x].glyph != GLYPH_CONTINUED)
            writer_put(writer, (Point){x, piece->y}, row[x].glyph);
    }
}

static void paint(Writer *writer, const Cell *row, const Piece *piece)
{
    const Point at = {piece->x, piece->y};
    writer_set_pen(writer, piece->pen);
    if (piece->glyph == ' ' && writer_would_erase(writer, at.x, piece->length))
        writer_erase(writer, at, piece->length);
    else if (!cell_is_pixels(row[at.x]))
        write_words(writer, row, piece);
    else if (piece->length == 1)
        writer_put(writer, at, piece->glyph);
    else
        writer_put_run(writer, at, piece->glyph, piece->length);
}

bool exact_paint_plan(ExactCoder *coder, Writer *writer, size_t limit)
{
    Piece *neighbour = coder->pieces;
    for (Piece *first = coder->pieces; first < coder->pieces + coder->count; first++) {
        while (first->length > 0) {
            Piece *chosen = choose(coder, writer, first, neighbour);
            const Piece oriented = orient(*chosen, writer->pen);
            if (!fits(writer, &oriented, limit))
                return false;
            paint(writer, grid_row(coder->target->grid, oriented.y), &oriented);
            chosen->length = 0;
            neighbour = chosen + 1;
        }
    }
    return true;
}

void exact_plan_picture(ExactCoder *coder, const Grid *shown, const Target *target, int min_error)
{
    plan(coder, shown, target, (Selection){true, min_error});
}

/* Whether the ink is surely new to a set of hashes, which it joins. */
static inline bool note_ink(uint64_t *seen, Ink ink)
{
    const uint64_t hash = ink * GOLDEN_RATIO >> (64 - SEEN_BITS);
    const uint64_t bit = UINT64_C(1) << hash % 64;
    const bool is_new = !(seen[hash / 64] & bit);
    seen[hash / 64] |= bit;
    return is_new;
}

/* Every ink but the current two has to be selected, and none is much shorter than the usual. */
bool exact_may_fit(const Writer *writer, const Target *target, size_t limit)
{
    const ColorMode colors = target->dialect.colors;
    const size_t ink_bytes = (size_t)(ansi_ink_bytes(colors) * 3 / 4);
    const size_t count = size_area(grid_size(target->grid));
    if (writer->bytes.length > limit)
        return false;
    const size_t room = limit - writer->bytes.length;
    if (room / ANSI_MAX_BYTES >= count)
        return true;

    uint64_t seen[(1 << SEEN_BITS) / 64] = {0};
    size_t inks = 0;
    for (size_t n = 0; n < count; n++) {
        /* From the horizon on, where the most has changed. */
        const size_t i = n < count - count / 2 ? n + count / 2 : n + count / 2 - count;
        const Cell cell = target->grid->cells[i];
        if (!is_selected((Selection){.picture = true}, cell, writer->screen.cells[i], colors))
            continue;
        inks += note_ink(seen, cell.glyph == ' ' ? cell.bg : cell.fg);
        inks += note_ink(seen, cell.glyph == GLYPH_FULL_BLOCK ? cell.fg : cell.bg);
        if (inks > 2 && (inks - 2) * ink_bytes > room)
            return false;
    }
    return true;
}

void exact_paint_text(ExactCoder *coder, Writer *writer, const Target *target)
{
    plan(coder, &writer->screen, target, (Selection){.picture = false});
    exact_paint_plan(coder, writer, SIZE_MAX);
}
