/* Rate control: the lambda, or squared error that a byte is worth, that suits a goal; and cutting
 * a frame down to that goal before it is written. */
#ifndef CUB3D_CODEC_RATE_H
#define CUB3D_CODEC_RATE_H

#include <stdbool.h>

#include "codec/stroke.h"

#define RATE_MIN_LAMBDA 4.0F
#define RATE_MAX_LAMBDA 40000.0F

/* What a frame takes and leaves wrong. As a goal, the most of each; `error` comes first. */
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

/* The last lambdas that a frame's trials found too low and too high. Starts as {0, INFINITY}. */
typedef struct {
    float low, high;
} Bracket;

/*
 * Notes a trial, and returns its aim, unless that would leap to and fro across the goal. If the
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
