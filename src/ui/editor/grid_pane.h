/* The grid: the document's tiles from above, with the cursor, the camera and the faults. */
#ifndef CUB3D_UI_EDITOR_GRID_PANE_H
#define CUB3D_UI_EDITOR_GRID_PANE_H

#include "ui/editor/state.h"

/* Scrolls to keep the cursor in sight, and draws in the layout's grid. */
void grid_pane_draw(Editor *editor, Canvas *canvas);

#endif
