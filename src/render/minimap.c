/* The map from above, north up, in a framed pane, as large as what has been seen allows. */
#include "config.h"

#include "render/minimap.h"

#include <limits.h>

#include "cub3d/base/numbers.h"
#include "render/map_symbols.h"

enum {
    FRAME = 1,
    FAULT_INDENT = 4,
    MIN_WINDOW_COLS = 40,
    MIN_TILES = 5,
    USUAL_TILES = 11, /* five each way from the player */
    STEP = 4, /* in tiles; the drawing moves no oftener, since all of it must be sent again */
    MAX_SAMPLES = 4, /* of the tiles under a pixel, each way */
    WARNING_COLOR = 0xffffff,
};

static const MapTile NOTHING = {.symbol = TILE_VOID, .shade = MAP_LEVEL_SHADE};

static const World *world_shown(const View *view, const Hud *hud)
{
    return hud->minimap.fault_list ? hud->minimap.faulty_world : view->world;
}

int minimap_width(const View *view, const Hud *hud, int window_cols)
{
    const World *world = world_shown(view, hud);
    if (window_cols < MIN_WINDOW_COLS)
        return 0;
    /* About a fifth of the window, but the view gets whatever a small map leaves unused. */
    const int width = world ? world->scene->width : USUAL_TILES;
    const int usual =
        min_int(max_int(2 * ((window_cols + 4) / 24) + 1, MIN_TILES), max_int(width, USUAL_TILES)) *
        SYMBOL_COLS;
    /* A list of faults may take half of it, to show every tile. */
    const int most = window_cols / 2;
    const int whole = width * SYMBOL_COLS <= most ? width * SYMBOL_COLS : min_int(width, most);
    return max_int(usual, hud->minimap.fault_list ? whole : 0) + 2 * FRAME;
}

/* The ratio of tiles to pixels along one axis, for a map that is larger than its pane. */
typedef struct {
    int tiles, pixels;
} Shrink;

static const Shrink NO_SHRINK = {1, 1};

/* Where the tiles fall. A pixel is one column wide and half a row high, which is about square. */
typedef struct {
    const World *world;
    const TileSet *seen;
    bool is_fault_list;
    Rect inside;
    Point first; /* the tile at the top left */
    int zoom;    /* pixels to a tile: 4, 2 or 1 */
    Shrink across, down;
} MapView;

static MapTile shown_at(const MapView *map, Point tile)
{
    const bool is_seen = !map->seen || tile_set_has(map->seen, tile);
    return is_seen ? map_tile_at(map->world, tile) : NOTHING;
}

/* What fits is centred. Anything larger scrolls with the player, as far as its edges. */
static int first_tile(int player, int low, int tiles, int capacity, int step)
{
    if (tiles <= capacity)
        return low - (capacity - tiles) / 2;
    return clamp_int(player / step * step + step / 2 - capacity / 2, low, low + tiles - capacity);
}

/* The tiles worth showing, as a Rect. */
static Rect extent(const Scene *scene, const TileSet *seen)
{
    if (!seen || seen->count == 0)
        return (Rect){0, 0, scene->width, scene->height};
    const Point low = {seen->low.x / 2 * 2, seen->low.y / 2 * 2};
    return (Rect){low.x, low.y, min_int(seen->high.x / 2 * 2 + 2, scene->width) - low.x,
                  min_int(seen->high.y / 2 * 2 + 2, scene->height) - low.y};
}

/* The ratio may be a fraction, so that a map that has just outgrown the pane keeps its shape. */
static Shrink shrink_to_fit(int tiles, int pixels)
{
    return tiles > pixels ? (Shrink){tiles, pixels} : NO_SHRINK;
}

static int tiles_in(const MapView *map, int pixels, Shrink shrink)
{
    return pixels * shrink.tiles / shrink.pixels / map->zoom;
}

/* The first pixel that shows a tile. `tiles` is its distance from the first tile shown. */
static int pixel_of(const MapView *map, int tiles, Shrink shrink)
{
    return ((tiles + 1) * shrink.pixels - 1) / shrink.tiles * map->zoom;
}

static void lay_out(MapView *map, Point player, MinimapScope scope)
{
    const Scene *scene = map->world->scene;
    /* A blind map holds only what is in sight, so a zoom that fitted it would jump at each turn. */
    const bool fits_seen =
        map->seen && (scope == MINIMAP_WHOLE || !scene_has_rule(scene, MAP_RULE_BLIND));
    const Rect tiles = extent(scene, fits_seen ? map->seen : NULL);
    const Point pixels = {map->inside.cols, 2 * map->inside.rows};
    const int fit = min_int(pixels.x / tiles.cols, pixels.y / tiles.rows);
    /* With nothing to discover, the pane is for the player's surroundings. */
    const bool is_close_up =
        scope == MINIMAP_NEARBY && !fits_seen && (!map->is_fault_list || fit >= 2);
    const bool shows_all = scope == MINIMAP_WHOLE || map->is_fault_list;
    /* A map that nearly fits scrolls, since at half the zoom the pane would be mostly empty. */
    const bool nearly_fits =
        !shows_all && 4 * tiles.cols <= 3 * pixels.x && 4 * tiles.rows <= 3 * pixels.y;
    map->zoom = is_close_up ? 2 : fit >= 4 ? 4 : fit >= 2 || nearly_fits ? 2 : 1;
    map->across = shows_all ? shrink_to_fit(tiles.cols, pixels.x) : NO_SHRINK;
    map->down = shows_all ? shrink_to_fit(tiles.rows, pixels.y) : NO_SHRINK;
    const Point capacity = {tiles_in(map, pixels.x, map->across),
                            tiles_in(map, pixels.y, map->down)};
    const int step = is_close_up || min_int(capacity.x, capacity.y) < 3 * STEP ? 1 : STEP;
    map->first = (Point){first_tile(player.x, tiles.x, tiles.cols, capacity.x, step),
                         first_tile(player.y, tiles.y, tiles.rows, capacity.y, step)};
}

static Point tile_at_pixel(const MapView *map, int x, int y)
{
    return (Point){map->first.x + tiles_in(map, x, map->across),
                   map->first.y + tiles_in(map, y, map->down)};
}

static Cell symbol_cell(const Canvas *canvas, MapTile tile, int half)
{
    const MapSymbol symbol = map_symbol_of(tile);
    return canvas_cell(canvas, canvas_symbol(canvas, symbol.unicode[half], symbol.ascii[half]),
                       symbol.style);
}

/* For a tile that has only one cell. A coloured lock's first half would pass for its key. */
static Cell narrow_cell(const Canvas *canvas, MapTile tile)
{
    return symbol_cell(canvas, tile, tile.symbol >= SYMBOL_LOCK);
}

static bool is_barrier(int symbol)
{
    return symbol == TILE_WALL || symbol == TILE_FENCE;
}

/* The tiles under one pixel. */
typedef struct {
    MapTile tile; /* a door or a landmark if there is one; otherwise floor or void */
    int walled;   /* the share that barriers take, out of 256 */
} Pixel;

static Pixel pixel_at(const MapView *map, int x, int y)
{
    const Point corner = tile_at_pixel(map, x, y);
    const Point next = tile_at_pixel(map, x + 1, y + 1);
    const Point count = {clamp_int(next.x - corner.x, 1, MAX_SAMPLES),
                         clamp_int(next.y - corner.y, 1, MAX_SAMPLES)};
    Pixel pixel = {NOTHING, 0};
    for (int i = 0; i < count.x * count.y; i++) {
        const MapTile tile = shown_at(map, (Point){corner.x + i % count.x, corner.y + i / count.x});
        if (is_barrier(tile.symbol))
            pixel.walled += 256;
        else if (map_symbol_is_background(pixel.tile.symbol) && tile.symbol != TILE_VOID)
            pixel.tile = tile;
    }
    pixel.walled /= count.x * count.y;
    return pixel;
}

static Rgb pixel_color(Pixel pixel)
{
    return rgb_mix(map_symbol_of(pixel.tile).style.bg, MAP_WALL_COLOR, pixel.walled);
}

/* For a terminal that cannot mix colours: the shape of whole walls, or the density of parts. */
static uint32_t plain_glyph(const Canvas *canvas, Pixel upper, Pixel lower)
{
    static const uint32_t blocks[] = {L'·', L'▄', L'▀', L'█'};
    if (upper.walled % 256 != 0 || lower.walled % 256 != 0)
        return (uint32_t) ":+*#"[(upper.walled + lower.walled - 1) / 128];
    const int shape = upper.walled / 128 + lower.walled / 256;
    return canvas_symbol(canvas, blocks[shape], ".m\"#"[shape]);
}

/* Two pixels in one cell. Anything other than ground and barriers takes all of it. */
static Cell shared_cell(const Canvas *canvas, Pixel upper, Pixel lower)
{
    const int walled = upper.walled + lower.walled;
    if (!map_symbol_is_background(upper.tile.symbol))
        return narrow_cell(canvas, upper.tile);
    if (!map_symbol_is_background(lower.tile.symbol) ||
        (upper.tile.symbol == TILE_VOID && lower.tile.symbol == TILE_VOID && walled == 0))
        return narrow_cell(canvas, lower.tile);
    const Style halves = {pixel_color(lower), pixel_color(upper)};
    if (canvas->look.unicode && canvas->look.colors != COLORS_NONE &&
        canvas->look.colors != COLORS_16)
        return canvas_cell(canvas, halves.fg == halves.bg ? ' ' : L'▄', halves);
    return canvas_cell(canvas, plain_glyph(canvas, upper, lower),
                       (Style){walled == 0 ? THEME_LINE : MAP_WALL_COLOR, THEME_BACK});
}

/* The cells of a symbol, which are made when it first shows, since matching colours is slow. */
typedef struct {
    Cell halves[SYMBOL_COLS];
    Rgb tint; /* for which they were made */
    bool is_made;
    bool is_written_once; /* in a tile of more than two cells */
} SymbolCells;

static Cell zoomed_cell(const Canvas *canvas, SymbolCells *cells, MapTile tile, Point at, int zoom)
{
    if (!cells->is_made || cells->tint != tile.tint)
        *cells = (SymbolCells){{symbol_cell(canvas, tile, 0), symbol_cell(canvas, tile, 1)},
                               tile.tint,
                               true,
                               map_symbol_of(tile).ascii[1] == ' '};
    const bool is_first = at.x % zoom == 0 && 2 * at.y % zoom == 0;
    return cells->halves[cells->is_written_once ? !is_first : at.x % SYMBOL_COLS];
}

static void draw_tiles(Canvas *canvas, const MapView *map)
{
    SymbolCells cells[SYMBOL_COUNT][MAP_SHADES] = {0};
    for (int y = 0; y < map->inside.rows; y++) {
        Cell *row = grid_row(&canvas->grid, map->inside.y + y) + map->inside.x;
        MapTile tile = {0};
        for (int x = 0; x < map->inside.cols; x++) {
            if (map->zoom == 1) {
                row[x] = shared_cell(canvas, pixel_at(map, x, 2 * y), pixel_at(map, x, 2 * y + 1));
                continue;
            }
            if (x % map->zoom == 0)
                tile = shown_at(map, tile_at_pixel(map, x, 2 * y));
            row[x] = zoomed_cell(canvas, &cells[tile.symbol][tile.shade], tile, (Point){x, y},
                                 map->zoom);
        }
    }
}

/* The cells of a tile. One that lies outside the pane gets the nearest cell of the frame. */
static Rect place_of(const MapView *map, Point tile)
{
    const Rect inside = map->inside;
    const Point away = {tile.x - map->first.x, tile.y - map->first.y};
    const int x = away.x < 0 ? -1 : min_int(pixel_of(map, away.x, map->across), inside.cols);
    const int y = away.y < 0 ? -1 : min_int(pixel_of(map, away.y, map->down) / 2, inside.rows);
    const bool is_off = x < 0 || y < 0 || x == inside.cols || y == inside.rows;
    return (Rect){inside.x + x, inside.y + y, is_off ? 1 : min_int(map->zoom, inside.cols - x),
                  is_off ? 1 : min_int((map->zoom + 1) / 2, inside.rows - y)};
}

/* However far off or small, a landmark that was seen stays in sight. */
static void draw_landmarks(Canvas *canvas, const MapView *map)
{
    for (int i = 0; i < min_int(map->seen->landmark_count, TILE_SET_LANDMARKS); i++) {
        const Point tile = map->seen->landmarks[i];
        const Rect place = place_of(map, tile);
        if (world_is_landmark(map->world, tile) && place.cols == 1)
            canvas_fill(canvas, place, narrow_cell(canvas, shown_at(map, tile)));
    }
}

static uint32_t arrow(const Canvas *canvas, Angle heading)
{
    static const uint32_t eighths[] = {L'→', L'↘', L'↓', L'↙', L'←', L'↖', L'↑', L'↗'};
    static const char quarters[] = ">v<^";
    return canvas_symbol(canvas, eighths[angle_sector(heading, 8)],
                         quarters[angle_sector(heading, 4)]);
}

static void draw_mark(Canvas *canvas, Rect area, uint32_t glyph, Rgb color)
{
    const Style style = {THEME_BACK, color};
    canvas_fill(canvas, area, canvas_cell(canvas, ' ', style));
    area.cols = area.rows = 1;
    canvas_fill(canvas, area, canvas_cell(canvas, glyph, style));
}

static void draw_fault_mark(Canvas *canvas, Rect area, const FaultList *fault_list, int index)
{
    draw_mark(canvas, area, index < 9 ? (uint32_t)('1' + index) : '!',
              fault_list->faults[index].is_error ? THEME_ALERT : WARNING_COLOR);
}

/* Draws in reverse, so that the first fault is on top. */
static void mark_faults(Canvas *canvas, const MapView *map, const FaultList *fault_list)
{
    for (int i = fault_list->count - 1; i >= 0; i--)
        if (fault_list->faults[i].tile.y >= 0)
            draw_fault_mark(canvas, place_of(map, fault_list->faults[i].tile), fault_list, i);
}

void minimap_draw(Canvas *canvas, Rect pane, MinimapScope scope, const View *view, const Hud *hud)
{
    const Pose player = view->camera.pose;
    MapView map = {
        .world = world_shown(view, hud),
        .seen = hud->minimap.fault_list ? NULL : hud->minimap.seen,
        .is_fault_list = hud->minimap.fault_list != NULL,
        .inside = {pane.x + FRAME, pane.y + FRAME, pane.cols - 2 * FRAME, pane.rows - 2 * FRAME}};
    canvas_box(canvas, pane, scope == MINIMAP_WHOLE ? "Whole map" : "Map");
    if (!map.world)
        return;
    lay_out(&map, vec_tile(player.position), scope);
    draw_tiles(canvas, &map);
    if (map.seen)
        draw_landmarks(canvas, &map);
    for (int i = 0; i < hud->minimap.marker_count; i++) {
        const Marker marker = hud->minimap.markers[i];
        draw_mark(canvas, place_of(&map, marker.tile),
                  marker.is_call     ? '!'
                  : marker.is_fallen ? '+'
                                     : '@',
                  marker.color);
    }
    draw_mark(canvas, place_of(&map, vec_tile(player.position)), arrow(canvas, player.heading),
              hud->minimap.own_color ? hud->minimap.own_color : MAP_PLAYER_COLOR);
    if (hud->minimap.fault_list)
        mark_faults(canvas, &map, hud->minimap.fault_list);
}

static int count_rows(const Canvas *canvas, const FaultList *fault_list, int cols)
{
    int rows = 0;
    char row[PANEL_NOTE_SIZE];
    for (int i = 0; i < fault_list->count; i++)
        for (const char *rest = fault_list->faults[i].text; *rest; rows++)
            panel_take_row(canvas, &rest, cols, row);
    return rows;
}

int minimap_draw_faults(Canvas *canvas, Rect area, const Hud *hud)
{
    const FaultList *fault_list = hud->minimap.fault_list;
    const Style style = {THEME_TEXT, THEME_BACK};
    const int cols = area.cols - FAULT_INDENT;
    const int wrapped = count_rows(canvas, fault_list, cols);
    const int rows = min_int(wrapped, area.rows / (hud->minimap.faulty_world ? 3 : 2));
    const int end = area.y + area.rows;
    canvas_fill(canvas, (Rect){area.x, end - rows, area.cols, rows},
                canvas_cell(canvas, ' ', style));
    for (int i = 0, y = end - rows; i < fault_list->count && y < end; i++) {
        draw_fault_mark(canvas, (Rect){area.x + 1, y, SYMBOL_COLS, 1}, fault_list, i);
        for (const char *rest = fault_list->faults[i].text; *rest; y++) {
            /* A fault is cut short rather than push the next off the list. */
            const bool may_wrap = end - y > fault_list->count - i;
            char row[PANEL_NOTE_SIZE];
            panel_take_row(canvas, &rest, may_wrap ? cols : INT_MAX, row);
            canvas_text(canvas, (Rect){area.x + FAULT_INDENT, y, cols, 1}, row, style);
        }
    }
    return rows;
}
