/* OpenAL Soft's functions, found at run time so that the game does not link the library. */
#ifndef CUB3D_AUDIO_OPENAL_H
#define CUB3D_AUDIO_OPENAL_H

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>
#include <stdbool.h>

#define OPENAL_FUNCTIONS(X)                                                                        \
    X(LPALCOPENDEVICE, alcOpenDevice)                                                              \
    X(LPALCCLOSEDEVICE, alcCloseDevice)                                                            \
    X(LPALCCREATECONTEXT, alcCreateContext)                                                        \
    X(LPALCDESTROYCONTEXT, alcDestroyContext)                                                      \
    X(LPALCMAKECONTEXTCURRENT, alcMakeContextCurrent)                                              \
    X(LPALCGETINTEGERV, alcGetIntegerv)                                                            \
    X(LPALCDEVICEPAUSESOFT, alcDevicePauseSOFT)                                                    \
    X(LPALCDEVICERESUMESOFT, alcDeviceResumeSOFT)                                                  \
    X(LPALLISTENERF, alListenerf)                                                                  \
    X(LPALLISTENERFV, alListenerfv)                                                                \
    X(LPALGENBUFFERS, alGenBuffers)                                                                \
    X(LPALBUFFERDATA, alBufferData)                                                                \
    X(LPALGENSOURCES, alGenSources)                                                                \
    X(LPALGETSOURCEI, alGetSourcei)                                                                \
    X(LPALSOURCEI, alSourcei)                                                                      \
    X(LPALSOURCEF, alSourcef)                                                                      \
    X(LPALSOURCE3F, alSource3f)                                                                    \
    X(LPALSOURCEPLAY, alSourcePlay)                                                                \
    X(LPALSOURCESTOP, alSourceStop)                                                                \
    X(LPALGENFILTERS, alGenFilters)                                                                \
    X(LPALFILTERI, alFilteri)                                                                      \
    X(LPALFILTERF, alFilterf)

typedef struct {
#define OPENAL_FIELD(type, name) type name;
    OPENAL_FUNCTIONS(OPENAL_FIELD)
#undef OPENAL_FIELD
} OpenAl;

/* False if the library is missing, or lacks a function. It is never unloaded. */
bool openal_load(OpenAl *al);

#endif
