/* A line of text that is passed and returned by value. */
#ifndef CUB3D_BASE_SHORT_STRING_H
#define CUB3D_BASE_SHORT_STRING_H

#include "cub3d/base/buffer.h"

typedef struct {
    char text[128];
} ShortString;

/* Formats as printf does, and cuts off what does not fit. */
ShortString shortf(const char *format, ...) PRINTF_LIKE(1, 2);

/* As "1 day" or "3 days". */
ShortString plural(int64_t count, const char *noun);

/* Copies as much of `text` as fits in `size` bytes, and never half of a UTF-8 character. */
void copy_text(char *destination, size_t size, const char *text);

#define SET_TEXT(array, text) copy_text(array, sizeof(array), text)

#endif
