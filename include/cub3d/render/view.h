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
    VIEW_MAX_LAMPS = 8,
    VIEW_MAX_ACROSS = 4,
    VIEW_MAX_HEIGHT = 2 * GRID_MAX_ROWS,
};

typedef struct {
    Pose pose;
    double fov; /* degrees across a 4:3 view; a wider or a taller one sees more */
} Camera;

enum {
    OWN_LIGHT_PLAIN = 0x808080 /* which shows a picture as it is drawn */
};

/* A picture that faces the camera. It is at most a tile wide, unless it is taller than one. */
typedef struct {
    Vec position;
    const Texture *texture;
    float shrink;       /* its height is a tile, less this */
    float lift;         /* the height of its foot, in tiles */
    Rgb own_light;      /* the least light that it gets, however dark the place */
    Rgb tint;           /* by which its colours are multiplied; 0 for none */
    bool is_ghostly;    /* what is behind shows through */
    bool is_emphasized; /* it is never too small to make out, nor too large to take in */
} Billboard;

typedef struct {
    Vec position;
    Lamp lamp;
} MovingLamp;

/* Everything that decides a picture. view_equals does not read `world`, which may be freed. */
typedef struct {
    Camera camera;
    Fixed elevation; /* of the viewer's feet; the eye is half a tile higher */
    const World *world;
    int world_serial;      /* differs for any two scenes that one renderer is shown */
    uint64_t world_digest; /* of that world as it is now */
    int64_t anim_frame;    /* counts up; an animation shows this frame, modulo its length */
    Billboard billboards[VIEW_MAX_BILLBOARDS]; /* besides the sprites on the world's own tiles */
    int billboard_count;
    MovingLamp lamps[VIEW_MAX_LAMPS]; /* besides the lamps on the world's tiles */
    int lamp_count;
    const Texture *held; /* in the viewer's hand, or NULL */
    bool is_held_low;
    bool is_unshaded; /* distance, direction and light leave the colours as they are */
} View;

bool view_equals(const View *a, const View *b);

/* How many pixels wide a wall is, one tile away, in a picture of that size. */
double view_focal_length(double fov, double width, double height);

typedef enum {
    SHADING_FULL,
    SHADING_BRIGHT,     /* darkness is halved, for a palette that has few dark colours */
    SHADING_MONOCHROME, /* only shades tell things apart, so brightness goes by distance alone */
} Shading;

/* How many pixels of the image make one square one. */
typedef struct {
    int across, down;
} Supersample;

/* A renderer caches light between frames. The cache changes its speed and never its pictures. */
typedef struct Renderer Renderer;

/* NULL if out of memory. */
Renderer *renderer_create(Shading shading);
void renderer_destroy(Renderer *renderer);

/* What a picture turned out to hold. */
typedef struct {
    bool is_animated;   /* another anim_frame would change it */
    Rgb ceiling, floor; /* as they look where they are plain and far from any lamp */
} Rendered;

/*
 * Fills the image with opaque pixels. Its width is a multiple of `across`, which is at most
 * VIEW_MAX_ACROSS, and its height is even and at most VIEW_MAX_HEIGHT.
 */
Rendered view_render(Renderer *renderer, const View *view, Supersample supersample, Image *image);

#endif
