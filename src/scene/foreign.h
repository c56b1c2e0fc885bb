/* The lines in which other cub3D games name their images, read as the nearest element of ours. */
#ifndef CUB3D_SCENE_FOREIGN_H
#define CUB3D_SCENE_FOREIGN_H

#include "scene/art/search.h"
#include "scene/grid/rows.h"
#include "scene/header/header.h"

/*
 * Takes those that it can read off the header's unknown lines. A line only fills a gap, and only
 * with an image that is there, so a map that plays without it plays with it.
 */
void foreign_import(Header *header, Reporter *reporter, const Search *search, const MapRows *rows);

#endif
