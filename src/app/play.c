/* The play loop: input in, time on, frames out. */
#include "config.h"

#include "cub3d/app/play.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/app/presenter.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"

typedef struct {
    const Options *options;
    Terminal terminal;
    Presenter presenter;
    Session session;
    Time last_input;
    int fatal_signal;
} Play;

static bool is_kiosk(const Play *play)
{
    return options_has(play->options, OPTION_KIOSK);
}

static Time idle_deadline(const Play *play)
{
    return is_kiosk(play) ? play->last_input + play->options->idle_seconds * SECOND : NEVER;
}

static void resume(Play *play)
{
    /* A shell kills a stopped job with a signal and then a continue, so look for the first. */
    play->fatal_signal = signals_take().fatal;
    if (!play->fatal_signal && !terminal_reenter(&play->terminal)) {
        play->fatal_signal = signals_take().fatal;
        play->terminal.is_gone = true;
    }
    pacer_forget_flights(&play->presenter.display.pacer);
    presenter_start_over(&play->presenter);
    ticker_restart(&play->session.ticker, clock_now());
}

static void suspend(Play *play)
{
    if (is_kiosk(play))
        return;
    terminal_leave(&play->terminal);
    signals_stop_job();
    resume(play);
}

static void handle_signals(Play *play)
{
    const Signals signals = signals_take();
    if (signals.fatal)
        play->fatal_signal = signals.fatal;
    else if (signals.suspend)
        suspend(play);
    else if (signals.continued)
        resume(play);
    else if (signals.resized)
        presenter_start_over(&play->presenter);
}

/* The terminal is raw, so the keys that its driver would act on are ours to honour. */
static void handle_control_key(Play *play, const KeyEvent *key)
{
    const Key letter = key->key < 0x80 ? key->key : key->position;
    if (letter == 'c')
        play->fatal_signal = SIGINT;
    else if (letter == '\\' && !is_kiosk(play))
        play->fatal_signal = SIGQUIT;
    else if (letter == 'z')
        suspend(play);
    else if (letter == 'l')
        presenter_start_over(&play->presenter);
}

static bool goes_on(const Play *play)
{
    return !play->session.is_over && !play->session.out_of_memory && !play->fatal_signal &&
           !play->terminal.is_gone;
}

static void handle_events(Play *play, Time now)
{
    for (Event event; goes_on(play) && terminal_next_event(&play->terminal, now, &event);) {
        if (event.kind == EVENT_KEY || event.kind == EVENT_MOUSE)
            play->last_input = now;
        display_hear(&play->presenter.display, &event, now);
        if (event.kind == EVENT_KEY && event.key.control && event.key.phase != KEY_RELEASED)
            handle_control_key(play, &event.key);
        else
            session_handle(&play->session, &event, play->presenter.frame.view, now);
    }
}

static void run_loop(Play *play)
{
    for (Time wake = 0; goes_on(play) && clock_now() < idle_deadline(play);) {
        terminal_wait(&play->terminal, min_int64(wake, idle_deadline(play)));
        handle_signals(play);

        const Time now = clock_now();
        session_advance(&play->session, now);
        handle_events(play, now);
        if (goes_on(play))
            wake = min_int64(presenter_update(&play->presenter, &play->session, clock_now()),
                             session_deadline(&play->session));
    }
}

static ExitStatus check_terminal(const Options *options, const Evidence *evidence)
{
    const bool is_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (is_terminal && evidence_allows_play(evidence))
        return STATUS_SUCCESS;
    const char *remedy = options_has(options, OPTION_KIOSK)
                             ? "connect from one with ssh -t"
                             : "--print writes one frame as text instead";
    if (!is_terminal)
        return say_failure("playing needs a terminal for input and output; %s", remedy);
    return say_failure("playing needs a terminal that can move its cursor, unlike TERM=%s; %s",
                       evidence->name, remedy);
}

/* The screen is the shell's again by now. */
static ExitStatus report_ending(const Play *play)
{
    if (play->session.out_of_memory)
        return say_out_of_memory();
    if (goes_on(play))
        say_failure("no key was pressed for %d seconds; goodbye", play->options->idle_seconds);
    return play->terminal.is_gone ? STATUS_FAILURE : STATUS_SUCCESS;
}

ExitStatus play_run(Launch *launch, int *fatal_signal)
{
    const Options *options = launch->options;
    const Evidence evidence = evidence_from_environment();
    if (check_terminal(options, &evidence) != STATUS_SUCCESS)
        return STATUS_FAILURE;

    Play play = {.options = options};
    if (!terminal_open(&play.terminal, evidence, !options_has(options, OPTION_NO_MOUSE))) {
        const int cause = errno;
        terminal_close(&play.terminal);
        return say_failure("cannot take over the terminal: %s", strerror(cause));
    }
    play.last_input = clock_now();
    session_start(&play.session, launch, play.last_input);
    const bool started = presenter_open(&play.presenter, &play.terminal, options, play.last_input);
    if (started)
        run_loop(&play);
    terminal_close(&play.terminal);
    presenter_close(&play.presenter);

    const ExitStatus saved = launch_save_recording(launch);
    const ExitStatus ended = started ? report_ending(&play) : say_failure("cannot start ncurses");
    session_end(&play.session);
    *fatal_signal = play.fatal_signal;
    return saved == STATUS_SUCCESS ? ended : saved;
}
