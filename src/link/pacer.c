/* When to send a frame, and how large. */
#include "config.h"

#include "cub3d/link/pacer.h"

#include <math.h>
#include <string.h>

#include "cub3d/base/numbers.h"

#define JITTER_ALLOWANCE (12 * MILLISECOND)
#define PING_PERIOD (400 * MILLISECOND)
#define PING_LEAD (2 * MILLISECOND) /* lets ssh put a ping in a packet of its own */
#define ATTENTION SECOND
#define MARKER_PERIOD (250 * MILLISECOND)
#define ANSWER_PATIENCE (300 * MILLISECOND)
#define DEAF_AFTER (3 * SECOND)
#define WORK_GROWTH MILLISECOND /* a frame, so that one slow frame does not build a queue */

enum {
    DEAF_MAX_FPS = 30
};

/* The rest of the link drains any queue that a wrong estimate has built. */
static const double LINK_SHARE = 0.92;

void pacer_init(Pacer *pacer, PacerSettings settings, Time round_trip, Time now)
{
    *pacer = (Pacer){.settings = settings,
                     .in_front_until = now + ATTENTION,
                     .last_ping = -NEVER,
                     .last_answer = now};
    if (round_trip > 0) {
        pacer->hears_answers = true;
        gauge_note_ping(&pacer->gauge, now - round_trip, now);
    }
}

void pacer_advance(Pacer *pacer, Time now)
{
    pacer->is_aside = pacer->settings.is_multiplexed && now >= pacer->in_front_until;
    if (pacer->is_aside)
        pacer_clear_pending(pacer);
}

static bool is_listening(const Pacer *pacer)
{
    return pacer->hears_answers && !pacer->is_aside;
}

/* The rate that applies whatever the answers say; 0 for none. */
static double rate_limit(const Pacer *pacer)
{
    const double chosen = pacer->settings.rate_limit;
    if (is_listening(pacer))
        return chosen;
    return chosen > 0 ? chosen * (1 - pacer->settings.rate_margin) : PACER_CAUTIOUS_RATE;
}

double pacer_rate(const Pacer *pacer)
{
    const double measured = pacer->hears_answers ? gauge_rate(&pacer->gauge) : 0;
    const double limit = rate_limit(pacer);
    return measured > 0 && limit > 0 ? fmin(measured, limit) : measured + limit;
}

Time pacer_interval(const Pacer *pacer)
{
    const bool cautious = !is_listening(pacer) && pacer->settings.rate_limit == 0;
    return SECOND / (cautious ? min_int(pacer->settings.fps, DEAF_MAX_FPS) : pacer->settings.fps);
}

double pacer_concession(const Pacer *pacer, double last, size_t bytes)
{
    const double slow_seconds = 0.05;
    const double most = 2;
    const double rate = pacer_rate(pacer);
    if (rate <= 0 || bytes == 0)
        return 0;
    /* Half the bytes cost about 4 dB. Going half the way each frame keeps it steady. */
    return fmin(fmax(last + 2 * log2((double)bytes / rate / slow_seconds), 0), most);
}

size_t pacer_budget(const Pacer *pacer)
{
    const double rate = pacer_rate(pacer) > 0 ? pacer_rate(pacer) : PACER_CAUTIOUS_RATE;
    return (size_t)fmin(rate * LINK_SHARE * (double)pacer_interval(pacer) / SECOND, 1e9);
}

/* When the last byte sent so far will have passed the link's narrowest point. */
static Time link_free_at(const Pacer *pacer)
{
    const double rate = gauge_rate(&pacer->gauge);
    Time free_at = pacer->gauge.last_answer - gauge_round_trip(&pacer->gauge);
    for (int i = 0; i < pacer->flight_count; i++) {
        const Flight *flight = &pacer->flights[i];
        free_at = max_int64(free_at, flight->sent) + time_to_send(flight->bytes, rate);
    }
    return free_at;
}

/* A ping that was sent into a silence is still unanswered. */
static bool is_asking_again(const Pacer *pacer)
{
    const Flight *last = &pacer->flights[max_int(pacer->flight_count - 1, 0)];
    return pacer->flight_count > 0 && last->bytes == 0 && !last->alone;
}

/* The estimate may be wrong. Whatever it says, only a round trip's worth goes unanswered. */
static bool window_is_full(const Pacer *pacer)
{
    if (is_asking_again(pacer) || (pacer->gauge.is_in_doubt && pacer->flight_count > 0))
        return true;

    const double rate = gauge_rate(&pacer->gauge);
    const Time window = gauge_round_trip(&pacer->gauge) + JITTER_ALLOWANCE;
    Time behind_oldest = 0;
    int frames = 0;
    for (int i = 0; i < pacer->flight_count; i++) {
        if (pacer->flights[i].bytes > 0 && frames++ > 0)
            behind_oldest += time_to_send(pacer->flights[i].bytes, rate);
    }
    if (rate == 0)
        return frames > 0;
    return behind_oldest > window || frames > 3 + window / pacer_interval(pacer) ||
           pacer->flight_count >= PACER_MAX_FLIGHTS - 1;
}

Pace pacer_next(const Pacer *pacer, Time now)
{
    const Time allowed =
        max_int64(max_int64(pacer->frame_due, pacer->limit_free_at), pacer->quiet_until);
    if (!is_listening(pacer)) {
        const bool ping = !pacer->is_aside && now >= pacer->last_ping + PING_PERIOD;
        return (Pace){ping ? now : allowed, ping};
    }
    if (window_is_full(pacer)) {
        /* The answer that would open it may be lost; one to a fresh query would show that. */
        const Time last_sent = pacer->flights[pacer->flight_count - 1].sent;
        const Time quiet_since =
            max_int64(max_int64(last_sent, pacer->last_ping), pacer->last_answer);
        if (pacer->settings.is_multiplexed && pacer->last_key <= quiet_since)
            return (Pace){pacer->in_front_until, false};
        return (Pace){quiet_since + gauge_round_trip(&pacer->gauge) + ANSWER_PATIENCE, true};
    }
    if (pacer->flight_count == 0 &&
        (pacer->gauge.is_in_doubt || now >= pacer->last_ping + PING_PERIOD))
        return (Pace){max_int64(now, pacer->quiet_until), true};
    /* The next frame is made while the link carries the end of the last. */
    const Time start = link_free_at(pacer) - pacer->work;
    return (Pace){max_int64(max_int64(allowed, pacer->last_ping + PING_LEAD), start), false};
}

static Query launch(Pacer *pacer, Flight flight)
{
    if (flight.marked)
        pacer->last_marker = flight.sent;
    if (pacer->flight_count < PACER_MAX_FLIGHTS)
        pacer->flights[pacer->flight_count++] = flight;
    return flight.marked ? QUERY_MARKED : QUERY_PLAIN;
}

Query pacer_send_frame(Pacer *pacer, size_t bytes, Time started, Time now)
{
    /* A frame that is a little late does not put back the ones after it. */
    const Time interval = pacer_interval(pacer);
    pacer->frame_due =
        (started - pacer->frame_due < interval / 2 ? pacer->frame_due : started) + interval;
    pacer->limit_free_at =
        started + time_to_send(bytes, is_listening(pacer) ? rate_limit(pacer) : pacer_rate(pacer));
    pacer->last_frame = now;
    pacer->work = min_int64(now - started, pacer->work + WORK_GROWTH);
    if (bytes == 0 || !is_listening(pacer))
        return QUERY_NONE;
    return launch(pacer, (Flight){.sent = now,
                                  .bytes = bytes,
                                  .rate = gauge_rate(&pacer->gauge),
                                  .marked = now >= pacer->last_marker + MARKER_PERIOD,
                                  .sparse = bytes < pacer_budget(pacer) / 4});
}

Query pacer_send_ping(Pacer *pacer, Time now)
{
    pacer->last_ping = now;
    if (!pacer->hears_answers)
        return QUERY_PLAIN;
    if (pacer->flight_count == 0)
        return launch(pacer, (Flight){.sent = now, .alone = true});
    /* Pings into a silence count as one, so that a single answer settles them all. */
    if (is_asking_again(pacer)) {
        pacer->flights[pacer->flight_count - 1].repeats++;
        return QUERY_MARKED;
    }
    return launch(pacer, (Flight){.sent = now, .marked = true});
}

static void drop_oldest(Pacer *pacer, int count)
{
    pacer->flight_count -= count;
    memmove(pacer->flights, pacer->flights + count, (size_t)pacer->flight_count * sizeof(Flight));
}

/* An answer that is read just after a frame has gone out had to wait while that was being made. */
static Time likely_arrival(const Pacer *pacer, const Flight *answered, Time now)
{
    if (now - pacer->last_frame > MILLISECOND)
        return now;
    const Time earliest =
        max_int64(pacer->gauge.last_answer, answered->sent + gauge_round_trip(&pacer->gauge));
    return min_int64(now, max_int64(earliest, now - pacer->work / 3));
}

static void note_being_in_front(Pacer *pacer, Time now)
{
    pacer->in_front_until = now + gauge_round_trip(&pacer->gauge) + ATTENTION;
}

void pacer_hear_answer(Pacer *pacer, Time now)
{
    pacer->last_answer = now;
    note_being_in_front(pacer, now);
    if (pacer->is_aside) /* more that were given up on may be close behind */
        pacer->quiet_until = now + 2 * JITTER_ALLOWANCE;
    if (!pacer->hears_answers) {
        /* An answer to a query that was not ours says nothing of the link. */
        if (pacer->last_ping == -NEVER)
            return;
        pacer->hears_answers = true;
        pacer->limit_free_at = min_int64(pacer->limit_free_at, now);
        pacer->gauge = (Gauge){0};
        gauge_note_ping(&pacer->gauge, pacer->last_ping, now);
        return;
    }
    if (pacer->flight_count == 0)
        return;
    const Flight flight = pacer->flights[0];
    drop_oldest(pacer, 1);
    if (flight.bytes > 0)
        gauge_note_frame(&pacer->gauge, &flight, likely_arrival(pacer, &flight, now));
    else if (flight.alone)
        gauge_note_ping(&pacer->gauge, flight.sent, now);
    else /* the other pings' answers may be close behind, and must not pass for a frame's */
        pacer->quiet_until = max_int64(now, pacer->last_ping + gauge_round_trip(&pacer->gauge)) +
                             2 * JITTER_ALLOWANCE;
}

void pacer_hear_marker(Pacer *pacer)
{
    for (int i = 0; i < pacer->flight_count; i++) {
        if (pacer->flights[i].marked) {
            pacer->flights[i].marked = false;
            drop_oldest(pacer, i);
            return;
        }
    }
}

void pacer_hear_key(Pacer *pacer, Time now)
{
    pacer->last_key = now;
    note_being_in_front(pacer, now);
    if (!pacer->settings.is_multiplexed || !is_asking_again(pacer))
        return;
    const Time asked = pacer->flights[pacer->flight_count - 1].sent;
    if (now > max_int64(asked, pacer->last_answer) + DEAF_AFTER) {
        pacer->hears_answers = false;
        pacer_clear_pending(pacer);
    }
}

void pacer_hear_focus_lost(Pacer *pacer)
{
    pacer->in_front_until = 0;
}

int pacer_answers_due(const Pacer *pacer)
{
    int due = 0;
    for (int i = 0; i < pacer->flight_count; i++)
        due += 1 + pacer->flights[i].repeats;
    return due;
}

void pacer_clear_pending(Pacer *pacer)
{
    pacer->flight_count = 0;
}
