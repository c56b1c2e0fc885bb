/* What matters in a tested program's output, kept in a fixed space however much it prints. */
#ifndef CUB3D_APP_TESTER_TRANSCRIPT_H
#define CUB3D_APP_TESTER_TRANSCRIPT_H

#include "cub3d/base/short_string.h"

/* Valgrind is told to print this line before each error. */
#define VALGRIND_MARKER "cub3d-tui-error"

/* Starts as {0}. Colours are left out of its strings, but other control bytes are not. */
typedef struct {
    bool has_error_line;       /* "Error", alone and with a newline */
    ShortString message;       /* the line after that one, or else the last; never a blank one */
    ShortString memory_report; /* the first from valgrind or a sanitizer */

    ShortString line; /* the one that is being read */
    size_t length;
    enum {
        IN_TEXT,
        AFTER_ESCAPE,
        IN_SEQUENCE,
    } place;
    bool is_message_final, follows_marker;
} Transcript;

void transcript_feed(Transcript *transcript, Span bytes);

/* Takes in a last line that has no newline. */
void transcript_finish(Transcript *transcript);

#endif
