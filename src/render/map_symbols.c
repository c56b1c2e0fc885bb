/* What the minimap shows for each tile. */
#include "config.h"

#include "render/map_symbols.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    FLOOR_COLOR = 0x323a4e,
    LOW_WALL_COLOR = 0x44587c,
    DOOR_COLOR = 0xd98e48,
    LOCK_COLOR = 0xff87d7,
    EXIT_COLOR = 0x5fff87,
    SWITCH_COLOR = 0xff8828,
    HAZARD_COLOR = 0xb83818,
    EDGE_COLOR = 0xc4cce0,
    FAR_HEIGHT = 800,   /* from which ground takes the lightest shade, or the darkest */
    TINT_SHARE = 140,   /* out of 256 */
    TINT_MAX_LUMA = 76, /* so that a pale floor does not pass for wall */
};

static const MapSymbol SYMBOLS[SYMBOL_ITEM] = {
    [TILE_VOID] = {{' ', ' '}, {' ', ' '}, {THEME_LINE, THEME_BACK}},
    [TILE_LEAK] = {{'!', '!'}, {'!', '!'}, {THEME_BACK, THEME_ALERT}},
    [TILE_WALL] = {{L'█', L'█'}, {'#', '#'}, {MAP_WALL_COLOR, MAP_WALL_COLOR}},
    [TILE_FENCE] = {{'+', '+'}, {'+', '+'}, {MAP_WALL_COLOR, FLOOR_COLOR}},
    [TILE_DOOR] = {{'[', ']'}, {'[', ']'}, {THEME_BACK, DOOR_COLOR}},
    [TILE_LOCKED_DOOR] = {{'=', '='}, {'=', '='}, {THEME_BACK, LOCK_COLOR}},
    [TILE_FLOOR] = {{L'·', ' '}, {'.', ' '}, {THEME_LINE, FLOOR_COLOR}},
    [TILE_SPRITE] = {{L'•', ' '}, {'o', ' '}, {THEME_DIM, FLOOR_COLOR}},
    [TILE_OBSTACLE] = {{L'●', ' '}, {'O', ' '}, {MAP_WALL_COLOR, FLOOR_COLOR}},
    [TILE_BARREL] = {{L'¤', ' '}, {'x', ' '}, {SWITCH_COLOR, FLOOR_COLOR}},
    [TILE_CHECKPOINT] = {{'i', ' '}, {'i', ' '}, {THEME_TEXT, FLOOR_COLOR}},
    [TILE_EXIT] = {{'>', '>'}, {'>', '>'}, {THEME_BACK, EXIT_COLOR}},
    [SYMBOL_LOW_WALL] = {{'~', '~'}, {'~', '~'}, {MAP_WALL_COLOR, LOW_WALL_COLOR}},
    [SYMBOL_OPEN_DOOR] = {{'(', ')'}, {'(', ')'}, {DOOR_COLOR, FLOOR_COLOR}},
    [SYMBOL_SWITCH] = {{'!', ' '}, {'!', ' '}, {THEME_BACK, SWITCH_COLOR}},
    [SYMBOL_USED_SWITCH] = {{'i', ' '}, {'i', ' '}, {THEME_BACK, MAP_WALL_COLOR}},
    [SYMBOL_SECOND_EXIT] = {{'>', '!'}, {'>', '!'}, {THEME_BACK, MAP_WALL_COLOR}},
    [SYMBOL_HAZARD] = {{'^', '^'}, {'^', '^'}, {THEME_ACCENT, HAZARD_COLOR}},
    [SYMBOL_WINDOW] = {{L'░', L'░'}, {':', ':'}, {MAP_WALL_COLOR, FLOOR_COLOR}},
    [SYMBOL_STEP] = {{L'≡', L'≡'}, {'-', '-'}, {THEME_DIM, FLOOR_COLOR}},
    [SYMBOL_LEDGE + COMPASS_EAST] = {{' ', L'▕'}, {' ', '|'}, {EDGE_COLOR, FLOOR_COLOR}},
    [SYMBOL_LEDGE + COMPASS_SOUTH] = {{L'▁', L'▁'}, {'_', '_'}, {EDGE_COLOR, FLOOR_COLOR}},
    [SYMBOL_LEDGE + COMPASS_WEST] = {{L'▏', ' '}, {'|', ' '}, {EDGE_COLOR, FLOOR_COLOR}},
    [SYMBOL_LEDGE + COMPASS_NORTH] = {{L'▔', L'▔'}, {'\'', '\''}, {EDGE_COLOR, FLOOR_COLOR}},
};

/* A step or a drop is marked on the tile above it. */
static int floor_symbol(const Scene *scene, Point tile)
{
    if (scene_type_at(scene, tile)->damage > 0)
        return SYMBOL_HAZARD;
    if (!scene_allows_step(scene, tile, tile))
        return SYMBOL_WINDOW;
    int symbol = TILE_FLOOR;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = point_sum(tile, side_step(side));
        const int drop =
            scene_sector_at(scene, tile)->ground - scene_sector_at(scene, next)->ground;
        if (drop <= 0 || tile_is_solid(scene_type_at(scene, next)->kind))
            continue;
        if (drop <= HEIGHT_STEP)
            return SYMBOL_STEP;
        symbol = SYMBOL_LEDGE + side;
    }
    return symbol;
}

static int symbol_at(const World *world, Point tile)
{
    const TileType *type = scene_type_at(world->scene, tile);
    const TileKind kind = world_kind(world, tile);
    if (type->opens)
        return world_has_mark(world, tile, MARK_SPENT) ? SYMBOL_USED_SWITCH : SYMBOL_SWITCH;
    if (type->way > 0)
        return SYMBOL_SECOND_EXIT;
    if (kind == TILE_WALL && tile_type_is_open_above(type))
        return SYMBOL_LOW_WALL;
    if (tile_is_door(kind) && world_has_mark(world, tile, MARK_OPEN))
        return SYMBOL_OPEN_DOOR;
    if (world_has_barrel(world, tile))
        return TILE_BARREL;
    if (kind == TILE_KEY || kind == TILE_ITEM)
        return SYMBOL_ITEM + (int)tile_type_item(type);
    if (kind == TILE_LOCKED_DOOR && type->lock != LOCK_PLAIN)
        return SYMBOL_LOCK + (int)type->lock;
    return kind == TILE_FLOOR && world->scene->sectors ? floor_symbol(world->scene, tile)
                                                       : (int)kind;
}

/* Floor has its picture's mean colour, so that a path shows. A second exit has its lamp's. */
static Rgb tint_of(const TileType *type)
{
    const Texture *const ground = type->ground_texture;
    if (type->way > 0)
        return type->lamp.color;
    if (!ground)
        return 0;
    const Rgb mean = texel_rgb(ground->levels[ground->bits][0]);
    return rgb_mix(0, mean, 256 * TINT_MAX_LUMA / max_int(rgb_luma(mean), TINT_MAX_LUMA));
}

MapTile map_tile_at(const World *world, Point tile)
{
    const int ground = scene_sector_at(world->scene, tile)->ground;
    const int size = ground == 0 ? 0 : abs(ground) < FAR_HEIGHT ? 1 : 2;
    return (MapTile){symbol_at(world, tile), MAP_LEVEL_SHADE + (ground < 0 ? -size : size),
                     tint_of(scene_type_at(world->scene, tile))};
}

/* A coloured lock has its key's glyph, and a gate has bars. */
static MapSymbol symbol_def(int symbol)
{
    if (symbol < SYMBOL_ITEM)
        return SYMBOLS[symbol];
    if (symbol == SYMBOL_LOCK + LOCK_GATE)
        return (MapSymbol){{L'╫', L'╫'}, {'H', 'H'}, {THEME_BACK, SWITCH_COLOR}};
    const bool is_lock = symbol >= SYMBOL_LOCK;
    const ColorGlyph glyph = item_def(is_lock ? lock_def((LockKind)(symbol - SYMBOL_LOCK))->key
                                              : (ItemKind)(symbol - SYMBOL_ITEM))
                                 ->glyph;
    const char second = is_lock ? '=' : ' ';
    return (MapSymbol){{glyph.unicode, (uint32_t)second},
                       {glyph.ascii, second},
                       is_lock || glyph.is_inverse ? (Style){THEME_BACK, glyph.color}
                                                   : (Style){glyph.color, FLOOR_COLOR}};
}

MapSymbol map_symbol_of(MapTile tile)
{
    static const Rgb shades[MAP_SHADES] = {0x1c2030, 0x272d3f, FLOOR_COLOR, 0x434d66, 0x566280};
    MapSymbol symbol = symbol_def(tile.symbol);
    if (symbol.style.bg == FLOOR_COLOR)
        symbol.style.bg = rgb_mix(shades[tile.shade], tile.tint, tile.tint ? TINT_SHARE : 0);
    else if (tile.symbol == SYMBOL_SECOND_EXIT && tile.tint)
        symbol.style.bg = tile.tint;
    return symbol;
}

bool map_symbol_is_background(int symbol)
{
    return symbol == TILE_VOID || symbol == TILE_FLOOR || symbol == TILE_SPRITE ||
           symbol == TILE_OBSTACLE || symbol == SYMBOL_LOW_WALL ||
           (symbol >= SYMBOL_HAZARD && symbol < SYMBOL_ITEM);
}
