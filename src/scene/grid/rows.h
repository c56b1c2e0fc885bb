/* The rows of a map as they stand in the file, and the way between their text and their tiles. */
#ifndef CUB3D_SCENE_ROWS_H
#define CUB3D_SCENE_ROWS_H

#include <limits.h>

#include "scene/report.h"

typedef struct {
    Span file; /* shorter than 4 GiB */
    Buffer extents;
    int count;
    bool spaced; /* a blank follows every tile, as in "1 0 1" */
} MapRows;

/* Makes an empty list of rows within the text `file`, which must outlive it. */
void rows_init(MapRows *rows, Span file);

/* Running out of memory sets `extents.failed`. One row past the limit on tiles is the last kept. */
void rows_add(MapRows *rows, SourceLoc line);
void rows_add_first(MapRows *rows, SourceLoc line);
void rows_free(MapRows *rows);

/* Sets the flag of each byte that occurs in a row. */
void rows_note_bytes(const MapRows *rows, bool occurs[static UCHAR_MAX + 1]);

/* Row `y` as text, and as a line of the file. */
Span rows_text(const MapRows *rows, int y);
SourceLoc rows_line(const MapRows *rows, int y);

/* Where a tile is written, or for void the nearest spot. */
SourceLoc rows_place(const MapRows *rows, Point tile);

/* The same with the rows around it, to show a shape. */
SourceLoc rows_excerpt(const MapRows *rows, Point tile);

/* Steps over the characters of one row that are not blank. */
typedef struct {
    int x;
    Span symbol; /* one character, which in UTF-8 may be several bytes */
    Span rest;
    int column;
    bool spaced;
} RowCursor;

static inline RowCursor rows_cursor(const MapRows *rows, int y)
{
    return (RowCursor){.x = -1, .rest = rows_text(rows, y), .spaced = rows->spaced};
}

/* rows_next_tile for whatever comes next: blanks, a character of several bytes, or the end. */
bool rows_seek_tile(RowCursor *cursor);

/* Sets `x` and `symbol`. False at the end of the row. */
static inline bool rows_next_tile(RowCursor *cursor)
{
    if (cursor->rest.length == 0 || (signed char)cursor->rest.start[0] <= ' ')
        return rows_seek_tile(cursor);
    cursor->symbol = (Span){cursor->rest.start++, 1};
    cursor->rest.length--;
    cursor->column++;
    cursor->x++;
    return true;
}

#endif
