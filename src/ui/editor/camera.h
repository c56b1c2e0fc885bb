/* The editor's camera: it follows the cursor, or is walked and aims the cursor. */
#ifndef CUB3D_UI_EDITOR_CAMERA_H
#define CUB3D_UI_EDITOR_CAMERA_H

#include "ui/editor/state.h"

enum {
    CAMERA_MAX_REACH = 16
};

/* Puts the camera and the cursor on the start, or failing that on any floor. */
void camera_reset(Editor *editor);

/* Moves the camera, if the cursor or the selection is out of its sight, to a place that sees it. */
void camera_follow(Editor *editor);

/* Whether the camera sees any of that tile past walls and doors, whichever way it faces. */
bool camera_has_line_to(const Editor *editor, Point tile);

/* Half a tile, at that angle to the heading. It passes right through a door. */
void camera_step(Editor *editor, Angle way);

/* The tile at the aim's reach, or the wall or door before that. */
Point camera_aim(const Editor *editor);

/* The tile that a cell of the picture shows. */
Point camera_pick(const Editor *editor, Point cell);

#endif
