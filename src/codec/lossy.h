/* Lossy frames: shift what is shown, then mend the worst of it with a few pens. */
#ifndef CUB3D_CODEC_LOSSY_H
#define CUB3D_CODEC_LOSSY_H

#include "codec/rate.h"
#include "codec/target.h"
#include "codec/writer.h"

/* Scratch space for one size, and what the last frame taught. */
typedef struct LossyCoder LossyCoder;

/* NULL if out of memory. */
LossyCoder *lossy_create(Size size, ColorMode colors);
void lossy_destroy(LossyCoder *coder);

typedef struct {
    double error;  /* that is left */
    bool is_short; /* as its few pens will be of a goal that is close to exactness */
} LossyResult;

/* Makes `draft` a copy of `start` that goes on to paint the picture as the goal asks. */
LossyResult lossy_paint(LossyCoder *coder, Writer *draft, const Writer *start, const Target *target,
                        Outcome goal);

#endif
