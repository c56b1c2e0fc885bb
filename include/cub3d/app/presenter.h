/* Decides when a session needs a new frame, and puts it on the terminal. */
#ifndef CUB3D_APP_PRESENTER_H
#define CUB3D_APP_PRESENTER_H

#include "cub3d/app/session.h"
#include "cub3d/render/frame.h"
#include "cub3d/term/display.h"

enum {
    FIGURES_SIZE = 64
};

typedef struct {
    const Options *options;
    Display display;
    Frame frame;
    Size size;
    Pose pose;                  /* in the last frame */
    char figures[FIGURES_SIZE]; /* likewise */
    bool has_painted;           /* since the screen was last in no known state */
} Presenter;

/* False if ncurses cannot start or memory is short. Close it either way. */
bool presenter_open(Presenter *presenter, Terminal *terminal, const Options *options, Time now);
void presenter_close(Presenter *presenter);

/* Reads the window's size, and makes the next frame a whole one. */
void presenter_start_over(Presenter *presenter);

/* Paints if there is something new and the link has room. Returns when to call again. */
Time presenter_update(Presenter *presenter, Session *session, Time now);

#endif
