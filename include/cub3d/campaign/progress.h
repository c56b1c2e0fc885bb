/*
 * Best times and the last level finished, and the text that stores them, which the manual
 * describes. Lines for maps that this version does not know are kept as they are.
 */
#ifndef CUB3D_CAMPAIGN_PROGRESS_H
#define CUB3D_CAMPAIGN_PROGRESS_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/base/fixed.h"
#include "cub3d/game/ruleset.h"

enum {
    PROGRESS_VERSION = 1
};

/* Starts as {0}. */
typedef struct {
    Buffer entries; /* valid lines, without the file's first */
} Progress;

/* One word, by which a map's times and runs are kept. */
typedef struct {
    char text[64];
} MapName;

typedef struct {
    MapName map;
    bool is_level;
    int64_t ticks;
} Finish;

void progress_free(Progress *progress);

MapName map_name(const char *text);
bool map_name_equals(MapName a, MapName b);

/* A map with danger has its times kept by difficulty. */
MapName map_name_at(MapName name, Difficulty difficulty);

/* Times are kept apart by the edition of the rules, since one edition may be faster. */
MapName map_name_in_edition(MapName name, int edition);

/* A name without its difficulty and edition. */
Span map_name_stem(Span name);

/* For a map that has no name of its own. */
MapName map_name_of_layout(uint64_t fingerprint, Pose start);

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
