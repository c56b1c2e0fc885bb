/* From the rows of a map to the tiles of a scene. */
#include "config.h"

#include "scene/grid/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

static const struct {
    unsigned char symbol;
    TileKind kind;
} fixed_tiles[] = {
    {'0', TILE_FLOOR}, {'1', TILE_WALL}, {'2', TILE_DOOR},
    {'D', TILE_DOOR},  {'d', TILE_DOOR}, {'=', TILE_LOCKED_DOOR},
    {'$', TILE_KEY},   {'>', TILE_EXIT}, {LEGEND_LEAK, TILE_LEAK},
};

typedef struct {
    Scene *scene;
    SymbolCounts *counts;
    Reporter *reporter;
    const MapRows *rows;
} TileReader;

/* Lines such as SIGN only say something of a character, which is floor unless they make it more. */
static void refine_kind(TileType *type, const SymbolProps *props, bool may_declare)
{
    const bool is_free = may_declare && type->kind == TILE_FLOOR && !props->creature;
    type->item = props->item;
    type->creature = props->creature;
    type->lock = props->lock;
    if (type->kind == TILE_SPRITE && props->solid_place.line > 0) {
        type->kind = TILE_OBSTACLE;
    } else if (props->key_place.line > 0 && (is_free || props->creature)) {
        type->kind = TILE_KEY;
        type->lock = props->key;
    } else if ((is_free && props->is_switched) ||
               (props->price.amount > 0 && (is_free || type->kind == TILE_DOOR))) {
        type->kind = TILE_LOCKED_DOOR;
        type->lock = LOCK_GATE;
    } else if (is_free && props->sign_place.line > 0) {
        type->kind = props->solid_place.line > 0 ? TILE_OBSTACLE : TILE_SPRITE;
    }
}

static void fill_legend(Scene *scene, const Header *header)
{
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        scene->legend[i].kind = header->declared_kinds[i];
    for (int i = 0; i < COUNT_OF(fixed_tiles); i++)
        scene->legend[fixed_tiles[i].symbol].kind = fixed_tiles[i].kind;
    if (header->elements[ELEMENT_SPRITE].place.line > 0)
        scene->legend['2'].kind = TILE_SPRITE;
    else if (header->is_guessed['2'])
        scene->legend['2'].kind = header->declared_kinds['2'];
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        refine_kind(&scene->legend[i], &header->scenery.symbol_props[i],
                    header_may_declare((unsigned char)i));
}

static bool is_start(char symbol)
{
    return symbol == 'N' || symbol == 'S' || symbol == 'E' || symbol == 'W';
}

/* A few tiles may touch by a typo, but not the start. */
bool tiles_are_spaced(const MapRows *rows)
{
    size_t alone = 0;
    size_t touching = 0;
    for (int y = 0; y < rows->count; y++) {
        Span rest = rows_text(rows, y);
        for (Span word = span_next_word(&rest); word.length > 0; word = span_next_word(&rest)) {
            alone += word.length == 1;
            touching += word.length > 1 ? word.length : 0;
            for (size_t i = 0; word.length > 1 && i < word.length; i++) {
                if (is_start(word.start[i]))
                    return false;
            }
        }
    }
    return alone > 8 * touching && alone > 2 * (size_t)rows->count;
}

static void report_blanks(Reporter *reporter, const MapRows *rows)
{
    if (rows->spaced)
        diagnostic_hint(report(reporter, FAULT_DOUBTFUL, rows_line(rows, 0),
                               "the map has spaces between its cells"),
                        "read as if \"1 0 1\" were \"101\"");
    for (int y = 0; y < rows->count; y++) {
        const Span text = rows_text(rows, y);
        const char *const tab = memchr(text.start, '\t', text.length);
        if (tab && span_trim(span_skip(text, (size_t)(tab - text.start))).length > 0) {
            const SourceLoc place = place_narrow(rows_line(rows, y), (Span){tab, 0});
            diagnostic_hint(report(reporter, FAULT_DOUBTFUL, place, "tab in the map"),
                            "read as void up to the next multiple of 4 columns");
            return;
        }
    }
}

static bool allocate_tiles(Scene *scene, Reporter *reporter, const MapRows *rows)
{
    int width = 1;
    for (int y = 0; y < rows->count; y++) {
        RowCursor cursor = rows_cursor(rows, y);
        while (rows_next_tile(&cursor))
            width = max_int(width, cursor.x + 1);
        if (width > SCENE_MAX_TILES / (y + 1)) {
            Diagnostic *entry = report(reporter, FAULT_FATAL, rows_line(rows, y),
                                       "the map is past the limit of 4096 x 4096 cells in all");
            diagnostic_hint(entry, "by this row it is %d wide and %d high", width, y + 1);
            return false;
        }
    }
    scene->width = width;
    scene->height = rows->count;
    const size_t count = (size_t)width * (size_t)rows->count;
    scene->tiles = malloc(count);
    if (!scene->tiles)
        return report_out_of_memory(reporter);
    memset(scene->tiles, SCENE_VOID, count);
    return true;
}

static SourceLoc place_of(const TileReader *reader, Point tile, Span symbol)
{
    return place_narrow(rows_line(reader->rows, tile.y), symbol);
}

static void note_unknown(SymbolCounts *counts, Point tile, Span symbol)
{
    if (counts->unknown_count == MAX_LISTED_SYMBOLS)
        return;
    for (int i = 0; i < counts->unknown_count; i++) {
        const Span other = counts->unknown[i].symbol;
        if (other.length == symbol.length && memcmp(other.start, symbol.start, symbol.length) == 0)
            return;
    }
    counts->unknown[counts->unknown_count].symbol = symbol;
    counts->unknown[counts->unknown_count++].tile = tile;
}

static void note_first_use(TileReader *reader, Point tile, Span text)
{
    const unsigned char symbol = (unsigned char)text.start[0];
    reader->scene->has_exit |= reader->scene->legend[symbol].kind == TILE_EXIT;
    if (symbol != '0' && symbol != '1')
        report(reader->reporter, FAULT_EXTENSION, place_of(reader, tile, text),
               "map character '%c' is an extension", symbol);
}

static void read_row(TileReader *reader, int y)
{
    Scene *const scene = reader->scene;
    SymbolCounts *const counts = reader->counts;
    for (RowCursor cursor = rows_cursor(reader->rows, y); rows_next_tile(&cursor);) {
        const Point tile = {cursor.x, y};
        unsigned char symbol = (unsigned char)cursor.symbol.start[0];
        if (symbol < ' ' || symbol > '~')
            symbol = LEGEND_UNKNOWN;
        const bool is_first = counts->uses[symbol]++ == 0;
        if (is_first)
            counts->first_use[symbol] = tile;
        if (scene->legend[symbol].kind != TILE_VOID) {
            if (is_first)
                note_first_use(reader, tile, cursor.symbol);
        } else if (!is_start((char)symbol)) {
            note_unknown(counts, tile, cursor.symbol);
        } else if (counts->start_count < COUNT_OF(counts->starts)) {
            counts->starts[counts->start_count++] = tile;
        }
        scene->tiles[scene_index(scene, tile)] = symbol;
        if (scene->legend[symbol].creature && scene->creature_count++ == SCENE_MAX_CREATURES)
            report(reader->reporter, FAULT_FATAL, place_of(reader, tile, cursor.symbol),
                   "the map is past the limit of %d creatures", SCENE_MAX_CREATURES);
    }
}

bool tiles_read(Scene *scene, SymbolCounts *counts, Reporter *reporter, const Header *header,
                MapRows *rows)
{
    fill_legend(scene, header);
    rows->spaced = tiles_are_spaced(rows);
    if (!allocate_tiles(scene, reporter, rows))
        return false;
    report_blanks(reporter, rows);

    TileReader reader = {.scene = scene, .counts = counts, .reporter = reporter, .rows = rows};
    for (int y = 0; y < rows->count; y++)
        read_row(&reader, y);
    return true;
}
