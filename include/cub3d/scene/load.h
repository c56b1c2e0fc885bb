/* From a .cub file to a scene. */
#ifndef CUB3D_SCENE_LOAD_H
#define CUB3D_SCENE_LOAD_H

#include <string.h>
#include <strings.h>

#include "cub3d/base/diagnostics.h"
#include "cub3d/image/texture_cache.h"
#include "cub3d/scene/scene.h"

enum {
    SCENE_MAX_BYTES = 32 * 1024 * 1024
};

typedef enum {
    STRICTNESS_DEFAULT, /* play whatever has one meaning */
    STRICTNESS_STRICT,  /* the 42 school's rule book: no warning passes, and no extension */
    STRICTNESS_LENIENT, /* repair what is broken, and warn */
} Strictness;

/*
 * The editions of the guesses at what another game's lines and characters mean, newest first.
 * Recordings and times are tied to a map's tiles, so a guess that changes any tile is made only in
 * the edition that brought it and in later ones.
 */
typedef enum {
    READING_CURRENT,
    READING_1_1_0,
    READING_1_0_0, /* guesses nothing */
    READING_COUNT,
} Reading;

typedef struct {
    Strictness strictness;
    const char *data_dir; /* holds the game's own textures/ folder */
    /* If not NULL, gets every path at which a texture was looked for, each ending in a NUL. */
    Buffer *paths_tried;
    /*
     * If not NULL, textures are taken from it and new ones are added. Use it only for maps in which
     * one path always leads to one file.
     */
    TextureCache *texture_cache;
    bool is_shared; /* by several players: load their sprites and projectiles too */
    Reading reading;
} LoadOptions;

/* Whether the path ends in .cub, in any case. */
static inline bool scene_is_map_name(const char *path)
{
    const char *const ending = strrchr(path, '.');
    return ending && strcasecmp(ending, ".cub") == 0;
}

/* NULL exactly when an error was added to `diagnostics`. The caller destroys the scene. */
Scene *scene_load_file(const char *path, const LoadOptions *options, Diagnostics *diagnostics);

/* The same for a map that is no file. Its relative textures come from the data directory alone. */
Scene *scene_load_text(Span text, const LoadOptions *options, Diagnostics *diagnostics);

/* The same for the text of a file at `path`, which is absolute and need not exist. */
Scene *scene_load_as(Span text, const char *path, const LoadOptions *options,
                     Diagnostics *diagnostics);

/* One path in a map's text. */
typedef struct {
    size_t offset, length; /* in bytes; whatever follows the path on its line is left out */
    char *file;            /* as it was opened; NULL if it is missing */
} NamedImage;

/* Starts as {0}. */
typedef struct {
    NamedImage *items; /* in the order of the text; several may lead to one file */
    int count;
} NamedImages;

/*
 * Lists the path of every image that the map would load, were `text` the file at `path`, which
 * exists. Faults go to `diagnostics` as in loading. False if the map is refused, when the list may
 * be partial. The caller frees the list either way.
 */
bool scene_list_images(Span text, const char *path, const LoadOptions *options,
                       Diagnostics *diagnostics, NamedImages *images);
void named_images_free(NamedImages *images);

#endif
