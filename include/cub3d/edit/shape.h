/* The tiles that a tool acts on. */
#ifndef CUB3D_EDIT_SHAPE_H
#define CUB3D_EDIT_SHAPE_H

#include "cub3d/edit/patch.h"

typedef enum {
    SHAPE_LINE, /* its tiles share sides, so a line of floor can be walked */
    SHAPE_RECTANGLE,
    SHAPE_OUTLINE,
    SHAPE_REGION, /* all that is joined to `from` and has its symbol, within the map's bounds */
} ShapeKind;

typedef struct {
    ShapeKind kind;
    Point from, to;
} TileShape;

static inline TileShape shape_of_tile(Point tile)
{
    return (TileShape){SHAPE_RECTANGLE, tile, tile};
}

static inline TileShape shape_of_rect(Rect area)
{
    return (TileShape){
        SHAPE_RECTANGLE, {area.x, area.y}, {area.x + area.cols - 1, area.y + area.rows - 1}};
}

static inline bool shape_is_one_tile(TileShape shape)
{
    return shape.kind != SHAPE_REGION && point_equals(shape.from, shape.to);
}

/* Not for a region. */
bool shape_contains(TileShape shape, Point tile);

/*
 * Makes a patch that has the present symbol of each tile in the shape, with a margin of one tile
 * around them. False if out of memory; free it either way.
 */
bool shape_read(TileShape shape, const Document *document, Patch *patch);

#endif
