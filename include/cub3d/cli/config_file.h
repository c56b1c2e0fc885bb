/* The config file: one long option a line. */
#ifndef CUB3D_CLI_CONFIG_FILE_H
#define CUB3D_CLI_CONFIG_FILE_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/cli/options.h"

/* Applies the file to `options` and adds an error for each bad line. A missing file is no fault. */
void config_file_read(const char *path, Options *options, Diagnostics *diagnostics);

#endif
