/*
 * Where an editor keeps a map's unsaved text. Each editor has a file of its own and holds a lock on
 * it, so a file with no lock was left by an editor that has ended.
 */
#ifndef CUB3D_STORE_RECOVERY_FILE_H
#define CUB3D_STORE_RECOVERY_FILE_H

#include "cub3d/base/file.h"
#include "cub3d/store/paths.h"

/* Starts as {0}, which holds no file. */
typedef struct {
    FilePath path; /* empty while no file is held */
    int lock;      /* the descriptor of that file */
} RecoveryFile;

/*
 * Releases any file that is held, and holds the newest that was left for the map. False if there is
 * none. Here and below, `prefix` is the start of the paths of all that map's recovery files.
 */
bool recovery_file_claim(RecoveryFile *file, const char *prefix);

/* Whether there is one to claim, besides any that is held. */
bool recovery_file_is_waiting(const char *prefix);

/* Replaces any file that is held, whole or not at all. On failure errno says why. */
bool recovery_file_write(RecoveryFile *file, const char *prefix, const Buffer *contents);

/* These three leave no file held. Nothing claims a file that has been set aside. */
void recovery_file_release(RecoveryFile *file);
void recovery_file_delete(RecoveryFile *file);
void recovery_file_set_aside(RecoveryFile *file);

#endif
