/* Gives a scene its textures and colours. */
#ifndef CUB3D_SCENE_ART_H
#define CUB3D_SCENE_ART_H

#include "scene/art/fetch.h"
#include "scene/grid/tiles.h"

/* It also serves a scene that has no tiles, so that all faults are found. */
void art_load(Fetcher *fetcher, const Header *header, const SymbolCounts *counts, bool is_shared);

#endif
