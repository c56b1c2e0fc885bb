/* The length of a ban, as a host types it and as a visitor reads it. */
#ifndef CUB3D_SERVER_DURATION_H
#define CUB3D_SERVER_DURATION_H

#include "cub3d/base/short_string.h"

/* Takes a whole number and its unit, as in 90s, 15m, 12h or 7d, up to ten years. */
bool duration_parse(Span text, int64_t *seconds);

/* As in "15 minutes", rounded up. */
ShortString duration_format(int64_t seconds);

/* As in " for 15 minutes"; empty for 0, which is a ban with no end. */
ShortString duration_phrase(int64_t seconds);

#endif
