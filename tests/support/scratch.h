/* Files for tests: a scratch folder to write in, and the way to the project's own. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include <limits.h>
#include <stddef.h>

typedef struct {
    char text[PATH_MAX];
} Path;

void scratch_create_root(void);
void scratch_remove_root(void);

/* Makes a new, empty folder the working directory. */
void scratch_enter(void);

/* These create the folders above the file, and fail the test if they cannot write. */
void scratch_write_bytes(const char *path, const void *bytes, size_t size);
void scratch_write(const char *path, const char *text);

/* The whole file, for the caller to free. */
char *scratch_read(const char *path);

/* Absolute paths into the scratch folder, the source tree and the build tree. */
Path scratch_path(const char *relative);
Path source_path(const char *relative);
Path build_path(const char *relative);

#endif
