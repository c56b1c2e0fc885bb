/* From a recipe to samples. */
#ifndef CUB3D_AUDIO_SYNTH_H
#define CUB3D_AUDIO_SYNTH_H

#include "audio/recipes.h"

enum {
    SYNTH_RATE = 44100
};

/* One channel. */
typedef struct {
    int16_t *values; /* for the caller to free; NULL if out of memory */
    int count;
} Samples;

/* The same recipe always gives the same samples. */
Samples synth_render(const Recipe *recipe);

#endif
