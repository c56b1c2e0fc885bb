/* A sound device, on which sounds are mixed and placed round a listener. Any call may block. */
#ifndef CUB3D_AUDIO_DEVICE_H
#define CUB3D_AUDIO_DEVICE_H

#include "cub3d/audio/speaker.h"

typedef struct Device Device;

/* False in a build without OpenAL, where none opens. */
bool device_is_built(void);

/* The system's default one. Unless the status is SPEAKER_READY, it is NULL. */
SpeakerStatus device_open(Device **opened);
void device_close(Device *device);

/* False once it has been unplugged. */
bool device_is_connected(const Device *device);

/* The sounds that are playing stay where they are in the world. */
void device_move_listener(Device *device, Pose listener);

/* It ends a pause. With too many playing, the oldest is cut off. */
void device_play(Device *device, Sound sound);

/* Stops the mixer, which otherwise takes processor time even in silence. */
void device_pause(Device *device);

#endif
