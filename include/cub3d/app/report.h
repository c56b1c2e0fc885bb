/* Everything that the program says outside a game. No control byte from a name gets through. */
#ifndef CUB3D_APP_REPORT_H
#define CUB3D_APP_REPORT_H

#include "cub3d/base/diagnostics.h"

typedef enum {
    STATUS_SUCCESS = 0,
    STATUS_FAILURE = 1,
    STATUS_USAGE = 2,
} ExitStatus;

/* "cub3d-tui: " and the message, on standard error. */
ExitStatus report_failure(const char *format, ...) PRINTF_LIKE(1, 2);
ExitStatus report_out_of_memory(void);

/* The same, with a pointer to --help. */
ExitStatus report_usage(const char *format, ...) PRINTF_LIKE(1, 2);

/* A file's faults, after the line "Error" if any is one, as every cub3D has it. Frees the list. */
ExitStatus report_diagnostics(Diagnostics *diagnostics, const char *file_name);

/* Writes a result to standard output, or to a file, and frees the buffer. */
ExitStatus report_output(Buffer *output);
ExitStatus report_output_to(const char *path, Buffer *output);

#endif
