/* How each sound effect is made: a few layers, each a tone or a band of noise that fades away. */
#ifndef CUB3D_AUDIO_RECIPES_H
#define CUB3D_AUDIO_RECIPES_H

#include "cub3d/defs/sound.h"

typedef enum {
    TIMBRE_SINE,
    TIMBRE_FLUTE, /* odd harmonics: hollow */
    TIMBRE_REED,  /* all harmonics: buzzing */
    TIMBRE_CHIME, /* the overtones of a struck bar */
    TIMBRE_BELL,  /* those of a bell, with its minor third */
    TIMBRE_NOISE, /* a band about an octave wide */
    TIMBRE_COUNT,
} Timbre;

/* Times are in milliseconds, pitches and rates in hertz, and the rest in percent. */
typedef struct {
    Timbre timbre;
    int start, length; /* a length of 0 ends the recipe */
    int from, to;      /* the pitch glides between these */
    int level;         /* beside the other layers */
    int attack;        /* it swells for this long, and fades for the rest; 0 is as if struck */
    int rate;          /* of the next two */
    int vibrato;       /* of the pitch */
    int tremolo;       /* of the level */
} Layer;

enum {
    RECIPE_MAX_LAYERS = 5
};

typedef struct {
    const char *name;
    int peak;      /* in percent of full scale */
    int variation; /* the pitch strays by up to this, so that repeats do not tire the ear */
    Layer layers[RECIPE_MAX_LAYERS];
} Recipe;

const Recipe *recipe_of(SoundId id);

/* In milliseconds. */
int recipe_length(const Recipe *recipe);

#endif
