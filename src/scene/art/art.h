/* Gives a scene its textures and colours. */
#ifndef CUB3D_SCENE_ART_H
#define CUB3D_SCENE_ART_H

#include "scene/art/fetch.h"
#include "scene/grid/tiles.h"

/* Also works on a scene whose tiles could not be read, so that all faults are reported. */
void art_load(Fetcher *fetcher, const Header *header, const SymbolCounts *counts, bool is_shared);

#endif
