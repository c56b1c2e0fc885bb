/* In place of openal_device.c, for a build without OpenAL. */
#include "config.h"

#include <stddef.h>

#include "audio/device.h"

bool device_is_built(void)
{
    return false;
}

SpeakerStatus device_open(Device **opened)
{
    *opened = NULL;
    return SPEAKER_NOT_BUILT;
}

void device_close(Device *device)
{
    (void)device;
}

bool device_is_connected(const Device *device)
{
    (void)device;
    return false;
}

void device_move_listener(Device *device, Pose listener)
{
    (void)device, (void)listener;
}

void device_play(Device *device, Sound sound)
{
    (void)device, (void)sound;
}

void device_pause(Device *device)
{
    (void)device;
}
