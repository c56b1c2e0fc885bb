/* The header's lines for the sky, lights, heights, fences and animations. */
#ifndef CUB3D_SCENE_SCENERY_H
#define CUB3D_SCENE_SCENERY_H

#include "scene/header/directive.h"

void scenery_read(Directive *directive);

bool scenery_can_add_frame(const Scenery *scenery, unsigned char symbol);

#endif
