/* Joins the loop to the speaker. */
#include "config.h"

#include "app/sound.h"

static const char *const REASONS[] = {
    [SPEAKER_READY] = NULL,
    [SPEAKER_REMOTE] = "over ssh it would play on the far machine",
    [SPEAKER_NOT_BUILT] = "this game was built without it",
    [SPEAKER_NO_LIBRARY] = "OpenAL Soft is not installed",
    [SPEAKER_NO_DEVICE] = "no sound device was found",
    [SPEAKER_FAILED] = "the sound system has failed",
};

static void play_sounds(Loop *loop, const ScreenOutput *output, Time now)
{
    Speaker *speaker = loop->audio.context;
    if (settings_is_on(&loop->ui->profile->settings, SETTING_SOUND))
        speaker_update(speaker, &output->sounds, output->view.camera.pose, now);
    else
        speaker_stop(speaker);
}

/* A report wakes the loop, so that the reason for a silence can be shown. */
static void take_reports(Loop *loop)
{
    Speaker *speaker = loop->audio.context;
    speaker_take_reports(speaker);
    loop->ui->why_silent = REASONS[speaker->status];
    loop->console->terminal.extra_fds[0] = speaker->reports;
}

void sound_attach(Loop *loop, Speaker *speaker)
{
    const Capabilities *capabilities = &loop->console->terminal.capabilities;
    speaker_init(speaker, (Whereabouts){.is_over_ssh = capabilities->ssh.client != 0,
                                        .is_in_tmux = capabilities->has_local_tmux});
    if (loop->console->settings.is_restricted)
        return;
    loop->audio = (Audio){.play = play_sounds, .service = take_reports, .context = speaker};
    loop->ui->caps.has_sound = speaker_is_possible(speaker);
}
