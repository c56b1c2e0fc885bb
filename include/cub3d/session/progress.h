/*
 * Best times and the last level finished, and the text that stores them, which the manual
 * describes. Lines for maps that this version does not know are kept as they are.
 */
#ifndef CUB3D_SESSION_PROGRESS_H
#define CUB3D_SESSION_PROGRESS_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/base/fixed.h"

enum {
    PROGRESS_VERSION = 1
};

/* Starts as {0}. */
typedef struct {
    Buffer entries; /* valid lines, without the file's first */
} Progress;

typedef struct {
    char map[48]; /* one word */
    bool is_level;
    int64_t ticks;
} Finish;

void progress_free(Progress *progress);

/* Gives a finish the name of a map that is no level. */
void progress_name_map(Finish *finish, uint64_t fingerprint, Pose start);

/* In ticks, or 0 for none. */
int64_t progress_best(const Progress *progress, const char *map);

/* The name of the last level finished; empty if none. Valid until the next change. */
Span progress_last_level(const Progress *progress);

void progress_add(Progress *progress, const Finish *finish);

void progress_format(const Progress *progress, Buffer *out);

/* Fills an empty one. If the text is damaged or from a newer version, returns the warning added. */
Diagnostic *progress_parse(Span text, Progress *progress, Diagnostics *diagnostics);

#endif
