/* The images that the editor's palette offers: the author's own, and the game's. */
#ifndef CUB3D_APP_EDIT_PICTURES_H
#define CUB3D_APP_EDIT_PICTURES_H

#include "cub3d/base/buffer.h"
#include "cub3d/image/texture.h"
#include "cub3d/store/paths.h"

/*
 * Appends paths as a map in `folder` would name them, each ending in a NUL. The author's are those
 * in that folder and two levels below it, and in a textures folder beside it. `folder` ends in /.
 */
void pictures_list(const char *folder, const char *data_dir, Buffer *own, Buffer *bundled);

typedef struct {
    char *path;
    Texture *texture; /* NULL if it could not be read */
} CachedPicture;

/* Starts as {0}. */
typedef struct {
    CachedPicture *items;
    int count;
} PictureCache;

/* As EditorFiles.picture. The result lasts until the cache is freed. */
const Texture *picture_cache_get(PictureCache *cache, const char *folder, const char *data_dir,
                                 const char *path);
void picture_cache_free(PictureCache *cache);

#endif
