/* Listens to what OpenAL Soft plays. */
#include "config.h"

#include "support/wave.h"

#include <fcntl.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/scratch.h"
#include "support/suite.h"

#define GIVE_UP_AFTER (60 * SECOND)
#define SILENCE 1e-5F

enum {
    HEADER_SIZE = 68,  /* of a WAVE_FORMAT_EXTENSIBLE file, up to its samples */
    END_FRAMES = 4410, /* of silence, by which a sound has ended */
};

/* A pipe, since OpenAL Soft 1.19 writes over the start of a file when it resumes after a pause. */
void wave_create(Wave *wave, int channels)
{
    *wave = (Wave){.pipe = -1, .channels = channels};
    scratch_write(WAVE_CONFIG, shortf("channels=%s\nsample-type=float32\nfrequency=44100\n"
                                      "hrtf=false\n[wave]\nfile=played.wav\n",
                                      channels == 2 ? "stereo" : "quad")
                                   .text);
    ck_assert_int_eq(mkfifo("played.wav", 0600), 0);
}

void wave_listen(Wave *wave)
{
    wave->pipe = open("played.wav", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    ck_assert_int_ge(wave->pipe, 0);
}

void wave_free(Wave *wave)
{
    close(wave->pipe);
    buffer_free(&wave->bytes);
}

static void drop_bytes(Wave *wave, size_t count)
{
    wave->bytes.length -= count;
    memmove(wave->bytes.data, wave->bytes.data + count, wave->bytes.length);
}

bool wave_read(Wave *wave, Time timeout)
{
    char bytes[4096];
    ssize_t count = 0;
    bool has_read = false;
    clock_wait(&(Awaited){.descriptor = wave->pipe}, 1, clock_now() + timeout);
    for (; (count = read(wave->pipe, bytes, sizeof bytes)) > 0; has_read = true)
        buffer_append(&wave->bytes, bytes, (size_t)count);
    wave->was_opened |= has_read || count < 0;
    wave->is_closed = wave->was_opened && count == 0;
    if (!wave->has_header && wave->bytes.length >= HEADER_SIZE) {
        ck_assert_mem_eq(wave->bytes.data + HEADER_SIZE - 8, "data", 4);
        drop_bytes(wave, HEADER_SIZE);
        wave->has_header = true;
    }
    return has_read;
}

static size_t frame_size(const Wave *wave)
{
    return (size_t)wave->channels * sizeof(float);
}

static size_t frame_count(const Wave *wave)
{
    return wave->has_header ? wave->bytes.length / frame_size(wave) : 0;
}

static float sample_at(const Wave *wave, size_t frame, int channel)
{
    float value = 0;
    memcpy(&value, wave->bytes.data + frame * frame_size(wave) + (size_t)channel * sizeof value,
           sizeof value);
    return value;
}

/* The frame after the last that is not silent, or 0. */
static size_t end_of_sound(const Wave *wave)
{
    for (size_t frame = frame_count(wave); frame > 0; frame--)
        for (int channel = 0; channel < wave->channels; channel++)
            if (fabsf(sample_at(wave, frame - 1, channel)) > SILENCE)
                return frame;
    return 0;
}

bool wave_has_sound(const Wave *wave)
{
    return end_of_sound(wave) > 0;
}

Heard wave_hear(Wave *wave)
{
    const Time deadline = clock_now() + GIVE_UP_AFTER;
    while (!wave_has_sound(wave) || frame_count(wave) < end_of_sound(wave) + END_FRAMES) {
        ck_assert_msg(clock_now() < deadline && !wave->is_closed, "nothing was heard");
        wave_read(wave, SECOND);
    }
    Heard heard = {0};
    for (int channel = 0; channel < wave->channels; channel++) {
        for (size_t frame = 1; frame < frame_count(wave); frame++) {
            const double value = sample_at(wave, frame, channel);
            heard.levels[channel] = hypot(heard.levels[channel], value);
            heard.treble = hypot(heard.treble, value - sample_at(wave, frame - 1, channel));
        }
        heard.level = hypot(heard.level, heard.levels[channel]);
    }
    drop_bytes(wave, frame_count(wave) * frame_size(wave));
    return heard;
}
