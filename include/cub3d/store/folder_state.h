/*
 * Where a folder of maps has its progress, paused runs and ghosts kept: in a place that is named
 * after its path, with a record by which it is known again if it moves.
 */
#ifndef CUB3D_STORE_FOLDER_STATE_H
#define CUB3D_STORE_FOLDER_STATE_H

#include "cub3d/campaign/campaign.h"
#include "cub3d/store/paths.h"

/*
 * `path` is absolute, and has no link in it. A folder that has no place yet shares that of one
 * which is gone and had mostly the same levels. Empty if there is no home.
 */
FilePath folder_state_find(const char *path, const Campaign *campaign);

/* Brings the record up to date, if anything is kept there. A failure costs only that record. */
void folder_state_note(const char *path, const Campaign *campaign);

/* How many of the levels in a record the campaign has, or 0 unless that is half of each or more.
 * Appends the path that it was written for. */
int folder_state_match(Span record, const Campaign *campaign, Buffer *path);

#endif
