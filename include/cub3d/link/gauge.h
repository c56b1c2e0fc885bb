/* Estimates of a link's round trip and rate, from the times at which frames were acknowledged. */
#ifndef CUB3D_LINK_GAUGE_H
#define CUB3D_LINK_GAUGE_H

#include <stdbool.h>
#include <stddef.h>

#include "cub3d/base/time.h"

enum {
    GAUGE_PINGS = 3,
    GAUGE_SAMPLES = 8,
};

typedef struct {
    double rate;
    Time at;
} RateSample;

/* Starts as {0}. */
typedef struct {
    Time pings[GAUGE_PINGS]; /* the latest round trips of an empty link, newest first; or 0 */
    Time last_answer;
    double bytes, busy; /* fading sums of what was delivered and the microseconds that took */
    RateSample samples[GAUGE_SAMPLES];
    int next_sample;
} Gauge;

/* A bare query, sent into an empty link, was answered. */
void gauge_note_ping(Gauge *gauge, Time sent, Time now);

/* A frame was acknowledged. It is `sparse` if it had far fewer bytes than it was allowed. */
void gauge_note_frame(Gauge *gauge, size_t bytes, bool sparse, Time sent, Time now);

/* With nothing queued. */
Time gauge_round_trip(const Gauge *gauge);

/* In bytes a second; 0 until a frame has been acknowledged. */
double gauge_rate(const Gauge *gauge);

#endif
