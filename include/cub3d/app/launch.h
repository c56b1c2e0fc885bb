/* What the command line asks to play or to picture, loaded and checked before anything is shown. */
#ifndef CUB3D_APP_LAUNCH_H
#define CUB3D_APP_LAUNCH_H

#include "cub3d/app/say.h"
#include "cub3d/app/stage.h"
#include "cub3d/input/recording.h"

typedef struct {
    const Options *options;
    const char *data_dir;
    Stage *stage;         /* play may put another in its place */
    FilePath map_name;    /* of the first one */
    Diagnostics warnings; /* about a named map; they wait until the screen is the shell's again */
    Buffer paths_tried;   /* for its textures */
    Recording recording;  /* being made or being replayed, as the options say */
} Launch;

/* Reports any failure. Close it either way. */
ExitStatus launch_open(Launch *launch, const Options *options, const char *data_dir);

/* Reports the warnings. */
void launch_close(Launch *launch);

/* Loads the map anew, and carries the game on in it. False if it is broken. */
bool launch_reload(Launch *launch);

/* Runs the whole of the replay, if there is one. */
void launch_skip_replay(Launch *launch);

/* Writes the recording, if one is being made. */
ExitStatus launch_save_recording(const Launch *launch);

#endif
