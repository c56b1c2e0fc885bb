/* Terminal commands in their shortest form, and their effect on the screen. */
#include "config.h"

#include "codec/writer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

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
    return count == 1 ? 3 : 3 + number_length(count);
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
static inline int repeat_length(int count)
{
    return min_int(count, command_length(count));
}

static char *format_repeat(char *at, int count, char control, char name)
{
    if (count > command_length(count))
        return format_command(at, count, name);
    memset(at, control, (size_t)count);
    return at + count;
}

static inline int vertical_length(int from, int to)
{
    return to < from ? command_length(from - to) : repeat_length(to - from);
}

static inline int return_length(int to)
{
    return to == 0 ? 1 : 1 + command_length(to);
}

static inline int horizontal_length(int from, int to)
{
    if (from == CURSOR_UNKNOWN)
        return return_length(to);
    if (to > from)
        return command_length(to - from);
    return min_int(repeat_length(from - to), return_length(to));
}

static inline int address_length(Point to)
{
    return command_length(to.y + 1) + (to.x > 0 ? 1 + number_length(to.x + 1) : 0);
}

int writer_distance(Point from, Point to)
{
    if (from.y == CURSOR_UNKNOWN)
        return address_length(to);
    return min_int(address_length(to),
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

static char *format_move(char *at, Point from, Point to)
{
    if (from.y == CURSOR_UNKNOWN ||
        address_length(to) <= vertical_length(from.y, to.y) + horizontal_length(from.x, to.x))
        return format_address(at, to);
    if (to.y < from.y)
        at = format_command(at, from.y - to.y, 'A');
    else
        at = format_repeat(at, to.y - from.y, '\n', 'B');
    if (horizontal_length(from.x, to.x) == return_length(to.x)) {
        *at++ = '\r';
        from.x = 0;
    }
    if (to.x > from.x)
        return format_command(at, to.x - from.x, 'C');
    return format_repeat(at, from.x - to.x, '\b', 'D');
}

/* Whether spaces would carry the cursor to `to` in fewer bytes than a move, and change nothing. */
static bool can_walk(const Writer *writer, Point to)
{
    const Point from = writer->cursor;
    if (from.y != to.y || from.x == CURSOR_UNKNOWN || to.x < from.x || to.x - from.x > 3)
        return false;
    const Cell *row = grid_row(&writer->screen, to.y);
    for (int x = from.x; x < to.x; x++)
        if (row[x].glyph != ' ' || row[x].bg != writer->pen.bg)
            return false;
    return true;
}

static void move(Writer *writer, Point to)
{
    if (writer->cursor.x == to.x && writer->cursor.y == to.y)
        return;
    char *at = begin(writer);
    if (at && can_walk(writer, to))
        finish(writer, format_repeat(at, to.x - writer->cursor.x, ' ', 'C'));
    else if (at)
        finish(writer, format_move(at, writer->cursor, to));
    writer->cursor = to;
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

static Cell cell_in_pen(const Writer *writer, uint32_t glyph)
{
    const Pen pen = writer->pen;
    return (Cell){.glyph = glyph, .fg = glyph == ' ' ? pen.bg : pen.fg, .bg = pen.bg};
}

void writer_put(Writer *writer, Point at, uint32_t glyph)
{
    move(writer, at);
    char *room = begin(writer);
    if (room)
        finish(writer, ansi_glyph(room, glyph == GLYPH_CONTINUED ? ' ' : glyph));
    grid_row(&writer->screen, at.y)[at.x] = cell_in_pen(writer, glyph);

    /* They also disagree about where the cursor is after the last column. */
    const bool sure = at.x + 1 < writer->screen.cols && is_surely_narrow(glyph);
    writer->cursor.x = sure ? at.x + 1 : CURSOR_UNKNOWN;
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
    writer->cursor.x = at.x + count < writer->screen.cols ? at.x + count : CURSOR_UNKNOWN;
}

int writer_erase_length(const Writer *writer, int x, int count)
{
    /* ECH leaves the cursor behind, which may cost a move more. */
    const bool to_edge = x + count == writer->screen.cols;
    const int length = command_length(to_edge ? 1 : count);
    return writer->dialect.can_erase && count > length + !to_edge ? length : 0;
}

void writer_put_spaces(Writer *writer, Point at, int count)
{
    if (writer_erase_length(writer, at.x, count) == 0) {
        writer_put_run(writer, at, ' ', count);
        return;
    }
    const bool to_edge = at.x + count == writer->screen.cols;
    move(writer, at);
    command(writer, to_edge ? 1 : count, to_edge ? 'K' : 'X');
    fill(grid_row(&writer->screen, at.y) + at.x, count, cell_in_pen(writer, ' '));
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
