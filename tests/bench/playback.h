/* Frame rate and picture quality, from nothing but the bytes that reached the client. */
#ifndef TESTS_BENCH_PLAYBACK_H
#define TESTS_BENCH_PLAYBACK_H

#include "bench/tour.h"
#include "cub3d/base/buffer.h"
#include "cub3d/base/grid.h"
#include "cub3d/base/time.h"

/* By `at`, counted from the program's first byte, this much of the transcript had arrived. */
typedef struct {
    Time at;
    size_t length;
} Arrival;

typedef struct {
    const Scene *scene;
    TourKind tour;
    Size size; /* of the window: the view, and a status line below it */
    const Buffer *transcript;
    const Arrival *arrivals;
    size_t arrival_count;
    Time from, to; /* the stretch to measure */
} Capture;

typedef struct {
    double frames_per_second;
    double bytes_per_second;
    double psnr;
} PlaybackStats;

/*
 * Plays the bytes through libvterm, and compares each frame with the exact view. The bytes do not
 * say which moment of the tour a frame shows, so that is taken to be the one that fits best.
 */
PlaybackStats playback_measure(const Capture *capture);

#endif
