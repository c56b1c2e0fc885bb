/* How much an error counts in each cell. The plainer the place, the sooner the eye finds it. */
#ifndef CUB3D_CODEC_WEIGHTS_H
#define CUB3D_CODEC_WEIGHTS_H

#include "codec/target.h"

/* Any other cell has a weight of 1. */
enum {
    SMOOTH_WEIGHT = 4,    /* in a cell that is nearly one colour with those beside it */
    BACKDROP_WEIGHT = 32, /* on a plain sky or floor */
};

/* Fills in a weight for each cell, row by row. The target has been analyzed. */
void weights_find(uint8_t *weights, const Target *target);

#endif
