/* When to send a frame, and how large. */
#include "config.h"

#include "cub3d/link/pacer.h"

#include <math.h>
#include <string.h>

#include "cub3d/base/numbers.h"

#define JITTER_ALLOWANCE (12 * MILLISECOND)
#define PING_PERIOD (400 * MILLISECOND)
#define PING_LEAD (2 * MILLISECOND) /* lets ssh put a ping in a packet of its own */
#define FOCUS_TIMEOUT SECOND
#define MARKER_PERIOD (250 * MILLISECOND)
#define ANSWER_TIMEOUT (300 * MILLISECOND)
#define NO_ANSWERS_AFTER (3 * SECOND)
#define WORK_GROWTH MILLISECOND /* per frame, so that one slow frame does not build a queue */

enum {
    CAUTIOUS_MAX_FPS = 30
};

/* The rest of the link drains any queue that a wrong estimate has built. */
static const double LINK_SHARE = 0.92;

void pacer_init(Pacer *pacer, PacerSettings settings, Time round_trip, Time now)
{
    *pacer = (Pacer){.settings = settings,
                     .focused_until = now + FOCUS_TIMEOUT,
                     .last_ping = -NEVER,
                     .last_answer = now};
    if (round_trip > 0) {
        pacer->gets_answers = true;
        gauge_note_ping(&pacer->gauge, now - round_trip, now);
    }
}

void pacer_advance(Pacer *pacer, Time now)
{
    pacer->is_unfocused = pacer->settings.is_multiplexed && now >= pacer->focused_until;
    if (pacer->is_unfocused)
        pacer_clear_pending(pacer);
}

static bool uses_answers(const Pacer *pacer)
{
    return pacer->gets_answers && !pacer->is_unfocused;
}

/* The rate that applies whatever the answers say; 0 for none. */
static double rate_limit(const Pacer *pacer)
{
    const double chosen = pacer->settings.rate_limit;
    if (uses_answers(pacer))
        return chosen;
    return chosen > 0 ? chosen * (1 - pacer->settings.rate_margin) : PACER_CAUTIOUS_RATE;
}

double pacer_rate(const Pacer *pacer)
{
    const double measured = pacer->gets_answers ? gauge_rate(&pacer->gauge) : 0;
    const double limit = rate_limit(pacer);
    return measured > 0 && limit > 0 ? fmin(measured, limit) : measured + limit;
}

Time pacer_interval(const Pacer *pacer)
{
    const bool cautious = !uses_answers(pacer) && pacer->settings.rate_limit == 0;
    return SECOND /
           (cautious ? min_int(pacer->settings.fps, CAUTIOUS_MAX_FPS) : pacer->settings.fps);
}

double pacer_quality_drop(const Pacer *pacer, double last, size_t bytes)
{
    const double slow_seconds = 0.05;
    const double most = 2;
    const double rate = pacer_rate(pacer);
    if (rate <= 0 || bytes == 0)
        return 0;
    /* Half the bytes cost about 4 dB. Going half the way each frame keeps it steady. */
    return fmin(fmax(last + 2 * log2((double)bytes / rate / slow_seconds), 0), most);
}

size_t pacer_peak_bytes(const Pacer *pacer, size_t last)
{
    const double longest_seconds = 0.06;
    const double growth = 1.25; /* frames that stay slow are left to the drop */
    const double rate = pacer_rate(pacer);
    if (rate <= 0)
        return 0;
    const double usual = fmax((double)last, (double)pacer_budget(pacer));
    return (size_t)fmin(fmax(rate * longest_seconds, usual * growth), 1e9);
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
    for (int i = 0; i < pacer->pending_count; i++) {
        const PendingAnswer *query = &pacer->pending[i];
        free_at = max_int64(free_at, query->sent) + time_to_send(query->bytes, rate);
    }
    return free_at;
}

/* True if a ping that was sent because answers had stopped is itself unanswered. */
static bool is_retrying(const Pacer *pacer)
{
    const PendingAnswer *last = &pacer->pending[max_int(pacer->pending_count - 1, 0)];
    return pacer->pending_count > 0 && last->bytes == 0 && !last->alone;
}

/* The estimate may be wrong. Whatever it says, only a round trip's worth goes unanswered. */
static bool window_is_full(const Pacer *pacer)
{
    if (is_retrying(pacer) || (pacer->gauge.needs_ping && pacer->pending_count > 0))
        return true;

    const double rate = gauge_rate(&pacer->gauge);
    const Time window = gauge_round_trip(&pacer->gauge) + JITTER_ALLOWANCE;
    Time behind_oldest = 0;
    int frames = 0;
    for (int i = 0; i < pacer->pending_count; i++) {
        if (pacer->pending[i].bytes > 0 && frames++ > 0)
            behind_oldest += time_to_send(pacer->pending[i].bytes, rate);
    }
    if (rate == 0)
        return frames > 0;
    return behind_oldest > window || frames > 3 + window / pacer_interval(pacer) ||
           pacer->pending_count >= PACER_MAX_PENDING - 1;
}

Pace pacer_next(const Pacer *pacer, Time now)
{
    const Time allowed =
        max_int64(max_int64(pacer->frame_due, pacer->limit_free_at), pacer->quiet_until);
    if (!uses_answers(pacer)) {
        const bool ping = !pacer->is_unfocused && now >= pacer->last_ping + PING_PERIOD;
        return (Pace){ping ? now : allowed, ping};
    }
    if (window_is_full(pacer)) {
        /* The answer that would open it may be lost; one to a fresh query would show that. */
        const Time last_sent = pacer->pending[pacer->pending_count - 1].sent;
        const Time quiet_since =
            max_int64(max_int64(last_sent, pacer->last_ping), pacer->last_answer);
        if (pacer->settings.is_multiplexed && pacer->last_key <= quiet_since)
            return (Pace){pacer->focused_until, false};
        return (Pace){quiet_since + gauge_round_trip(&pacer->gauge) + ANSWER_TIMEOUT, true};
    }
    if (pacer->pending_count == 0 &&
        (pacer->gauge.needs_ping || now >= pacer->last_ping + PING_PERIOD))
        return (Pace){max_int64(now, pacer->quiet_until), true};
    /* The next frame is made while the link carries the end of the last. */
    const Time start = link_free_at(pacer) - pacer->work;
    return (Pace){max_int64(max_int64(allowed, pacer->last_ping + PING_LEAD), start), false};
}

static Query record_query(Pacer *pacer, PendingAnswer query)
{
    if (query.marked)
        pacer->last_marker = query.sent;
    if (pacer->pending_count < PACER_MAX_PENDING)
        pacer->pending[pacer->pending_count++] = query;
    return query.marked ? QUERY_MARKED : QUERY_PLAIN;
}

Query pacer_send_frame(Pacer *pacer, size_t bytes, Time started, Time now)
{
    /* A frame that is a little late does not put back the ones after it. */
    const Time interval = pacer_interval(pacer);
    pacer->frame_due =
        (started - pacer->frame_due < interval / 2 ? pacer->frame_due : started) + interval;
    pacer->limit_free_at =
        started + time_to_send(bytes, uses_answers(pacer) ? rate_limit(pacer) : pacer_rate(pacer));
    pacer->last_frame = now;
    pacer->work = min_int64(now - started, pacer->work + WORK_GROWTH);
    if (bytes == 0 || !uses_answers(pacer))
        return QUERY_NONE;
    return record_query(pacer, (PendingAnswer){.sent = now,
                                               .bytes = bytes,
                                               .rate = gauge_rate(&pacer->gauge),
                                               .marked = now >= pacer->last_marker + MARKER_PERIOD,
                                               .sparse = bytes < pacer_budget(pacer) / 4});
}

Query pacer_send_ping(Pacer *pacer, Time now)
{
    pacer->last_ping = now;
    if (!pacer->gets_answers)
        return QUERY_PLAIN;
    if (pacer->pending_count == 0)
        return record_query(pacer, (PendingAnswer){.sent = now, .alone = true});
    /* Retries count as one query, so that a single answer clears them all. */
    if (is_retrying(pacer)) {
        pacer->pending[pacer->pending_count - 1].repeats++;
        return QUERY_MARKED;
    }
    return record_query(pacer, (PendingAnswer){.sent = now, .marked = true});
}

static void drop_oldest(Pacer *pacer, int count)
{
    pacer->pending_count -= count;
    memmove(pacer->pending, pacer->pending + count,
            (size_t)pacer->pending_count * sizeof(PendingAnswer));
}

/* An answer that is read just after a frame has gone out had to wait while that was being made. */
static Time likely_arrival(const Pacer *pacer, const PendingAnswer *answered, Time now)
{
    if (now - pacer->last_frame > MILLISECOND)
        return now;
    const Time earliest =
        max_int64(pacer->gauge.last_answer, answered->sent + gauge_round_trip(&pacer->gauge));
    return min_int64(now, max_int64(earliest, now - pacer->work / 3));
}

static void note_focus(Pacer *pacer, Time now)
{
    pacer->focused_until = now + gauge_round_trip(&pacer->gauge) + FOCUS_TIMEOUT;
}

void pacer_on_answer(Pacer *pacer, Time now)
{
    pacer->last_answer = now;
    note_focus(pacer, now);
    if (pacer->is_unfocused) /* more answers to dropped queries may follow */
        pacer->quiet_until = now + 2 * JITTER_ALLOWANCE;
    if (!pacer->gets_answers) {
        /* An answer to a query that was not ours says nothing of the link. */
        if (pacer->last_ping == -NEVER)
            return;
        pacer->gets_answers = true;
        pacer->limit_free_at = min_int64(pacer->limit_free_at, now);
        pacer->gauge = (Gauge){0};
        gauge_note_ping(&pacer->gauge, pacer->last_ping, now);
        return;
    }
    if (pacer->pending_count == 0)
        return;
    const PendingAnswer query = pacer->pending[0];
    drop_oldest(pacer, 1);
    if (query.bytes > 0)
        gauge_note_frame(&pacer->gauge, &query, likely_arrival(pacer, &query, now));
    else if (query.alone)
        gauge_note_ping(&pacer->gauge, query.sent, now);
    else /* the other pings' answers may be close behind, and must not pass for a frame's */
        pacer->quiet_until = max_int64(now, pacer->last_ping + gauge_round_trip(&pacer->gauge)) +
                             2 * JITTER_ALLOWANCE;
}

void pacer_on_marker(Pacer *pacer)
{
    for (int i = 0; i < pacer->pending_count; i++) {
        if (pacer->pending[i].marked) {
            pacer->pending[i].marked = false;
            drop_oldest(pacer, i);
            return;
        }
    }
}

void pacer_on_key(Pacer *pacer, Time now)
{
    pacer->last_key = now;
    note_focus(pacer, now);
    if (!pacer->settings.is_multiplexed || !is_retrying(pacer))
        return;
    const Time asked = pacer->pending[pacer->pending_count - 1].sent;
    if (now > max_int64(asked, pacer->last_answer) + NO_ANSWERS_AFTER) {
        pacer->gets_answers = false;
        pacer_clear_pending(pacer);
    }
}

void pacer_on_focus_lost(Pacer *pacer)
{
    pacer->focused_until = 0;
}

int pacer_answers_due(const Pacer *pacer)
{
    int due = 0;
    for (int i = 0; i < pacer->pending_count; i++)
        due += 1 + pacer->pending[i].repeats;
    return due;
}

void pacer_clear_pending(Pacer *pacer)
{
    pacer->pending_count = 0;
}
