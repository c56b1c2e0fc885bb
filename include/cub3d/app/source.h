/* Which map to play: a file, a bundled level or a maze. */
#ifndef CUB3D_APP_SOURCE_H
#define CUB3D_APP_SOURCE_H

#include "cub3d/app/options.h"
#include "cub3d/app/paths.h"

typedef enum {
    SOURCE_LEVEL,
    SOURCE_FILE,
    SOURCE_MAZE,
} SourceKind;

/* {0} is the first level. */
typedef struct {
    SourceKind kind;
    int level;
    const char *path; /* borrowed */
    Size maze;
    uint64_t seed;
} Source;

/* What the command line names; the first level if it names nothing. */
Source source_from_options(const Options *options);

/* A maze with a seed that is new each time, and short enough to read out to a friend. */
Source source_new_maze(Size size);

/* NULL after adding an error. The rules in `options` apply to a file only. */
Scene *source_load(const Source *source, LoadOptions options, Diagnostics *diagnostics);

/* What its diagnostics are printed under. */
FilePath source_file_name(const Source *source, const char *data_dir);

/* Appends its name for the status line. */
void source_title(const Source *source, Buffer *out);

/* As a recording stores it. A file's path is borrowed from `text`. */
void source_format(const Source *source, Buffer *out);
bool source_parse(const char *text, Source *source);

#endif
