/* Chooses a display's painter, and makes its frames. */
#ifndef CUB3D_TERM_PAINTERS_H
#define CUB3D_TERM_PAINTERS_H

#include "cub3d/term/display.h"

/* An average wait for a processor beyond this means that the machine is overloaded. */
#define BUSY_DELAY (2 * MILLISECOND)

/* Starts ncurses if the settings and the link call for it. May set the display's `failure`. */
void painters_open(Display *display);
void painters_close(Display *display);

/* The screen is in no known state, so the next frame must cover it. */
void painters_reset(Display *display);

/* Fills the display's `frame`, or sets its `failure`. Returns the frame's bytes on the link. */
size_t painters_make_frame(Display *display, const Grid *grid, bool at_rest, Fidelity *fidelity);

#endif
