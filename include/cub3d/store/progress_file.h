/* The progress file, which several games may share. No fault or lock here stops play. */
#ifndef CUB3D_STORE_PROGRESS_FILE_H
#define CUB3D_STORE_PROGRESS_FILE_H

#include "cub3d/campaign/progress.h"
#include "cub3d/store/paths.h"

typedef struct {
    FilePath path;      /* empty to keep progress in memory alone */
    Progress progress;  /* the file as last read, with what is not yet saved */
    Buffer unsaved;     /* an array of Finish */
    Diagnostics faults; /* warnings only */
} ProgressFile;

/* A file that is damaged or from a newer version is reported, and from then on left alone. */
void progress_file_open(ProgressFile *file, FilePath path);
void progress_file_close(ProgressFile *file);

/* Takes in what other games have saved since. */
void progress_file_refresh(ProgressFile *file);

void progress_file_add(ProgressFile *file, const Finish *finish);

/*
 * Merges what is unsaved into the file. False if another game holds the lock, so that it must be
 * tried again. With `insist` it goes ahead regardless: that game is stuck, and this one is ending.
 */
bool progress_file_save(ProgressFile *file, bool insist);

#endif
