/* The spelling of numbers, characters and colours. */
#include "config.h"

#include "cub3d/link/spell.h"

#include <string.h>

char *spell_number(char *at, int number)
{
    char *const end = at + number_length(number);
    for (char *digit = end; digit > at; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

/* Not wcrtomb: the terminal takes UTF-8 whatever the locale is. */
char *spell_glyph(char *at, uint32_t glyph)
{
    static const unsigned char lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    const int tail = (glyph >= 0x80) + (glyph >= 0x800) + (glyph >= 0x10000);
    *at++ = (char)(lead[tail] | glyph >> 6 * tail);
    for (int i = tail - 1; i >= 0; i--)
        *at++ = (char)(0x80 | (glyph >> 6 * i & 0x3f));
    return at;
}

/* 0 to 255 and a semicolon. Most bytes sent come from here, at lengths no branch would predict. */
static char *spell_parameter(char *at, int value)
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
static inline char *spell_ink(char *at, ColorMode colors, int layer, Ink ink)
{
    const int index = ink_index(ink);
    if (colors == COLORS_16)
        return spell_parameter(at, index < 8 ? layer + index : layer + 60 + index - 8);

    const char prefix[] = {(char)('0' + layer / 10), '8', ';', colors == COLORS_256 ? '5' : '2',
                           ';'};
    memcpy(at, prefix, sizeof prefix);
    at += sizeof prefix;
    if (colors == COLORS_256)
        return spell_parameter(at, index);
    at = spell_parameter(at, rgb_red(ink));
    at = spell_parameter(at, rgb_green(ink));
    return spell_parameter(at, rgb_blue(ink));
}

char *spell_pen(char *at, ColorMode colors, Pen from, Pen to)
{
    const bool new_fg = to.fg != from.fg && to.fg != INK_NONE;
    const bool new_bg = to.bg != from.bg && to.bg != INK_NONE;
    if (colors == COLORS_NONE || !(new_fg || new_bg))
        return at;
    *at++ = '\033';
    *at++ = '[';
    if (new_fg)
        at = spell_ink(at, colors, 30, to.fg);
    if (new_bg)
        at = spell_ink(at, colors, 40, to.bg);
    at[-1] = 'm';
    return at;
}

int spell_pen_length(ColorMode colors, Pen from, Pen to)
{
    char spelling[SPELL_MAX];
    return (int)(spell_pen(spelling, colors, from, to) - spelling);
}
