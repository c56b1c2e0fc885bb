/* The lines for pick-ups, barrels and further rules of combat. */
#ifndef CUB3D_SCENE_COMBAT_H
#define CUB3D_SCENE_COMBAT_H

#include "scene/header/directive.h"

enum {
    MAX_GOLD_PRICE = 99 /* that a map can write */
};

void combat_read(Directive *directive);

#endif
