/* The shift search for one row: the ICH and DCH that bring it nearest to what is wanted. */
#ifndef CUB3D_CODEC_ALIGN_H
#define CUB3D_CODEC_ALIGN_H

#include "codec/cost.h"

enum {
    ALIGN_MAX_REACH = 160, /* in columns, either way */
    ALIGN_MAX_SHIFTS = 32,
};

/* From column x on, the row moves right by `count` cells, or left if that is negative. */
typedef struct {
    int x, count;
} Shift;

/* A wanted cell x may be taken from the shown cells x + low to x + high. Always includes 0. */
typedef struct {
    int low, high;
} Reach;

/* One row's shifts, as a stack: the last is the leftmost, and is to be made first. */
typedef struct {
    Shift shifts[ALIGN_MAX_SHIFTS];
    int count;
    Reach used;
} Alignment;

/* The screen to align with, and the ink that ICH fills gaps with (INK_NONE if unknown). */
typedef struct {
    const Grid *grid;
    Ink filler;
} Shown;

/* Scratch space for one width. */
typedef struct Aligner Aligner;

/* NULL if out of memory. */
Aligner *aligner_create(int cols);
void aligner_destroy(Aligner *aligner);

/*
 * Aligns the part of row y that lies right of all text. Shifts come cheaper in the columns where
 * the row above has them, since the cursor gets there in one byte.
 */
Alignment align_row(Aligner *aligner, Shown shown, const CostModel *model, int y, Reach reach,
                    const Alignment *above);

#endif
