/* Sorts the lines of a map file into its header and its rows. */
#ifndef CUB3D_SCENE_LINES_H
#define CUB3D_SCENE_LINES_H

#include "cub3d/scene/header.h"
#include "cub3d/scene/rows.h"

/* Reads `rows->file`. False, after a report, if it holds no rows to go on with. */
bool lines_sort(Reporter *reporter, Header *header, MapRows *rows);

#endif
