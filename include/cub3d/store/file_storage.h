/* Storage in files, which several games may share. No fault in a file and no lock stops play. */
#ifndef CUB3D_STORE_FILE_STORAGE_H
#define CUB3D_STORE_FILE_STORAGE_H

#include "cub3d/store/paths.h"
#include "cub3d/store/storage.h"

typedef struct {
    Storage base;
    FilePath settings_path;
    FilePath folder; /* holds `progress`, `history`, paused/, ghosts/ and runs/ */
    /* Why those two files cannot be used. While one has a fault, it is left alone. */
    Diagnostics progress_faults, history_faults;
    Buffer warnings; /* to print after the game, each ending in a NUL */
} FileStorage;

void file_storage_init(FileStorage *storage, FilePath settings_path, FilePath folder);
void file_storage_free(FileStorage *storage);

FilePath file_storage_path(const FileStorage *storage, StorageKey key);

#endif
