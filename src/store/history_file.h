/* The history of descents, and the two recordings that go with it, in files. */
#ifndef CUB3D_STORE_HISTORY_FILE_H
#define CUB3D_STORE_HISTORY_FILE_H

#include "cub3d/store/file_storage.h"

/* Appends its text. False if the file is damaged, unreadable or from a newer version. */
bool history_file_read(FileStorage *storage, Buffer *text);

/* For WRITE_RUN, while the lock is held. The run joins those that other windows have stored. */
WriteStatus history_file_add(FileStorage *storage, const Write *write, Span recording);

#endif
