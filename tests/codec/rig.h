/* An encoder between a film and libvterm, in every dialect, colour mode and size. */
#ifndef TESTS_CODEC_RIG_H
#define TESTS_CODEC_RIG_H

#include "codec/film.h"
#include "cub3d/codec/encoder.h"
#include "support/screen.h"

enum {
    CASES = 224, /* each dialect in each colour mode at each size */
    FRAMES = 12,
};

/* What a terminal does with the blanks of ICH, DCH and ECH, and whether the encoder is told. */
enum {
    BLANKS_KNOWN_TO_FILL,
    BLANKS_FILL,
    BLANKS_STAY_DEFAULT, /* as in Konsole; but ECH fills wherever the dialect has it */
    BLANKS_CASES = 3 * CASES,
};

/* After those come the cases again with REP, and then in finer blocks, with REP and without. */
enum {
    FIRST_BLOCKS_CASE = BLANKS_CASES + CASES,
    ALL_CASES = FIRST_BLOCKS_CASE + CASES,
};

typedef struct {
    Dialect dialect;
    Film film;
    Encoder *encoder;
    Screen *screen;
    Buffer bytes; /* of the last frame */
    bool blanks_stay_default;
} Rig;

/* The screen starts in a mess. */
Rig rig_create(Size size, Dialect dialect, uint32_t half_block, int seed);
void rig_free(Rig *rig);

/* The number is under ALL_CASES. The film is blank until it advances. */
Rig rig_for_case(int number);

/* Or else the rig has none of these. */
enum {
    WITH_SHIFTS = 1 << 0,
    WITH_BLOCKS = 1 << 1,
    WITH_REP = 1 << 2,
    ROOMY_CASES = 1 << 3,
};

/* A window of the usual size with no text in it, at its first frame. */
Rig rig_roomy(int with);

/* Encodes the film's frame and shows the result. */
Fidelity rig_send(Rig *rig, Budget budget);
Budget rig_random_budget(Rig *rig);

void rig_assert_shows(Rig *rig, const Grid *grid);

/* The screen shows the wanted frame's text over the encoder's own picture. */
void rig_assert_text_is_exact(Rig *rig);

/* Of the screen against the current frame's picture, in dB. */
double rig_measured_psnr(Rig *rig);

#endif
