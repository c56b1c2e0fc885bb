/* The grid: the document's tiles from above, with the cursor, the camera and the faults. */
#include "config.h"

#include "ui/editor/grid_pane.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/edit/heights.h"

enum {
    MARGIN = 3, /* tiles that the keys keep between the cursor and the edge */
    FLOOR_COLOR = 0x323a4e,
    HIGH_COLOR = 0x7887ad,
    DEEP_COLOR = 0x141826,
    WALL_COLOR = 0x8d95a3,
    DOOR_COLOR = 0xd98e48,
    LOCK_COLOR = 0xff87d7,
    EXIT_COLOR = 0x5fff87,
    CAMERA_COLOR = 0x4fe3ff,
    HAZARD_COLOR = 0x7c2818,
    SELECTION_COLOR = 0x3f6fd0,
};

typedef struct {
    uint32_t glyphs[TILE_COLS];
    Rgb colors[TILE_COLS];
    Rgb back;
} TileLook;

typedef struct {
    const Editor *editor;
    Canvas *canvas;
    Roles roles;
    bool is_known[SYMBOL_LIMIT];
    TileLook looks[SYMBOL_LIMIT];
} GridPainter;

/* Few colours keep walls and floor apart only if those are plain. */
static Rgb tinted(const GridPainter *painter, Rgb color, const Texture *texture, int share)
{
    if (!texture || painter->canvas->look.colors < COLORS_256)
        return color;
    return rgb_mix(color, texel_rgb(texture->levels[texture->bits][0]), share);
}

static TileLook plain_look(uint32_t first, uint32_t second, Rgb color, Rgb back)
{
    return (TileLook){{first, second}, {color, color}, back};
}

/* Raised floor is lighter, and shows its height in notches. */
static TileLook floor_look(const GridPainter *painter, const TileDef *def, const TileType *type)
{
    const int notches = tile_def_height(def, PROPERTY_GROUND, 0) / HEIGHT_NOTCH;
    const Rgb shade = rgb_mix(FLOOR_COLOR, notches > 0 ? HIGH_COLOR : DEEP_COLOR,
                              min_int(abs(notches) * 28, 200));
    TileLook look = plain_look(canvas_symbol(painter->canvas, L'·', '.'), ' ', THEME_LINE,
                               tinted(painter, shade, type->ground_texture, 72));
    if (tile_def_has(def, PROPERTY_HURT))
        return plain_look('^', '^', DOOR_COLOR, HAZARD_COLOR);
    if (notches != 0) {
        const ShortString digits = shortf("%-2d", max_int(notches, -9));
        look =
            plain_look((uint32_t)digits.text[0], (uint32_t)digits.text[1], THEME_TEXT, look.back);
    }
    if (tile_def_has(def, PROPERTY_ROOF) && look.glyphs[1] == ' ') {
        look.glyphs[1] = '^';
        look.colors[1] = THEME_DIM;
    }
    return look;
}

static TileLook object_look(const TileType *type, uint32_t symbol)
{
    if (type->kind == TILE_EXIT)
        return plain_look('>', '>', THEME_BACK, EXIT_COLOR);
    if (type->creature)
        return plain_look(symbol, type->kind == TILE_KEY ? '$' : ' ', THEME_ALERT, FLOOR_COLOR);
    const ItemKind item = tile_type_item(type);
    return plain_look(symbol, ' ', item ? item_def(item)->glyph.color : THEME_TEXT, FLOOR_COLOR);
}

static Rgb door_color(const TileType *type)
{
    if (type->kind != TILE_LOCKED_DOOR)
        return DOOR_COLOR;
    return lock_has_color(type->lock) ? item_def(lock_def(type->lock)->key)->glyph.color
                                      : LOCK_COLOR;
}

static TileLook look_by_role(const GridPainter *painter, unsigned char symbol, const TileDef *def)
{
    static const TileType unloaded = {0};
    const Map *map = painter->editor->live.map;
    const TileType *type = map ? &map->scene->legend[symbol] : &unloaded;
    const uint32_t shown = symbol == SYMBOL_ODD ? '?' : symbol;
    const unsigned char door = tile_def_door(def, PROPERTY_SWITCH);
    const uint32_t filler = painter->canvas->look.colors == COLORS_NONE ? '#' : ' ';
    switch (painter->roles.of[symbol]) {
    case ROLE_VOID:
        return plain_look(' ', ' ', THEME_LINE, THEME_BACK);
    case ROLE_FLOOR:
        return floor_look(painter, def, type);
    case ROLE_START:
        return plain_look(shown, ' ', CAMERA_COLOR, FLOOR_COLOR);
    case ROLE_DOOR:
        return plain_look(shown, shown, THEME_BACK, door_color(type));
    case ROLE_WALL:
        if (door)
            return plain_look(door, '/', LOCK_COLOR, THEME_LINE);
        return plain_look(symbol == '1' ? filler : shown, filler, THEME_BACK,
                          tinted(painter, WALL_COLOR, symbol == '1' ? NULL : type->texture, 150));
    default:
        return object_look(type, shown);
    }
}

static TileLook look_of(GridPainter *painter, unsigned char symbol)
{
    TileLook *look = &painter->looks[symbol];
    if (painter->is_known[symbol])
        return *look;
    const TileDef def = legend_def(&painter->editor->document, symbol);
    const Lamp lamp = tile_def_lamp(&def);
    *look = look_by_role(painter, symbol, &def);
    if (lamp.radius > 0) {
        look->glyphs[1] = canvas_symbol(painter->canvas, L'¤', '*');
        look->colors[1] = rgb_luma(look->back) < 128 ? lamp.color : THEME_BACK;
    }
    if (tile_def_has(&def, PROPERTY_TRAP)) {
        look->glyphs[1] = '?';
        look->colors[1] = THEME_ALERT;
    }
    painter->is_known[symbol] = true;
    return *look;
}

static TileLook marked(const GridPainter *painter, TileLook look, Rgb color)
{
    look.back = painter->canvas->look.colors < COLORS_256 ? color : rgb_mix(look.back, color, 140);
    look.colors[0] = look.colors[1] = THEME_TEXT;
    if (painter->canvas->look.colors == COLORS_NONE)
        look.glyphs[1] = ':';
    return look;
}

/* With what the tool is about to do there. */
static TileLook look_at(GridPainter *painter, Point tile)
{
    const Tools *tools = &painter->editor->tools;
    const Patch *carried = &tools->clipboard.tiles;
    if (tools->state == TOOLS_CARRYING && rect_contains(carried->area, tile) &&
        *patch_at(carried, tile) != PATCH_KEEP)
        return marked(painter, look_of(painter, *patch_at(carried, tile)), SELECTION_COLOR);
    const TileLook look = look_of(painter, document_at(tools->document, tile));
    if ((tools->state == TOOLS_SHAPING && shape_contains(tools_pending_shape(tools), tile)) ||
        (tools->state == TOOLS_SELECTED && rect_contains(tools->selection, tile)))
        return marked(painter, look, SELECTION_COLOR);
    if (tools->state == TOOLS_CARRYING && rect_contains(tools->clipboard.source, tile))
        return marked(painter, look, THEME_BACK);
    return look;
}

static void put(const GridPainter *painter, Point tile, TileLook look)
{
    const EditorLayout *layout = &painter->editor->layout;
    const Point cell = {layout->grid.x + (tile.x - layout->corner.x) * TILE_COLS,
                        layout->grid.y + tile.y - layout->corner.y};
    for (int i = 0; i < TILE_COLS && rect_contains(layout->grid, cell); i++)
        grid_row(&painter->canvas->grid, cell.y)[cell.x + i] =
            canvas_cell(painter->canvas, look.glyphs[i], (Style){look.colors[i], look.back});
}

static void draw_marks(GridPainter *painter)
{
    static const uint32_t arrows[] = {L'→', L'↘', L'↓', L'↙', L'←', L'↖', L'↑', L'↗'};
    const Editor *editor = painter->editor;
    const Point eye = vec_tile(editor->camera.position);
    const int way = angle_sector(editor->camera.heading, COUNT_OF(arrows));
    TileLook look = look_at(painter, eye);
    look.glyphs[1] = canvas_symbol(painter->canvas, arrows[way], ">\\v/<\\^/"[way]);
    look.colors[1] = CAMERA_COLOR;
    put(painter, eye, look);
    for (int i = editor->faults.count - 1; i >= 0; i--) {
        const MapFault *fault = &editor->faults.items[i];
        if (fault->has_tile)
            put(painter, fault->tile,
                plain_look(look_at(painter, fault->tile).glyphs[0], '!', THEME_BACK,
                           fault->is_error ? THEME_ALERT : 0xff9f43));
    }
    look = look_at(painter, editor->tools.cursor);
    put(painter, editor->tools.cursor,
        painter->canvas->look.colors == COLORS_NONE || look.glyphs[0] == ' '
            ? plain_look('[', ']', THEME_BACK, THEME_ACCENT)
            : plain_look(look.glyphs[0], look.glyphs[1], THEME_BACK, THEME_ACCENT));
}

static int scrolled(int corner, int cursor, int length, int margin)
{
    margin = min_int(margin, (length - 1) / 2);
    return clamp_int(corner, cursor + margin - length + 1, cursor - margin);
}

/* A map that fits starts in the middle, and a larger one with the cursor there. */
static void scroll(Editor *editor)
{
    EditorLayout *layout = &editor->layout;
    const Size size = {layout->grid.cols / TILE_COLS, layout->grid.rows};
    const Rect map = document_bounds(&editor->document);
    const Point cursor = editor->tools.cursor;
    const int margin = editor->is_mouse_led ? 0 : MARGIN;
    if (layout->placed_for.cols != size.cols || layout->placed_for.rows != size.rows)
        layout->corner =
            (Point){map.cols <= size.cols
                        ? map.x - (size.cols - map.cols) / 2
                        : clamp_int(cursor.x - size.cols / 2, map.x, map.x + map.cols - size.cols),
                    map.rows <= size.rows
                        ? map.y - (size.rows - map.rows) / 2
                        : clamp_int(cursor.y - size.rows / 2, map.y, map.y + map.rows - size.rows)};
    layout->placed_for = size;
    layout->corner = (Point){scrolled(layout->corner.x, cursor.x, size.cols, margin),
                             scrolled(layout->corner.y, cursor.y, size.rows, margin)};
}

void grid_pane_draw(Editor *editor, Canvas *canvas)
{
    GridPainter painter = {
        editor, canvas, legend_roles(&editor->document), {false}, {{{0}, {0}, 0}}};
    const EditorLayout *layout = &editor->layout;
    scroll(editor);
    for (int y = 0; y < layout->grid.rows; y++) {
        for (int x = 0; x < layout->grid.cols / TILE_COLS; x++) {
            const Point tile = {layout->corner.x + x, layout->corner.y + y};
            put(&painter, tile, look_at(&painter, tile));
        }
    }
    draw_marks(&painter);
}
