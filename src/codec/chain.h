/* An order for the pens in which each has an ink in common with the one before. */
#ifndef CUB3D_CODEC_CHAIN_H
#define CUB3D_CODEC_CHAIN_H

#include "codec/pens.h"

/*
 * Lets pens share an ink wherever that adds less error than `ink_cost`, the price of selecting one.
 * A shared ink's whole cluster goes to each of its pens, and some have their inks swapped. `order`
 * gets their numbers, in the order to select them in. No `swap_cost` may be negative.
 */
void chain_pens(PenStats *pens, int count, float ink_cost, int order[MAX_PENS]);

#endif
