/* The lines in which other cub3D games name their images, read as the nearest element of ours. */
#ifndef CUB3D_SCENE_FOREIGN_H
#define CUB3D_SCENE_FOREIGN_H

#include "scene/art/search.h"
#include "scene/grid/rows.h"
#include "scene/header/header.h"

/*
 * Removes from `header->unknown` each line that it can import. An imported line only sets what is
 * unset, and only to an image that exists, so it cannot break a map that loads without it.
 */
void foreign_import(Header *header, Reporter *reporter, const Search *search, const MapRows *rows);

#endif
