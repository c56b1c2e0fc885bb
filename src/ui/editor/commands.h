/* What each key does in the editor. */
#ifndef CUB3D_UI_EDITOR_COMMANDS_H
#define CUB3D_UI_EDITOR_COMMANDS_H

#include "ui/editor/state.h"

/* In the order of Tool. */
#define TOOL_KEYS "blroftv"

void commands_handle_key(Editor *editor, const UiInput *input);

/* Does what the key does, for a click on its button. */
void commands_run(Editor *editor, Key key, Time now);

/* Uses the tool at the cursor, and leaves any stroke going on. */
void commands_press(Editor *editor, Time now);

#endif
