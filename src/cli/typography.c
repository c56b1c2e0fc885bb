/* The characters that word processors, web pages and formatted manuals put in place of ASCII. */
#include "config.h"

#include "cli/typography.h"

#include <string.h>

#include "cub3d/base/numbers.h"

/* Ranges of characters. UTF-8 sorts as their code points do. */
static const struct {
    const char *first, *last, *ascii;
} SUBSTITUTES[] = {
    {"\u00a0", "\u00a0", " "},  /* no-break space */
    {"\u00ad", "\u00ad", ""},   /* soft hyphen */
    {"\u2000", "\u200a", " "},  /* spaces of fixed widths */
    {"\u200b", "\u200f", ""},   /* zero-width space, joiners and direction marks */
    {"\u2010", "\u2014", "-"},  /* hyphens and dashes */
    {"\u2018", "\u201b", "'"},  /* curly quotes */
    {"\u201c", "\u201f", "\""}, /* curly double quotes */
    {"\u202f", "\u202f", " "},  /* narrow no-break space */
    {"\u205f", "\u205f", " "},  /* mathematical space */
    {"\u2060", "\u2060", ""},   /* word joiner */
    {"\u2212", "\u2212", "-"},  /* minus sign */
    {"\u3000", "\u3000", " "},  /* ideographic space */
    {"\ufeff", "\ufeff", ""},   /* a byte order mark, from files that were joined */
};

Span typography_next(Span *rest)
{
    for (int i = 0; i < COUNT_OF(SUBSTITUTES); i++) {
        const size_t length = strlen(SUBSTITUTES[i].first);
        if (rest->length >= length && memcmp(rest->start, SUBSTITUTES[i].first, length) >= 0 &&
            memcmp(rest->start, SUBSTITUTES[i].last, length) <= 0) {
            *rest = span_skip(*rest, length);
            return span_of(SUBSTITUTES[i].ascii);
        }
    }
    const Span byte = {rest->start, 1};
    *rest = span_skip(*rest, 1);
    return byte;
}
