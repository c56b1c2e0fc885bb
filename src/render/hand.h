/* What the viewer holds, at the bottom right of the picture. */
#ifndef CUB3D_RENDER_HAND_H
#define CUB3D_RENDER_HAND_H

#include "render/projection.h"

/* Draws the part of View.held, which must not be NULL, that lies in pixel column x. */
void hand_draw(const Projection *proj, int x, Texel *pixels);

#endif
