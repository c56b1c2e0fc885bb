/* What the mouse does in the editor. */
#ifndef CUB3D_UI_EDITOR_MOUSE_H
#define CUB3D_UI_EDITOR_MOUSE_H

#include "ui/editor/state.h"

void mouse_handle(Editor *editor, MouseEvent mouse, Time now);

#endif
