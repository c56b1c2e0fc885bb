/* Fast mode: one pass in reading order, with no search. */
#ifndef CUB3D_CODEC_FAST_H
#define CUB3D_CODEC_FAST_H

#include "codec/target.h"
#include "codec/writer.h"

/*
 * Paints the picture of an analyzed target so as to leave at most `cell_error` in the average cell,
 * and returns the total error, or a negative number if the writer passes `limit` bytes.
 */
double fast_paint(Writer *writer, const Target *target, double cell_error, size_t limit);

#endif
