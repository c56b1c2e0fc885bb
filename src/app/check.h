/* --check: the faults of many maps, and a list of which passed. */
#ifndef CUB3D_APP_CHECK_H
#define CUB3D_APP_CHECK_H

#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"

/* The list is printed if an operand is a folder, or if one of several maps fails. */
ExitStatus check_maps(const Options *options, const char *data_dir);

#endif
