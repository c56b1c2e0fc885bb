/* The first line of every stored format, as in "cub3d-tui progress 1". */
#ifndef CUB3D_BASE_FILE_MAGIC_H
#define CUB3D_BASE_FILE_MAGIC_H

#include "cub3d/base/span.h"

/* Takes that line off `text`. Returns its version, or 0 if it does not name `format`. */
static inline int64_t file_magic_version(Span *text, const char *format)
{
    Span words = {0};
    *text = span_skip_bom(*text);
    span_next_line(text, &words);
    int64_t version = 0;
    const bool is_valid = span_equals(span_next_word(&words), "cub3d-tui") &&
                          span_equals(span_next_word(&words), format) &&
                          span_to_integer(span_trim(words), 1, INT64_MAX, &version);
    return is_valid ? version : 0;
}

#endif
