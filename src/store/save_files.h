/* The saves of a FileStorage: one file each, in paused/. */
#ifndef CUB3D_STORE_SAVE_FILES_H
#define CUB3D_STORE_SAVE_FILES_H

#include "cub3d/store/file_storage.h"

/* As Storage.list_saves. */
bool save_files_list(Storage *base, int most, SaveVisitor *visit, void *context);

/* Replaces, appends to or deletes a save, if the stored one is the one expected. */
WriteStatus save_files_write(FileStorage *storage, const Write *write, Span text);

#endif
