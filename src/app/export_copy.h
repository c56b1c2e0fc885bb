/* The copying of one map and its images, for --export. */
#ifndef CUB3D_APP_EXPORT_COPY_H
#define CUB3D_APP_EXPORT_COPY_H

#include "app/export_previous.h"
#include "app/export_sources.h"
#include "cub3d/store/export_transaction.h"

/* What all the maps of one export share. */
typedef struct {
    ExportTransaction transaction;
    LoadOptions loading;
    ExportSources sources;
    PreviousExport previous;
    bool is_update;
    PathSet inputs;  /* the maps that are read, which are never replaced */
    PathSet refused; /* the images that may not be copied */
    /* For when all have been written: a line for each map, and a string for each image. */
    Buffer map_paths, copies;
} Exporter;

/* The export of one map. */
typedef struct {
    Span text;
    const char *path;   /* from which its images are looked for */
    const char *name;   /* of the copy */
    bool is_bundled;    /* its images are the game's own, wherever those are installed */
    bool has_png_twins; /* each of its XPMs has a PNG beside it, which goes along for MLX42 */
    Buffer copy;
    FilePath repainted; /* an image that has changed since the earlier export; else empty */
} ExportJob;

/* Whether an image has been refused. From then on, maps are only searched for more such images. */
static inline bool export_has_refused(const Exporter *exporter)
{
    return exporter->refused.paths.length > 0;
}

/* Prints the cause of a failure. The files are the caller's to keep or undo. */
ExitStatus export_copy(Exporter *exporter, ExportJob *job);

/* The same for the map in a file, under that file's name. */
ExitStatus export_copy_file(Exporter *exporter, const char *path, bool is_bundled);

#endif
