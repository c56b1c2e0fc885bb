/* The folders from which --export may copy, so that a map cannot take private pictures along. */
#ifndef CUB3D_APP_EXPORT_SOURCES_H
#define CUB3D_APP_EXPORT_SOURCES_H

#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"
#include "cub3d/store/path_set.h"

typedef struct {
    const char *data_dir;
    PathSet folders; /* that any map may copy from, with all below them */
    PathSet homes;   /* $HOME, and the account's home if that is another */
} ExportSources;

/* Free them whether or not it succeeds. */
ExitStatus export_sources_init(ExportSources *sources, const Options *options,
                               const char *data_dir);
void export_sources_free(ExportSources *sources);

/* Whether the map at `map_path` may take `file` along. Links count by where they lead. */
bool export_sources_allow(const ExportSources *sources, const char *map_path, const char *file);

/* Prints why the image that the map names as `written` was refused, and how to allow it. */
void export_sources_explain(const char *map_path, Span written, const char *file);

#endif
