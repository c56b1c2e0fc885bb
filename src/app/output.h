/* Keeps --record, --cast and --screenshot from writing over a file that the program reads. */
#ifndef CUB3D_APP_OUTPUT_H
#define CUB3D_APP_OUTPUT_H

#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"
#include "cub3d/client/loader.h"

/* Once the loader has read the map. Prints why not, also if the file cannot be written. */
ExitStatus output_check(const Loader *loader, const Options *options);

#endif
