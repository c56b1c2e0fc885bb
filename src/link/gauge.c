/* Measuring a link: its round trip and rate for the pacer, and its figures for the player. */
#include "config.h"

#include "cub3d/link/gauge.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"

#define AVERAGING_TIME (200 * MILLISECOND)
#define TIMER_NOISE MILLISECOND
#define USUAL_JITTER (20 * MILLISECOND)
#define CLEARLY_LATE (50 * MILLISECOND)

/* Acknowledgements can arrive in a bunch. No single one may raise the estimate by much. */
static const double FASTEST_FADE = 0.75;
static const double FASTEST_GROWTH = 1.3;

void gauge_note_ping(Gauge *gauge, Time sent, Time now)
{
    if (gauge->needs_ping && now - sent > gauge_round_trip(gauge) + USUAL_JITTER)
        memset(gauge->pings, 0, sizeof gauge->pings);
    gauge->needs_ping = false;
    gauge->peak_rate = gauge_rate(gauge);
    memmove(gauge->pings + 1, gauge->pings, sizeof gauge->pings - sizeof gauge->pings[0]);
    gauge->pings[0] = max_int64(now - sent, 1);
    gauge->last_answer = now;
}

Time gauge_round_trip(const Gauge *gauge)
{
    Time least = gauge->pings[0];
    for (int i = 1; i < GAUGE_PINGS && gauge->pings[i] > 0; i++)
        least = min_int64(least, gauge->pings[i]);
    return least;
}

static double per_second(double bytes, double microseconds)
{
    return bytes * SECOND / microseconds;
}

/*
 * There are two estimates, and neither can be far too high. Bytes over the time spent waiting for
 * them is right on a full link, but takes jitter for slowness. The luckiest recent frame is blind
 * to jitter, but takes a queue for slowness.
 */
double gauge_rate(const Gauge *gauge)
{
    if (gauge->busy == 0)
        return 0;
    double rate = per_second(gauge->bytes, gauge->busy);
    for (int i = 0; i < GAUGE_SAMPLES; i++)
        if (gauge->last_answer - gauge->samples[i].at < AVERAGING_TIME)
            rate = fmax(rate, gauge->samples[i].rate);
    return rate;
}

static void add_to_sums(Gauge *gauge, double bytes, double busy, double expected)
{
    /* The sums fade with new evidence and not with the clock, so a pause erases nothing. */
    const double fade =
        fmin(exp(-busy / AVERAGING_TIME), fmax(exp(-expected / AVERAGING_TIME), FASTEST_FADE));
    const double weight = fmin(1, AVERAGING_TIME / busy);
    gauge->bytes = gauge->bytes * fade + bytes * weight;
    gauge->busy = gauge->busy * fade + busy * weight;
}

void gauge_note_frame(Gauge *gauge, const PendingAnswer *frame, Time now)
{
    const double bytes = (double)frame->bytes;
    const Time sent = frame->sent;
    if (now - sent < gauge_round_trip(gauge))
        gauge->pings[0] = max_int64(now - sent, 1);
    const Time earliest = sent + gauge_round_trip(gauge);
    const Time waited = now - max_int64(earliest, gauge->last_answer);
    const double before = gauge_rate(gauge);
    const double expected = before > 0 ? bytes * SECOND / before : 0;
    gauge->last_answer = now;

    /* The time that a few bytes take is mostly noise. */
    if (frame->sparse && before > 0 && (double)waited < expected + CLEARLY_LATE)
        return;
    add_to_sums(gauge, bytes, (double)max_int64(waited, before > 0 ? 1 : TIMER_NOISE), expected);
    const double own = per_second(bytes, (double)(now - earliest + TIMER_NOISE));
    gauge->samples[gauge->next_sample] = (RateSample){fmin(own, frame->rate * FASTEST_GROWTH), now};
    gauge->next_sample = (gauge->next_sample + 1) % GAUGE_SAMPLES;
    gauge->peak_rate = fmax(gauge->peak_rate, gauge_rate(gauge));
    gauge->needs_ping |= gauge_rate(gauge) < gauge->peak_rate / 2;
}

#define PERIOD (500 * MILLISECOND)
#define PAUSE (1500 * MILLISECOND)

void meter_init(Meter *meter)
{
    *meter = (Meter){.psnr = INFINITY};
}

void meter_note_frame(Meter *meter, size_t bytes, double psnr, Time now)
{
    const bool after_pause = now - meter->last_frame > PAUSE;
    const bool is_due = now - meter->since >= PERIOD;
    if (is_due && !after_pause) {
        const double seconds = (double)(now - meter->since) / SECOND;
        meter->frames_per_second = meter->frames / seconds;
        meter->bytes_per_second = (double)meter->bytes / seconds;
    }
    if (is_due || isinf(psnr))
        meter->psnr = psnr;
    if (is_due) {
        meter->since = now;
        meter->frames = 0;
        meter->bytes = 0;
    }
    meter->frames++;
    meter->bytes += bytes;
    meter->last_frame = now;
}

void meter_note_text(Meter *meter, size_t bytes)
{
    meter->bytes += bytes;
}

void meter_format(const Meter *meter, Time round_trip, char *text, size_t size)
{
    char round_trip_text[24] = "? ms";
    char quality[24] = "exact";
    if (round_trip > 0)
        snprintf(round_trip_text, sizeof round_trip_text, "%.0f ms",
                 (double)round_trip / MILLISECOND);
    if (!isinf(meter->psnr))
        snprintf(quality, sizeof quality, "%.0f dB", meter->psnr);
    snprintf(text, size, "%.0f fps %.0f kB/s %s %s", meter->frames_per_second,
             meter->bytes_per_second / 1000, round_trip_text, quality);
}
