/* From a LoadRequest to a map, and to the recording of the save that it names. */
#ifndef CUB3D_UI_SOLO_RUN_LOADER_H
#define CUB3D_UI_SOLO_RUN_LOADER_H

#include "cub3d/ui/solo_game.h"

enum {
    /* Steps of a replay that take about a twentieth of a second. */
    REPLAY_SLICE = 100 * TICKS_PER_SECOND
};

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

/* A match that stands behind a menu. Starts as {0}. */
typedef struct {
    bool is_loaded; /* or has failed to load */
    LoadRequest request;
    Match *match; /* NULL if it failed */
} Preview;

/* Does nothing if the preview has that request already. A long save is shown at its start. */
void preview_load(Preview *preview, Ui *ui, const LoadRequest *request, Time now);

/* Hands over the map of a new run, so that it need not be loaded again. May give NULL. */
Map *preview_take_map(Preview *preview, const LoadRequest *request);

void preview_free(Preview *preview);

#endif
