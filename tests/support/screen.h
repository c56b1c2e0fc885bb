/* A terminal to look through: libvterm, read back as a grid. Out of memory, it aborts. */
#ifndef TESTS_SUPPORT_SCREEN_H
#define TESTS_SUPPORT_SCREEN_H

#include <vterm.h>

#include "cub3d/base/buffer.h"
#include "cub3d/base/fixed.h"
#include "cub3d/base/grid.h"

typedef struct Screen Screen;

/* A UTF-8 terminal with an alternate screen, just reset: autowrap is on. */
Screen *screen_create(Size size);
void screen_destroy(Screen *screen);
void screen_resize(Screen *screen, Size size);
VTerm *screen_vterm(Screen *screen);

/* Any number of bytes, cut anywhere. */
void screen_feed(Screen *screen, const char *bytes, size_t count);

/* Appends what the terminal has answered since the last call. */
void screen_take_replies(Screen *screen, Buffer *out);

/*
 * The cells, valid until the next call on this screen. Reverse video is applied, an indexed colour
 * carries its index, and the default colours are white on black.
 */
const Grid *screen_grid(Screen *screen);

/* Appends each row as a line of UTF-8, trailing spaces included. */
void screen_text(Screen *screen, Buffer *out);

/*
 * Whether it looks like a grid of its size: the same inks in every part of a block or a space,
 * however it is spelled, and otherwise the same characters in the same inks. If not, `difference`,
 * unless NULL, gets the first odd cell.
 */
bool screen_looks_like(Screen *screen, const Grid *grid, ColorMode colors, Point *difference);

/* Against a grid of its size: over three channels, by area, with a cell as two pixels. */
int64_t screen_squared_error(Screen *screen, const Grid *grid);

/* In decibels, for a squared error summed over that many cells. INFINITY for none. */
double screen_psnr(int64_t squared_error, size_t cells);

#endif
