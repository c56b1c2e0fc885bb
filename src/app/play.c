/* Plays on the player's own terminal. */
#include "config.h"

#include "app/play.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "app/local_game.h"
#include "app/sound.h"
#include "cub3d/client/loop.h"
#include "cub3d/term/clock.h"

static ExitStatus save_recording(const char *path, const Recording *recording)
{
    struct stat old;
    if (recording->count == 0 && stat(path, &old) == 0 && S_ISREG(old.st_mode) && old.st_size > 0) {
        print_error("nothing was played, so %s was left as it is", path);
        return STATUS_SUCCESS;
    }
    if (recording_is_full(recording))
        print_error("the run ended here, since a recording holds no more");
    Buffer text = {0};
    recording_format(recording, &text);
    return print_to_file(path, &text);
}

static ExitStatus play_on(Console *console, const Options *options, Startup *startup)
{
    LocalGame game;
    Loop loop;
    Speaker speaker;
    local_game_open(&game, options, startup, presenter_caps(&console->presenter), clock_now());
    loop_init(&loop, console, &game.ui);
    sound_attach(&loop, &speaker);
    /* All is stored before the terminal is left, since one that has stalled may hold that up. */
    loop_run(&loop);
    speaker_close(&speaker);
    console_leave(console);
    const ExitStatus saved = options->record && game.recorded.map.length > 0
                                 ? save_recording(options->record, &game.recorded)
                                 : STATUS_SUCCESS;
    const ExitStatus ended = loop_report(&loop);
    const bool has_loaded = game.has_loaded;
    loop_print_farewell(&loop, local_game_uses_files(&game));
    loop_free(&loop);
    local_game_close(&game);
    return saved == STATUS_SUCCESS && has_loaded ? ended : STATUS_FAILURE;
}

ExitStatus play(const Options *options, Startup *startup, int *fatal_signal)
{
    const ConsoleSettings settings = {.look = options->look,
                                      .display = options->display,
                                      .is_restricted = options->launch == LAUNCH_KIOSK,
                                      .idle_seconds = options->idle_seconds};
    Console console;
    ExitStatus status = console_open(&console, settings, probe_from_environment());
    if (status == STATUS_SUCCESS)
        status = play_on(&console, options, startup);
    console_close(&console);
    *fatal_signal = console.fatal_signal;
    return status;
}
