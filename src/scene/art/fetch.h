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

    TextureSource sources[SCENE_MAX_TEXTURES];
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
 * A placeholder if it cannot be had, which is an error if a tile shows it. An optional element is
 * left to fetch_optional.
 */
const Texture *fetch_element(Fetcher *fetcher, const Element *element, TextureUse use,
                             bool is_shown);

/* NULL if it was not named, or after a warning. */
const Texture *fetch_optional(Fetcher *fetcher, const Element *element, TextureUse use);

/* From the data directory alone, whatever lies beside the map. */
const Texture *fetch_built_in(Fetcher *fetcher, const char *path, TextureUse use);

/* The pattern that marks a leak. */
const Texture *fetch_stripes(Fetcher *fetcher);

/* One that shows a character. These come last, one at most for each, and are outside the limit. */
const Texture *fetch_sign(Fetcher *fetcher, char symbol);

#endif
