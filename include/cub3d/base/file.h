/* Reading files that someone else named, without hanging on them. */
#ifndef CUB3D_BASE_FILE_H
#define CUB3D_BASE_FILE_H

#include <stdio.h>

#include "cub3d/base/buffer.h"

typedef enum {
    FILE_OK,
    FILE_MISSING,
    FILE_IS_FOLDER,
    FILE_IS_SPECIAL, /* a pipe, a device or a socket */
    FILE_TOO_LARGE,
    FILE_FAILED, /* errno says why */
} FileStatus;

/* Opens a regular file of at most `limit` bytes for reading. The caller closes it. */
FileStatus file_open(const char *path, size_t limit, FILE **file);

/* Appends the whole of such a file to `contents`. */
FileStatus file_read(const char *path, size_t limit, Buffer *contents);

/* The cause, to follow a colon in a message. Call it before errno changes. */
const char *file_status_text(FileStatus status);

/* On failure errno says why, and some of the bytes may have been written. */
bool file_write_all(int descriptor, Span bytes);

/* Creates the folders above `path`, for the user alone. On failure errno says why. */
bool file_make_parents(const char *path);

/* The part of `path` after its last slash. */
const char *file_base_name(const char *path);

#endif
