/*
 * Where a folder of maps has its progress, saves and ghosts kept: in a state folder that is named
 * after its path. Manifests there list its levels, by which it is known again if it moves.
 */
#ifndef CUB3D_STORE_FOLDER_STATE_H
#define CUB3D_STORE_FOLDER_STATE_H

#include "cub3d/campaign/campaign.h"
#include "cub3d/store/paths.h"

typedef struct {
    const char *path; /* absolute, and with no link in it */
    const Campaign *campaign;
    /* Whether the folder that is now at `path` has the levels of `manifest`. */
    bool (*still_matches)(void *context, const char *path, Span manifest);
    void *context;
} FolderQuery;

/* A folder that has moved finds the state that it left. Empty if there is no home. */
FilePath folder_state_find(FolderQuery folder);

/* Brings the folder's manifest up to date, if anything is kept. A failure loses nothing else. */
void folder_state_note(const FilePath *state, FolderQuery folder);

/* How many of a manifest's levels the campaign has, or 0 unless that is at least half of each. */
int folder_state_match(Span manifest, const Campaign *campaign);

#endif
