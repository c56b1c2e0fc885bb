/* Numbers, characters and colours as terminal bytes. */
#include "config.h"

#include "cub3d/codec/ansi.h"

#include <string.h>

char *ansi_number(char *at, int number)
{
    char *const end = at + number_length(number);
    for (char *digit = end; digit > at; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

/* Not wcrtomb: the terminal takes UTF-8 whatever the locale is. */
char *ansi_glyph(char *at, uint32_t glyph)
{
    static const unsigned char lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    const int tail = (glyph >= 0x80) + (glyph >= 0x800) + (glyph >= 0x10000);
    *at++ = (char)(lead[tail] | glyph >> 6 * tail);
    for (int i = tail - 1; i >= 0; i--)
        *at++ = (char)(0x80 | (glyph >> 6 * i & 0x3f));
    return at;
}

/* 0 to 255 and a semicolon. Most bytes sent come from here, at lengths no branch would predict. */
static char *format_parameter(char *at, int value)
{
    const unsigned number = (unsigned)value;
    *at = (char)('0' + number / 100);
    at += number > 99;
    *at = (char)('0' + number / 10 % 10);
    at += number > 9;
    at[0] = (char)('0' + number % 10);
    at[1] = ';';
    return at + 2;
}

/* `layer` is 30 for the foreground and 40 for the background. */
static inline char *format_ink(char *at, ColorMode colors, int layer, Ink ink)
{
    const int index = ink_index(ink);
    if (colors == COLORS_16)
        return format_parameter(at, index < 8 ? layer + index : layer + 60 + index - 8);

    const char prefix[] = {(char)('0' + layer / 10), '8', ';', colors == COLORS_256 ? '5' : '2',
                           ';'};
    memcpy(at, prefix, sizeof prefix);
    at += sizeof prefix;
    if (colors == COLORS_256)
        return format_parameter(at, index);
    at = format_parameter(at, rgb_red(ink));
    at = format_parameter(at, rgb_green(ink));
    return format_parameter(at, rgb_blue(ink));
}

char *ansi_pen(char *at, ColorMode colors, Pen from, Pen to)
{
    const bool new_fg = to.fg != from.fg && to.fg != INK_NONE;
    const bool new_bg = to.bg != from.bg && to.bg != INK_NONE;
    if (colors == COLORS_NONE || !(new_fg || new_bg))
        return at;
    *at++ = '\033';
    *at++ = '[';
    if (new_fg)
        at = format_ink(at, colors, 30, to.fg);
    if (new_bg)
        at = format_ink(at, colors, 40, to.bg);
    at[-1] = 'm';
    return at;
}

int ansi_pen_length(ColorMode colors, Pen from, Pen to)
{
    char bytes[ANSI_MAX_BYTES];
    return (int)(ansi_pen(bytes, colors, from, to) - bytes);
}

static void print_row(const Cell *cells, int count, ColorMode colors, Buffer *out)
{
    Pen pen = {INK_NONE, INK_NONE};
    for (int x = 0; x < count; x++) {
        if (cells[x].glyph == GLYPH_CONTINUED)
            continue;
        char bytes[2 * ANSI_MAX_BYTES];
        char *end = ansi_pen(bytes, colors, pen, pen_of(cells[x]));
        end = ansi_glyph(end, cells[x].glyph);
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
