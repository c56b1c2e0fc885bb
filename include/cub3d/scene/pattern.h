/* The textures that are drawn in code, to mark what is wrong with a map. */
#ifndef CUB3D_SCENE_PATTERN_H
#define CUB3D_SCENE_PATTERN_H

#include "cub3d/image/texture.h"

typedef enum {
    PATTERN_HAZARD,      /* yellow and black stripes, across a leak */
    PATTERN_PLACEHOLDER, /* magenta and grey checks, for a texture that is missing */
} Pattern;

/* NULL if out of memory. */
Texture *pattern_create(Pattern pattern);

#endif
