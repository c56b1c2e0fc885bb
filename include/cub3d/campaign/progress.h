/*
 * Best times and the last level finished, and the text that stores them, which the manual
 * describes. Lines for maps that this version does not know are kept as they are.
 */
#ifndef CUB3D_CAMPAIGN_PROGRESS_H
#define CUB3D_CAMPAIGN_PROGRESS_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/campaign/map_name.h"

enum {
    PROGRESS_VERSION = 1
};

/* Starts as {0}. */
typedef struct {
    Buffer entries; /* valid lines, without the file's first */
} Progress;

typedef struct {
    MapName map;
    bool is_level;
    int64_t ticks;
} Finish;

void progress_free(Progress *progress);

static inline bool progress_is_empty(const Progress *progress)
{
    return progress->entries.length == 0;
}

/* In ticks, or 0 for none. */
int64_t progress_best(const Progress *progress, const char *map);

/* The name of the last level finished; empty if none. Valid until the next change. */
Span progress_last_level(const Progress *progress);

/* The deepest floor that a descent has reached, or 0 if none was cleared. */
int progress_best_depth(const Progress *progress, Difficulty difficulty);

void progress_add(Progress *progress, const Finish *finish);

void progress_format(const Progress *progress, Buffer *out);

/* Fills an empty one. If the text is damaged or from a newer version, returns the warning added. */
Diagnostic *progress_parse(Span text, Progress *progress, Diagnostics *diagnostics);

#endif
