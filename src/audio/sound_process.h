/* The child process that has the sound device. */
#ifndef CUB3D_AUDIO_SOUND_PROCESS_H
#define CUB3D_AUDIO_SOUND_PROCESS_H

#include "cub3d/audio/speaker.h"

typedef struct {
    Sound sound; /* SOUND_NONE only moves the listener */
    Pose listener;
    Time at;
} SoundRequest;

/*
 * Call it after fork, with every signal blocked. It reads SoundRequests until their pipe closes,
 * and writes a byte of SpeakerStatus to `reports` each time that it looks for a device.
 */
_Noreturn void sound_process_run(Whereabouts whereabouts, int requests, int reports);

/* How long a sound plays. */
Time sound_duration(Sound sound);

#endif
