/*
 * Plays sounds, through a child process that starts with the first of them. Whatever the library
 * or the device does there (block, print, start threads or crash), the game is not affected.
 */
#ifndef CUB3D_AUDIO_SPEAKER_H
#define CUB3D_AUDIO_SPEAKER_H

#include <sys/types.h>

#include "cub3d/base/time.h"
#include "cub3d/defs/sound.h"

typedef enum {
    SPEAKER_READY, /* as far as is known */
    SPEAKER_REMOTE,
    SPEAKER_NOT_BUILT,
    SPEAKER_NO_LIBRARY,
    SPEAKER_NO_DEVICE,
    SPEAKER_FAILED, /* the process has died, or could not start */
} SpeakerStatus;

/* Where the player is, as far as the terminal tells. */
typedef struct {
    bool is_over_ssh;
    bool is_in_tmux; /* which may be attached from elsewhere later, and so is asked again */
} Whereabouts;

typedef struct {
    Whereabouts whereabouts;
    SpeakerStatus status;
    pid_t process;   /* 0 if there is none */
    int requests[2]; /* a pipe; the reading end is kept too, so that no write raises SIGPIPE */
    int reports;     /* it has input when there is a report to take; -1 if there is none */
    Pose listener;   /* as last sent */
    Time quiet_at;   /* by when the sounds sent so far have ended */
} Speaker;

/* Starts nothing yet. */
void speaker_init(Speaker *speaker, Whereabouts whereabouts);

/* Whether it could ever play: it is built in, and the player is at this machine or may come. */
bool speaker_is_possible(const Speaker *speaker);

/* Brings the status up to date. */
void speaker_take_reports(Speaker *speaker);

/* Starts the sounds and moves the listener. It never waits. */
void speaker_update(Speaker *speaker, const SoundList *sounds, Pose listener, Time now);

/* Lets go of the device, without waiting. The next sound starts afresh. */
void speaker_stop(Speaker *speaker);

/* The same, but waits a moment for the process to end, and then kills it. */
void speaker_close(Speaker *speaker);

#endif
