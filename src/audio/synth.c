/* From a recipe to samples. Tones are sums of a few sines, so none can alias. */
#include "config.h"

#include "audio/synth.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"

#define TURN (2 * M_PI)
#define NOISE_DAMPING 0.9 /* 1 / Q, of each filter */

enum {
    MAX_PARTIALS = 7,
    STRIKE_MS = 3, /* the shortest attack that does not click */
};

typedef struct {
    double ratio, level;
    double fade; /* how much sooner than the layer it dies away */
} Partial;

/* clang-format off */
static const Partial PARTIALS[TIMBRE_COUNT][MAX_PARTIALS] = {
    [TIMBRE_SINE] = {{1, 1, 0}},
    [TIMBRE_FLUTE] = {{1, 0.9, 0}, {3, 0.22, 1}, {5, 0.05, 2}},
    [TIMBRE_REED] = {{1, 0.6, 0}, {2, 0.42, 0}, {3, 0.3, 0.5}, {4, 0.2, 1}, {5, 0.13, 1.5},
                     {6, 0.08, 2}, {8, 0.04, 2.5}},
    [TIMBRE_CHIME] = {{1, 0.85, 0}, {2.76, 0.22, 5}, {5.4, 0.05, 12}},
    [TIMBRE_BELL] = {{0.5, 0.3, 0}, {1, 0.5, 0.5}, {1.19, 0.35, 1}, {1.5, 0.15, 2}, {2, 0.35, 2},
                     {2.99, 0.15, 4}, {4.14, 0.08, 7}},
};
/* clang-format on */

/* A state-variable filter. */
typedef struct {
    double low, band;
} Filter;

typedef struct {
    double phase; /* of the fundamental, in radians */
    Random random;
    Filter bands[2], top;
} Oscillator;

static int samples_in(int milliseconds)
{
    return milliseconds * SYNTH_RATE / 1000;
}

static const Filter *run_filter(Filter *filter, double input, double step)
{
    filter->low += step * filter->band;
    filter->band += step * (input - filter->low - NOISE_DAMPING * filter->band);
    return filter;
}

/* A higher band is wider and holds more of the noise, so the root evens out the level. */
static double next_noise(Oscillator *oscillator, double step)
{
    double value = (random_below(&oscillator->random, 65536) / 32767.5 - 1) * 1.3 / sqrt(step);
    for (int i = 0; i < COUNT_OF(oscillator->bands); i++)
        value = run_filter(&oscillator->bands[i], value, step)->band;
    /* The band's upper skirt would hiss. */
    return run_filter(&oscillator->top, value, 2 * step)->low;
}

static double next_tone(Oscillator *oscillator, Timbre timbre, double step, double progress)
{
    double value = 0;
    oscillator->phase += step;
    for (int i = 0; i < MAX_PARTIALS && PARTIALS[timbre][i].level > 0; i++) {
        const Partial *partial = &PARTIALS[timbre][i];
        value += partial->level * exp(-partial->fade * progress) *
                 sin(oscillator->phase * partial->ratio);
    }
    return value;
}

/* It starts and ends at 0 and level, so that neither end clicks. */
static double envelope(int at, int attack, int count)
{
    if (at < attack)
        return (1 - cos(M_PI * at / attack)) / 2;
    const double left = (double)(count - at) / (count - attack);
    return left * left;
}

static void add_layer(const Layer *layer, uint64_t seed, float *mix)
{
    const int count = samples_in(layer->length);
    const int attack = samples_in(max_int(layer->attack, STRIKE_MS));
    Oscillator oscillator = {.random = {seed}};
    for (int i = 0; i < count; i++) {
        const double progress = (double)i / count;
        const double wobble = sin(TURN * layer->rate * i / (double)SYNTH_RATE);
        const double pitch = layer->from * pow((double)layer->to / layer->from, progress) *
                             (1 + wobble * layer->vibrato / 100);
        const double step = TURN * pitch / (double)SYNTH_RATE;
        const double value = layer->timbre == TIMBRE_NOISE
                                 ? next_noise(&oscillator, step)
                                 : next_tone(&oscillator, layer->timbre, step, progress);
        mix[samples_in(layer->start) + i] +=
            (float)(value * layer->level * envelope(i, attack, count) *
                    (1 - (1 - wobble) * layer->tremolo / 200));
    }
}

static void scale_to_peak(const float *mix, int peak, Samples samples)
{
    float highest = 1;
    for (int i = 0; i < samples.count; i++)
        highest = max_float(highest, fabsf(mix[i]));
    const float gain = INT16_MAX * (float)peak / 100 / highest;
    for (int i = 0; i < samples.count; i++)
        samples.values[i] = (int16_t)lrintf(mix[i] * gain);
}

Samples synth_render(const Recipe *recipe)
{
    const int count = samples_in(recipe_length(recipe)) + 1;
    float *mix = calloc((size_t)count, sizeof *mix);
    const Samples samples = {mix ? calloc((size_t)count, sizeof(int16_t)) : NULL, count};
    if (samples.values) {
        for (int i = 0; i < RECIPE_MAX_LAYERS && recipe->layers[i].length > 0; i++)
            add_layer(&recipe->layers[i], (uint64_t)i, mix);
        scale_to_peak(mix, recipe->peak, samples);
    }
    free(mix);
    return samples;
}
