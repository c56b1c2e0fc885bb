/* Files that are put into a folder all together, or not at all. */
#ifndef CUB3D_STORE_ADDITIONS_H
#define CUB3D_STORE_ADDITIONS_H

#include "cub3d/store/path_set.h"
#include "cub3d/store/paths.h"

/* Starts as {.folder = path}. The folder is made when it is first needed. */
typedef struct {
    const char *folder;
    Buffer made;         /* the new files and folders, in order, each ending in a NUL */
    Buffer replacements; /* the same for each file to replace, followed by its draft */
    PathSet settled;     /* the files whose contents an earlier addition relies on */
} Additions;

typedef enum {
    ADDITION_CREATED,
    ADDITION_REPLACED, /* the old file stays until additions_keep */
    ADDITION_PRESENT,  /* the file has those bytes already */
    ADDITION_TAKEN,    /* something else has that name */
    ADDITION_FAILED,   /* errno says why */
} AdditionStatus;

/*
 * `name` is relative. A link within the folder is never followed, since it would not travel. With
 * `may_replace`, a regular file that differs is replaced, unless an earlier addition relies on it.
 */
AdditionStatus additions_add(Additions *additions, const char *name, const Buffer *contents,
                             bool may_replace);

FilePath additions_path(const Additions *additions, const char *name);

/*
 * Ends with one of these. The first renames each draft over its file; if one fails, errno says why,
 * and that file and the later ones stay as they were. The second removes all that was made.
 */
bool additions_keep(Additions *additions);
void additions_undo(Additions *additions);

#endif
