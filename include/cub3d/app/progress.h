/*
 * Best times and the last level finished, kept in a text file that the manual describes. Lines for
 * maps that this version does not know are kept as they are.
 */
#ifndef CUB3D_APP_PROGRESS_H
#define CUB3D_APP_PROGRESS_H

#include "cub3d/app/paths.h"
#include "cub3d/base/diagnostics.h"

enum {
    PROGRESS_VERSION = 1
};

typedef struct {
    FilePath path;      /* empty to keep progress in memory alone */
    Buffer entries;     /* valid lines, without the file's first */
    Diagnostics faults; /* warnings only: a fault here never stops play */
} Progress;

/* A file that is damaged or from a newer version is reported, and from then on left alone. */
void progress_open(Progress *progress, FilePath path);
void progress_close(Progress *progress);

/* In ticks, or 0 for none. A map's name is one word. */
int64_t progress_best(const Progress *progress, const char *map);

/* The name of the last level finished; empty if none. Valid until the next change. */
Span progress_last_level(const Progress *progress);

/* Merges a finish into what the file holds now, since another game may have added to it. */
void progress_finish(Progress *progress, const char *map, bool is_level, int64_t ticks);

#endif
