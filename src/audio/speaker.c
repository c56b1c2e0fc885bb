/* The game's side of the sound process. */
#include "config.h"

#include "cub3d/audio/speaker.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/device.h"
#include "audio/sound_process.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"

#define CLOSE_TIMEOUT (200 * MILLISECOND)

void speaker_init(Speaker *speaker, Whereabouts whereabouts)
{
    *speaker = (Speaker){.whereabouts = whereabouts,
                         .status = whereabouts.is_over_ssh ? SPEAKER_REMOTE
                                   : device_is_built()     ? SPEAKER_READY
                                                           : SPEAKER_NOT_BUILT,
                         .requests = {-1, -1},
                         .reports = -1};
}

bool speaker_is_possible(const Speaker *speaker)
{
    return device_is_built() &&
           (speaker->whereabouts.is_in_tmux || !speaker->whereabouts.is_over_ssh);
}

static void close_end(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* The process ends when it finds the pipe closed. */
static void close_requests(Speaker *speaker)
{
    close_end(&speaker->requests[0]);
    close_end(&speaker->requests[1]);
}

/* Signals are held back until the child has replaced the game's handlers. */
static pid_t fork_process(const Speaker *speaker, int reports)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const pid_t process = fork();
    if (process == 0)
        sound_process_run(speaker->whereabouts, speaker->requests[0], reports);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return process;
}

static void start(Speaker *speaker)
{
    int reports[2] = {-1, -1};
    if (pipe(speaker->requests) == 0 && pipe(reports) == 0 && reports[1] < FD_SETSIZE &&
        fcntl(speaker->requests[1], F_SETFL, O_NONBLOCK) == 0 &&
        fcntl(reports[0], F_SETFL, O_NONBLOCK) == 0)
        speaker->process = max_int(fork_process(speaker, reports[1]), 0);
    close_end(&reports[1]);
    speaker->reports = reports[0];
    if (speaker->process)
        return;
    close_requests(speaker);
    close_end(&speaker->reports);
    speaker->status = SPEAKER_FAILED;
}

/* Their pipe closes when the process ends. */
void speaker_take_reports(Speaker *speaker)
{
    const bool was_stopped = speaker->requests[1] < 0;
    unsigned char status = 0;
    ssize_t count = -1;
    while (speaker->reports >= 0 && (count = read(speaker->reports, &status, 1)) == 1)
        speaker->status = was_stopped ? speaker->status : (SpeakerStatus)status;
    if (count == 0) {
        close_requests(speaker);
        close_end(&speaker->reports);
        speaker->status = was_stopped ? speaker->status : SPEAKER_FAILED;
    }
    if (speaker->process && speaker->reports < 0 && waitpid(speaker->process, NULL, WNOHANG) != 0)
        speaker->process = 0;
}

/* A request is written whole, or not at all if the process has fallen far behind. */
static void send_request(Speaker *speaker, Sound sound, Pose listener, Time now)
{
    const SoundRequest request = {.sound = sound, .listener = listener, .at = now};
    if (write(speaker->requests[1], &request, sizeof request) == (ssize_t)sizeof request)
        speaker->listener = listener;
}

void speaker_update(Speaker *speaker, const SoundList *sounds, Pose listener, Time now)
{
    if (sounds->count > 0 && !speaker->process && speaker->status != SPEAKER_FAILED &&
        speaker_is_possible(speaker))
        start(speaker);
    if (speaker->requests[1] < 0)
        return;
    for (int i = 0; i < sounds->count; i++) {
        send_request(speaker, sounds->items[i], listener, now);
        speaker->quiet_at = max_int64(speaker->quiet_at, now + sound_duration(sounds->items[i]));
    }
    if (now < speaker->quiet_at && !pose_equals(listener, speaker->listener))
        send_request(speaker, (Sound){.id = SOUND_NONE}, listener, now);
}

void speaker_stop(Speaker *speaker)
{
    close_requests(speaker);
    if (speaker->status > SPEAKER_NOT_BUILT)
        speaker->status = SPEAKER_READY;
}

void speaker_close(Speaker *speaker)
{
    const Time deadline = clock_now() + CLOSE_TIMEOUT;
    speaker_stop(speaker);
    while (speaker->reports >= 0 && clock_now() < deadline) {
        clock_wait(&(Awaited){.descriptor = speaker->reports}, 1, deadline);
        speaker_take_reports(speaker);
    }
    if (speaker->process)
        kill(speaker->process, SIGKILL);
    close_end(&speaker->reports);
    speaker->process = 0;
}
