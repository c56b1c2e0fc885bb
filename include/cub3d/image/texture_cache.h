/* Textures and figures that many scenes share, so that each file is read once. */
#ifndef CUB3D_IMAGE_TEXTURE_CACHE_H
#define CUB3D_IMAGE_TEXTURE_CACHE_H

#include "cub3d/base/span.h"
#include "cub3d/image/sprite_sheet.h"

enum {
    TEXTURE_CACHE_SIZE = 512
};

typedef struct {
    char path[64];
    TextureUse use;
    Texture *texture;
    SpriteSheet *sheet; /* cut from it, once that is asked for */
} CachedTexture;

/* Starts as {0}, and outlives whatever borrows from it. */
typedef struct {
    CachedTexture entries[TEXTURE_CACHE_SIZE];
    int count;
} TextureCache;

/* NULL if it is not there, or if there is no library. */
const Texture *texture_cache_find(const TextureCache *texture_cache, Span path, TextureUse use);

/* Takes the texture over, unless there is no library or no room. */
bool texture_cache_add(TextureCache *texture_cache, Span path, TextureUse use, Texture *texture);

/* One of its textures as a sheet. NULL for any other, or if out of memory. */
const SpriteSheet *texture_cache_sheet(TextureCache *texture_cache, const Texture *texture);

void texture_cache_free(TextureCache *texture_cache);

#endif
