/* The row search: which runs of cells are worth painting, and with which pen. */
#ifndef CUB3D_CODEC_STROKE_H
#define CUB3D_CODEC_STROKE_H

#include "codec/error_map.h"
#include "codec/pens.h"
#include "cub3d/base/fixed.h"

/* Cells of one row, painted with one pen. */
typedef struct {
    Point start;
    int length;
    int pen;         /* its number among the Pens */
    int last_spaces; /* how many it ends in, as it was found */

    /* These are 0 until its glyphs are chosen. */
    int exit;    /* the column that it leaves the cursor in */
    int bytes;   /* of its characters */
    int travel;  /* the bytes of moves that leaving it out would save */
    int gain;    /* the squared error that it removes; a row's worth fits */
    float worth; /* the same, weighted; INFINITY if it fills a hole */
} Stroke;

/* `items` has room for one a cell. */
typedef struct {
    Stroke *items;
    int count;
} Strokes;

/* Scratch space for one size. */
typedef struct StrokeSearch StrokeSearch;

/* NULL if out of memory. */
StrokeSearch *stroke_search_create(Size size);
void stroke_search_destroy(StrokeSearch *search);

/*
 * Finds the strokes for which error and bytes cost least together. They come row by row, leave
 * text alone, and cover every hole.
 * Each stroke is added to its pen's stats, and new ones are added where none would do. Returns the
 * error that would be left if the pens stayed as they are.
 */
double stroke_search(StrokeSearch *search, const ErrorMap *errors, const CostModel *model,
                     Pens *pens, Strokes *strokes);

#endif
