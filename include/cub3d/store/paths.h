/* Where the game's own files and the player's are. */
#ifndef CUB3D_STORE_PATHS_H
#define CUB3D_STORE_PATHS_H

#include <limits.h>
#include <stdint.h>

/* Empty if there is no such place. */
typedef struct {
    char text[PATH_MAX];
} FilePath;

/*
 * The folder that holds maps/ and textures/, whether the program is installed or not. `self` is a
 * link to the program, where the system has one.
 */
FilePath paths_data_dir(const char *self, const char *argv0);

FilePath paths_config_file(void);

/* In the folder for what the game itself keeps. `name` starts with a slash. */
FilePath paths_state_file(const char *name);
FilePath paths_progress_file(void);

/* A digest of a file's identity, size and last change; 0 if it is not there. */
uint64_t paths_stamp(const char *path);

/* The folder that holds `path`, with its last slash; empty for a bare name. */
FilePath paths_folder_of(const char *path);

/* The two strings end to end. */
FilePath paths_concat(const char *start, const char *end);

#endif
