/* Hasty frames: one pass in reading order, with no search. */
#ifndef CUB3D_CODEC_FAST_H
#define CUB3D_CODEC_FAST_H

#include "codec/target.h"
#include "codec/writer.h"

/*
 * Paints the picture of a surveyed target so as to leave at most `cell_error` in the average cell,
 * and returns the error in all. It gives up with a negative one if the writer passes `limit` bytes.
 */
double fast_paint(Writer *writer, const Target *target, double cell_error, size_t limit);

#endif
