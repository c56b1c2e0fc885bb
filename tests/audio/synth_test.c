/* Every effect, as samples. */
#include "config.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/synth.h"
#include "cub3d/base/numbers.h"
#include "support/suite.h"

enum {
    BANDS = 16, /* a third of an octave apart, from 100 Hz */
    SLICES = 20,
    SLICE_SAMPLES = SYNTH_RATE / 25,
};

/* A coarse spectrogram, scaled to a length of 1. */
typedef struct {
    double levels[BANDS * SLICES];
} Outline;

static Samples render(int id)
{
    const Recipe *recipe = recipe_of((SoundId)id);
    ck_assert_msg(recipe->name && recipe_length(recipe) > 0, "sound %d has no recipe", id);
    const Samples samples = synth_render(recipe);
    ck_assert_ptr_nonnull(samples.values);
    return samples;
}

static double at(Samples samples, int i)
{
    return i >= 0 && i < samples.count ? samples.values[i] / 32767.0 : 0;
}

/* The fourth difference passes a step at three times its size, and 2 kHz at under a hundredth. */
static double jolt(Samples samples, int i)
{
    return fabs(at(samples, i) - 4 * at(samples, i - 1) + 6 * at(samples, i - 2) -
                4 * at(samples, i - 3) + at(samples, i - 4));
}

START_TEST(an_effect_has_its_level_and_no_click_offset_or_hiss)
{
    const Recipe *recipe = recipe_of((SoundId)_i);
    const Samples samples = render(_i);
    double peak = 0, sum = 0, energy = 0, slope_energy = 0, worst_jolt = 0;
    for (int i = 0; i < samples.count + 4; i++) {
        peak = fmax(peak, fabs(at(samples, i)));
        sum += at(samples, i);
        energy += pow(at(samples, i), 2);
        slope_energy += pow(at(samples, i) - at(samples, i - 1), 2);
        worst_jolt = fmax(worst_jolt, jolt(samples, i));
    }
    const double mean_pitch = sqrt(slope_energy / energy) * (double)SYNTH_RATE / (2 * M_PI);
    ck_assert_double_eq_tol(peak, recipe->peak / 100.0, 0.001);
    ck_assert(samples.values[0] == 0 && samples.values[samples.count - 1] == 0);
    ck_assert_msg(fabs(sum / samples.count) < 0.01 * peak, "%s has an offset", recipe->name);
    ck_assert_msg(worst_jolt < 0.3 * peak, "%s clicks: %g", recipe->name, worst_jolt / peak);
    ck_assert_msg(mean_pitch < 2500, "%s is harsh: %g Hz", recipe->name, mean_pitch);
    free(samples.values);
}
END_TEST

static Outline outline_of(Samples samples)
{
    Outline outline = {0};
    double total = 0;
    for (int band = 0; band < BANDS; band++) {
        const double step = 2 * M_PI * 100 * pow(2, band / 3.0) / (double)SYNTH_RATE;
        double low = 0, passed = 0;
        for (int i = 0; i < min_int(samples.count, SLICES * SLICE_SAMPLES); i++) {
            low += step * passed;
            passed += step * (at(samples, i) - low - 0.25 * passed);
            outline.levels[band * SLICES + i / SLICE_SAMPLES] += passed * passed;
            total += passed * passed;
        }
    }
    for (int i = 0; i < COUNT_OF(outline.levels); i++)
        outline.levels[i] = sqrt(outline.levels[i] / total);
    return outline;
}

START_TEST(no_two_effects_have_the_same_name_or_nearly_the_same_spectrogram)
{
    static Outline outlines[SOUND_COUNT];
    for (SoundId id = SOUND_NONE + 1; id < SOUND_COUNT; id++) {
        const Samples samples = render((int)id);
        outlines[id] = outline_of(samples);
        free(samples.values);
        for (SoundId other = SOUND_NONE + 1; other < id; other++) {
            double likeness = 0;
            for (int i = 0; i < BANDS * SLICES; i++)
                likeness += outlines[id].levels[i] * outlines[other].levels[i];
            ck_assert_str_ne(recipe_of(id)->name, recipe_of(other)->name);
            ck_assert_msg(likeness < 0.95, "%s is like %s: %g", recipe_of(id)->name,
                          recipe_of(other)->name, likeness);
        }
    }
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_effect_has_its_level_and_no_click_offset_or_hiss, SOUND_NONE + 1,
                        SOUND_COUNT);
    tcase_add_test(tests, no_two_effects_have_the_same_name_or_nearly_the_same_spectrogram);
}
