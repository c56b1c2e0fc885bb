/*
 * Terminal commands in their shortest form. A writer does to its own grid what its bytes will
 * do to the screen, so the searches that drive it can be wrong about cost but never about state.
 */
#ifndef CUB3D_CODEC_WRITER_H
#define CUB3D_CODEC_WRITER_H

#include "codec/target.h"
#include "cub3d/base/fixed.h"
#include "cub3d/codec/ansi.h"
#include "cub3d/codec/encoder.h"

enum {
    CURSOR_UNKNOWN = -1
};

typedef struct {
    Dialect dialect;
    Grid screen;
    Point cursor; /* either part may be CURSOR_UNKNOWN */
    Pen pen;      /* either ink may be INK_NONE */
    Buffer bytes;
} Writer;

/* The screen, the cursor and the pen start unknown. False if out of memory. */
bool writer_init(Writer *writer, Size size, Dialect dialect);
void writer_free(Writer *writer);

/* Makes one writer a draft that carries on from another of the same size, bytes included. */
void writer_copy(Writer *draft, const Writer *from);

/* Appends the bytes written so far to `out`, and forgets them. */
void writer_move_bytes(Writer *writer, Buffer *out);

/* Where writing up to a column leaves the cursor. After the last one, terminals disagree. */
static inline Point writer_cursor_at(const Writer *writer, int x, int y)
{
    return (Point){x < writer->screen.cols ? x : CURSOR_UNKNOWN, y};
}

/* The bytes that take the cursor to a cell from anywhere: CSI row ; column H, less any 1. */
static inline int writer_address_length(Point to)
{
    return 3 + (to.y > 0 ? number_length(to.y + 1) : 0) +
           (to.x > 0 ? 1 + number_length(to.x + 1) : 0);
}

/* The bytes that the cursor needs to get from one cell to another. */
int writer_distance(Point from, Point to);

/* An ink that is INK_NONE stays as it is. */
void writer_set_pen(Writer *writer, Pen pen);

/* Promises that these cells will be painted. Until then, the cursor may cross them with spaces. */
void writer_reserve(Writer *writer, Point at, int count);

/* These write with the current pen. */
void writer_put(Writer *writer, Point at, uint32_t glyph);
void writer_put_wide(Writer *writer, Point at, uint32_t glyph);

/* Writes a block or a space that many times, and leaves the cursor after them. */
void writer_put_run(Writer *writer, Point at, uint32_t glyph, int count);
int writer_run_length(Dialect dialect, uint32_t glyph, int count);

/* Makes spaces, in a dialect that can erase, and leaves the cursor before them. */
void writer_erase(Writer *writer, Point at, int count);
int writer_erase_length(const Writer *writer, int x, int count);

/* Whether that is likely to be shorter than writing them, wherever the cursor goes next. */
bool writer_would_erase(const Writer *writer, int x, int count);

/* Moves the rest of the row right by `count` cells, or left if that is negative. */
void writer_shift(Writer *writer, Point at, int count);

#endif
