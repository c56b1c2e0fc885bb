/* The lines for creatures, obstacles, secrets, items and checkpoints. */
#ifndef CUB3D_SCENE_GAMEPLAY_H
#define CUB3D_SCENE_GAMEPLAY_H

#include "scene/header/directive.h"

void gameplay_read(Directive *directive);

/* If `line` is a CREATURE with key or sheet out of place, adds a hint that shows it in order. */
void gameplay_hint_order(Diagnostic *entry, Span line);

#endif
