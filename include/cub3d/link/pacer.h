/*
 * When to send a frame, and how large. A megabyte can queue unseen between a program and an ssh
 * user's screen, so each frame ends in a query, and its answer tells that the frame has arrived.
 */
#ifndef CUB3D_LINK_PACER_H
#define CUB3D_LINK_PACER_H

#include "cub3d/link/gauge.h"

enum {
    PACER_MAX_PENDING = 256
};

#define PACER_CAUTIOUS_RATE (700000.0 / 8) /* bytes a second, for a link that gives no answers */

typedef struct {
    int fps;
    double rate_limit;   /* in bytes a second, or 0; it also replaces the cautious rate */
    double rate_margin;  /* the share of that limit left unused while there are no answers */
    bool is_multiplexed; /* answers can stop for good, or go to another pane */
} PacerSettings;

typedef struct {
    PacerSettings settings;
    bool gets_answers;
    /*
     * A multiplexer types the terminal's answers into whichever pane is in front, perhaps an
     * editor. So no query is sent unless a recent key or answer shows that this pane has the focus.
     */
    bool is_unfocused;
    Time focused_until;
    Gauge gauge;
    PendingAnswer pending[PACER_MAX_PENDING]; /* oldest first */
    int pending_count;
    Time work;          /* the shortest recent time to make a frame */
    Time frame_due;     /* by the frame rate */
    Time limit_free_at; /* by the rate limit */
    Time quiet_until;   /* while stray answers may still come */
    Time last_frame, last_ping, last_marker, last_answer, last_key;
} Pacer;

/* What to do next, given that there is something to show. */
typedef struct {
    Time at;   /* if this is still to come, ask again then, or after an answer */
    bool ping; /* send the query alone, and no frame */
} Pace;

/*
 * Answers carry no number, so a lost one would pair each later answer with the wrong frame. Now and
 * then a marker, a query of another kind, therefore goes just before the usual one.
 */
typedef enum {
    QUERY_NONE,
    QUERY_PLAIN,
    QUERY_MARKED,
} Query;

/* `round_trip` is that of a query which was answered, or 0 if none has been. */
void pacer_init(Pacer *pacer, PacerSettings settings, Time round_trip, Time now);

/* Call before the next four whenever time has passed. */
void pacer_advance(Pacer *pacer, Time now);

Pace pacer_next(const Pacer *pacer, Time now);

/* The bytes that the next frame should take. */
size_t pacer_budget(const Pacer *pacer);

/*
 * A key waits for the frame before its own, so slow frames are lag. Returns the decibels of quality
 * to give up in the next frame, from 0 to 2, given the `last` drop and the `bytes` that it led to.
 */
double pacer_quality_drop(const Pacer *pacer, double last, size_t bytes);

/*
 * That drop comes a frame late for a sudden change, such as a flash or a quarter turn. Returns the
 * most bytes that the next frame should take, after one of `last` bytes, or 0 for no limit.
 */
size_t pacer_peak_bytes(const Pacer *pacer, size_t last);

/* Bytes a second that frames may take; 0 while that is still being measured. */
double pacer_rate(const Pacer *pacer);

Time pacer_interval(const Pacer *pacer);

/* Each returns the query to send. `started` is when work on the frame began; it may be empty. */
Query pacer_send_frame(Pacer *pacer, size_t bytes, Time started, Time now);
Query pacer_send_ping(Pacer *pacer, Time now);

void pacer_on_answer(Pacer *pacer, Time now);
void pacer_on_marker(Pacer *pacer);

/* A key shows that the link is alive, so that missing answers are not just late. */
void pacer_on_key(Pacer *pacer, Time now);

void pacer_on_focus_lost(Pacer *pacer);

/* The number of answers that the pacer is waiting for. */
int pacer_answers_due(const Pacer *pacer);

/* No answer will come for what has been sent, as after a suspension. */
void pacer_clear_pending(Pacer *pacer);

#endif
