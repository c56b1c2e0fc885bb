/* Textures and sprite sheets that many scenes share, so that each file is read once. */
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
    SpriteSheet *sheet; /* cut from `texture` on first use */
} CachedTexture;

/* Starts as {0}, and must outlive every scene that uses it. */
typedef struct {
    CachedTexture entries[TEXTURE_CACHE_SIZE];
    int count;
} TextureCache;

/* NULL on a miss, or if `texture_cache` is NULL. */
const Texture *texture_cache_find(const TextureCache *texture_cache, Span path, TextureUse use);

/*
 * Takes ownership of `texture` and returns true, unless the cache is NULL or full, or `path` too
 * long.
 */
bool texture_cache_add(TextureCache *texture_cache, Span path, TextureUse use, Texture *texture);

/* The sprite sheet cut from `texture`. NULL if that is not in the cache, or if out of memory. */
const SpriteSheet *texture_cache_sheet(TextureCache *texture_cache, const Texture *texture);

void texture_cache_free(TextureCache *texture_cache);

#endif
