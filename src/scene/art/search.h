/* Finds the file that a map means by a path. */
#ifndef CUB3D_SCENE_SEARCH_H
#define CUB3D_SCENE_SEARCH_H

#include <limits.h>

#include "cub3d/base/file.h"
#include "cub3d/scene/load.h"

typedef struct {
    const char *map_path; /* absolute; NULL to look in the data directory alone */
    const char *data_dir; /* may be NULL */
    Buffer *paths_tried;  /* may be NULL */
    bool any_case;        /* match names whatever their case, as macOS and Windows do */
    /* Look as another cub3D would: in the working directory first, and never in `data_dir`. */
    bool is_strict;
} Search;

typedef struct {
    FILE *file;
    char path[PATH_MAX];
    size_t folder_length; /* of what the search put before the path that it was given */
} Found;

/*
 * Opens the first regular file of that name in the map's folder, each folder above it, the working
 * directory and the data directory. If there is none, the status tells of the nearest other thing.
 */
FileStatus search_open(const Search *search, Span path, Found *found);

/*
 * The longest run of words at the start of `text` that names a file, in any case; empty if none
 * does. A path may have spaces and # in it, so only the files can tell where it ends.
 */
Span search_path_in(const Search *search, Span text);

/* Looks for the path without quotes, with slashes for backslashes and with another ending. */
bool search_near_miss(const Search *search, Span path, Buffer *near_miss);

/* Adds hints that tell where a missing file was looked for. */
void search_explain(const Search *search, Span path, Diagnostic *diagnostic);

#endif
