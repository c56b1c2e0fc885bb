/* Sorts the lines of a map file into its header and its rows. */
#ifndef CUB3D_SCENE_LINES_H
#define CUB3D_SCENE_LINES_H

#include "scene/header.h"
#include "scene/rows.h"

/* Reads `rows->file`. False, after a report, if it holds no rows to go on with. */
bool lines_sort(Reporter *reporter, Header *header, MapRows *rows);

#endif
