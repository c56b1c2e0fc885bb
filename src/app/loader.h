/* From the name of a map to a run of it; and the first run, as the command line asks for it. */
#ifndef CUB3D_APP_LOADER_H
#define CUB3D_APP_LOADER_H

#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"
#include "cub3d/store/paths.h"

/* Starts with the first two filled in. The rest tell of the latest map. */
typedef struct {
    Rules rules; /* for a file; the game's own maps keep to the default ones */
    const char *data_dir;
    FilePath name; /* what its faults are printed under */
    Diagnostics faults;
    Buffer paths_tried;     /* for its textures, each ending in a NUL */
    FilePath recorded_path; /* of the file that a replay names, for its MapId to borrow */
} Loader;

/* NULL after adding an error. */
Run *loader_load(Loader *loader, MapId map);
void loader_free(Loader *loader);

/* Different each time that the program runs. */
uint64_t loader_fresh_seed(void);

/* What the options name; the first level if they name nothing. */
MapId loader_named_map(const Options *options);

/*
 * Also reads the recording to be replayed, or begins the one to be made. NULL after printing why,
 * or with the errors left in the loader. Free the recording either way, and after the run.
 */
Run *loader_first_run(Loader *loader, const Options *options, Recording *recording);

#endif
