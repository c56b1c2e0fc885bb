/* The light on the tiles around the camera, worked out when a tile first shows and then kept. */
#ifndef CUB3D_RENDER_LIGHTMAP_H
#define CUB3D_RENDER_LIGHTMAP_H

#include "cub3d/render/view.h"
#include "render/light.h"

enum {
    LIGHTMAP_SIDE = 64,  /* in tiles */
    LIGHTMAP_REACH = 31, /* lamplight has faded out this far from the camera */
    LIGHTMAP_FADE = 8,
    LIGHT_SAMPLES = 3, /* samples: a tile's two edges and its middle */
};

typedef struct {
    uint64_t frame; /* the last frame that validated this entry */
    Light samples[LIGHT_SAMPLES][LIGHT_SAMPLES];
    bool is_even; /* no lamp or daylight reaches it, so only the first sample is set */
    Point tile;
    uint64_t generation; /* 0 if the entry is empty */
    uint64_t world_digest;
    bool depends_on_world; /* a door, an item or a checkpoint affects its light */
    bool has_moving_lamp;
} LightTile;

/* Starts as {0}. Tiles are indexed modulo LIGHTMAP_SIDE, so those within reach never collide. */
typedef struct {
    const View *view;
    Shading shading;
    Light ambient, indoors; /* far from any lamp: under the sky, and under a roof */
    bool varies;            /* from place to place */
    int world_serial;
    uint64_t generation, frame;
    LightTile tiles[LIGHTMAP_SIDE][LIGHTMAP_SIDE];
} Lightmap;

/* Call this before each frame. The view must outlive the frame. */
void lightmap_begin(Lightmap *map, const View *view, Shading shading);

Light lightmap_blend(Lightmap *map, Vec position);

static inline Light lightmap_at(Lightmap *map, Vec position)
{
    return map->varies ? lightmap_blend(map, position) : map->ambient;
}

#endif
