/* From a LoadRequest to a map, and to the recording of the save that it names. */
#ifndef CUB3D_UI_SOLO_RUN_LOADER_H
#define CUB3D_UI_SOLO_RUN_LOADER_H

#include "cub3d/ui/solo_game.h"

typedef struct {
    Map *map;
    MatchConfig config;
    Recording recording; /* of the save; it may have no commands */
} LoadedRun;

/*
 * The commands of a save are read only if it is no longer than `max_ticks`. On failure the Ui's
 * alert may say why, and an unusable save has left the list. Free the recording either way.
 */
bool run_load(Ui *ui, const LoadRequest *request, int64_t max_ticks, LoadedRun *run, Time now);

#endif
