/* The first map, and the recording to replay, as the command line asks for them. */
#ifndef CUB3D_APP_STARTUP_H
#define CUB3D_APP_STARTUP_H

#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"
#include "cub3d/client/loader.h"

typedef struct {
    Loader loader; /* its faults are the named map's, and are printed after the game */
    Map *map;      /* a stand-in, if a watched map has errors; NULL for the editor */
    Pose start;
    Recording replay; /* empty without --replay */
    Buffer path;      /* of a file that a recording or a folder leads to */
} Startup;

/* What the options name; the first level if nothing. */
MapId startup_map(const Options *options);

/* On failure it has printed why, or left the errors in the loader. Free it either way. */
ExitStatus startup_load(Startup *startup, const Options *options, const char *data_dir);
void startup_free(Startup *startup);

static inline Map *startup_take_map(Startup *startup)
{
    Map *map = startup->map;
    startup->map = NULL;
    return map;
}

/* Whether the options ask for one picture and no play. */
static inline bool startup_is_still(const Options *options)
{
    return options->screenshot || options_has(options, OPTION_PRINT);
}

/* Whether play begins at the menu, with the first map behind it. */
bool startup_opens_menu(const Startup *startup, const Options *options);

#endif
