/* The first-person view, as pixels. */
#ifndef CUB3D_RENDER_VIEW_H
#define CUB3D_RENDER_VIEW_H

#include "cub3d/base/grid.h"
#include "cub3d/game/world.h"
#include "cub3d/image/image.h"

enum {
    VIEW_DEFAULT_FOV = 62,
    VIEW_MIN_FOV = 20,
    VIEW_MAX_FOV = 150,
    VIEW_MAX_HEIGHT = 2 * GRID_MAX_ROWS,
};

typedef struct {
    Pose pose;
    double fov;      /* degrees across a 4:3 view; a wider or a taller one sees more */
    bool monochrome; /* light the scene for a picture that has only shades to tell things apart */
} Camera;

/* Fills the image with opaque pixels. Its height is even and at most VIEW_MAX_HEIGHT. */
void view_render(const World *world, const Camera *camera, Image *image);

#endif
