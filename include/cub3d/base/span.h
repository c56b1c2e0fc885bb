/* A view into text that someone else owns, and the ways to take it apart. */
#ifndef CUB3D_BASE_SPAN_H
#define CUB3D_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *start;
    size_t length;
} Span;

Span span_of(const char *text);
bool span_equals(Span span, const char *text);

/* Unlike strchr, it does not find a NUL in every set. */
bool byte_is_in(char byte, const char *set);

/* Whether it holds any of the bytes in `set`. */
bool span_has_any(Span span, const char *set);

/* What is left after the first `count` bytes. */
Span span_skip(Span span, size_t count);

/* Without the spaces and tabs at both ends. */
Span span_trim(Span span);

/* Without a leading UTF-8 byte order mark. */
Span span_skip_bom(Span span);

/* Takes the next line off `rest`, without its LF, CRLF or CR. False when nothing is left. */
bool span_next_line(Span *rest, Span *line);

/* Takes the next run of non-blanks off `rest`. It is empty when there is none. */
Span span_next_word(Span *rest);

/* Takes the bytes up to the next `separator` off `rest`, or else all. The separator is dropped. */
Span span_next_field(Span *rest, char separator);

/* Reads the whole span as a decimal integer. False if it is none or lies outside low..high. */
bool span_to_integer(Span span, int64_t low, int64_t high, int64_t *value);

/* The same for any 64-bit number without a sign. */
bool span_to_unsigned(Span span, uint64_t *value);

#endif
