/* Lossy frames: shift what is shown, then repaint the largest errors with a few pens. */
#ifndef CUB3D_CODEC_LOSSY_H
#define CUB3D_CODEC_LOSSY_H

#include "codec/rate.h"
#include "codec/target.h"
#include "codec/writer.h"

/* Scratch space for one size, and the pens and lambda of the last frame. */
typedef struct LossyCoder LossyCoder;

/* NULL if out of memory. */
LossyCoder *lossy_create(Size size, ColorMode colors);
void lossy_destroy(LossyCoder *coder);

typedef struct {
    double error;  /* squared, left on the screen */
    bool is_short; /* the goal was missed, as happens when it is close to exactness */
} LossyResult;

/* Makes `draft` a copy of `start` that goes on to paint the picture as the goal asks. */
LossyResult lossy_paint(LossyCoder *coder, Writer *draft, const Writer *start, const Target *target,
                        Outcome goal);

#endif
