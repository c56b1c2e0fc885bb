/*
 * The file that keeps a map's unsaved text. Its lines are "cub3d-tui recovery 1", "map PATH",
 * "base HASH" and "text HASH", and the text is all the rest.
 */
#ifndef CUB3D_EDIT_RECOVERY_H
#define CUB3D_EDIT_RECOVERY_H

#include "cub3d/base/buffer.h"

typedef struct {
    uint64_t base; /* the hash of the map's file when the work began */
    Span text;
} Recovery;

uint64_t recovery_hash(Span text);

/* The path is for a person who looks at the file. */
void recovery_format(Recovery recovery, const char *map_path, Buffer *out);

/* The text points into `file`. False if that is damaged, or of a later version. */
bool recovery_parse(Span file, Recovery *recovery);

#endif
