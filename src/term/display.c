/* Gets grids onto the terminal as fast as its link allows, with whichever painter suits it. */
#include "config.h"

#include "cub3d/term/display.h"

#include <errno.h>
#include <math.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "term/backlog.h"

/* Below this many decibels in half blocks, fewer frames look better than worse ones. */
static const double QUALITY_FLOOR = 27.05;

/* What a frame made in haste is held to, unless the process is being woken late. */
static const double FAST_MODE_QUALITY = 30;

/* One slow frame, or a short run of them, is no reason to change painters. */
#define MAX_OVERRUN (150 * MILLISECOND)

#define SLIGHT_DELAY MILLISECOND /* effort gives way here, and frames at the next */
#define BUSY_DELAY (2 * MILLISECOND)
#define LONGEST_DELAY (100 * MILLISECOND) /* so that one stall counts for little */

/* A key waits for the frame before its own, so no frame of whole rows may take longer to send. */
#define LONGEST_ROW_FRAME (200 * MILLISECOND)

#define MAX_BACKLOG (140 * MILLISECOND) /* at the rate guessed */
#define BACKLOG_PERIOD (50 * MILLISECOND)

/* About what the query and the synchronized update add to a frame. */
enum {
    FRAMING_BYTES = 24,
    FEWEST_FPS = 6,
    BUSY_ALLOWANCE = 3, /* times the budget, for a hasty frame after a slight delay */
};

/* zellij does not pass a frame on. It sends each row that changed again, whole. */
static bool link_carries_whole_rows(const Capabilities *capabilities)
{
    return capabilities->multiplexer == MULTIPLEXER_ZELLIJ && capabilities->link == LINK_HIDDEN;
}

/*
 * The share of --bandwidth left for bytes that the game does not count. The headers of ssh and TCP
 * add about a tenth. tmux and screen spell a frame in their own way, which adds up to a third more.
 */
static double rate_margin(Multiplexer multiplexer)
{
    return multiplexer == MULTIPLEXER_TMUX || multiplexer == MULTIPLEXER_SCREEN ? 0.3 : 0.15;
}

void display_open(Display *display, Terminal *terminal, DisplaySettings settings, Dialect dialect,
                  Time now)
{
    const Capabilities *capabilities = &terminal->capabilities;
    *display = (Display){.terminal = terminal,
                         .settings = settings,
                         .dialect = dialect,
                         .opened = now,
                         .meter.psnr = INFINITY};
    const PacerSettings pacing = {
        .fps = settings.fps,
        .rate_limit = settings.rate_limit,
        .rate_margin = rate_margin(capabilities->multiplexer),
        .is_multiplexed = terminal->asks_through,
    };
    pacer_init(&display->pacer, pacing, capabilities->round_trip, now);
    if (settings.painter == PAINTER_CURSES ||
        (settings.painter == PAINTER_AUTO && !link_carries_whole_rows(capabilities)))
        display->curses = curses_painter_create(dialect.colors);
    if (!display->curses && settings.painter == PAINTER_CURSES)
        display->failure = DISPLAY_NO_CURSES;
    display_reset(display);
}

void display_close(Display *display)
{
    curses_painter_destroy(display->curses);
    encoder_destroy(display->encoder);
    row_encoder_destroy(display->row_encoder);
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
    if (display->curses)
        curses_painter_invalidate(display->curses);
    encoder_destroy(display->encoder);
    display->encoder = NULL;
    row_encoder_destroy(display->row_encoder);
    display->row_encoder = NULL;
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
    const bool is_local = display->terminal->asks_through && display->terminal->awaits_probe;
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
    /* If nothing gets through a multiplexer across ssh, its own answers at least cover that link.
     */
    if (terminal->capabilities.link == LINK_BEFORE_MULTIPLEXER && terminal->asks_through &&
        !display->pacer.gets_answers && now >= display->opened + DISPLAY_NOTICE_DELAY) {
        PacerSettings pacing = display->pacer.settings;
        pacing.is_multiplexed = terminal->asks_through = false;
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

/* While the rate is only a guess, a growing queue in the kernel is the one sign that it is wrong.
 */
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

/* Weighs the frame that ncurses has just made, in `work`, against the link and the frame rate. */
static bool curses_keeps_up(Display *display, Time work)
{
    const Time sending = time_to_send(display->frame.length, pacer_rate(&display->pacer));
    const Time overrun = max_int64(work, sending) - pacer_interval(&display->pacer);
    display->overrun_total = max_int64(0, display->overrun_total + overrun);
    return display->overrun_total <= MAX_OVERRUN;
}

static void paint_with_curses(Display *display, const Grid *grid)
{
    const Time start = clock_now();
    const bool painted = curses_painter_paint(display->curses, grid, &display->frame);
    if (display->settings.painter == PAINTER_CURSES) {
        if (!painted)
            display->failure = errno == EFBIG ? DISPLAY_FILE_LIMIT : DISPLAY_OUT_OF_MEMORY;
    } else if (!painted || !curses_keeps_up(display, clock_now() - start)) {
        curses_painter_destroy(display->curses);
        display->curses = NULL;
        buffer_clear(&display->frame);
    }
}

/*
 * On a busy machine answers are late too, so the link seems slower than it is. Believing that would
 * mean more searching, and so later answers still.
 */
static FastMode fast_mode_for(const Display *display, const Grid *grid)
{
    if (display->delay > BUSY_DELAY)
        return (FastMode){.bytes = SIZE_MAX};
    if (display->delay > SLIGHT_DELAY)
        return (FastMode){.bytes = BUSY_ALLOWANCE * pacer_budget(&display->pacer)};
    if (display->settings.shares_host)
        return (FastMode){pacer_budget(&display->pacer), encoder_floor(grid, FAST_MODE_QUALITY)};
    return (FastMode){0};
}

static bool paint_with_stream(Display *display, const Grid *grid, bool at_rest, Fidelity *fidelity)
{
    /* Shifting and erasing reach to the window's edge, and so into a margin. */
    Dialect dialect = display->dialect;
    dialect.can_shift &= !display->has_margins;
    dialect.can_erase &= !display->has_margins;
    if (!display->encoder)
        display->encoder = encoder_create(grid_size(grid), dialect);
    if (!display->encoder)
        return false;
    const size_t allowed = pacer_budget(&display->pacer);
    const Budget budget = {
        .bytes = allowed > (size_t)2 * FRAMING_BYTES ? allowed - FRAMING_BYTES : FRAMING_BYTES,
        .min_psnr = encoder_floor(grid, QUALITY_FLOOR - display->quality_drop),
        .at_rest = at_rest,
        .may_defer = !display->is_deferred, /* or a busy minimap could starve the picture */
        .fast = fast_mode_for(display, grid),
    };
    *fidelity = encoder_encode(display->encoder, grid, budget, &display->frame);
    /* If the link drops, ssh says so in the last pen. A lossy frame cannot spare the bytes, unless
     * it is for a stranger, who would not know why the game had stopped. */
    if (display->frame.length > 0 && (fidelity->exact || display->settings.shares_host))
        encoder_reset_pen(display->encoder, &display->frame);
    if (!at_rest && !fidelity->deferred)
        display->quality_drop =
            pacer_quality_drop(&display->pacer, display->quality_drop, display->frame.length);
    return !display->frame.failed;
}

static bool paint_whole_rows(Display *display, const Grid *grid, RowFrame *frame)
{
    if (!display->row_encoder)
        display->row_encoder = row_encoder_create(grid_size(grid), display->dialect.colors);
    if (!display->row_encoder)
        return false;
    const size_t target = pacer_budget(&display->pacer);
    const double longest = pacer_rate(&display->pacer) * LONGEST_ROW_FRAME / SECOND;
    const RowBudget budget = {target, (size_t)fmax((double)target, longest)};
    *frame = row_encoder_encode(display->row_encoder, grid, budget, &display->frame);
    return !display->frame.failed;
}

/* Fills the display's `frame`, or sets its `failure`. Returns the frame's bytes on the link. */
static size_t make_frame(Display *display, const Grid *grid, bool at_rest, Fidelity *fidelity)
{
    const bool is_by_rows = link_carries_whole_rows(&display->terminal->capabilities);
    buffer_clear(&display->frame);
    if (display->curses)
        paint_with_curses(display, grid);
    if (display->curses) /* ncurses does not say which rows it changed */
        return is_by_rows && display->frame.length > 0
                   ? row_encoder_grid_bytes(grid, display->dialect.colors)
                   : display->frame.length;
    if (is_by_rows) {
        RowFrame frame = {0};
        if (!paint_whole_rows(display, grid, &frame))
            display->failure = DISPLAY_OUT_OF_MEMORY;
        *fidelity = frame.fidelity;
        return frame.link_bytes;
    }
    if (!paint_with_stream(display, grid, at_rest, fidelity))
        display->failure = DISPLAY_OUT_OF_MEMORY;
    return display->frame.length;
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
    const size_t link_bytes = make_frame(display, grid, at_rest, &fidelity);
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
