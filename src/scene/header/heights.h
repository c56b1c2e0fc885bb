/* The header's GROUND and ROOF lines. */
#ifndef CUB3D_SCENE_HEADER_HEIGHTS_H
#define CUB3D_SCENE_HEADER_HEIGHTS_H

#include "scene/header/directive.h"

void heights_read(Directive *directive);

#endif
