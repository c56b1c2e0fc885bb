/* What an earlier --export left in a folder: the images that a new one may replace. */
#ifndef CUB3D_APP_EXPORT_PREVIOUS_H
#define CUB3D_APP_EXPORT_PREVIOUS_H

#include "cub3d/store/path_set.h"

/* Starts as {0}. */
typedef struct {
    PathSet maps;          /* the earlier copies of the maps that are being exported */
    PathSet images;        /* that those name */
    PathSet others_images; /* that the folder's other maps name */
} PreviousExport;

/* `copy` is where a map is about to be written. Nothing need be there. */
void previous_export_add(PreviousExport *previous, const char *copy);

/* Follows the last of those. False if out of memory, in this or in them. */
bool previous_export_finish(PreviousExport *previous, const char *folder);

/* Whether the file at `path` is an image of those earlier copies, and of no other map. */
bool previous_export_owns(const PreviousExport *previous, const char *path);

void previous_export_free(PreviousExport *previous);

#endif
