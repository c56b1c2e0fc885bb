/* A run of bytes that grows as it is written. */
#ifndef CUB3D_BASE_BUFFER_H
#define CUB3D_BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "cub3d/base/span.h"

#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

/*
 * Starts as {0}. A failed allocation sets `failed` and makes later writes do nothing, so a writer
 * checks once, at the end. After any write that succeeds, a NUL follows the data.
 */
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t count);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Room for `count` more bytes, or NULL. Write there, then pass the number used to buffer_commit. */
char *buffer_reserve(Buffer *buffer, size_t count);
void buffer_commit(Buffer *buffer, size_t count);

/* The contents as a C string; never NULL. */
const char *buffer_text(const Buffer *buffer);

static inline Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer->length};
}

/* In a list of strings that each end in a NUL: the next one, or after NULL the first; then NULL. */
const char *buffer_next_string(const Buffer *list, const char *previous);

/* Empties the buffer and keeps its memory. */
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

static inline void buffer_set_text(Buffer *buffer, const char *text)
{
    buffer_clear(buffer);
    buffer_append_text(buffer, text);
}

#endif
