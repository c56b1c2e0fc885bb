/* The lines that dress a map: sky, light, heights, fences and animation. */
#ifndef CUB3D_SCENE_SCENERY_H
#define CUB3D_SCENE_SCENERY_H

#include "scene/grid/tiles.h"
#include "scene/header/directive.h"

void scenery_read(Directive *directive);

bool scenery_can_add_frame(const Scenery *scenery, unsigned char symbol);

/* Gives the scene its light and its heights, once the kinds of its tiles are known. */
void scenery_apply(Scene *scene, Reporter *reporter, const Header *header,
                   const SymbolCounts *counts);

#endif
