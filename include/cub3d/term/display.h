/* Gets grids onto the terminal as fast as its link allows, with whichever painter suits it. */
#ifndef CUB3D_TERM_DISPLAY_H
#define CUB3D_TERM_DISPLAY_H

#include "cub3d/codec/encoder.h"
#include "cub3d/codec/row_encoder.h"
#include "cub3d/link/gauge.h"
#include "cub3d/link/pacer.h"
#include "cub3d/term/curses_painter.h"
#include "cub3d/term/terminal.h"

typedef enum {
    PAINTER_AUTO, /* curses, until its exact frames are seen not to fit */
    PAINTER_CURSES,
    PAINTER_STREAM,
} Painter;

typedef struct {
    Painter painter;
    int fps;
    double rate_limit; /* in bytes a second, or 0 */
    Size largest;      /* the most of a window that is used */
    bool shows_stats;
    bool shares_host; /* use fast mode whenever the link has bytes to spare */
} DisplaySettings;

typedef enum {
    DISPLAY_WORKS,
    DISPLAY_OUT_OF_MEMORY,
    DISPLAY_NO_CURSES,  /* it was asked for by name, and cannot start */
    DISPLAY_FILE_LIMIT, /* likewise, and its frames pass the limit on the size of a file */
} DisplayFailure;

typedef struct {
    Terminal *terminal;
    DisplaySettings settings;
    Dialect dialect;
    DisplayFailure failure;
    Size size; /* of the grids to paint */
    Pacer pacer;
    Meter meter;
    CursesPainter *curses;   /* NULL when the stream painter is at work */
    Encoder *encoder;        /* made on demand, for one size */
    RowEncoder *row_encoder; /* takes its place where a link carries whole rows */
    Time overrun_total;      /* how far exact frames have fallen behind the frame rate */
    Time opened;
    Time next_backlog_check;
    bool has_backlog;
    Buffer frame;
    size_t moving_bytes; /* of the last frame in motion */
    double quality_drop; /* decibels off the floor of quality, while frames are slow */
    Time delay;          /* the recent average wait for a processor */
    bool has_margins;
    bool has_painted; /* since the screen was last in no known state */
    bool is_exact;    /* the screen shows the last grid as it is */
    bool is_deferred; /* it shows that grid's text over an older picture */
} Display;

/* Close it even if that sets its `failure`. */
void display_open(Display *display, Terminal *terminal, DisplaySettings settings, Dialect dialect,
                  Time now);
void display_close(Display *display);

/* The screen is in no known state, and the window may have another size. */
void display_reset(Display *display);

/* The link's figures, if the settings show them; otherwise empty. */
void display_format_stats(const Display *display, char *text, size_t size);

/* A multiplexer's problem that the player could fix, and how. Both are NULL if there is none. */
typedef struct {
    const char *cause, *remedy;
} Notice;

/* By then, a multiplexer that lets queries through has brought an answer. */
#define DISPLAY_NOTICE_DELAY (1500 * MILLISECOND)

Notice display_notice(const Display *display);

/* Passes on the terminal's answers, and the fact that keys are arriving. */
void display_handle_event(Display *display, const Event *event, Time now);

/* Reports how late the process was woken. A busy machine gets fast mode, then fewer frames. */
void display_note_delay(Display *display, Time delay);

/* Call whenever time has passed, to give up on answers that will not come. */
void display_advance(Display *display, Time now);

/*
 * Returns when the next frame may be painted. Call it only with something to show: it may send a
 * ping.
 */
Time display_next_frame_time(Display *display, Time now);

/* `at_rest` says that the picture is that of the last grid. */
void display_paint(Display *display, const Grid *grid, bool at_rest, Time now);

#endif
