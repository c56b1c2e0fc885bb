/* From the rows of a map to the tiles of a scene. */
#ifndef CUB3D_SCENE_TILES_H
#define CUB3D_SCENE_TILES_H

#include "scene/grid/rows.h"
#include "scene/header/header.h"

/* Entries of the legend that no map character can take. */
enum {
    LEGEND_LEAK = 1,
    LEGEND_UNKNOWN = 2, /* for whatever is not printable ASCII */
};

/* A map for another game may have dozens of unknown characters, which must not hide a leak. */
enum {
    MAX_LISTED_SYMBOLS = 8
};

/* How often and where each symbol occurs in the rows. Starts as {0}. */
typedef struct {
    int uses[SCENE_LEGEND_SIZE];
    Point first_use[SCENE_LEGEND_SIZE];
    Point starts[1 + MAX_LISTED_SYMBOLS];
    struct {
        Span symbol;
        Point tile;
    } unknown[MAX_LISTED_SYMBOLS]; /* the first use of each */
    int start_count, unknown_count;
    bool has_start; /* the scene's start is set */
} SymbolCounts;

/* Whether the rows are written as "1 0 1". */
bool tiles_are_spaced(const MapRows *rows);

/*
 * Fills in the size, the kinds of tile and the tiles, where starts and unknown characters are left
 * as they are written. False, after a report, if it cannot.
 */
bool tiles_read(Scene *scene, SymbolCounts *counts, Reporter *reporter, const Header *header,
                MapRows *rows);

#endif
