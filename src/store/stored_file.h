/* Reading, writing and setting aside the file of one stored item. */
#ifndef CUB3D_STORE_STORED_FILE_H
#define CUB3D_STORE_STORED_FILE_H

#include "cub3d/store/file_storage.h"

/* Tells the player, unless the same warning has been given before. */
void stored_file_warn(FileStorage *storage, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends the contents. False if there are none; anything but a missing file gives a warning. */
bool stored_file_read(FileStorage *storage, StorageKey key, Buffer *text);

/* Replaces the file whole. */
WriteStatus stored_file_write(FileStorage *storage, StorageKey key, Span text);

/* Sets the storage's error from errno, and returns WRITE_FAILED. */
WriteStatus stored_file_failure(FileStorage *storage, StorageKey key);

/* Renames the file to end in .damaged. `reason` follows its noun, as in "is damaged". */
void stored_file_set_aside(FileStorage *storage, StorageKey key, Span reason);

/* Takes an exclusive lock, which closing the descriptor releases. False if another game has it. */
bool stored_file_lock(int descriptor);

#endif
