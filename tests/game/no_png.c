/* Stands in for the PNG decoder, in the programs that .ci/same-game builds. */
#include "config.h"

#include "image/png_read.h"

/* No rule depends on a picture, and libpng is seldom installed for 32 bits. */
bool png_decode(FILE *file, Downscaler *downscaler, Buffer *why)
{
    (void)file;
    if (!downscaler_start(downscaler, 1, 1, why))
        return false;
    downscaler_add(downscaler, 0, 0, 1, &(Rgba){RGBA_OPAQUE});
    return true;
}
