/* The map from above, north up, in a framed pane. A tile is two columns wide, to look square. */
#include "config.h"

#include "render/minimap.h"

#include "cub3d/base/numbers.h"

enum {
    TILE_COLS = 2,
    FRAME = 1,
    MIN_WINDOW_COLS = 40,
    USUAL_TILES = 11, /* five each way from the player */
    FLOOR_COLOR = 0x222836,
    WALL_COLOR = 0x8d95a3,
    DOOR_COLOR = 0xd98e48,
    EXIT_COLOR = 0x5fff87,
    PLAYER_COLOR = 0x4fe3ff,
};

/* Each kind differs from the others by its characters as well as by its colours. */
typedef struct {
    uint32_t unicode[TILE_COLS];
    char ascii[TILE_COLS];
    Style style;
} Symbol;

enum {
    SYMBOL_OPEN_DOOR = TILE_EXIT + 1,
    SYMBOL_COUNT,
};

static const Symbol SYMBOLS[SYMBOL_COUNT] = {
    [TILE_VOID] = {{' ', ' '}, {' ', ' '}, {THEME_LINE, THEME_BACK}},
    [TILE_LEAK] = {{'!', '!'}, {'!', '!'}, {THEME_BACK, THEME_ALERT}},
    [TILE_WALL] = {{L'█', L'█'}, {'#', '#'}, {WALL_COLOR, WALL_COLOR}},
    [TILE_FENCE] = {{'+', '+'}, {'+', '+'}, {WALL_COLOR, FLOOR_COLOR}},
    [TILE_DOOR] = {{'[', ']'}, {'[', ']'}, {THEME_BACK, DOOR_COLOR}},
    [TILE_LOCKED_DOOR] = {{'=', '='}, {'=', '='}, {THEME_BACK, THEME_ACCENT}},
    [TILE_FLOOR] = {{L'·', ' '}, {'.', ' '}, {THEME_LINE, FLOOR_COLOR}},
    [TILE_SPRITE] = {{L'•', ' '}, {'o', ' '}, {THEME_DIM, FLOOR_COLOR}},
    [TILE_KEY] = {{'$', ' '}, {'$', ' '}, {THEME_ACCENT, FLOOR_COLOR}},
    [TILE_EXIT] = {{'>', '>'}, {'>', '>'}, {THEME_BACK, EXIT_COLOR}},
    [SYMBOL_OPEN_DOOR] = {{'(', ')'}, {'(', ')'}, {DOOR_COLOR, FLOOR_COLOR}},
};

int minimap_width(const Scene *scene, int window_cols)
{
    if (window_cols < MIN_WINDOW_COLS)
        return 0;
    /* About a quarter of the window, but the view gets whatever a small map leaves unused. */
    const int tiles = 2 * ((window_cols + 10) / 18) + 1;
    return min_int(tiles, max_int(scene->width, USUAL_TILES)) * TILE_COLS + 2 * FRAME;
}

static int symbol_at(const World *world, const TileSet *seen, Point tile)
{
    if (seen && !tile_set_has(seen, tile))
        return TILE_VOID;
    const TileKind kind = world_kind(world, tile);
    return tile_is_door(kind) && world_has_mark(world, tile, MARK_OPEN) ? SYMBOL_OPEN_DOOR
                                                                        : (int)kind;
}

/* A map that fits is centred. A larger one scrolls with the player, as far as its edges. */
static int first_tile(int player, int map_tiles, int pane_tiles)
{
    if (map_tiles <= pane_tiles)
        return -((pane_tiles - map_tiles) / 2);
    return clamp_int(player - pane_tiles / 2, 0, map_tiles - pane_tiles);
}

static uint32_t arrow(const Canvas *canvas, Angle heading)
{
    static const uint32_t eighths[] = {L'→', L'↘', L'↓', L'↙', L'←', L'↖', L'↑', L'↗'};
    static const char quarters[] = ">v<^";
    return canvas_symbol(canvas, eighths[angle_sector(heading, 8)],
                         quarters[angle_sector(heading, 4)]);
}

static void draw_player(Canvas *canvas, Rect area, Pose player)
{
    const Style style = {THEME_BACK, PLAYER_COLOR};
    canvas_fill(canvas, area, canvas_cell(canvas, ' ', style));
    area.cols = 1;
    canvas_fill(canvas, area, canvas_cell(canvas, arrow(canvas, player.heading), style));
}

void minimap_draw(Canvas *canvas, Rect pane, const View *view, const TileSet *seen)
{
    const World *world = view->world;
    const Pose player = view->camera.pose;
    Cell cells[SYMBOL_COUNT][TILE_COLS];
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        for (int half = 0; half < TILE_COLS; half++) {
            const Symbol *symbol = &SYMBOLS[i];
            const uint32_t glyph =
                canvas_symbol(canvas, symbol->unicode[half], symbol->ascii[half]);
            cells[i][half] = canvas_cell(canvas, glyph, symbol->style);
        }
    }

    canvas_box(canvas, pane, "Map");
    const Rect inside = {pane.x + FRAME, pane.y + FRAME, pane.cols - 2 * FRAME,
                         pane.rows - 2 * FRAME};
    const Point at = vec_tile(player.position);
    const Point first = {first_tile(at.x, world->scene->width, inside.cols / TILE_COLS),
                         first_tile(at.y, world->scene->height, inside.rows)};
    for (int y = 0; y < inside.rows; y++) {
        Cell *row = grid_row(&canvas->grid, inside.y + y) + inside.x;
        for (int x = 0; x < inside.cols; x++) {
            const int symbol =
                symbol_at(world, seen, (Point){first.x + x / TILE_COLS, first.y + y});
            row[x] = cells[symbol][x % TILE_COLS];
        }
    }
    const Rect area = {inside.x + (at.x - first.x) * TILE_COLS, inside.y + at.y - first.y,
                       TILE_COLS, 1};
    draw_player(canvas, area, player);
}
