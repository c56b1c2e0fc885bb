/* Rate control: finding the lambda, the squared error that one byte is worth, to suit a goal. */
#include "config.h"

#include "cub3d/link/rate.h"

#include <math.h>

/* Measured on textured walls: bytes go as lambda^-0.55, and error as lambda^0.7. */
#define BYTES_EXPONENT (-0.55)
#define ERROR_EXPONENT 0.7
#define MAX_STEP 12.0

/* How far past the goal to aim, and how far past it a trial may be before dropping strokes. */
#define AIM_PAST 1.03
#define MAX_PAST 1.3

/* How much of the goal's bytes a frame may come to. */
#define MIN_BYTES 0.9
#define MAX_BYTES 1.08

float rate_aim(Trial trial, Outcome goal)
{
    const Outcome got = trial.outcome;
    const double for_bytes = pow((goal.bytes * AIM_PAST + 1) / (got.bytes + 1), 1 / BYTES_EXPONENT);
    const double for_error = pow((goal.error / AIM_PAST + 1) / (got.error + 1), 1 / ERROR_EXPONENT);
    const double step = fmax(1 / MAX_STEP, fmin(fmin(for_bytes, for_error), MAX_STEP));
    return fmaxf(RATE_MIN_LAMBDA, fminf(trial.lambda * (float)step, RATE_MAX_LAMBDA));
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
