/* Rate control: the lambda, or squared error that a byte is worth, that suits a goal; and cutting
 * a frame down to that goal before it is written. */
#ifndef CUB3D_CODEC_RATE_H
#define CUB3D_CODEC_RATE_H

#include <stdbool.h>

#include "codec/stroke.h"
#include "codec/writer.h"

#define RATE_MIN_LAMBDA 4.0F
#define RATE_MAX_LAMBDA 100000.0F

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

/* Whether an outcome leaves too much error, or too many of the bytes unused. */
bool rate_is_short(Outcome outcome, Outcome goal);

/* Whether a trial is near enough to the goal for dropping strokes to do the rest. */
bool rate_is_near(Trial trial, Outcome goal);

/* Scratch space for one size. */
typedef struct Trimmer Trimmer;

/* NULL if out of memory. */
Trimmer *trimmer_create(Size size);
void trimmer_destroy(Trimmer *trimmer);

/* What the writer would come to with the strokes: the error exactly, and the bytes roughly. */
Trial trimmer_appraise(Trimmer *trimmer, const Writer *writer, const CostModel *model,
                       const Pens *pens, Strokes strokes);

/* Drops the least useful of the strokes just appraised, while the goal's error allows and its bytes
 * demand. */
void trimmer_trim(Trimmer *trimmer, Strokes *strokes, Outcome goal);

#endif
