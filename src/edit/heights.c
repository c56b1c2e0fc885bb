/* Raising and lowering a document's ground, walls and roofs. */
#include "config.h"

#include "cub3d/edit/heights.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "edit/rewrite.h"

#define REFUSAL_LIMIT "That is as far as it goes"
#define REFUSAL_FOLLOWS "This goes with the floor around it: select that, and it comes along"

enum {
    HIGHEST = TILE_MAX_HEIGHT * HEIGHT_ONE
};

int heights_first_roof(int ground)
{
    return min_int(ground + 3 * HEIGHT_ONE / 2, HIGHEST);
}

static void set_height(TileDef *def, Property property, int height)
{
    const TileDef old = *def;
    tile_def_set_plane(def, property, height, tile_def_image(&old, property));
}

/* Whatever has no height of its own takes that of the floor around it. */
static const char *why_not_movable(Role role, const TileDef *def, Property property)
{
    if (role == ROLE_VOID)
        return "There is no floor here";
    if (role == ROLE_WALL)
        return "A wall has no roof";
    return role == ROLE_FLOOR || (role == ROLE_OBJECT && !def->fixed && tile_def_has(def, property))
               ? NULL
               : REFUSAL_FOLLOWS;
}

static const char *raise_ground(const void *rise, const Document *document, Role role, TileDef *def)
{
    (void)document;
    const char *refusal = why_not_movable(role, def, PROPERTY_GROUND);
    const int height = tile_def_height(def, PROPERTY_GROUND, 0) + *(const int *)rise;
    if (refusal || abs(height) > HIGHEST)
        return refusal ? refusal : REFUSAL_LIMIT;
    if (height >= tile_def_height(def, PROPERTY_ROOF, HEIGHT_NO_ROOF))
        return "The roof is in the way";
    set_height(def, PROPERTY_GROUND, height);
    return NULL;
}

static const char *raise_wall(const void *rise, const Document *document, Role role, TileDef *def)
{
    const int height = tile_def_height(def, PROPERTY_HEIGHT, HEIGHT_ONE) + *(const int *)rise;
    if (role != ROLE_WALL)
        return why_not_movable(role, def, PROPERTY_HEIGHT);
    if (height < HEIGHT_ONE / 10 || height > HIGHEST)
        return REFUSAL_LIMIT;
    if (!legend_declare_plain_wall(document, def))
        return "Give the plain walls a picture first";
    set_height(def, PROPERTY_HEIGHT, height);
    return NULL;
}

static bool has_floor(const Document *document, TileShape shape)
{
    const Roles roles = legend_roles(document);
    const Rect area = rect_between(shape.from, shape.to);
    for (Point tile = {0, area.y}; tile.y < area.y + area.rows; tile.y++)
        for (tile.x = area.x; tile.x < area.x + area.cols; tile.x++)
            if (roles.of[document_at(document, tile)] == ROLE_FLOOR)
                return true;
    return false;
}

const char *heights_raise(Document *document, TileShape shape, int notches)
{
    const int rise = notches * HEIGHT_NOTCH;
    const bool is_object =
        shape_is_one_tile(shape) &&
        legend_roles(document).of[document_at(document, shape.to)] == ROLE_OBJECT;
    return rewrite(document, shape,
                   is_object || has_floor(document, shape) ? raise_ground : raise_wall, &rise);
}

static const char *raise_roof(const void *context, const Document *document, Role role,
                              TileDef *def)
{
    (void)document;
    const int rise = *(const int *)context;
    const char *refusal = why_not_movable(role, def, PROPERTY_ROOF);
    const int ground = tile_def_height(def, PROPERTY_GROUND, 0);
    const int height =
        tile_def_height(def, PROPERTY_ROOF, heights_first_roof(ground) - rise) + rise;
    if (refusal || height > HIGHEST)
        return refusal ? refusal : REFUSAL_LIMIT;
    if (height > ground)
        set_height(def, PROPERTY_ROOF, height);
    else
        tile_def_remove(def, PROPERTY_ROOF);
    return NULL;
}

const char *heights_raise_roof(Document *document, TileShape shape, int notches)
{
    return rewrite(document, shape, raise_roof, &(const int){notches * HEIGHT_NOTCH});
}

/* A roof moves with the ground, to leave the same headroom. */
static const char *make_step(const void *context, const Document *document, Role role, TileDef *def)
{
    const int height = *(const int *)context;
    if (role == ROLE_VOID || role == ROLE_WALL)
        *def = legend_def(document, '0');
    else if (role != ROLE_FLOOR)
        return REFUSAL_FOLLOWS;
    const int rise = height - tile_def_height(def, PROPERTY_GROUND, 0);
    if (tile_def_has(def, PROPERTY_ROOF))
        set_height(def, PROPERTY_ROOF,
                   clamp_int(tile_def_height(def, PROPERTY_ROOF, 0) + rise, -HIGHEST, HIGHEST));
    set_height(def, PROPERTY_GROUND, height);
    return NULL;
}

static int ground_of(const Document *document, unsigned char symbol)
{
    const TileDef def = legend_def(document, symbol);
    return tile_def_height(&def, PROPERTY_GROUND, 0);
}

/* The first floor past `tile` in that direction, through doors and objects. 0 if there is none. */
static unsigned char floor_past(const Document *document, Point tile, Point way)
{
    const Roles roles = legend_roles(document);
    for (;;) {
        tile = (Point){tile.x + way.x, tile.y + way.y};
        const unsigned char symbol = document_at(document, tile);
        if (roles.of[symbol] == ROLE_FLOOR)
            return symbol;
        if (roles.of[symbol] == ROLE_WALL || roles.of[symbol] == ROLE_VOID || (!way.x && !way.y))
            return 0;
    }
}

/* The ground that stairs leave. Against a wall, that is the floor around their first tile. */
static int ground_before(const Document *document, Point from, Point ahead)
{
    const unsigned char floor = floor_past(document, from, (Point){-ahead.x, -ahead.y});
    return ground_of(document,
                     floor ? floor : rewrite_floor_around(document, rect_between(from, from)));
}

int heights_stairs_drop(const Document *document, Point from, Point to, Point ahead)
{
    const unsigned char floor = floor_past(document, to, ahead);
    return floor ? max_int(ground_before(document, from, ahead) - ground_of(document, floor), 0)
                 : 0;
}

const char *heights_build_stairs(Document *document, Point from, Point to, Point ahead)
{
    const Rect area = rect_between(from, to);
    const int count = ahead.x ? area.cols : area.rows;
    const int start = ground_before(document, from, ahead);
    const int drop = heights_stairs_drop(document, from, to, ahead);
    if (drop == 0 && start + count * HEIGHT_NOTCH > HIGHEST)
        return "These stairs would rise past 16 cells";
    for (int i = 0; i < count; i++) {
        const Point left = {from.x + i * ahead.x, from.y + i * ahead.y};
        const Point right = {ahead.x ? left.x : to.x, ahead.y ? left.y : to.y};
        const int change = (i + 1) * HEIGHT_NOTCH;
        const int height = drop > 0 ? start - min_int(change, drop) : start + change;
        const char *refusal =
            rewrite(document, (TileShape){SHAPE_RECTANGLE, left, right}, make_step, &height);
        if (refusal && !span_equals(span_of(refusal), REFUSAL_FOLLOWS))
            return refusal;
    }
    return NULL;
}
