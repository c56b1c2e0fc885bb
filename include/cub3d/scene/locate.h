/* Where things are in a map's text, as the loader reads it: rows, tiles, elements and faults. */
#ifndef CUB3D_SCENE_LOCATE_H
#define CUB3D_SCENE_LOCATE_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/base/fixed.h"

/* Finds the tile of each fault, in order. A fault outside the rows gets a negative y. */
void locate_faults(Span text, const Diagnostics *faults, Point tiles[static 2 * DIAGNOSTICS_CAP]);

typedef struct {
    int line;      /* from 1 */
    size_t length; /* of its tiles, which words may follow */
} RowPlace;

typedef struct {
    RowPlace *items; /* in order, without the blank ones */
    int count;
    bool is_spaced; /* the rows are written as "1 0 1" */
} RowList;

/* `text` has no byte order mark. False if out of memory. The caller frees the items. */
bool locate_rows(Span text, RowList *list);

/* Calls `visit` for each character of a row that is not blank, with its tile's column. */
void locate_tiles(Span row, bool is_spaced, void (*visit)(void *context, int x, Span character),
                  void *context);

/* The identifier of the element on a line, in capitals, or NULL. `value` gets the rest. */
const char *locate_element(Span line, Span *value);

#endif
