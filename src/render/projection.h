/* The camera's projection, and the other values that every column of one frame needs. */
#ifndef CUB3D_RENDER_PROJECTION_H
#define CUB3D_RENDER_PROJECTION_H

#include "cub3d/world/trace.h"
#include "render/lightmap.h"

enum {
    MAX_LARGE_SPRITES = 256
};

/* A billboard or a tile's sprite as the camera has it, in tiles. */
typedef struct {
    Billboard billboard;
    double distance, right;
    double width, height;
    double enlarged; /* from 0 to 1, as it is drawn larger than life */
    double roof;     /* the height at which it is cut off */
    /* In its own widths: where the line of sight crosses it, and how much a pixel column covers. */
    double across_ahead, footprint;
} ScreenSprite;

typedef struct Planes Planes;

typedef struct {
    const View *view;
    const Scene *scene;
    Lightmap *lightmap;
    Planes *planes;
    Vec eye, ahead;
    int width, height;
    int cell_rows;           /* of pixels */
    double focal_x, focal_y; /* how many pixels wide and tall a wall is, one tile away */
    TraceLimits limits;
    bool monochrome;
    /*
     * In few colours, walls are lost between a floor and a sky or a roof, unless those are plain
     * and dark.
     */
    bool has_plain_floor;
    ScreenSprite billboards[VIEW_MAX_BILLBOARDS + MAX_LARGE_SPRITES]; /* the furthest first */
    int billboard_count;
    int large_reach; /* `billboards` has the large sprites of tiles up to this far from the eye */
    bool drew_animation;
} Projection;

static inline double in_tiles(Fixed length)
{
    return (double)length / FIXED_ONE;
}

/* As light_at, unless the view is unshaded. */
static inline unsigned projection_light(const Projection *proj, double distance, bool in_shade)
{
    return proj->view->is_unshaded ? 256 : light_at(distance, in_shade);
}

/* How far right of the line of sight a ray runs per tile ahead; x is in pixels from the left. */
static inline double projection_spread(const Projection *proj, double x)
{
    return (x - proj->width / 2.0) / proj->focal_x;
}

static inline Vec projection_direction(const Projection *proj, double x)
{
    const double spread = projection_spread(proj, x);
    return (Vec){proj->ahead.x - (Fixed)(spread * (double)proj->ahead.y),
                 proj->ahead.y + (Fixed)(spread * (double)proj->ahead.x)};
}

/* The pixel row in which a height shows. */
static inline double projection_row(const Projection *proj, double height, double distance)
{
    return proj->height / 2.0 - (height - proj->limits.eye) * proj->focal_y / distance;
}

static inline Vec projection_point(const Projection *proj, Vec direction, Fixed distance)
{
    return (Vec){proj->eye.x + (direction.x * distance >> FIXED_BITS),
                 proj->eye.y + (direction.y * distance >> FIXED_BITS)};
}

#endif
