/* A device through OpenAL Soft. Its x is the map's, its y is up, and its z is the map's y. */
#include "config.h"

#include <math.h>
#include <stdlib.h>

#include "audio/device.h"
#include "audio/openal.h"
#include "audio/synth.h"
#include "cub3d/base/numbers.h"

#define MASTER_GAIN 0.8F
#define FULL_VOLUME_WITHIN 3.0F /* in tiles; beyond, the level halves as the distance doubles */
#define WALL_GAIN 0.55F
/* What is left of the treble, at 5 kHz. */
#define WALL_TREBLE 0.1F
#define BEHIND_TREBLE 0.03F

enum {
    VOICE_COUNT = 32
};

typedef struct {
    ALuint source;
    Sound sound;
    int64_t number; /* in the order of starting */
} Voice;

struct Device {
    OpenAl al;
    ALCdevice *handle;
    ALCcontext *context;
    ALuint buffers[SOUND_COUNT]; /* each is made when it is first played; 0 until then */
    ALuint filter;
    Voice voices[VOICE_COUNT];
    int64_t started;
    Pose listener;
    bool is_paused;
};

bool device_is_built(void)
{
    return true;
}

static bool set_up(Device *device)
{
    const OpenAl *al = &device->al;
    device->handle = al->alcOpenDevice(NULL);
    device->context = device->handle ? al->alcCreateContext(device->handle, NULL) : NULL;
    if (!device->context || !al->alcMakeContextCurrent(device->context))
        return false;
    al->alListenerf(AL_GAIN, MASTER_GAIN);
    al->alGenFilters(1, &device->filter);
    al->alFilteri(device->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    for (Voice *voice = device->voices; voice < device->voices + VOICE_COUNT; voice++) {
        al->alGenSources(1, &voice->source);
        al->alSourcef(voice->source, AL_REFERENCE_DISTANCE, FULL_VOLUME_WITHIN);
    }
    return true;
}

SpeakerStatus device_open(Device **opened)
{
    Device *device = calloc(1, sizeof *device);
    const SpeakerStatus status = !device                     ? SPEAKER_FAILED
                                 : !openal_load(&device->al) ? SPEAKER_NO_LIBRARY
                                 : !set_up(device)           ? SPEAKER_NO_DEVICE
                                                             : SPEAKER_READY;
    if (device && status != SPEAKER_READY)
        device_close(device);
    *opened = status == SPEAKER_READY ? device : NULL;
    return status;
}

/* The library frees a context's sources with it, and a device's buffers and filters. */
void device_close(Device *device)
{
    if (device->context) {
        device->al.alcMakeContextCurrent(NULL);
        device->al.alcDestroyContext(device->context);
    }
    if (device->handle)
        device->al.alcCloseDevice(device->handle);
    free(device);
}

bool device_is_connected(const Device *device)
{
    ALCint is_connected = ALC_TRUE;
    device->al.alcGetIntegerv(device->handle, ALC_CONNECTED, 1, &is_connected);
    return is_connected;
}

static float tiles(Fixed length)
{
    return (float)length / FIXED_ONE;
}

static bool is_playing(const Device *device, const Voice *voice)
{
    ALint state = AL_STOPPED;
    device->al.alGetSourcei(voice->source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

/* 0 for what is ahead or beside, up to 1 for what is straight behind. */
static float how_far_behind(Pose listener, Vec position)
{
    const Vec away = vec_between(listener.position, position);
    const Angle off = abs(angle_between(listener.heading, angle_of(away)));
    return away.x || away.y ? (float)max_int(off - ANGLE_QUARTER, 0) / (float)ANGLE_QUARTER : 0;
}

/* Two speakers cannot tell ahead from behind, so what is behind is dulled, as by the ears. */
static void filter_voice(const Device *device, const Voice *voice)
{
    const OpenAl *al = &device->al;
    const Sound *sound = &voice->sound;
    const float behind = sound->is_placed ? how_far_behind(device->listener, sound->position) : 0;
    al->alFilterf(device->filter, AL_LOWPASS_GAIN, sound->is_muffled ? WALL_GAIN : 1);
    al->alFilterf(device->filter, AL_LOWPASS_GAINHF,
                  powf(BEHIND_TREBLE, behind) * (sound->is_muffled ? WALL_TREBLE : 1));
    al->alSourcei(voice->source, AL_DIRECT_FILTER, (ALint)device->filter);
}

void device_move_listener(Device *device, Pose listener)
{
    const Vec ahead = angle_direction(listener.heading);
    device->listener = listener;
    device->al.alListenerfv(AL_POSITION,
                            (ALfloat[]){tiles(listener.position.x), 0, tiles(listener.position.y)});
    device->al.alListenerfv(AL_ORIENTATION,
                            (ALfloat[]){tiles(ahead.x), 0, tiles(ahead.y), 0, 1, 0});
    for (const Voice *voice = device->voices; voice < device->voices + VOICE_COUNT; voice++)
        if (voice->sound.is_placed && is_playing(device, voice))
            filter_voice(device, voice);
}

/* 0 if out of memory. */
static ALuint buffer_for(Device *device, SoundId id)
{
    if (device->buffers[id])
        return device->buffers[id];
    const Samples samples = synth_render(recipe_of(id));
    if (samples.values) {
        device->al.alGenBuffers(1, &device->buffers[id]);
        device->al.alBufferData(device->buffers[id], AL_FORMAT_MONO16, samples.values,
                                samples.count * (ALsizei)sizeof *samples.values, SYNTH_RATE);
    }
    free(samples.values);
    return device->buffers[id];
}

static Voice *choose_voice(Device *device)
{
    Voice *oldest = device->voices;
    for (Voice *voice = device->voices; voice < device->voices + VOICE_COUNT; voice++) {
        if (!is_playing(device, voice))
            return voice;
        oldest = voice->number < oldest->number ? voice : oldest;
    }
    return oldest;
}

void device_play(Device *device, Sound sound)
{
    const OpenAl *al = &device->al;
    const ALuint buffer = buffer_for(device, sound.id);
    const Vec place = sound.is_placed ? sound.position : (Vec){0, 0};
    Voice *voice = choose_voice(device);
    voice->sound = sound;
    voice->number = ++device->started;
    al->alSourceStop(voice->source);
    al->alSourcei(voice->source, AL_BUFFER, (ALint)buffer);
    al->alSourcef(voice->source, AL_PITCH, (float)sound.pitch / 100);
    al->alSourcei(voice->source, AL_SOURCE_RELATIVE, !sound.is_placed);
    al->alSource3f(voice->source, AL_POSITION, tiles(place.x), 0, tiles(place.y));
    filter_voice(device, voice);
    al->alSourcePlay(voice->source);
    if (device->is_paused)
        al->alcDeviceResumeSOFT(device->handle);
    device->is_paused = false;
}

void device_pause(Device *device)
{
    device->al.alcDevicePauseSOFT(device->handle);
    device->is_paused = true;
}
