/* From a path in a map to a texture of its scene, with each file decoded once. */
#ifndef CUB3D_SCENE_FETCH_H
#define CUB3D_SCENE_FETCH_H

#include <sys/types.h>

#include "scene/art/portability.h"
#include "scene/art/search.h"
#include "scene/header/header.h"

/* What a texture was made from. */
typedef struct {
    dev_t device;
    ino_t inode;
    TextureUse use;
    const Texture *texture;
} TextureSource;

/* Loads the textures of one scene, which owns them. */
typedef struct {
    Scene *scene;
    Reporter *reporter;
    Span text; /* of the map */
    Search search;
    TextureCache *texture_cache; /* may be NULL */
    NamedImages *named;          /* may be NULL */
    Portability portability;     /* filled in only by a strict search */

    TextureSource sources[SCENE_MAX_TEXTURES + SCENE_EXTRA_TEXTURES];
    int most_textures; /* SCENE_MAX_TEXTURES, until only the extra ones are left to load */
    int source_count;
    const Texture *placeholder;
    bool is_full; /* the scene is past its limit of textures */
} Fetcher;

/*
 * `text` is the map, and `map_path` its real path, or NULL if it is no file. `named`, unless NULL,
 * gets each path that the map names. There is nothing to free.
 */
void fetch_init(Fetcher *fetcher, Scene *scene, Reporter *reporter, Span text, const char *map_path,
                const LoadOptions *options, NamedImages *named);

/*
 * Returns a placeholder if the image cannot be loaded, which is an error if `is_shown`. An optional
 * element is passed on to fetch_optional.
 */
const Texture *fetch_element(Fetcher *fetcher, const Element *element, TextureUse use,
                             bool is_shown);

/* Returns NULL if the map names no image, or after a warning if it cannot be loaded. */
const Texture *fetch_optional(Fetcher *fetcher, const Element *element, TextureUse use);

/* Loads one of the game's own images from the data directory, never from beside the map. */
const Texture *fetch_built_in(Fetcher *fetcher, const char *path, TextureUse use);

/* The pattern that marks a leak. */
const Texture *fetch_stripes(Fetcher *fetcher);

/* A sign that shows `symbol`. Call it last, and once for a symbol; the limit does not apply. */
const Texture *fetch_sign(Fetcher *fetcher, char symbol);

#endif
