/* Textures and sprite sheets that many scenes share, so that each file is read once. */
#include "config.h"

#include "cub3d/image/texture_cache.h"

#include <string.h>

const Texture *texture_cache_find(const TextureCache *texture_cache, Span path, TextureUse use)
{
    for (int i = 0; texture_cache && i < texture_cache->count; i++)
        if (texture_cache->entries[i].use == use &&
            span_equals(path, texture_cache->entries[i].path))
            return texture_cache->entries[i].texture;
    return NULL;
}

bool texture_cache_add(TextureCache *texture_cache, Span path, TextureUse use, Texture *texture)
{
    if (!texture_cache || texture_cache->count == TEXTURE_CACHE_SIZE ||
        path.length >= sizeof texture_cache->entries[0].path)
        return false;
    CachedTexture *entry = &texture_cache->entries[texture_cache->count++];
    *entry = (CachedTexture){.use = use, .texture = texture};
    memcpy(entry->path, path.start, path.length);
    return true;
}

const SpriteSheet *texture_cache_sheet(TextureCache *texture_cache, const Texture *texture)
{
    for (int i = 0; texture_cache && i < texture_cache->count; i++) {
        CachedTexture *entry = &texture_cache->entries[i];
        if (entry->texture == texture) {
            entry->sheet = entry->sheet ? entry->sheet : sprite_sheet_create(texture, true);
            return entry->sheet;
        }
    }
    return NULL;
}

void texture_cache_free(TextureCache *texture_cache)
{
    for (int i = 0; i < texture_cache->count; i++) {
        sprite_sheet_destroy(texture_cache->entries[i].sheet);
        texture_destroy(texture_cache->entries[i].texture);
    }
    texture_cache->count = 0;
}
