/* Rate control: the lambda that suits a goal, and cutting a frame down to that goal. */
#include "config.h"

#include "codec/rate.h"

#include <math.h>
#include <stdlib.h>

/* Measured on textured walls: bytes go as lambda^-0.55, and error as lambda^0.7. */
#define BYTES_EXPONENT (-0.55)
#define ERROR_EXPONENT 0.7
#define MAX_STEP 12.0

/* Trials this far apart, on both sides of the goal, show that those powers do not hold. */
#define WIDE_BRACKET 1.7F

/* Under this share of the bytes, a trial says only that nothing was worth its lambda. */
#define IDLE_BYTES 0.1

/* How far past the goal to aim, and how far past it a trial may be before dropping strokes. */
#define AIM_PAST 1.04
#define MAX_PAST 1.3

/* How much of the goal's bytes a frame may come to. */
#define MIN_BYTES 0.9
#define MAX_BYTES 1.08

float rate_aim(Trial trial, Outcome goal)
{
    const Outcome got = trial.outcome;
    const double bytes = got.bytes < goal.bytes * IDLE_BYTES ? goal.bytes / 2 : got.bytes;
    const double for_bytes = pow((goal.bytes * AIM_PAST + 1) / (bytes + 1), 1 / BYTES_EXPONENT);
    const double for_error = pow((goal.error / AIM_PAST + 1) / (got.error + 1), 1 / ERROR_EXPONENT);
    const double step = fmax(1 / MAX_STEP, fmin(fmin(for_bytes, for_error), MAX_STEP));
    return fmaxf(RATE_MIN_LAMBDA, fminf(trial.lambda * (float)step, RATE_MAX_LAMBDA));
}

void rate_bracket_init(Bracket *bracket)
{
    *bracket = (Bracket){0, INFINITY};
}

float rate_narrow(Bracket *bracket, float tried, float aim, bool is_last)
{
    if (aim > tried)
        bracket->low = tried;
    else if (aim < tried)
        bracket->high = tried;
    if (bracket->low == 0 || isinf(bracket->high))
        return aim;
    if (is_last)
        return bracket->low;
    return bracket->high < WIDE_BRACKET * bracket->low ? aim : sqrtf(bracket->low * bracket->high);
}

bool rate_is_short(Outcome outcome, Outcome goal)
{
    return outcome.error > goal.error || outcome.bytes < goal.bytes * MIN_BYTES;
}

bool rate_is_near(Trial trial, Outcome goal)
{
    const Outcome got = trial.outcome;
    if (rate_is_short(got, goal))
        return false;
    const bool can_be_cut = got.bytes <= goal.bytes * MAX_PAST &&
                            got.bytes - trial.spare_bytes <= goal.bytes * MAX_BYTES;
    return can_be_cut || got.error * MAX_PAST >= goal.error;
}

/* A stroke that could be dropped. */
typedef struct {
    float value_per_byte; /* its worth for each byte */
    int stroke;
} TrimEntry;

struct Trimmer {
    int count;
    TrimEntry heap[]; /* the least useful first; few are dropped, so a full sort would be wasted */
};

Trimmer *trimmer_create(Size size)
{
    return malloc(sizeof(Trimmer) + size_area(size) * sizeof(TrimEntry));
}

void trimmer_destroy(Trimmer *trimmer)
{
    free(trimmer);
}

/* Puts an entry at a place in the heap, or as far below it as it belongs. */
static void sift_down(Trimmer *trimmer, int place, TrimEntry entry)
{
    TrimEntry *heap = trimmer->heap;
    for (int child; (child = 2 * place + 1) < trimmer->count; place = child) {
        child += child + 1 < trimmer->count &&
                 heap[child + 1].value_per_byte < heap[child].value_per_byte;
        if (entry.value_per_byte <= heap[child].value_per_byte)
            break;
        heap[place] = heap[child];
    }
    heap[place] = entry;
}

static void build_heap(Trimmer *trimmer, Strokes strokes)
{
    trimmer->count = 0;
    for (int i = 0; i < strokes.count; i++) {
        const Stroke *stroke = &strokes.items[i];
        if (!isinf(stroke->worth))
            trimmer->heap[trimmer->count++] =
                (TrimEntry){stroke->worth / (float)(stroke->bytes + stroke->travel), i};
    }
    for (int place = trimmer->count / 2 - 1; place >= 0; place--)
        sift_down(trimmer, place, trimmer->heap[place]);
}

double trimmer_trim(Trimmer *trimmer, Strokes strokes, const Pens *pens, Outcome total,
                    Outcome goal)
{
    int uses[MAX_PENS] = {0};
    for (int i = 0; i < strokes.count; i++)
        uses[strokes.items[i].pen]++;
    for (build_heap(trimmer, strokes); trimmer->count > 0;) {
        Stroke *stroke = &strokes.items[trimmer->heap[0].stroke];
        const bool useless = stroke->worth <= 0 && stroke->gain <= 0;
        if (!useless && (total.bytes <= goal.bytes || total.error + stroke->gain > goal.error))
            break;
        total.bytes -= stroke->bytes + stroke->travel;
        total.bytes -= --uses[stroke->pen] == 0 ? pens_ink_bytes(pens) : 0;
        total.error += stroke->gain;
        stroke->length = 0;
        trimmer->count--;
        sift_down(trimmer, 0, trimmer->heap[trimmer->count]);
    }
    return total.error;
}
