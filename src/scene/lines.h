/* Classifies the lines of a map file as header lines, rows and stray text. */
#ifndef CUB3D_SCENE_LINES_H
#define CUB3D_SCENE_LINES_H

#include "scene/art/search.h"
#include "scene/grid/rows.h"
#include "scene/header/header.h"

/*
 * Reads `rows->file`. False, after a report, if it holds no rows to go on with. With no search, it
 * opens no file and skips other games' lines.
 */
bool lines_classify(Reporter *reporter, const Search *search, Header *header, MapRows *rows);

#endif
