/* The colour pairs that ncurses draws with: their numbers, and the SGR that each stands for. */
#include "config.h"

#include "term/pairs.h"

#include <stdlib.h>
#include <string.h>

enum {
    PAIR_MARK = '\001' /* in cub3d.ti, before a number and a semicolon */
};

typedef struct {
    Pen pen;
    int64_t last_frame; /* that used it */
} ColorPair;

struct Pairs {
    ColorMode colors;
    int64_t frame;
    int capacity;
    int *numbers;      /* by cell */
    ColorPair table[]; /* by number; pair 0 has no inks */
};

static const Pen NO_PEN = {INK_NONE, INK_NONE};

Pairs *pairs_create(Size size, ColorMode colors)
{
    const size_t capacity = (size_t)pairs_highest(size) + 1;
    Pairs *pairs = calloc(1, sizeof *pairs + capacity * sizeof(ColorPair));
    if (!pairs)
        return NULL;
    pairs->colors = colors;
    pairs->frame = 1;
    pairs->capacity = (int)capacity;
    pairs->table[0].pen = NO_PEN;
    pairs->numbers = calloc(size_area(size), sizeof *pairs->numbers);
    if (pairs->numbers)
        return pairs;
    free(pairs);
    return NULL;
}

void pairs_destroy(Pairs *pairs)
{
    if (pairs)
        free(pairs->numbers);
    free(pairs);
}

static bool can_draw(const Pairs *pairs, int number, Cell cell)
{
    const Pen pen = pairs->table[number].pen;
    return pen.bg == cell.bg && (pen.fg == cell.fg || cell.glyph == ' ');
}

const int *pairs_assign(Pairs *pairs, const Grid *grid)
{
    if (pairs->colors == COLORS_NONE)
        return pairs->numbers;
    pairs->frame++;
    int unused = 1;
    int left = 0; /* sharing the last cell's pair spares ncurses a change of colour */
    for (size_t i = 0; i < size_area(grid_size(grid)); i++) {
        const Cell cell = grid->cells[i];
        int number = can_draw(pairs, pairs->numbers[i], cell) ? pairs->numbers[i] : left;
        if (!can_draw(pairs, number, cell)) {
            /* A number that is on the screen must not change its colours. */
            while (pairs->table[unused].last_frame >= pairs->frame - 1)
                unused++;
            number = unused;
            pairs->table[number].pen = pen_of(cell);
        }
        pairs->table[number].last_frame = pairs->frame;
        pairs->numbers[i] = left = number;
    }
    return pairs->numbers;
}

/* Appends the shortest SGR from `pen` to that pair, and returns the pen that it leaves. */
static Pen select_pair(const Pairs *pairs, Pen pen, long number, Buffer *out)
{
    if (number <= 0 || number >= pairs->capacity) {
        buffer_append_text(out, pen.bg == INK_NONE ? "" : "\033[m");
        return NO_PEN;
    }
    const Pen wanted = pairs->table[number].pen;
    char *room = buffer_reserve(out, ANSI_MAX_BYTES);
    if (room)
        buffer_commit(out, (size_t)(ansi_pen(room, pairs->colors, pen, wanted) - room));
    return pen_after(pen, wanted);
}

void pairs_expand(const Pairs *pairs, const Buffer *output, Buffer *out)
{
    Pen pen = NO_PEN;
    const char *rest = buffer_text(output);
    for (const char *mark; (mark = strchr(rest, PAIR_MARK));) {
        buffer_append(out, rest, (size_t)(mark - rest));
        char *end = NULL;
        pen = select_pair(pairs, pen, strtol(mark + 1, &end, 10), out);
        rest = end + (*end == ';');
    }
    buffer_append_text(out, rest);
}
