/* The faults of the map that is being edited, as --check would find them. */
#ifndef CUB3D_UI_EDITOR_FAULTS_H
#define CUB3D_UI_EDITOR_FAULTS_H

#include "ui/editor/state.h"

/* Checks the map once the author has paused. Returns when to call again. */
Time faults_update(Editor *editor, Time now);

/* Checks it at once, if it has changed. */
void faults_check(Editor *editor);

/* The same, unless keys would have to wait. True if the faults are then up to date. */
bool faults_check_if_quick(Editor *editor);

/* Has the map checked again soon, though its text may be the same. */
void faults_invalidate(Editor *editor, Time now);

/* NULL if the tile has none. */
const MapFault *faults_at(const MapFaults *faults, Point tile);

/* As in "1 error, 2 warnings". Empty if there are none. */
ShortString faults_summary(const MapFaults *faults);

#endif
