/* The heights of one tile: its ground, its roof, and the wall that stands on either. */
#ifndef CUB3D_SCENE_SECTOR_H
#define CUB3D_SCENE_SECTOR_H

#include "cub3d/base/fixed.h"

/* In thousandths of a tile, so that the decimals in a map are exact. The plain floor is at 0. */
typedef int16_t Height;

enum {
    HEIGHT_ONE = 1000,
    HEIGHT_NO_ROOF = INT16_MAX,
    HEIGHT_STEP = 300,     /* the most that a body climbs */
    HEIGHT_EYE = 500,      /* above the ground */
    HEIGHT_HEADROOM = 700, /* the least gap that a body fits through */
};

/*
 * An open tile is solid up to `ground`, and again from `roof` to `top`. A full wall, which is one
 * at least a tile high, stands on `ground` and is solid up to `top`; its `roof` is the highest
 * beside it.
 */
typedef struct {
    Height ground, roof, top;
    /* Indices into the legend, or 0 for the map's floor, ceiling and compass textures. */
    unsigned char ground_symbol, roof_symbol;
    unsigned char wall_symbol; /* for the sides of the ground and of the roof */
    bool is_reachable;         /* from the start; known only if the scene has relief */
} Sector;

static inline bool sector_has_roof(const Sector *sector)
{
    return sector->roof != HEIGHT_NO_ROOF;
}

/* Whether a body can cross from one open tile to the next. It drops from any height. */
static inline bool sector_allows_step(const Sector *from, const Sector *to)
{
    const int ground = from->ground > to->ground ? from->ground : to->ground;
    const int roof = from->roof < to->roof ? from->roof : to->roof;
    return to->ground - from->ground <= HEIGHT_STEP && roof - ground >= HEIGHT_HEADROOM;
}

static inline Fixed height_to_fixed(int height)
{
    return height * FIXED_ONE / HEIGHT_ONE;
}

/* `tiles` is positive. */
static inline int height_of_tiles(float tiles)
{
    return (int)((double)tiles * (double)HEIGHT_ONE + 0.5);
}

static inline float height_in_tiles(int height)
{
    return (float)height * (1.0F / (float)HEIGHT_ONE);
}

#endif
