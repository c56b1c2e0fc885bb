/* The lines for coloured keys and locks, switches, gates, floor that hurts, and signs. */
#ifndef CUB3D_SCENE_HEADER_TRIGGERS_H
#define CUB3D_SCENE_HEADER_TRIGGERS_H

#include "scene/header/directive.h"

void triggers_read(Directive *directive);

#endif
