/* The editor's whole screen: the grid, the picture, and the bars that say what to press. */
#ifndef CUB3D_UI_EDITOR_PANES_H
#define CUB3D_UI_EDITOR_PANES_H

#include "ui/editor/state.h"

CustomPanes panes_of(Editor *editor);

#endif
