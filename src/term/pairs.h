/* Colour pair numbers. ncurses's alloc_pair scans the screen for each one that it recycles. */
#ifndef CUB3D_TERM_PAIRS_H
#define CUB3D_TERM_PAIRS_H

#include "cub3d/base/grid.h"

typedef struct {
    Ink fg, bg;
    int number; /* 0 in an empty slot */
} Pair;

/* Starts as {0}. */
typedef struct {
    Pair *slots;
    bool *is_taken; /* by number */
    int slot_bits;
    int count, capacity;
    int lowest_free; /* or below it */
} Pairs;

/* Empties it, with numbers from 1 to `capacity`. On failure the table is unchanged. */
bool pairs_resize(Pairs *pairs, int capacity);
void pairs_clear(Pairs *pairs);
void pairs_free(Pairs *pairs);

/*
 * The pair's number, or 0 if it is new and none is left. A new pair raises `count`, and takes the
 * number `wanted`, which must be free, unless that is 0.
 */
int pairs_number(Pairs *pairs, Ink fg, Ink bg, int wanted);

#endif
