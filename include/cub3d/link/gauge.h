/* Measuring a link: its round trip and rate for the pacer, and its figures for the player. */
#ifndef CUB3D_LINK_GAUGE_H
#define CUB3D_LINK_GAUGE_H

#include <stdbool.h>
#include <stddef.h>

#include "cub3d/base/time.h"

enum {
    GAUGE_PINGS = 6,
    GAUGE_SAMPLES = 8,
};

/* A query, and the frame before it, whose answer has not arrived. */
typedef struct {
    Time sent;
    size_t bytes; /* 0 for a bare query */
    double rate;  /* the estimate when it was sent */
    int repeats;  /* further queries that count as this one */
    bool sparse;  /* far smaller than it was allowed to be */
    bool alone;   /* sent into an empty link */
    bool marked;  /* a marker went before its query, and has not come back */
} PendingAnswer;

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
    double peak_rate; /* since the last ping */
    /* The rate has halved. A longer round trip looks the same, until a ping tells them apart. */
    bool needs_ping;
} Gauge;

/* A bare query, sent into an empty link, was answered. */
void gauge_note_ping(Gauge *gauge, Time sent, Time now);

void gauge_note_frame(Gauge *gauge, const PendingAnswer *frame, Time now);

/* `rate` is in bytes a second, or 0 for no limit. */
static inline Time time_to_send(size_t bytes, double rate)
{
    return rate > 0 ? (Time)((double)bytes * SECOND / rate) : 0;
}

/* With nothing queued. */
Time gauge_round_trip(const Gauge *gauge);

/* In bytes a second; 0 until a frame has been acknowledged. */
double gauge_rate(const Gauge *gauge);

/* The figures that --stats shows. */
typedef struct {
    Time since, last_frame;
    int frames;
    size_t bytes;
    double frames_per_second, bytes_per_second; /* over the last half second of painting */
    double psnr;                                /* INFINITY when exact */
} Meter;

void meter_init(Meter *meter);

/* The figures change twice a second at most, and when the picture becomes exact. */
void meter_note_frame(Meter *meter, size_t bytes, double psnr, Time now);

/* For bytes that bring no new picture. */
void meter_note_text(Meter *meter, size_t bytes);

/* `round_trip` is 0 if the link gives no answers. */
void meter_format(const Meter *meter, Time round_trip, char *text, size_t size);

#endif
