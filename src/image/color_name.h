/* The colours that X11 knows by name. */
#ifndef CUB3D_IMAGE_COLOR_NAME_H
#define CUB3D_IMAGE_COLOR_NAME_H

#include "cub3d/base/color.h"
#include "cub3d/base/span.h"

/* Ignores case and spaces, as X11 does. False if there is no such colour. */
bool color_name_find(Span name, Rgb *color);

#endif
