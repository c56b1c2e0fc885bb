/* Everything that the program says outside a game. No control byte from a name gets through. */
#ifndef CUB3D_APP_SAY_H
#define CUB3D_APP_SAY_H

#include "cub3d/base/diagnostics.h"

typedef enum {
    STATUS_SUCCESS = 0,
    STATUS_FAILURE = 1,
    STATUS_USAGE = 2,
} ExitStatus;

/* "cub3d-tui: " and the message, on standard error. */
ExitStatus say_failure(const char *format, ...) PRINTF_LIKE(1, 2);
ExitStatus say_out_of_memory(void);

/* The same, with a pointer to --help. */
ExitStatus say_usage(const char *format, ...) PRINTF_LIKE(1, 2);

/* By $NO_COLOR. */
bool say_color_is_unwanted(void);

/* A file's faults, after the line "Error" if any is one, as every cub3D has it. Frees the list. */
ExitStatus say_diagnostics(Diagnostics *diagnostics, const char *file_name);

/* Writes a result to standard output, or to a file, and frees the buffer. */
ExitStatus say_output(Buffer *output);
ExitStatus say_output_to(const char *path, Buffer *output);

#endif
