/* Other people's text, made safe to show. The encoding is the locale's. */
#ifndef CUB3D_BASE_TEXT_H
#define CUB3D_BASE_TEXT_H

#include <wchar.h>

#include "cub3d/base/buffer.h"
#include "cub3d/base/span.h"

typedef struct {
    wchar_t code;
    int width; /* in terminal columns; negative if it must not be shown */
    Span bytes;
} Character;

/* Takes one character off `rest`, which is not empty. An invalid byte is taken alone. */
Character text_next(Span *rest);

/* Appends the text with each byte of whatever must not be shown spelled as \xNN. */
void text_escape(Buffer *out, Span text);

/* The columns that text_escape's result would take. */
int text_width(Span text);

#endif
