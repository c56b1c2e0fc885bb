/*
 * The exact painter, which goes from cell to cell by the colours that they share.
 *
 * An ink takes some 17 bytes to select, and the longest move 9. So rather than go along the rows,
 * changing both inks at nearly every cell, the cursor jumps to a cell that can keep one or both.
 */
#include "config.h"

#include "cub3d/link/exact.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

enum {
    END = -1,
    CANDIDATES = 2,       /* from each list; eight times as many would save half a percent */
    SHORT_MOVE_BYTES = 4, /* a piece this near, with one ink to change, is not worth bettering */
    MAX_SPACES = 12,      /* in a piece, unless ECH can paint any number as cheaply */
    MAX_GAP = 8,          /* in spaces, within a piece of words */
    MAX_FULL_BLOCKS = 6,  /* at three bytes each, more would cost more than a change of ink */
};

/* Pieces are found by their inks, on lists in one hash table. */
typedef enum {
    BY_PEN,
    BY_FG,
    BY_BG,
    LISTS,
} List;

/* One block, a run of spaces, or some words. */
typedef struct {
    Pen pen;
    uint32_t glyph; /* of its first cell */
    int16_t x, y;
    int16_t length;  /* in cells; 0 once it is painted */
    bool can_invert; /* it could be spelled with its inks the other way round */
    int next[LISTS];
} Piece;

struct ExactPainter {
    const Wanted *wanted;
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

ExactPainter *exact_create(Size size)
{
    ExactPainter *painter = calloc(1, sizeof *painter);
    if (!painter)
        return NULL;
    painter->pieces = calloc(size_area(size), sizeof(Piece));
    painter->heads = calloc((size_t)1 << bits_for(size_area(size)), sizeof(int));
    if (painter->pieces && painter->heads)
        return painter;
    exact_destroy(painter);
    return NULL;
}

void exact_destroy(ExactPainter *painter)
{
    if (!painter)
        return;
    free(painter->pieces);
    free(painter->heads);
    free(painter);
}

/* Which wrong cells to paint. */
typedef struct {
    bool picture; /* or else text */
    int min_error;
} Selection;

static inline bool is_selected(Selection selection, Cell cell, Cell shown, ColorMode colors)
{
    if (cell.is_picture != selection.picture || cell_equals(cell, shown))
        return false;
    if (selection.min_error > 0)
        return cell_squared_error(cell, shown) >= selection.min_error;
    return !cell_looks_like(cell, shown, colors);
}

/* Where the wrong text ends that the pen of the character at `x` can write in one go. */
static int end_of_words(const Wanted *wanted, const Cell *row, const Cell *shown, int x)
{
    const Selection text = {.picture = false};
    int end = x + 1;
    for (int next = end; next < wanted->grid->cols; next++) {
        const Cell cell = row[next];
        if (cell.glyph != GLYPH_CONTINUED &&
            (cell.bg != row[x].bg || !is_selected(text, cell, shown[next], wanted->dialect.colors)))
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

static void collect_row(ExactPainter *painter, const Cell *shown, int y, Selection selection)
{
    const Wanted *wanted = painter->wanted;
    const ColorMode colors = wanted->dialect.colors;
    const Cell *row = grid_row(wanted->grid, y);
    const int cols = wanted->grid->cols;
    const int max_spaces = wanted->dialect.can_erase ? cols : MAX_SPACES;
    for (int x = 0, end = 1; x < cols; x = end++) {
        Cell cell = row[x];
        if (!is_selected(selection, cell, shown[x], colors))
            continue;
        const Cell space = {.glyph = ' ', .bg = cell_top(cell)};
        if (cell_looks_like(cell, space, colors)) {
            while (end < cols && end - x < max_spaces && cell_equals(row[end], cell) &&
                   is_selected(selection, row[end], shown[end], colors))
                end++;
            cell = space;
        } else if (!cell_is_pixels(cell)) {
            end = end_of_words(wanted, row, shown, x);
        }
        const bool can_invert =
            wanted->dialect.any_block && cell_is_pixels(cell) && end - x <= MAX_FULL_BLOCKS;
        painter->pieces[painter->count++] = (Piece){
            pen_of(cell), cell.glyph, (int16_t)x, (int16_t)y, (int16_t)(end - x), can_invert, {0}};
    }
}

/* Where the blocks can stand in for one another, an ink hashes alike in either role. */
static inline int *head_of(const ExactPainter *painter, List list, Pen pen)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    const uint64_t role = painter->wanted->dialect.any_block ? 0 : UINT64_C(1) << 32;
    const uint64_t fg = (pen.fg + role + 1) * golden_ratio | 1;
    const uint64_t bg = (pen.bg + UINT64_C(1)) * golden_ratio | 1;
    const uint64_t hash = list == BY_FG ? fg : list == BY_BG ? bg : fg * bg;
    return &painter->heads[hash >> (64 - painter->bits)];
}

static inline void link_piece(ExactPainter *painter, int number, List list)
{
    Piece *piece = &painter->pieces[number];
    int *head = head_of(painter, list, piece->pen);
    piece->next[list] = *head;
    *head = number * LISTS + (int)list;
}

/* Returns a number of different two-ink pens that the pieces are sure to have. */
static int plan(ExactPainter *painter, const Grid *shown, const Wanted *wanted, Selection selection)
{
    painter->wanted = wanted;
    painter->count = 0;
    for (int y = 0; y < shown->rows; y++)
        collect_row(painter, grid_row(shown, y), y, selection);

    painter->bits = bits_for((size_t)painter->count);
    memset(painter->heads, END, sizeof(int) << painter->bits);
    int pens = 0;
    for (int i = painter->count - 1; i >= 0; i--) {
        link_piece(painter, i, BY_PEN);
        if (painter->pieces[i].pen.fg != INK_NONE) {
            pens += painter->pieces[i].next[BY_PEN] == END;
            link_piece(painter, i, BY_FG);
            link_piece(painter, i, BY_BG);
        }
    }
    return pens;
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
} Choice;

static inline void consider(Choice *choice, Piece *piece)
{
    const Writer *writer = choice->writer;
    const Pen other = piece->can_invert ? inverted(piece->pen) : piece->pen;
    const int inks = min_int(new_inks(writer->pen, piece->pen), new_inks(writer->pen, other));
    if (inks * choice->ink_bytes >= choice->bytes)
        return;
    const int bytes =
        inks * choice->ink_bytes + writer_distance(writer->cursor, (Point){piece->x, piece->y});
    if (bytes < choice->bytes) {
        choice->piece = piece;
        choice->bytes = bytes;
    }
}

/* Painted pieces are taken off a list as they are met. */
static inline void consider_list(Choice *choice, ExactPainter *painter, List list, Pen pen)
{
    int *link = head_of(painter, list, pen);
    for (int seen = 0; *link != END && seen < CANDIDATES;) {
        Piece *piece = &painter->pieces[*link / LISTS];
        int *next = &piece->next[*link % LISTS];
        if (piece->length == 0) {
            *link = *next;
            continue;
        }
        consider(choice, piece);
        link = next;
        seen++;
    }
}

/* `first` is the first piece that is still to be painted, and `neighbour` follows the last one. */
static Piece *choose(ExactPainter *painter, const Writer *writer, Piece *first, Piece *neighbour)
{
    Choice choice = {writer, spell_ink_bytes(writer->dialect.colors), first, INT_MAX};
    if (neighbour < painter->pieces + painter->count && neighbour->length > 0)
        consider(&choice, neighbour);
    if (choice.bytes > 0) {
        consider_list(&choice, painter, BY_PEN, writer->pen);
        consider_list(&choice, painter, BY_PEN, (Pen){INK_NONE, writer->pen.bg});
    }
    if (choice.bytes > choice.ink_bytes + SHORT_MOVE_BYTES) {
        consider_list(&choice, painter, BY_BG, writer->pen);
        consider_list(&choice, painter, BY_FG, writer->pen);
    }
    consider(&choice, first);
    return choice.piece;
}

/* Whichever way round keeps more of the pen. */
static Piece respell(Piece piece, Pen pen)
{
    if (piece.can_invert && new_inks(pen, inverted(piece.pen)) < new_inks(pen, piece.pen)) {
        const uint32_t other_half = GLYPH_UPPER_HALF + GLYPH_LOWER_HALF - piece.glyph;
        piece.glyph = piece.glyph == ' ' ? GLYPH_FULL_BLOCK : other_half;
        piece.pen = inverted(piece.pen);
    }
    return piece;
}

static bool fits(const Writer *writer, const Piece *piece, size_t limit)
{
    if (writer->bytes.length == 0 || writer->bytes.length + 2 * (size_t)SPELL_MAX <= limit)
        return true;
    const int glyphs = piece->glyph == ' ' ? min_int(piece->length, MAX_SPACES) : 3 * piece->length;
    const int bytes = spell_pen_length(writer->dialect.colors, writer->pen, piece->pen) +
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
    if (piece->glyph == ' ')
        writer_put_spaces(writer, at, piece->length);
    else if (!cell_is_pixels(row[at.x]))
        write_words(writer, row, piece);
    else
        for (int i = 0; i < piece->length; i++)
            writer_put(writer, (Point){at.x + i, at.y}, piece->glyph);
}

bool exact_paint_plan(ExactPainter *painter, Writer *writer, size_t limit)
{
    Piece *neighbour = painter->pieces;
    for (Piece *first = painter->pieces; first < painter->pieces + painter->count; first++) {
        while (first->length > 0) {
            Piece *chosen = choose(painter, writer, first, neighbour);
            const Piece spelled = respell(*chosen, writer->pen);
            if (!fits(writer, &spelled, limit))
                return false;
            paint(writer, grid_row(painter->wanted->grid, spelled.y), &spelled);
            chosen->length = 0;
            neighbour = chosen + 1;
        }
    }
    return true;
}

size_t exact_plan_picture(ExactPainter *painter, const Grid *shown, const Wanted *wanted,
                          int min_error)
{
    /* Every pen but the current one takes an SGR, and none is much shorter than the usual. */
    const int pens = plan(painter, shown, wanted, (Selection){true, min_error});
    return (size_t)max_int(pens - 1, 0) * (size_t)(spell_ink_bytes(wanted->dialect.colors) * 3 / 4);
}

void exact_paint_text(ExactPainter *painter, Writer *writer, const Wanted *wanted)
{
    plan(painter, &writer->screen, wanted, (Selection){.picture = false});
    exact_paint_plan(painter, writer, SIZE_MAX);
}
