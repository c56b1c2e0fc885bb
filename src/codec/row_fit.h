/* Approximates the picture in one row by a few runs, each drawn with one pen. */
#ifndef CUB3D_CODEC_ROW_FIT_H
#define CUB3D_CODEC_ROW_FIT_H

#include "codec/target.h"

/* Scratch space for rows of one width. */
typedef struct RowFitter RowFitter;

/* NULL if out of memory. */
RowFitter *row_fitter_create(int cols);
void row_fitter_destroy(RowFitter *fitter);

/*
 * Fills `out` with row `y` of the target, its picture replaced by the runs that minimise squared
 * error + `lambda` * bytes. Text is copied, and so is everything if `lambda` is 0.
 */
void row_fit(RowFitter *fitter, const Target *target, int y, double lambda, Cell *out);

#endif
