/* Reading a stored text that has a line for its version, and then one entry on each line. */
#ifndef CUB3D_CAMPAIGN_STORED_LINES_H
#define CUB3D_CAMPAIGN_STORED_LINES_H

#include "cub3d/base/diagnostics.h"

typedef struct {
    const char *name; /* as in the first line */
    int version;      /* the newest that can be read */
    bool (*parse_line)(Span line, void *result);
} StoredFormat;

/* Stops at the first fault, or at a newer version, and returns the warning added; or NULL. */
Diagnostic *stored_lines_parse(Span text, StoredFormat format, void *result,
                               Diagnostics *diagnostics);

#endif
