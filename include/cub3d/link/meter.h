/* Figures about the link for the player to read. */
#ifndef CUB3D_LINK_METER_H
#define CUB3D_LINK_METER_H

#include <stdbool.h>
#include <stddef.h>

#include "cub3d/base/time.h"

/* Starts as {.psnr = INFINITY}. */
typedef struct {
    Time since, last_frame;
    int frames;
    size_t bytes;
    double frames_per_second, bytes_per_second; /* over the last half second of painting */
    double psnr;                                /* INFINITY when exact */
} Meter;

/* The figures change twice a second at most, and when the picture becomes exact. */
void meter_note_frame(Meter *meter, size_t bytes, double psnr, Time now);

/* For bytes that bring no new picture. */
void meter_note_text(Meter *meter, size_t bytes);

/* `round_trip` is 0 if the link gives no answers. */
void meter_describe(const Meter *meter, Time round_trip, char *text, size_t size);

#endif
