/* The modes that need no terminal. */
#ifndef CUB3D_APP_BATCH_H
#define CUB3D_APP_BATCH_H

#include "cub3d/app/launch.h"

ExitStatus batch_check(const Options *options, const char *data_dir);
ExitStatus batch_generate(const Options *options);

/* --screenshot and --print, of the start or of a replay's last frame. */
ExitStatus batch_still(Launch *launch);

/* Where a replay ends, in one line. */
ExitStatus batch_replay(Launch *launch);

#endif
