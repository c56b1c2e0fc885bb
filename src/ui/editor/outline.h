/* The outline of the cursor, or of the selection, drawn over the picture. */
#ifndef CUB3D_UI_EDITOR_OUTLINE_H
#define CUB3D_UI_EDITOR_OUTLINE_H

#include "ui/editor/state.h"

void outline_draw(const Editor *editor, Canvas *canvas);

#endif
