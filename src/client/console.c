/* A player's terminal from taking it over to handing it back. */
#include "config.h"

#include "cub3d/client/console.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"

#define IDLE_WARNING (30 * SECOND)

/* For a stalled terminal on the way out: after a key, after a signal, and when restricted. */
#define STALL_TIMEOUT (30 * SECOND)
#define SIGNAL_TIMEOUT (10 * SECOND)
#define SHORT_TIMEOUT (2 * SECOND)

static Time idle_deadline(const Console *console)
{
    return console->settings.is_restricted
               ? console->last_input + console->settings.idle_seconds * SECOND
               : NEVER;
}

static Time warning_time(const Console *console)
{
    const Time notice = min_int64(IDLE_WARNING, console->settings.idle_seconds * SECOND / 2);
    return console->settings.is_restricted ? idle_deadline(console) - notice : NEVER;
}

Time console_show(Console *console, ScreenOutput *output, const Settings *settings, Time now)
{
    static const Notice warning = {"Still there? This game will close soon.",
                                   "Press any key to stay"};
    if (now >= warning_time(console))
        return presenter_update(&console->presenter, output, settings, warning, now);
    return min_int64(presenter_update(&console->presenter, output, settings, (Notice){0}, now),
                     warning_time(console));
}

/* A crash calls this too, from its signal handler. */
static void leave_terminal(void *context)
{
    Console *console = context;
    terminal_leave(&console->terminal, console->settings.is_restricted ? SHORT_TIMEOUT
                                       : signals_fatal()               ? SIGNAL_TIMEOUT
                                                                       : STALL_TIMEOUT);
}

static bool is_answer_due(const Console *console)
{
    return pacer_answers_due(&console->presenter.display.pacer) > 0;
}

static void resume(Console *console)
{
    /* A shell kills a stopped job with a signal and then a continue, so check for that signal. */
    console->fatal_signal = signals_take().fatal;
    if (!console->fatal_signal && !terminal_reenter(&console->terminal)) {
        console->fatal_signal = signals_take().fatal;
        console->terminal.is_gone = true;
    }
    pacer_clear_pending(&console->presenter.display.pacer);
    display_reset(&console->presenter.display);
    console->has_resumed = true;
}

void console_suspend(Console *console)
{
    console->wants_to_suspend = false;
    leave_terminal(console);
    signals_stop_job();
    resume(console);
}

static void handle_signals(Console *console)
{
    const Signals signals = signals_take();
    if (signals.fatal)
        console->fatal_signal = signals.fatal;
    else if (signals.suspend)
        console->wants_to_suspend = !console->settings.is_restricted;
    else if (signals.continued)
        resume(console);
    else if (signals.resized)
        display_reset(&console->presenter.display);
}

/* The terminal is raw, so the keys that its driver would act on are ours to honour. */
static void handle_control_key(Console *console, const KeyEvent *key)
{
    const Key letter = key->key < 0x80 ? key->key : key->position;
    if (letter == 'c')
        console->fatal_signal = SIGINT;
    else if (letter == '\\' && !console->settings.is_restricted)
        console->fatal_signal = SIGQUIT;
    else if (letter == 'z')
        console->wants_to_suspend = !console->settings.is_restricted;
    else if (letter == 'l')
        display_reset(&console->presenter.display);
}

bool console_is_running(const Console *console)
{
    return !console->fatal_signal && !console->terminal.is_gone &&
           !console->presenter.display.failure && clock_now() < idle_deadline(console);
}

void console_wait(Console *console, Time wake)
{
    const bool has_signal = !terminal_wait(&console->terminal, is_answer_due(console),
                                           min_int64(wake, idle_deadline(console)));
    /* A fatal signal lasts, but the probe may have emptied the pipe that told of it. */
    if (has_signal || signals_fatal())
        handle_signals(console);
}

bool console_next_event(Console *console, Time now, Event *event)
{
    while (console_is_running(console) && !console->wants_to_suspend &&
           terminal_next_event(&console->terminal, is_answer_due(console), now, event)) {
        if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE)
            console->last_input = now;
        display_handle_event(&console->presenter.display, event, now);
        if (event->kind != EVENT_KEY || !event->key.control || event->key.phase == KEY_RELEASED ||
            event_is_save_key(event))
            return true;
        handle_control_key(console, &event->key);
    }
    return false;
}

static ExitStatus check_terminal(bool is_restricted, const TermProbe *probe)
{
    const bool is_terminal = terminal_is_present();
    if (is_terminal && probe_allows_play(probe))
        return STATUS_SUCCESS;
    const char *remedy =
        is_restricted ? "connect from one with ssh -t" : "--print writes one frame as text instead";
    if (!is_terminal)
        return print_error("playing needs a terminal for input and output; %s", remedy);
    return print_error("playing needs a terminal that can move its cursor, unlike TERM=%s; %s",
                       probe->name, remedy);
}

ExitStatus console_report(const Console *console)
{
    const DisplayFailure failure = console->presenter.display.failure;
    if (failure == DISPLAY_OUT_OF_MEMORY)
        return print_out_of_memory();
    if (failure == DISPLAY_FILE_LIMIT)
        return print_error("ncurses draws into a file in memory, which ulimit -f keeps too small; "
                           "raise the limit, or use --painter=stream");
    if (failure == DISPLAY_NO_CURSES)
        return print_error("ncurses did not take the game's terminal entry from $TERMINFO, which "
                           "some builds of it ignore for root and for set-id programs; play as an "
                           "ordinary user, or use --painter=stream");
    if (idle_deadline(console) <= console->left_at)
        print_error("no key was pressed for %d seconds; goodbye", console->settings.idle_seconds);
    return console->terminal.is_gone ? STATUS_FAILURE : STATUS_SUCCESS;
}

/* The stream painter takes less of the host's processor. */
static void restrict_display(DisplaySettings *display)
{
    display->fps = min_int(display->fps, RESTRICTED_FPS);
    display->largest = (Size){RESTRICTED_COLS, RESTRICTED_ROWS};
    if (display->painter == PAINTER_AUTO)
        display->painter = PAINTER_STREAM;
}

ExitStatus console_open(Console *console, ConsoleSettings settings, TermProbe probe)
{
    if (settings.is_restricted)
        restrict_display(&settings.display);
    *console = (Console){.settings = settings};
    if (check_terminal(settings.is_restricted, &probe) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (signals_install(leave_terminal, console) && terminal_open(&console->terminal, probe)) {
        console->last_input = clock_now();
        presenter_open(&console->presenter, &console->terminal, settings.look, settings.display,
                       console->last_input);
        return STATUS_SUCCESS;
    }
    const int cause = errno;
    leave_terminal(console);
    console->fatal_signal = signals_fatal();
    if (console->fatal_signal)
        return STATUS_FAILURE;
    return print_error("cannot take over the terminal: %s", strerror(cause));
}

void console_leave(Console *console)
{
    console->left_at = clock_now();
    leave_terminal(console);
    /* A visitor who has stopped reading must not hold the process in a write of its goodbye. */
    if (console->settings.is_restricted)
        alarm(SHORT_TIMEOUT / SECOND);
}

void console_close(Console *console)
{
    signals_forget_crash();
    presenter_close(&console->presenter);
    terminal_free(&console->terminal);
}
