/* The play loop: input in, time on, frames out. */
#include "config.h"

#include "app/play.h"

#include <sys/stat.h>

#include "app/console.h"
#include "app/files.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"

typedef struct {
    Console console;
    Files files;
    Session session;
} Loop;

static bool goes_on(const Loop *loop)
{
    return !loop->session.is_over && !loop->session.out_of_memory &&
           console_goes_on(&loop->console);
}

static void sleep_until(Loop *loop, Time wake)
{
    Console *console = &loop->console;
    if (!console->wants_to_stop)
        console_wait(console, wake);
    if (console->wants_to_stop) {
        files_keep_run(&loop->files, &loop->session);
        console_stop(console);
    }
    if (console->has_resumed)
        session_wake(&loop->session, clock_now());
    console->has_resumed = false;
}

static void loop_until_over(Loop *loop)
{
    const Layout *layout = &loop->console.presenter.frame.layout;
    for (Time wake = 0; goes_on(loop);) {
        sleep_until(loop, wake);
        Time now = clock_now();
        loop->files.profile.today = clock_today();
        session_advance(&loop->session, now);
        files_store_finish(&loop->files, &loop->session, now);
        for (Event event; goes_on(loop) && console_next_event(&loop->console, now, &event);)
            session_handle(&loop->session, &event, layout, now);
        if (!goes_on(loop))
            break;
        wake = files_serve(&loop->files, &loop->session, layout->viewport, now);
        now = clock_now();
        Showing showing;
        showing_of_session(&showing, &loop->session, now);
        wake = min_int64(wake, console_show(&loop->console, &showing, now));
    }
}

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

static void print_farewell(const Session *session, const ProfileFiles *stored)
{
    const bool is_saved = session->kept_ticks == session->run->recording.ticks &&
                          stored->runs.text[0] && stored->troubles.length == 0;
    Buffer lines = {0};
    buffer_printf(&lines, "%s%s%s", session->boast.text, session->boast.text[0] ? "\n" : "",
                  is_saved ? "Your run is saved; Continue in the menu takes it up.\n" : "");
    print_output(&lines);
}

static ExitStatus play_session(Loop *loop, Loader *loader, Run *run, const Recording *replay)
{
    const Options *options = loop->console.options;
    const bool has_room = files_open(&loop->files, options, loader, run);
    const SessionStart start = {
        .mode = options->mode,
        .run = run,
        .replay = replay,
        .profile = &loop->files.profile,
        .abilities = presenter_abilities(&loop->console.presenter),
        .seed = loader_fresh_seed(),
        .opens_menu = startup_opens_menu(options, run),
        .waits = loader->faults.errors > 0,
        .minimap = options->minimap,
    };
    session_start(&loop->session, start, clock_now());
    loop->session.out_of_memory |= !has_room;
    loop_until_over(loop);
    /* First, since a terminal that has stalled may hold the rest up. */
    files_keep_run(&loop->files, &loop->session);
    console_leave(&loop->console);

    const ExitStatus saved = options->record
                                 ? save_recording(options->record, &loop->session.run->recording)
                                 : STATUS_SUCCESS;
    const ExitStatus ended =
        loop->session.out_of_memory ? print_out_of_memory() : console_report(&loop->console);
    const bool has_played = loop->session.phase != PHASE_WAIT;
    print_farewell(&loop->session, &loop->files.stored);
    session_end(&loop->session);
    files_close(&loop->files);
    return saved == STATUS_SUCCESS && has_played ? ended : STATUS_FAILURE;
}

ExitStatus play(const Options *options, Loader *loader, Run *run, const Recording *replay,
                int *fatal_signal)
{
    Loop loop;
    ExitStatus status = console_open(&loop.console, options, probe_from_environment());
    if (status == STATUS_SUCCESS)
        status = play_session(&loop, loader, run, replay);
    else
        run_destroy(run);
    console_close(&loop.console);
    *fatal_signal = loop.console.fatal_signal;
    return status;
}
