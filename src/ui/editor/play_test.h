/* Playing the map as it stands in the editor, for no record. */
#ifndef CUB3D_UI_EDITOR_PLAY_TEST_H
#define CUB3D_UI_EDITOR_PLAY_TEST_H

#include "ui/editor/state.h"

/* From the cursor or the camera, or else from the start. The camera is left where play ends. */
void play_test_open(Editor *editor, bool is_from_start, Time now);

#endif
