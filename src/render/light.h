/* How bright things are, out of 256. Light scales the three channels alike, so hues hold. */
#ifndef CUB3D_RENDER_LIGHT_H
#define CUB3D_RENDER_LIGHT_H

#include <stdbool.h>

/*
 * Faces seen to the east and west are in shade, so that corners read. Light comes in steps too
 * small to see: neighbouring columns then often share a colour, which need not be sent twice.
 */
static inline unsigned light_at(double distance, bool in_shade)
{
    const double falloff = 0.735 + 0.265 / (1 + distance * distance / 24);
    return 4 * (unsigned)(falloff * (in_shade ? 0.82 : 1) * 64 + 0.5);
}

/* For a picture in shades alone, where brightness is the only sign of depth. */
static inline unsigned light_in_monochrome(double distance, bool in_shade)
{
    const double falloff = 0.5 + 0.5 / (1 + distance * distance / 20);
    return (unsigned)(falloff * (in_shade ? 0.68 : 1) * 256);
}

#endif
