/*
 * Colour pair numbers, handed out once each. ncurses's own alloc_pair recycles them when it runs
 * out, and scans the whole screen for each one, which stalls a frame for up to a second.
 */
#ifndef CUB3D_TERM_PAIRS_H
#define CUB3D_TERM_PAIRS_H

#include "cub3d/base/grid.h"

typedef struct {
    Ink fg, bg;
    int number; /* 0 in an empty slot */
} Pair;

typedef struct {
    Pair *slots;
    int slot_bits;
    int count, capacity;
} Pairs;

/* Starts empty, with numbers from 1 to `capacity`. On failure the table is unchanged. */
bool pairs_resize(Pairs *pairs, int capacity);
void pairs_clear(Pairs *pairs);
void pairs_free(Pairs *pairs);

/* The pair's number, or 0 if it is new and none is left. A new pair raises `count`. */
int pairs_number(Pairs *pairs, Ink fg, Ink bg);

#endif
