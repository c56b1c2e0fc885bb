/* What each stroke costs and gains, so that a frame can be cut to its goal before it is written. */
#ifndef CUB3D_LINK_LEDGER_H
#define CUB3D_LINK_LEDGER_H

#include "cub3d/link/rate.h"
#include "cub3d/link/stroke.h"
#include "cub3d/link/writer.h"

/* Scratch space for one size. */
typedef struct Ledger Ledger;

/* NULL if out of memory. */
Ledger *ledger_create(Size size);
void ledger_destroy(Ledger *ledger);

/* What the writer would come to with the strokes: the error exactly, and the bytes roughly. */
Trial ledger_appraise(Ledger *ledger, const Writer *writer, const Brush *brush, const Pens *pens,
                      Strokes strokes);

/* Drops the least useful of the strokes just appraised, while the goal's error allows and its bytes
 * demand. */
void ledger_trim(Ledger *ledger, Strokes *strokes, Outcome goal);

#endif
