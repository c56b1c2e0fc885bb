/* Gets grids onto the terminal as fast as its link allows. */
#include "config.h"

#include "cub3d/term/display.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "term/backlog.h"
#include "term/painters.h"

#define LONGEST_DELAY (100 * MILLISECOND) /* so that one stall counts for little */

enum {
    FEWEST_FPS = 6
};

#define MAX_BACKLOG (140 * MILLISECOND) /* at the rate guessed */
#define BACKLOG_PERIOD (50 * MILLISECOND)

/*
 * The share of --bandwidth left for bytes that the game does not count. The headers of ssh and TCP
 * add about a tenth. tmux rewrites a frame in its own way, which adds more.
 */
static double rate_margin(Multiplexer multiplexer)
{
    return multiplexer == MULTIPLEXER_TMUX ? 0.3 : 0.15;
}

void display_open(Display *display, Terminal *terminal, DisplaySettings settings, Dialect dialect,
                  Time now)
{
    const Capabilities *capabilities = &terminal->capabilities;
    *display =
        (Display){.terminal = terminal, .settings = settings, .dialect = dialect, .opened = now};
    meter_init(&display->meter);
    const PacerSettings pacing = {
        .fps = settings.fps,
        .rate_limit = settings.rate_limit,
        .rate_margin = rate_margin(capabilities->multiplexer),
        .is_multiplexed = terminal->uses_passthrough,
    };
    pacer_init(&display->pacer, pacing, capabilities->round_trip, now);
    painters_open(display);
    display_reset(display);
}

void display_close(Display *display)
{
    painters_close(display);
    buffer_free(&display->frame);
    *display = (Display){0};
}

void display_reset(Display *display)
{
    const Size window = terminal_size();
    const Size largest = display->settings.largest;
    display->size = (Size){min_int(window.cols, largest.cols), min_int(window.rows, largest.rows)};
    display->has_margins = size_area(display->size) < size_area(window);
    if (display->has_margins)
        buffer_append_text(&display->terminal->outbox, "\033[m\033[H\033[2J");
    painters_reset(display);
    display->has_painted = false;
}

void display_format_stats(const Display *display, char *text, size_t size)
{
    const Pacer *pacer = &display->pacer;
    text[0] = '\0';
    if (display->settings.shows_stats)
        meter_format(&display->meter, pacer->gets_answers ? gauge_round_trip(&pacer->gauge) : 0,
                     text, size);
}

void display_handle_event(Display *display, const Event *event, Time now)
{
    /* A multiplexer's late answer to the probe has not crossed the link. */
    const bool is_local = display->terminal->uses_passthrough && display->terminal->awaits_probe;
    if (event->kind == EVENT_STATUS && !is_local)
        pacer_on_answer(&display->pacer, now);
    else if (event->kind == EVENT_CURSOR)
        pacer_on_marker(&display->pacer);
    else if (event->kind == EVENT_KEY)
        pacer_on_key(&display->pacer, now);
    else if (event->kind == EVENT_FOCUS_LOST)
        pacer_on_focus_lost(&display->pacer);
}

void display_note_delay(Display *display, Time delay)
{
    display->delay += (min_int64(delay, LONGEST_DELAY) - display->delay) / 32;
    const int fps =
        (int)(display->settings.fps * BUSY_DELAY / max_int64(display->delay, BUSY_DELAY));
    display->pacer.settings.fps = max_int(fps, min_int(FEWEST_FPS, display->settings.fps));
}

void display_advance(Display *display, Time now)
{
    Terminal *terminal = display->terminal;
    /* If a multiplexer across ssh passes no query on, its own answers still cover the link. */
    if (terminal->capabilities.link == LINK_BEFORE_MULTIPLEXER && terminal->uses_passthrough &&
        !display->pacer.gets_answers && now >= display->opened + DISPLAY_NOTICE_DELAY) {
        PacerSettings pacing = display->pacer.settings;
        pacing.is_multiplexed = terminal->uses_passthrough = false;
        pacer_init(&display->pacer, pacing, 0, now);
    }
    pacer_advance(&display->pacer, now);
}

static bool guesses_link(const Display *display)
{
    return display->terminal->capabilities.link == LINK_HIDDEN && !display->pacer.gets_answers;
}

Notice display_notice(const Display *display)
{
    const Capabilities *capabilities = &display->terminal->capabilities;
    const bool guesses = guesses_link(display) && display->settings.rate_limit == 0;
    if (capabilities->loses_utf8)
        return (Notice){"For a finer picture, start again after", "tmux -u attach"};
    if (guesses && capabilities->multiplexer == MULTIPLEXER_TMUX)
        return (Notice){"tmux hides the link's speed. To show it:",
                        "tmux set -g allow-passthrough on"};
    if (guesses)
        return (Notice){"The link's speed is hidden here. Name it, as in",
                        PACKAGE " --bandwidth=2M"};
    if (capabilities->loses_rgb && display->dialect.colors == COLORS_TRUE)
        return (Notice){"For full colour, run this and attach again:",
                        "tmux set -as terminal-features ',*:RGB'"};
    return (Notice){0};
}

/* While the rate is a guess, a growing queue in the kernel is the only sign that it is wrong. */
static bool has_backlog(Display *display, Time now)
{
    if (!guesses_link(display))
        return false;
    if (now >= display->next_backlog_check) {
        const double limit = pacer_rate(&display->pacer) * MAX_BACKLOG / SECOND;
        display->has_backlog = (double)backlog_of(display->terminal->capabilities.ssh) > limit;
        display->next_backlog_check = now + BACKLOG_PERIOD;
    }
    return display->has_backlog;
}

Time display_next_frame_time(Display *display, Time now)
{
    Terminal *terminal = display->terminal;
    terminal_flush(terminal);
    if (terminal_is_backed_up(terminal))
        return NEVER;
    if (has_backlog(display, now))
        return display->next_backlog_check;
    const Pace pace = pacer_next(&display->pacer, now);
    if (!pace.ping || pace.at > now)
        return pace.at;
    terminal_ask(terminal, pacer_send_ping(&display->pacer, now), now);
    terminal_flush(terminal);
    return pacer_next(&display->pacer, now).at;
}

static bool send_frame(Display *display, size_t link_bytes, Time started)
{
    Terminal *terminal = display->terminal;
    Buffer *outbox = &terminal->outbox;
    if (display->frame.length > 0) {
        buffer_append_text(outbox, terminal->has_sync ? "\033[?2026h" : "");
        buffer_append(outbox, display->frame.data, display->frame.length);
        buffer_append_text(outbox, terminal->has_sync ? "\033[?2026l" : "");
    }
    if (outbox->failed)
        return false;
    const size_t bytes = outbox->length - display->frame.length + link_bytes;
    const Time now = clock_now();
    terminal_ask(terminal, pacer_send_frame(&display->pacer, bytes, started, now), now);
    terminal_flush(terminal);
    return true;
}

void display_paint(Display *display, const Grid *grid, bool at_rest, Time now)
{
    Fidelity fidelity = {.exact = true, .psnr = INFINITY};
    const size_t link_bytes = painters_make_frame(display, grid, at_rest, &fidelity);
    if (display->failure)
        return;
    display->has_painted = true;
    display->is_exact = fidelity.exact;
    display->is_deferred = fidelity.deferred;
    if (fidelity.deferred)
        meter_note_text(&display->meter, link_bytes);
    else if (display->frame.length > 0)
        meter_note_frame(&display->meter, link_bytes, fidelity.psnr, now);
    if (!send_frame(display, link_bytes, now))
        display->failure = DISPLAY_OUT_OF_MEMORY;
}
