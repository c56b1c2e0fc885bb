/* The lines in which a map tells of itself: its title, goal, tip, story and par time. */
#ifndef CUB3D_SCENE_HEADER_CAPTION_H
#define CUB3D_SCENE_HEADER_CAPTION_H

#include "scene/header/directive.h"

void caption_read(const Directive *directive);

#endif
