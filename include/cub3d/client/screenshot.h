/* A view as a PNG file. */
#ifndef CUB3D_CLIENT_SCREENSHOT_H
#define CUB3D_CLIENT_SCREENSHOT_H

#include "cub3d/render/view.h"

/* Appends it, at two pixels for each row of that size. Sets `failed` if out of memory. */
void screenshot_encode(const View *view, Size size, Buffer *png);

/*
 * Saves a sharper picture of a viewport under a new name in `folder`, and appends what to tell the
 * player. False if it could not.
 */
bool screenshot_save(const View *view, Rect viewport, const char *folder, Buffer *news);

#endif
