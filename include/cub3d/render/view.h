/* The first-person view, as pixels. */
#ifndef CUB3D_RENDER_VIEW_H
#define CUB3D_RENDER_VIEW_H

#include "cub3d/base/grid.h"
#include "cub3d/image/image.h"
#include "cub3d/world/world.h"

enum {
    VIEW_DEFAULT_FOV = 62,
    VIEW_MIN_FOV = 20,
    VIEW_MAX_FOV = 150,
    VIEW_MAX_BILLBOARDS = 256,
    VIEW_MAX_HEIGHT = 2 * GRID_MAX_ROWS,
};

typedef struct {
    Pose pose;
    double fov; /* degrees across a 4:3 view; a wider or a taller one sees more */
} Camera;

/* A picture one tile wide and tall, that stands on the floor and faces the camera. */
typedef struct {
    Vec position;
    const Texture *texture;
} Billboard;

/* All that decides a picture. One that was kept may be compared after its world is gone. */
typedef struct {
    Camera camera;
    const World *world;
    uint64_t world_digest; /* differs for two worlds, or states of one, that look different */
    Billboard billboards[VIEW_MAX_BILLBOARDS]; /* besides the sprites on the world's own tiles */
    int billboard_count;
} View;

bool view_equals(const View *a, const View *b);

/*
 * Fills the image with opaque pixels. Its height is even and at most VIEW_MAX_HEIGHT. `monochrome`
 * lights the scene for a picture that has only shades to tell things apart.
 */
void view_render(const View *view, bool monochrome, Image *image);

#endif
