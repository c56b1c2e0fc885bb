/* Listens to what OpenAL Soft plays, through its wave writer and a named pipe. */
#ifndef TESTS_SUPPORT_WAVE_H
#define TESTS_SUPPORT_WAVE_H

#include <stdbool.h>

#include "cub3d/base/buffer.h"
#include "cub3d/base/time.h"

/* For the environment of whatever plays, with the scratch folder as its working directory. */
#define WAVE_CONFIG "alsoft.conf"
#define WAVE_ENVIRONMENT "ALSOFT_CONF=" WAVE_CONFIG, "ALSOFT_DRIVERS=wave"

enum {
    WAVE_LEFT,
    WAVE_RIGHT,
    WAVE_BACK_LEFT,
    WAVE_BACK_RIGHT,
    WAVE_MAX_CHANNELS,
};

typedef struct {
    int pipe;
    int channels;
    bool was_opened; /* the library has opened the device, now or earlier */
    bool is_closed;  /* and has closed it since */
    bool has_header;
    Buffer bytes; /* not yet measured */
} Wave;

typedef struct {
    double levels[WAVE_MAX_CHANNELS]; /* the root of each channel's energy */
    double level;                     /* of all together */
    double treble;                    /* the same, of the differences between samples */
} Heard;

/* With 2 channels or 4. Until wave_listen, opening the device blocks. */
void wave_create(Wave *wave, int channels);
void wave_listen(Wave *wave);
void wave_free(Wave *wave);

/* Waits up to `timeout` for more, and takes all that there is. False if there was none. */
bool wave_read(Wave *wave, Time timeout);

/* Whether what has been read and not measured holds any sound. */
bool wave_has_sound(const Wave *wave);

/* Waits for the next sound to start and end. The test fails if none does. */
Heard wave_hear(Wave *wave);

#endif
