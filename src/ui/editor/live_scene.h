/* The picture beside the grid, which follows every edit. */
#ifndef CUB3D_UI_EDITOR_LIVE_SCENE_H
#define CUB3D_UI_EDITOR_LIVE_SCENE_H

#include "ui/editor/state.h"

/* Loads it again if the document has changed, or the camera has gone far. */
void live_scene_update(Editor *editor);
/* Loads it again with fresh images, since their files may have changed. */
void live_scene_reload(Editor *editor);
void live_scene_free(LiveScene *live);

/* The heights of a tile as the picture has them. */
Sector live_scene_sector(const LiveScene *live, Point tile);

/* With the creatures and the start standing on their tiles. */
void live_scene_view(const Editor *editor, View *view);

#endif
