/* Figures about the link for the player to read. */
#include "config.h"

#include "cub3d/link/meter.h"

#include <math.h>
#include <stdio.h>

#define PERIOD (500 * MILLISECOND)
#define PAUSE (1500 * MILLISECOND)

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

void meter_describe(const Meter *meter, Time round_trip, char *text, size_t size)
{
    char trip[24] = "? ms";
    char quality[24] = "exact";
    if (round_trip > 0)
        snprintf(trip, sizeof trip, "%.0f ms", (double)round_trip / MILLISECOND);
    if (!isinf(meter->psnr))
        snprintf(quality, sizeof quality, "%.0f dB", meter->psnr);
    snprintf(text, size, "%.0f fps %.0f kB/s %s %s", meter->frames_per_second,
             meter->bytes_per_second / 1000, trip, quality);
}
