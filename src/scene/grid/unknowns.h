/* A map's start, and the characters in it that nothing declares: their reports and their repair. */
#ifndef CUB3D_SCENE_UNKNOWNS_H
#define CUB3D_SCENE_UNKNOWNS_H

#include "scene/grid/tiles.h"

/*
 * Follows tiles_read. Sets the start, and leaves no tile without a kind. False, after a report, if
 * the map cannot be played from anywhere.
 */
bool unknowns_resolve(Scene *scene, SymbolCounts *counts, Reporter *reporter, const Header *header,
                      const MapRows *rows);

#endif
