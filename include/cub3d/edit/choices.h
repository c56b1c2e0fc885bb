/* The properties that an author sets by stepping through their values, such as VARIANT or PRICE. */
#ifndef CUB3D_EDIT_CHOICES_H
#define CUB3D_EDIT_CHOICES_H

#include "cub3d/edit/paint.h"

/* Whether the symbol has the property, or is of a kind that the loader takes it for. */
bool choices_apply_to(const Document *document, unsigned char symbol, Property property);

/*
 * Gives the tile the next value of the property, or with a `direction` of -1 the one before. After
 * the last value comes none, unless that line declares the tile. The result is as in paint.h.
 * The property is one with values to choose from, not one that takes words or an image.
 */
const char *choices_step(Document *document, Point tile, Property property, int direction);

#endif
