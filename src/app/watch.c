/* Notices when a map or its textures are saved. */
#include "config.h"

#include "cub3d/app/watch.h"

#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/random.h"

#define PERIOD (100 * MILLISECOND)

static uint64_t add_file(uint64_t digest, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return hash_add(digest, 0);
    digest = hash_add(hash_add(digest, (int64_t)status.st_ino), status.st_size);
    return hash_add(hash_add(digest, status.st_ctim.tv_sec), status.st_ctim.tv_nsec);
}

bool watch_is_due(Watch *watch, const char *map, const Buffer *textures, Time now)
{
    if (now < watch->next_look)
        return false;
    watch->next_look = now + PERIOD;

    uint64_t digest = add_file(HASH_START, map);
    for (size_t at = 0; at < textures->length; at += strlen(textures->data + at) + 1)
        digest = add_file(digest, textures->data + at);
    const bool has_settled = digest == watch->last_seen;
    watch->last_seen = digest;
    if (!has_settled || digest == watch->loaded)
        return false;
    watch->loaded = digest;
    return true;
}
