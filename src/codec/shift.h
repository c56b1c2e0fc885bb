/* Motion compensation: sliding pieces of rows to where the new frame wants them. */
#ifndef CUB3D_CODEC_SHIFT_H
#define CUB3D_CODEC_SHIFT_H

#include "codec/cost.h"
#include "codec/writer.h"

/* Scratch space for one size. */
typedef struct Shifter Shifter;

/* NULL if out of memory. */
Shifter *shifter_create(Size size);
void shifter_destroy(Shifter *shifter);

/* Writes the ICH and DCH commands that are worth their bytes. No text is moved. */
void shift_rows(Shifter *shifter, Writer *writer, const CostModel *model);

#endif
