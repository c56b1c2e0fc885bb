/* The textures that are drawn in code, to mark what is wrong with a map. */
#include "config.h"

#include "cub3d/scene/pattern.h"

enum {
    SIDE = 32
};

static Rgb color_at(Pattern pattern, int x, int y)
{
    if (pattern == PATTERN_HAZARD)
        return (x + y) / (SIDE / 4) % 2 ? 0x202020 : 0xf2c218;
    return (x / (SIDE / 4) + y / (SIDE / 4)) % 2 ? 0x38303c : 0xd040c8;
}

Texture *pattern_create(Pattern pattern)
{
    Rgba pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = RGBA_OPAQUE | color_at(pattern, i % SIDE, i / SIDE);
    return texture_create(&(Image){SIDE, SIDE, pixels}, TEXTURE_SOLID);
}
