/* Files that are put into a folder all together, or not at all. */
#ifndef CUB3D_STORE_EXPORT_TRANSACTION_H
#define CUB3D_STORE_EXPORT_TRANSACTION_H

#include "cub3d/store/path_set.h"
#include "cub3d/store/paths.h"

typedef struct {
    const char *folder;
    Buffer made;         /* the new files and folders, in order, each ending in a NUL */
    Buffer replacements; /* the same for each file to replace, followed by its draft */
    PathSet claimed;     /* the files whose contents an earlier addition relies on */
} ExportTransaction;

typedef enum {
    EXPORT_CREATED,
    EXPORT_REPLACED, /* the old file stays until export_transaction_commit */
    EXPORT_PRESENT,  /* the file has those bytes already */
    EXPORT_TAKEN,    /* something else has that name */
    EXPORT_FAILED,   /* errno says why */
} ExportResult;

/* `folder` must outlive the transaction, and is made when it is first needed. */
void export_transaction_init(ExportTransaction *transaction, const char *folder);

/*
 * `name` is relative. A link within the folder is never followed, since it would not travel. With
 * `may_replace`, a regular file that differs is replaced, unless an earlier addition relies on it.
 */
ExportResult export_transaction_add(ExportTransaction *transaction, const char *name,
                                    const Buffer *contents, bool may_replace);

FilePath export_transaction_path(const ExportTransaction *transaction, const char *name);

/*
 * End a transaction with one of these. Commit renames each draft over its file; if one fails, errno
 * says why, and that file and the later ones stay as they were. Rollback removes all that was made.
 */
bool export_transaction_commit(ExportTransaction *transaction);
void export_transaction_rollback(ExportTransaction *transaction);

#endif
