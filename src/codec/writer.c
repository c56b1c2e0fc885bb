/* Terminal commands in their shortest form, and their effect on the screen. */
#include "config.h"

#include "codec/writer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

enum {
    GLYPH_RESERVED = GLYPH_UNKNOWN + 1,
    MAX_WALK = 3, /* in spaces; a move is never longer than one more */
};

static const Cell unknown_cell = {.glyph = GLYPH_UNKNOWN};

static void fill(Cell *cells, int count, Cell cell)
{
    for (int i = 0; i < count; i++)
        cells[i] = cell;
}

bool writer_init(Writer *writer, Size size, Dialect dialect)
{
    *writer = (Writer){.dialect = dialect,
                       .cursor = {CURSOR_UNKNOWN, CURSOR_UNKNOWN},
                       .pen = {INK_NONE, INK_NONE}};
    if (!grid_resize(&writer->screen, size))
        return false;
    fill(writer->screen.cells, size.cols * size.rows, unknown_cell);
    return true;
}

void writer_free(Writer *writer)
{
    grid_free(&writer->screen);
    buffer_free(&writer->bytes);
}

void writer_copy(Writer *draft, const Writer *from)
{
    const Size size = grid_size(&from->screen);
    assert(size.cols == draft->screen.cols && size.rows == draft->screen.rows);
    memmove(draft->screen.cells, from->screen.cells, size_area(size) * sizeof(Cell));
    draft->cursor = from->cursor;
    draft->pen = from->pen;
    buffer_clear(&draft->bytes);
    buffer_append(&draft->bytes, from->bytes.data, from->bytes.length);
    draft->bytes.failed |= from->bytes.failed;
}

void writer_move_bytes(Writer *writer, Buffer *out)
{
    buffer_append(out, writer->bytes.data, writer->bytes.length);
    out->failed |= writer->bytes.failed;
    buffer_clear(&writer->bytes);
}

/* Room for any one command. Without it the buffer has failed, and nothing else matters. */
static char *begin(Writer *writer)
{
    return buffer_reserve(&writer->bytes, ANSI_MAX_BYTES);
}

static void finish(Writer *writer, const char *end)
{
    buffer_commit(&writer->bytes, (size_t)(end - writer->bytes.data) - writer->bytes.length);
}

/* A control sequence with one parameter, which is left out when it is 1. */
static inline int command_length(int count)
{
    return 2 + (count > 1) + number_length(count);
}

static char *format_command(char *at, int count, char name)
{
    *at++ = '\033';
    *at++ = '[';
    if (count != 1)
        at = ansi_number(at, count);
    *at++ = name;
    return at;
}

static void command(Writer *writer, int count, char name)
{
    char *at = begin(writer);
    if (at)
        finish(writer, format_command(at, count, name));
}

/* Down and left can also be had one byte at a time, with LF and BS. */
static char *format_repeat(char *at, int count, char control, char name)
{
    if (count > command_length(count))
        return format_command(at, count, name);
    memset(at, control, (size_t)count);
    return at + count;
}

/*
 * RI goes up a row in two bytes, and nothing goes right so cheaply. The shifts say so without a
 * branch on the direction, which could not be predicted.
 */
static inline int vertical_length(int from, int to)
{
    const int rows = abs(to - from);
    return min_int(command_length(rows), rows << (to < from));
}

/* CR, or CHA. */
static inline int column_length(int to)
{
    return to == 0 ? 1 : command_length(to + 1);
}

static inline int horizontal_length(int from, int to)
{
    const int cols = abs(to - from);
    const int relative = min_int(command_length(cols), cols << 2 * (to > from));
    return from == CURSOR_UNKNOWN ? column_length(to) : min_int(relative, column_length(to));
}

int writer_distance(Point from, Point to)
{
    if (from.y == CURSOR_UNKNOWN)
        return writer_address_length(to);
    return min_int(writer_address_length(to),
                   vertical_length(from.y, to.y) + horizontal_length(from.x, to.x));
}

static char *format_address(char *at, Point to)
{
    if (to.x == 0)
        return format_command(at, to.y + 1, 'H');
    at = ansi_number(format_command(at, to.y + 1, ';'), to.x + 1);
    *at++ = 'H';
    return at;
}

static char *format_vertical(char *at, int from, int to)
{
    if (to >= from)
        return format_repeat(at, to - from, '\n', 'B');
    if (from - to > 1)
        return format_command(at, from - to, 'A');
    *at++ = '\033';
    *at++ = 'M';
    return at;
}

static char *format_horizontal(char *at, int from, int to)
{
    if (from != CURSOR_UNKNOWN && horizontal_length(from, to) < column_length(to))
        return to > from ? format_command(at, to - from, 'C')
                         : format_repeat(at, from - to, '\b', 'D');
    if (to > 0)
        return format_command(at, to + 1, 'G');
    *at++ = '\r';
    return at;
}

static char *format_move(char *at, Point from, Point to)
{
    if (writer_distance(from, to) == writer_address_length(to))
        return format_address(at, to);
    return format_horizontal(format_vertical(at, from.y, to.y), from.x, to.x);
}

static Cell cell_in_pen(const Writer *writer, uint32_t glyph)
{
    const Pen pen = writer->pen;
    return (Cell){.glyph = glyph, .fg = glyph == ' ' ? pen.bg : pen.fg, .bg = pen.bg};
}

/* Whether spaces would carry the cursor on to `to` in fewer bytes than a move, and do no harm. */
static bool can_walk(const Writer *writer, Point to)
{
    const Point from = writer->cursor;
    if ((unsigned)(to.x - from.x - 1) >= MAX_WALK || from.x == CURSOR_UNKNOWN ||
        vertical_length(from.y, to.y) + to.x - from.x >= writer_distance(from, to))
        return false;
    const Cell *row = grid_row(&writer->screen, to.y);
    for (int x = from.x; x < to.x; x++)
        if (row[x].glyph != GLYPH_RESERVED && (row[x].glyph != ' ' || row[x].bg != writer->pen.bg))
            return false;
    return true;
}

static void move(Writer *writer, Point to)
{
    const Point from = writer->cursor;
    if (from.x == to.x && from.y == to.y)
        return;
    char *at = begin(writer);
    if (at && can_walk(writer, to))
        finish(writer, format_repeat(format_vertical(at, from.y, to.y), to.x - from.x, ' ', 'C'));
    else if (at)
        finish(writer, format_move(at, from, to));
    writer->cursor = to;
}

void writer_reserve(Writer *writer, Point at, int count)
{
    fill(grid_row(&writer->screen, at.y) + at.x, count, (Cell){.glyph = GLYPH_RESERVED});
}

void writer_set_pen(Writer *writer, Pen pen)
{
    /* Whoever left the pen unknown may also have left bold or reverse video on. */
    const bool unknown = writer->pen.fg == INK_NONE && writer->pen.bg == INK_NONE;
    if (unknown && writer->dialect.colors != COLORS_NONE)
        buffer_append_text(&writer->bytes, "\033[m");
    char *at = begin(writer);
    if (at)
        finish(writer, ansi_pen(at, writer->dialect.colors, writer->pen, pen));
    writer->pen = pen_after(writer->pen, pen);
}

/* Terminals disagree about the width of much else than ASCII, lines and blocks. */
static bool is_surely_narrow(uint32_t glyph)
{
    return glyph < 0x7f || (glyph >= 0x2500 && glyph <= 0x259f);
}

void writer_put(Writer *writer, Point at, uint32_t glyph)
{
    move(writer, at);
    char *room = begin(writer);
    if (room)
        finish(writer, ansi_glyph(room, glyph == GLYPH_CONTINUED ? ' ' : glyph));
    grid_row(&writer->screen, at.y)[at.x] = cell_in_pen(writer, glyph);
    writer->cursor =
        writer_cursor_at(writer, is_surely_narrow(glyph) ? at.x + 1 : CURSOR_UNKNOWN, at.y);
}

void writer_put_wide(Writer *writer, Point at, uint32_t glyph)
{
    /* The right half is blanked first, for a terminal that takes the character to be narrow. */
    writer_put(writer, (Point){at.x + 1, at.y}, GLYPH_CONTINUED);
    writer_put(writer, at, glyph);
}

int writer_run_length(Dialect dialect, uint32_t glyph, int count)
{
    const int each = glyph == ' ' ? 1 : BLOCK_BYTES;
    if (!dialect.can_repeat || count < 2)
        return each * count;
    return each + min_int(each * (count - 1), command_length(count - 1));
}

void writer_put_run(Writer *writer, Point at, uint32_t glyph, int count)
{
    move(writer, at);
    char *room = buffer_reserve(&writer->bytes, (size_t)count * BLOCK_BYTES);
    if (room) {
        char *end = ansi_glyph(room, glyph);
        if (writer_run_length(writer->dialect, glyph, count) < (end - room) * count)
            end = format_command(end, count - 1, 'b');
        else
            for (int i = 1; i < count; i++)
                end = ansi_glyph(end, glyph);
        finish(writer, end);
    }
    fill(grid_row(&writer->screen, at.y) + at.x, count, cell_in_pen(writer, glyph));
    writer->cursor = writer_cursor_at(writer, at.x + count, at.y);
}

/* EL is shorter than ECH, where it will do. */
static bool reaches_edge(const Writer *writer, int x, int count)
{
    return x + count == writer->screen.cols;
}

int writer_erase_length(const Writer *writer, int x, int count)
{
    return command_length(reaches_edge(writer, x, count) ? 1 : count);
}

void writer_erase(Writer *writer, Point at, int count)
{
    const bool to_edge = reaches_edge(writer, at.x, count);
    assert(writer->dialect.can_erase);
    move(writer, at);
    command(writer, to_edge ? 1 : count, to_edge ? 'K' : 'X');
    fill(grid_row(&writer->screen, at.y) + at.x, count, cell_in_pen(writer, ' '));
}

bool writer_would_erase(const Writer *writer, int x, int count)
{
    /* Leaving the cursor behind may cost a move more. */
    const int move_bytes = !reaches_edge(writer, x, count);
    return writer->dialect.can_erase && count > writer_erase_length(writer, x, count) + move_bytes;
}

void writer_shift(Writer *writer, Point at, int count)
{
    const int distance = abs(count);
    const int kept = writer->screen.cols - at.x - distance;
    assert(writer->dialect.can_shift && at.x >= 0 && distance > 0 && kept >= 0);
    move(writer, at);
    command(writer, distance, count > 0 ? '@' : 'P');

    const bool known = writer->dialect.shifts_fill && writer->pen.bg != INK_NONE;
    const Cell blank = known ? cell_in_pen(writer, ' ') : unknown_cell;
    Cell *rest = grid_row(&writer->screen, at.y) + at.x;
    if (count > 0) {
        memmove(rest + distance, rest, (size_t)kept * sizeof *rest);
        fill(rest, distance, blank);
    } else {
        memmove(rest, rest + distance, (size_t)kept * sizeof *rest);
        fill(rest + kept, distance, blank);
    }
}
