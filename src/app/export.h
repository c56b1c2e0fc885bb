/* --export: maps and their art, copied into a folder that stands alone. */
#ifndef CUB3D_APP_EXPORT_H
#define CUB3D_APP_EXPORT_H

#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"

/* Prints where each map is, and which images were copied. A failure leaves the folder as it was. */
ExitStatus export_maps(const Options *options, const char *data_dir);

#endif
