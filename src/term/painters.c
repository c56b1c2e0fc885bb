/* Chooses a display's painter, and makes its frames. */
#include "config.h"

#include "term/painters.h"

#include <errno.h>
#include <math.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"

/* Below this many decibels in half blocks, fewer frames look better than worse ones. */
static const double QUALITY_FLOOR = 27.05;

/* The floor for one frame that would take far longer to send than those before it. */
static const double PEAK_QUALITY_FLOOR = 22;

/* Fast mode's least quality in decibels, unless the process is being woken late. */
static const double FAST_MODE_QUALITY = 30;

/* One slow frame, or a short run of them, is no reason to change painters. */
#define MAX_OVERRUN (150 * MILLISECOND)

/* A key waits for the frame before its own, so no frame of whole rows may take longer to send. */
#define LONGEST_ROW_FRAME (200 * MILLISECOND)

#define SLIGHT_DELAY MILLISECOND /* a wait for a processor beyond this turns fast mode on */

enum {
    FRAMING_BYTES = 24, /* about what the query and the synchronized update add to a frame */
    BUSY_ALLOWANCE = 3, /* times the budget, for a fast frame after a slight delay */
};

/* zellij does not pass a frame on. It sends each row that changed again, whole. */
static bool link_carries_whole_rows(const Capabilities *capabilities)
{
    return capabilities->multiplexer == MULTIPLEXER_ZELLIJ && capabilities->link == LINK_HIDDEN;
}

void painters_open(Display *display)
{
    const Painter painter = display->settings.painter;
    if (painter == PAINTER_CURSES ||
        (painter == PAINTER_AUTO && !link_carries_whole_rows(&display->terminal->capabilities)))
        display->curses = curses_painter_create(display->dialect.colors);
    if (!display->curses && painter == PAINTER_CURSES)
        display->failure = DISPLAY_NO_CURSES;
}

void painters_close(Display *display)
{
    curses_painter_destroy(display->curses);
    encoder_destroy(display->encoder);
    row_encoder_destroy(display->row_encoder);
}

void painters_reset(Display *display)
{
    if (display->curses)
        curses_painter_invalidate(display->curses);
    encoder_destroy(display->encoder);
    display->encoder = NULL;
    row_encoder_destroy(display->row_encoder);
    display->row_encoder = NULL;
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
        .peak = {pacer_peak_bytes(&display->pacer, display->moving_bytes), PEAK_QUALITY_FLOOR},
    };
    *fidelity = encoder_encode(display->encoder, grid, budget, &display->frame);
    /*
     * If the link drops, ssh prints its message in the last pen, which may be unreadable. Lossy
     * frames save the bytes of a reset, except on a shared host, whose visitors need that message.
     */
    if (display->frame.length > 0 && (fidelity->exact || display->settings.shares_host))
        encoder_reset_pen(display->encoder, &display->frame);
    if (!at_rest && !fidelity->deferred) {
        display->moving_bytes = display->frame.length;
        display->quality_drop =
            pacer_quality_drop(&display->pacer, display->quality_drop, display->moving_bytes);
    }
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

size_t painters_make_frame(Display *display, const Grid *grid, bool at_rest, Fidelity *fidelity)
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
