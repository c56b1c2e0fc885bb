/* The light on the tiles around the camera, worked out when a tile first shows and then kept. */
#ifndef CUB3D_RENDER_LIGHTMAP_H
#define CUB3D_RENDER_LIGHTMAP_H

#include "cub3d/render/view.h"
#include "render/light.h"

enum {
    LIGHTMAP_SIDE = 64,  /* in tiles */
    LIGHTMAP_REACH = 31, /* lamplight has faded out this far from the camera */
    LIGHTMAP_FADE = 8,
    PATCH_SIDE = 3, /* samples: a tile's two edges and its middle */
};

typedef struct {
    uint64_t frame; /* the last one in which it was looked at */
    Light samples[PATCH_SIDE][PATCH_SIDE];
    bool is_even; /* no lamp reaches it */
    Point tile;
    uint64_t scene_era; /* 0 if it holds nothing */
    uint64_t world_digest;
    bool minds_world; /* a door or a key has a part in it */
    bool has_moving;  /* so has a moving lamp */
} Patch;

/* Starts as {0}. A tile's place wraps round, so the tiles within reach never share one. */
typedef struct {
    const View *view;
    Shading shading;
    Light ambient;
    bool has_lamps;
    int world_serial;
    uint64_t scene_era, frame;
    Patch patches[LIGHTMAP_SIDE][LIGHTMAP_SIDE];
} Lightmap;

/* Before each frame. The view must last until its end. */
void lightmap_begin(Lightmap *map, const View *view, Shading shading);

Light lightmap_blend(Lightmap *map, Vec position);

static inline Light lightmap_at(Lightmap *map, Vec position)
{
    return map->has_lamps ? lightmap_blend(map, position) : map->ambient;
}

#endif
