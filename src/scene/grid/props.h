/* Copies what a map's header says of each character into its scene. */
#ifndef CUB3D_SCENE_PROPS_H
#define CUB3D_SCENE_PROPS_H

#include "scene/grid/tiles.h"

/* Call it once the legend has its kinds. Warns of each property that its symbol cannot have. */
void props_apply(Scene *scene, Reporter *reporter, const Header *header,
                 const SymbolCounts *counts);

#endif
