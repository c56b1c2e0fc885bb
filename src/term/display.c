/* Gets grids onto the terminal as fast as its link allows, with whichever painter suits it. */
#include "config.h"

#include "cub3d/term/display.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"

/* Below this many decibels, fewer frames look better than worse ones. */
static const double QUALITY_FLOOR = 27.05;

/* One slow frame, or a short run of them, is no reason to change painters. */
#define BEARABLE_STRAIN (150 * MILLISECOND)

/* About what the query and the synchronized update add to a frame. */
enum {
    FRAMING_BYTES = 24
};

void display_open(Display *display, Terminal *terminal, DisplaySettings settings, Dialect dialect,
                  Time now)
{
    const Capabilities *capabilities = &terminal->capabilities;
    *display = (Display){
        .terminal = terminal, .settings = settings, .dialect = dialect, .meter.psnr = INFINITY};
    const PacerSettings pacing = {
        .fps = settings.fps,
        .rate_limit = settings.rate_limit,
        .is_multiplexed = capabilities->multiplexer != MULTIPLEXER_NONE,
    };
    pacer_init(&display->pacer, pacing, capabilities->round_trip, now);
    if (settings.painter != PAINTER_STREAM)
        display->curses = curses_painter_create(dialect.colors);
    if (!display->curses && settings.painter == PAINTER_CURSES)
        display->failure = DISPLAY_NO_CURSES;
    display_start_over(display);
}

void display_close(Display *display)
{
    curses_painter_destroy(display->curses);
    encoder_destroy(display->encoder);
    buffer_free(&display->frame);
    *display = (Display){0};
}

void display_start_over(Display *display)
{
    const Size window = terminal_size();
    const Size largest = display->settings.largest;
    display->size = (Size){min_int(window.cols, largest.cols), min_int(window.rows, largest.rows)};
    display->has_margins = size_area(display->size) < size_area(window);
    if (display->has_margins)
        buffer_append_text(&display->terminal->outbox, "\033[m\033[H\033[2J");
    if (display->curses)
        curses_painter_forget(display->curses);
    encoder_destroy(display->encoder);
    display->encoder = NULL;
    display->has_painted = false;
}

void display_describe(const Display *display, char *text, size_t size)
{
    const Pacer *pacer = &display->pacer;
    text[0] = '\0';
    if (display->settings.shows_figures)
        meter_describe(&display->meter, pacer->hears_answers ? gauge_round_trip(&pacer->gauge) : 0,
                       text, size);
}

void display_hear(Display *display, const Event *event, Time now)
{
    if (event->kind == EVENT_STATUS)
        pacer_hear_answer(&display->pacer, now);
    else if (event->kind == EVENT_CURSOR)
        pacer_hear_marker(&display->pacer);
    else if (event->kind == EVENT_KEY)
        pacer_hear_key(&display->pacer, now);
    else if (event->kind == EVENT_FOCUS_LOST)
        pacer_hear_focus_lost(&display->pacer);
}

void display_advance(Display *display, Time now)
{
    pacer_advance(&display->pacer, now);
}

Time display_next_turn(Display *display, Time now)
{
    Terminal *terminal = display->terminal;
    terminal_flush(terminal);
    if (terminal_is_backed_up(terminal))
        return NEVER;
    const Pace pace = pacer_next(&display->pacer, now);
    if (!pace.ping || pace.at > now)
        return pace.at;
    terminal_ask(terminal, pacer_send_ping(&display->pacer, now));
    terminal_flush(terminal);
    return pacer_next(&display->pacer, now).at;
}

/* Weighs the frame that ncurses has just made, in `work`, against the link and the frame rate. */
static bool curses_keeps_up(Display *display, Time work)
{
    const Time sending = time_to_send(display->frame.length, pacer_rate(&display->pacer));
    const Time overrun = max_int64(work, sending) - pacer_interval(&display->pacer);
    display->strain = max_int64(0, display->strain + overrun);
    return display->strain <= BEARABLE_STRAIN;
}

static bool paint_with_curses(Display *display, const Grid *grid)
{
    const Time start = clock_now();
    if (!curses_painter_paint(display->curses, grid, &display->frame))
        return false;
    if (display->settings.painter == PAINTER_AUTO &&
        !curses_keeps_up(display, clock_now() - start)) {
        curses_painter_destroy(display->curses);
        display->curses = NULL;
        buffer_clear(&display->frame);
    }
    return true;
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
        .min_psnr = QUALITY_FLOOR,
        .at_rest = at_rest,
        .may_defer = !display->is_deferred, /* or a busy minimap could starve the picture */
    };
    *fidelity = encoder_encode(display->encoder, grid, budget, &display->frame);
    return !display->frame.failed;
}

static bool send_frame(Display *display, Time started)
{
    Terminal *terminal = display->terminal;
    Buffer *outbox = &terminal->outbox;
    if (display->frame.length > 0) {
        buffer_append_text(outbox, terminal->has_sync ? "\033[?2026h" : "");
        buffer_append(outbox, display->frame.data, display->frame.length);
        buffer_append_text(outbox, terminal->has_sync ? "\033[?2026l" : "");
    }
    terminal_ask(terminal, pacer_send_frame(&display->pacer, outbox->length, started, clock_now()));
    const bool complete = !outbox->failed;
    terminal_flush(terminal);
    return complete;
}

static bool paint_and_send(Display *display, const Grid *grid, bool at_rest, Time now)
{
    Fidelity fidelity = {.exact = true, .psnr = INFINITY};
    buffer_clear(&display->frame);
    if (display->curses && !paint_with_curses(display, grid))
        return false;
    if (!display->curses && !paint_with_stream(display, grid, at_rest, &fidelity))
        return false;
    display->is_exact = fidelity.exact;
    display->is_deferred = fidelity.deferred;
    if (fidelity.deferred)
        meter_note_text(&display->meter, display->frame.length);
    else if (display->frame.length > 0)
        meter_note_frame(&display->meter, display->frame.length, fidelity.psnr, now);
    return send_frame(display, now);
}

void display_paint(Display *display, const Grid *grid, bool at_rest, Time now)
{
    display->has_painted = true;
    if (!paint_and_send(display, grid, at_rest, now))
        display->failure = DISPLAY_OUT_OF_MEMORY;
}
