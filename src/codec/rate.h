/*
 * Rate control: the lambda, or squared error that a byte is worth, that suits a goal; and cutting a
 * frame down to that goal before it is written.
 */
#ifndef CUB3D_CODEC_RATE_H
#define CUB3D_CODEC_RATE_H

#include <stdbool.h>

#include "codec/stroke.h"

#define RATE_MIN_LAMBDA 4.0F
#define RATE_MAX_LAMBDA 40000.0F

/* A frame's bytes and remaining error. As a goal, the limit of each; `error` has priority. */
typedef struct {
    double bytes;
    double error; /* squared, summed over pixels and channels */
} Outcome;

/* One search of a frame. */
typedef struct {
    float lambda;
    Outcome outcome;
    double spare_bytes; /* those of the strokes that could be dropped */
} Trial;

/*
 * The lambda to try after that trial, of this frame or of the one before. It aims slightly past the
 * goal: strokes that were found can be dropped for next to nothing, but more need a new search.
 */
float rate_aim(Trial trial, Outcome goal);

/* The last lambdas that a frame's trials found too low and too high. */
typedef struct {
    float low, high;
} Bracket;

void rate_bracket_init(Bracket *bracket);

/*
 * Notes a trial, and returns its aim, unless that would oscillate around the goal. If the
 * next trial `is_last`, it keeps to the side from which dropping strokes can reach the goal.
 */
float rate_narrow(Bracket *bracket, float tried, float aim, bool is_last);

/* Whether an outcome leaves too much error, or too many of the bytes unused. */
bool rate_is_short(Outcome outcome, Outcome goal);

/* Whether a trial is near enough to the goal for dropping strokes to do the rest. */
bool rate_is_near(Trial trial, Outcome goal);

/* Scratch space for one size. */
typedef struct Trimmer Trimmer;

/* NULL if out of memory. */
Trimmer *trimmer_create(Size size);
void trimmer_destroy(Trimmer *trimmer);

/*
 * Drops the least useful of the strokes, which come to `total`, while the goal's error allows and
 * its bytes demand. A stroke that is dropped has no length. Returns the error that is left.
 */
double trimmer_trim(Trimmer *trimmer, Strokes strokes, const Pens *pens, Outcome total,
                    Outcome goal);

#endif
