/* Changes the definition of every tile in a shape, which is how all tools paint. */
#ifndef CUB3D_EDIT_REWRITE_H
#define CUB3D_EDIT_REWRITE_H

#include "cub3d/edit/legend.h"
#include "cub3d/edit/shape.h"

#define REFUSAL_NO_SYMBOL "Every character is in use. The menu can drop unused elements"

/* Changes `def`, and returns NULL. Or else it leaves the tile alone, and returns why. */
typedef const char *RewriteRule(const void *context, const Document *document, Role role,
                                TileDef *def);

/*
 * Asks the rule once for each symbol in the shape. Void beside a tile that becomes open gets a
 * wall, so painting makes no leak. Returns NULL, or why the rule left every tile alone.
 */
const char *rewrite(Document *document, TileShape shape, RewriteRule *rule, const void *context);

/* The commonest floor in the ring of tiles around the area, or else the plain one, '0'. */
unsigned char rewrite_floor_around(const Document *document, Rect area);

#endif
