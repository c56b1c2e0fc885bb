/* Pictures that face the camera: the sprites on tiles, and the view's billboards. */
#ifndef CUB3D_RENDER_SPRITES_H
#define CUB3D_RENDER_SPRITES_H

#include <math.h>

#include "render/column.h"
#include "render/projection.h"

/* A sprite fades as the player walks into it, before its texels fill the screen. */
#define SPRITE_GONE 0.3
#define SPRITE_WHOLE 0.6

enum {
    SPRITE_RIM = 2 /* pixel columns of black beside a creature, in a picture without colour */
};

/* Once for each frame: projects and sorts the view's billboards. */
void sprites_prepare(Projection *proj);

/* The image that a hit's tile shows in this frame. */
const Texture *sprites_tile_texture(const Projection *proj, const Hit *hit);

ScreenSprite sprites_project_tile(const Projection *proj, const Hit *hit);

/*
 * Whether sprites_prepare has listed the sprite of a hit's tile, as one that is too large for it.
 */
bool sprites_is_billboard(const Projection *proj, const Hit *hit);

/* Where pixel column x crosses a sprite, in the sprite's widths. */
static inline double sprite_across(const Projection *proj, const ScreenSprite *sprite, double x)
{
    return sprite->across_ahead + (x - proj->width / 2.0) * sprite->footprint;
}

static inline bool sprite_reaches_column(const Projection *proj, const ScreenSprite *sprite,
                                         double x)
{
    const int beyond = proj->monochrome ? 1 + SPRITE_RIM : 1;
    return fabs(sprite_across(proj, sprite, x) - 0.5) <= 0.5 + beyond * sprite->footprint &&
           sprite->distance > SPRITE_GONE;
}

void sprite_draw(const Projection *proj, const ScreenSprite *sprite, double x, Rows rows,
                 Texel *pixels);

#endif
