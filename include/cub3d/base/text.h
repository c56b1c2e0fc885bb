/* Other people's text, made safe to show. The encoding is the locale's. */
#ifndef CUB3D_BASE_TEXT_H
#define CUB3D_BASE_TEXT_H

#include <wchar.h>

#include "cub3d/base/buffer.h"
#include "cub3d/base/span.h"

/* Makes that UTF-8, whatever the environment says, if the system has any such locale. */
void text_use_utf8(void);

typedef struct {
    wchar_t code;
    int width; /* in terminal columns; negative if it must not be shown */
    Span bytes;
} Character;

/* Takes one character off `rest`, which is not empty. An invalid byte is taken alone. */
Character text_next(Span *rest);

/* Appends the text with each byte of whatever must not be shown spelled as \xNN. */
void text_escape(Buffer *out, Span text);

/* The same, and also whatever would not survive being stored on a line and then restored. */
void text_protect(Buffer *out, Span text);

/* Appends the text with each \xNN turned back into its byte. */
void text_restore(Buffer *out, const char *text);

/* In characters. */
int text_length(Span text);

/* The columns that text_escape's result would take. */
int text_width(Span text);

#endif
