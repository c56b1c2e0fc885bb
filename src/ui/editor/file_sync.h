/* Between the document and its file: opening, saving, outside changes and recovery. */
#ifndef CUB3D_UI_EDITOR_FILE_SYNC_H
#define CUB3D_UI_EDITOR_FILE_SYNC_H

#include "ui/editor/state.h"

/* Reads the map or starts one, and takes up any unsaved work. False sets the files' error. */
bool sync_open(Editor *editor, Time now);

/* Keeps the recovery file up to date, and looks for outside changes. Returns when to call again. */
Time sync_update(Editor *editor, Time now);

/* Brings the recovery file up to date at once. */
void sync_flush(Editor *editor, Time now);

/* Asks first, if the file has been changed outside. */
void sync_save(Editor *editor, Time now);

/* Returns NULL, or why that name cannot be used. */
const char *sync_save_as(Editor *editor, const char *name, Time now);

/* Closes the editor, after asking about any unsaved work. */
void sync_quit(Editor *editor);

#endif
