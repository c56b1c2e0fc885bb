/* The header's TITLE, GOAL, TIP, STORY and PAR lines. */
#ifndef CUB3D_SCENE_HEADER_CAPTION_H
#define CUB3D_SCENE_HEADER_CAPTION_H

#include "scene/header/directive.h"

void caption_read(const Directive *directive);

#endif
