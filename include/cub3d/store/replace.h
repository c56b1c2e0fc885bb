/* Writing a file over any earlier one: whole, or not at all. */
#ifndef CUB3D_STORE_REPLACE_H
#define CUB3D_STORE_REPLACE_H

#include "cub3d/base/buffer.h"
#include "cub3d/store/paths.h"

/*
 * A symbolic link is followed, a file keeps its permissions, and a pipe or a device is simply
 * written to. On failure errno says why, and a file is as it was. SIGXFSZ must be ignored.
 * A file that would lose its owner or its other hard links is written in place, as is one in a
 * read-only folder; only a kill during such a write can leave a part.
 */
bool replace_file(const char *path, const Buffer *contents);

/*
 * The same for what cannot be made again. It never writes in place, so other hard links keep the
 * old contents, the owner may change, and a file that cannot be renamed over is refused.
 */
bool replace_file_by_rename(const char *path, const Buffer *contents);

/* A name that nothing has yet: `start`, a number if need be, and `end`. Empty if there is none. */
FilePath replace_free_name(const char *start, const char *end);

/* Whether replacing the file looks likely to work. It touches nothing. If not, errno says why. */
bool replace_is_possible(const char *path);

#endif
