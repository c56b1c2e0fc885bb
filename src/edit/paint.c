/* Painting a document's tiles. */
#include "config.h"

#include "cub3d/edit/paint.h"

#include <ctype.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/edit/heights.h"
#include "edit/rewrite.h"

static const char *fixed_name(unsigned char symbol, Role role)
{
    if (role == ROLE_VOID || role == ROLE_WALL)
        return role == ROLE_VOID ? "void" : "wall";
    if (role == ROLE_DOOR)
        return symbol == '=' ? "locked door" : byte_is_in((char)symbol, "Dd2") ? "door" : "gate";
    if (role == ROLE_START)
        return "start";
    return symbol == '$' ? "key" : symbol == '>' ? "exit" : symbol == '2' ? "sprite" : "unknown";
}

/* The last word of a path, or all of any other value. */
static ShortString short_value(Span value)
{
    const ShortString whole = shortf("%.*s", (int)value.length, value.start);
    ShortString name = shortf("%s", file_base_name(whole.text + (whole.text[0] == '#' ? 2 : 0)));
    char *ending = strrchr(name.text, '.');
    if (ending && strlen(ending) == strlen(".png"))
        *ending = '\0';
    return name;
}

static ShortString describe_kind(const Document *document, unsigned char symbol)
{
    const TileDef def = legend_def(document, symbol);
    const Role role = legend_roles(document).of[symbol];
    if (def.fixed)
        return shortf("%s", fixed_name(symbol, role));
    Span rest = span_of(def.lines);
    Property property = PROPERTY_GROUND;
    Span value = span_of("");
    tile_def_next(&rest, &property, &value);
    if (property == PROPERTY_WAY || property == PROPERTY_PRICE)
        return shortf(property == PROPERTY_WAY ? "second exit" : "gate");
    if (property == PROPERTY_COLORKEY || property == PROPERTY_COLORLOCK)
        return shortf("%s %s", short_value(span_next_word(&value)).text,
                      property == PROPERTY_COLORKEY ? "key" : "lock");
    if (role == ROLE_FLOOR && property != PROPERTY_HURT)
        value = tile_def_image(&def, PROPERTY_GROUND);
    ShortString kind = shortf("%s", role != ROLE_FLOOR          ? property_name(property)
                                    : property == PROPERTY_HURT ? "floor that hurts"
                                                                : "floor");
    for (char *letter = kind.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return value.length > 1 ? shortf("%s %s", kind.text, short_value(value).text) : kind;
}

ShortString paint_describe(const Document *document, unsigned char symbol)
{
    const TileDef def = legend_def(document, symbol);
    const unsigned char door = tile_def_door(&def, PROPERTY_SWITCH);
    return door ? shortf("switch for %s", describe_kind(document, door).text)
                : describe_kind(document, symbol);
}

Property brush_words(const Brush *brush)
{
    if (tile_def_has(&brush->def, PROPERTY_SIGN))
        return PROPERTY_SIGN;
    return tile_def_has(&brush->def, PROPERTY_WAY) ? PROPERTY_WAY : PROPERTY_COUNT;
}

Brush paint_pick(const Document *document, Point tile)
{
    const unsigned char symbol = document_at(document, tile);
    return (Brush){BRUSH_EXACT, legend_def(document, symbol), paint_describe(document, symbol)};
}

typedef struct {
    const Brush *brush;
    unsigned spared;    /* the bit 1 << Role, for each that is left alone */
    TileDef near_floor; /* where the shape begins, whose heights new floor takes */
} Stroke;

/* The map's plain floor, at the heights of `model`. */
static TileDef floor_like(const Document *document, const TileDef *model)
{
    const TileDef plain = legend_def(document, '0');
    const int ground = tile_def_height(model, PROPERTY_GROUND, 0);
    TileDef def = plain;
    if (ground != tile_def_height(&plain, PROPERTY_GROUND, 0))
        tile_def_set_plane(&def, PROPERTY_GROUND, ground, tile_def_image(&plain, PROPERTY_GROUND));
    tile_def_remove(&def, PROPERTY_ROOF);
    if (tile_def_has(model, PROPERTY_ROOF))
        tile_def_set(&def, PROPERTY_ROOF, tile_def_get(model, PROPERTY_ROOF));
    return def;
}

static const char *paint_plane(const Stroke *stroke, const Document *document, Role role,
                               TileDef *def)
{
    const Brush *brush = stroke->brush;
    if (brush->kind == BRUSH_FLOOR) {
        *def = floor_like(document, role == ROLE_FLOOR ? def : &stroke->near_floor);
        return NULL;
    }
    if (brush->kind == BRUSH_GROUND && (role == ROLE_VOID || role == ROLE_WALL))
        *def = floor_like(document, &stroke->near_floor);
    else if (role != ROLE_FLOOR)
        return "This goes on floor; what stands on floor takes after the floor around it";
    const int ground = tile_def_height(def, PROPERTY_GROUND, 0);
    if (brush->kind == BRUSH_GROUND)
        tile_def_set_plane(def, PROPERTY_GROUND, ground,
                           tile_def_image(&brush->def, PROPERTY_GROUND));
    else if (tile_def_has(&brush->def, PROPERTY_ROOF))
        tile_def_set_plane(def, PROPERTY_ROOF,
                           tile_def_height(def, PROPERTY_ROOF, heights_first_roof(ground)),
                           tile_def_image(&brush->def, PROPERTY_ROOF));
    else
        tile_def_remove(def, PROPERTY_ROOF);
    return NULL;
}

static const char *apply_brush(const void *context, const Document *document, Role role,
                               TileDef *def)
{
    const Stroke *stroke = context;
    const Brush *brush = stroke->brush;
    if (stroke->spared >> role & 1)
        return "There is nothing here to change";
    if (brush->kind == BRUSH_FLOOR || brush->kind == BRUSH_GROUND || brush->kind == BRUSH_ROOF)
        return paint_plane(stroke, document, role, def);
    if (brush->kind == BRUSH_TRAP) {
        tile_def_set(def, PROPERTY_TRAP, tile_def_get(&brush->def, PROPERTY_TRAP));
        return role == ROLE_FLOOR ? NULL : "This goes on floor; C makes an item a trap";
    }
    const int height = tile_def_height(def, PROPERTY_HEIGHT, HEIGHT_ONE);
    *def = brush->def;
    if (brush->kind == BRUSH_WALL && role == ROLE_WALL && !tile_def_has(def, PROPERTY_HEIGHT))
        tile_def_set_plane(def, PROPERTY_HEIGHT, height, span_of(""));
    return NULL;
}

static const char *paint_sparing(Document *document, TileShape shape, const Brush *brush,
                                 unsigned spared)
{
    unsigned char near = document_at(document, shape.from);
    if (legend_roles(document).of[near] != ROLE_FLOOR)
        near = rewrite_floor_around(document, rect_between(shape.from, shape.from));
    return rewrite(document, shape, apply_brush,
                   &(Stroke){brush, spared, legend_def(document, near)});
}

const char *paint_erase(Document *document, TileShape shape)
{
    const unsigned char floor = rewrite_floor_around(document, rect_between(shape.from, shape.to));
    Brush brush = {.def = legend_def(document, floor)};
    tile_def_remove(&brush.def, PROPERTY_LIGHT);
    tile_def_remove(&brush.def, PROPERTY_TRAP);
    return paint_sparing(document, shape, &brush,
                         1U << ROLE_VOID | (shape_is_one_tile(shape) ? 0 : 1U << ROLE_START));
}

static int count_starts(const Document *document)
{
    int count = 0;
    for (const char *letter = COMPASS_LETTERS; *letter; letter++)
        count += document->uses[(unsigned char)*letter];
    return count;
}

static const char *paint_start(Document *document, Point place, const Brush *brush)
{
    const char *refusal = paint_sparing(document, shape_of_tile(place), brush, 0);
    const Rect area = document_bounds(document);
    int others = refusal ? 0 : count_starts(document) - 1;
    for (Point tile = {0, area.y}; others > 0 && tile.y < area.y + area.rows; tile.y++) {
        for (tile.x = area.x; tile.x < area.x + area.cols; tile.x++) {
            if (byte_is_in((char)document_at(document, tile), COMPASS_LETTERS) &&
                !point_equals(tile, place)) {
                paint_erase(document, shape_of_tile(tile));
                others--;
            }
        }
    }
    return refusal;
}

/* A gate is known by its own line alone, since it may have been given a lamp or a price. */
static TileDef gate_like(const Document *document, const TileDef *model)
{
    const Span number = tile_def_get(model, PROPERTY_GATE);
    const ShortString wanted = shortf("%.*s", (int)number.length, number.start);
    for (int symbol = SYMBOL_VOID; wanted.text[0] == '#' && symbol < SYMBOL_LIMIT; symbol++) {
        const TileDef def = legend_def(document, (unsigned char)symbol);
        if (span_equals(tile_def_get(&def, PROPERTY_GATE), wanted.text))
            return def;
    }
    return *model;
}

const char *paint_shape(Document *document, TileShape shape, const Brush *brush)
{
    if (tile_def_role(&brush->def) == ROLE_START)
        return paint_start(document, shape.to, brush);
    Brush own = {brush->kind, gate_like(document, &brush->def), {""}};
    if (brush->kind == BRUSH_SWITCH || brush->kind == BRUSH_TRAP) {
        const char gate = (char)legend_symbol_for(document, &own.def);
        if (!gate)
            return REFUSAL_NO_SYMBOL;
        own.def = (TileDef){0};
        tile_def_set(&own.def, brush->kind == BRUSH_TRAP ? PROPERTY_TRAP : PROPERTY_SWITCH,
                     (Span){&gate, 1});
    }
    return paint_sparing(document, shape, &own, shape_is_one_tile(shape) ? 0 : 1U << ROLE_START);
}

const char *paint_room(Document *document, Point from, Point to, const Brush *brush)
{
    static const unsigned furniture = 1U << ROLE_START | 1U << ROLE_DOOR;
    const Rect inside = rect_grown(rect_between(from, to), -1);
    if (inside.cols < 1 || inside.rows < 1)
        return "A room is at least 3 cells each way, with its walls";
    const Role role = brush->kind == BRUSH_ROOF ? ROLE_VOID : tile_def_role(&brush->def);
    const Brush wall = {.def.fixed = '1'};
    const Brush floor = {.def = legend_def(document, '0')};
    const uint64_t revision = document->revision;
    const char *refusal = paint_sparing(document, (TileShape){SHAPE_OUTLINE, from, to},
                                        role == ROLE_WALL ? brush : &wall, furniture);
    if (refusal && document->revision == revision)
        return refusal;
    paint_sparing(document, shape_of_rect(inside), role == ROLE_FLOOR ? brush : &floor,
                  1U << ROLE_START | 1U << ROLE_OBJECT |
                      (role == ROLE_FLOOR ? 0 : 1U << ROLE_FLOOR));
    return NULL;
}

bool paint_changes_every(const Document *document, unsigned char symbol)
{
    return legend_roles(document).of[symbol] == ROLE_DOOR || byte_is_in((char)symbol, "$>2");
}

typedef struct {
    const TileDef *model;
    Property property;
} PropertyChange;

static const char *apply_property(const void *context, const Document *document, Role role,
                                  TileDef *def)
{
    const PropertyChange *change = context;
    if (role == ROLE_VOID || role == ROLE_START || !legend_declare_plain_wall(document, def))
        return "That goes on floor, a wall, a door or a sprite";
    if (tile_def_has(change->model, change->property))
        tile_def_set(def, change->property, tile_def_get(change->model, change->property));
    else
        tile_def_remove(def, change->property);
    return NULL;
}

const char *paint_property(Document *document, Point tile, const TileDef *model, Property property)
{
    const unsigned char symbol = document_at(document, tile);
    if (!paint_changes_every(document, symbol))
        return rewrite(document, shape_of_tile(tile), apply_property,
                       &(PropertyChange){model, property});
    legend_copy_property(document, symbol, model, property);
    legend_prune(document, false);
    return NULL;
}

const char *paint_lamp(Document *document, Point tile, Lamp lamp)
{
    TileDef def = {0};
    tile_def_set_lamp(&def, lamp);
    return paint_property(document, tile, &def, PROPERTY_LIGHT);
}
