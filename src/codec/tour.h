/* The cursor's tour of a frame's strokes, pen after pen, in a form that is cheap to alter. */
#ifndef CUB3D_CODEC_TOUR_H
#define CUB3D_CODEC_TOUR_H

#include "codec/stroke.h"

enum {
    NOWHERE = -1
};

/* Its stops are numbered in the order that they were added. Each is a stroke, or a pen's start. */
typedef struct Tour Tour;

/* NULL if out of memory. */
Tour *tour_create(Size size);
void tour_destroy(Tour *tour);

/* Empties it. */
void tour_begin(Tour *tour, Point cursor);

/* Adds the start of the next pen, at the end. The strokes that follow are its own, row by row. */
void tour_add_pen(Tour *tour);

/* Adds a stroke where it lengthens the tour least, and returns its stop. Its `exit` is set. */
int tour_add_stroke(Tour *tour, const Stroke *stroke);

/* Somewhere for a stroke to go. */
typedef struct {
    int after; /* a stop, whose pen it would get */
    int bytes; /* that it would add to the moves */
} Insertion;

/* Where a stroke is. */
Insertion tour_current_insertion(const Tour *tour, int stop);

/* The best other place for it among a pen's strokes. Where there is none, `after` is NOWHERE. */
Insertion tour_best_insertion(const Tour *tour, int stop, int pen);

void tour_move(Tour *tour, int stop, Insertion place);

/* Copies the strokes out in the tour's order, each with its current pen. */
void tour_list(const Tour *tour, Stroke *strokes);

#endif
