/* The reference painter: cells through an ncurses window and colour pairs, always exact. */
#ifndef CUB3D_TERM_CURSES_PAINTER_H
#define CUB3D_TERM_CURSES_PAINTER_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/grid.h"

typedef struct CursesPainter CursesPainter;

/* One at a time, as ncurses keeps global state. NULL if it cannot be started. */
CursesPainter *curses_painter_create(ColorMode colors);
void curses_painter_destroy(CursesPainter *painter);

/* Appends the bytes that turn the last grid painted into this one. On failure errno says why. */
bool curses_painter_paint(CursesPainter *painter, const Grid *grid, Buffer *out);

/* The screen is in no known state, so the next paint sends every cell. */
void curses_painter_invalidate(CursesPainter *painter);

#endif
