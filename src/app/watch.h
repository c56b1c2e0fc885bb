/* --watch: an overlay that loads the map again whenever it, or one of its images, is saved. */
#ifndef CUB3D_APP_WATCH_H
#define CUB3D_APP_WATCH_H

#include "cub3d/client/loader.h"
#include "cub3d/ui/solo_game.h"

/*
 * `loader` has had its first try at the game's map; if that failed, the game waits for a good save.
 * `start`, unless NULL, is where to start on that save. `*has_loaded` tells whether there was one.
 */
void watch_screen_open(SoloGame *game, Loader *loader, const Pose *start, bool *has_loaded);

#endif
