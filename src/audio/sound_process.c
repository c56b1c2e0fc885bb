/* The child process that has the sound device. */
#include "config.h"

#include "audio/sound_process.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

#include "audio/device.h"
#include "audio/recipes.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/probe.h"
#include "cub3d/term/signals.h"

/* A sound that has waited this long, as for the device to open, would only confuse. */
#define TOO_LATE (400 * MILLISECOND)
/* The mixer runs on this long in silence, since some devices are slow to wake. */
#define PAUSE_AFTER (2 * SECOND)
#define ASK_TMUX_AFTER (2 * SECOND)
#define REOPEN_AFTER (30 * SECOND)

enum {
    STUCK_SECONDS = 20 /* in one call of the library, after which the process ends */
};

typedef struct {
    Whereabouts whereabouts;
    int reports;
    Device *device; /* NULL while none is open */
    SpeakerStatus status;
    bool is_mixing;
    Time ask_tmux_at, reopen_at, quiet_at;
    Random random;
} SoundProcess;

Time sound_duration(Sound sound)
{
    return recipe_length(recipe_of(sound.id)) * MILLISECOND * 100 / sound.pitch;
}

/* It keeps none of the game's files or locks, and what the library prints goes nowhere. */
static bool detach(int requests, int reports)
{
    sigset_t none;
    sigemptyset(&none);
    signals_ignore();
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int descriptor = 0; descriptor < FD_SETSIZE; descriptor++)
        if (descriptor != requests && descriptor != reports)
            close(descriptor);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        if (descriptor == requests || descriptor == reports ||
            open("/dev/null", O_RDWR) != descriptor)
            return false;
    /* A sound server that the library starts must not hold the pipes open. */
    return fcntl(requests, F_SETFD, FD_CLOEXEC) == 0 && fcntl(reports, F_SETFD, FD_CLOEXEC) == 0;
}

static void ask_tmux(SoundProcess *process, Time now)
{
    if (!process->whereabouts.is_in_tmux || now < process->ask_tmux_at)
        return;
    TermProbe probe = {.ssh.client = process->whereabouts.is_over_ssh};
    probe_ask_tmux(&probe);
    process->whereabouts.is_over_ssh = probe.ssh.client != 0;
    process->ask_tmux_at = now + ASK_TMUX_AFTER;
}

/* Has a device open if the player is at this machine, and if there is one. */
static void find_device(SoundProcess *process, Time now)
{
    ask_tmux(process, now);
    const bool is_remote = process->whereabouts.is_over_ssh;
    if (process->device && (is_remote || !device_is_connected(process->device))) {
        device_close(process->device);
        process->device = NULL;
    }
    if (process->device ||
        (is_remote ? process->status == SPEAKER_REMOTE : now < process->reopen_at))
        return;
    process->status = is_remote ? SPEAKER_REMOTE : device_open(&process->device);
    process->quiet_at = clock_now();
    process->reopen_at = is_remote || process->device ? 0 : now + REOPEN_AFTER;
    if (write(process->reports, &(unsigned char){(unsigned char)process->status}, 1) != 1)
        _exit(0);
}

static void serve(SoundProcess *process, SoundRequest request)
{
    Sound *sound = &request.sound;
    if (sound->id != SOUND_NONE)
        find_device(process, clock_now());
    if (!process->device)
        return;
    device_move_listener(process->device, request.listener);
    const Time now = clock_now();
    process->is_mixing |= sound->id != SOUND_NONE;
    if (sound->id == SOUND_NONE || now > request.at + TOO_LATE)
        return;
    const int variation = recipe_of(sound->id)->variation;
    sound->pitch += random_between(&process->random, -variation, variation);
    device_play(process->device, *sound);
    process->quiet_at = max_int64(process->quiet_at, now + sound_duration(*sound));
}

void sound_process_run(Whereabouts whereabouts, int requests, int reports)
{
    SoundProcess process = {.whereabouts = whereabouts, .reports = reports};
    for (bool goes_on = detach(requests, reports); goes_on;) {
        Awaited input = {.descriptor = requests};
        SoundRequest request;
        const Time pause_at =
            process.device && process.is_mixing ? process.quiet_at + PAUSE_AFTER : NEVER;
        alarm(0);
        clock_wait(&input, 1, pause_at);
        alarm(STUCK_SECONDS);
        if (input.is_ready) {
            goes_on = read(requests, &request, sizeof request) == (ssize_t)sizeof request;
            if (goes_on)
                serve(&process, request);
        } else if (clock_now() >= pause_at) {
            device_pause(process.device);
            process.is_mixing = false;
        }
    }
    if (process.device)
        device_close(process.device);
    _exit(0);
}
