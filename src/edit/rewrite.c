/* Changes the definition of every tile in a shape. */
#include "config.h"

#include "edit/rewrite.h"

typedef struct {
    bool is_known[SYMBOL_LIMIT];
    unsigned char to[SYMBOL_LIMIT]; /* PATCH_KEEP where nothing changes */
    bool has_accepted, lacks_symbol;
    const char *refusal;
} SymbolMapping;

static void map_symbols(SymbolMapping *mapping, Document *document, RewriteRule *rule,
                        const void *context)
{
    const Roles roles = legend_roles(document);
    for (int i = SYMBOL_VOID; i < SYMBOL_LIMIT && !mapping->lacks_symbol; i++) {
        if (!mapping->is_known[i])
            continue;
        const TileDef old = legend_def(document, (unsigned char)i);
        TileDef def = old;
        const char *refusal = rule(context, document, roles.of[i], &def);
        mapping->refusal = refusal ? refusal : mapping->refusal;
        mapping->has_accepted |= !refusal;
        if (refusal || tile_def_equals(&def, &old))
            continue;
        mapping->to[i] = legend_symbol_for(document, &def);
        mapping->lacks_symbol = mapping->to[i] == 0;
    }
}

static void wall_in(const Patch *patch, const Document *document, Point tile)
{
    for (Point next = {0, tile.y - 1}; next.y <= tile.y + 1; next.y++)
        for (next.x = tile.x - 1; next.x <= tile.x + 1; next.x++)
            if (*patch_at(patch, next) == PATCH_KEEP && document_at(document, next) == SYMBOL_VOID)
                *patch_at(patch, next) = '1';
}

static bool is_open(Role role)
{
    return role != ROLE_VOID && role != ROLE_WALL;
}

/* The patch's margin has no open tile, so every neighbour lies within it. */
static void enclose(const Patch *patch, const Document *document)
{
    const Roles roles = legend_roles(document);
    const Rect area = rect_grown(patch->area, -1);
    for (Point tile = {0, area.y}; tile.y < area.y + area.rows; tile.y++)
        for (tile.x = area.x; tile.x < area.x + area.cols; tile.x++)
            if (is_open(roles.of[*patch_at(patch, tile)]) &&
                !is_open(roles.of[document_at(document, tile)]))
                wall_in(patch, document, tile);
}

const char *rewrite(Document *document, TileShape shape, RewriteRule *rule, const void *context)
{
    Patch patch;
    if (!shape_read(shape, document, &patch)) {
        document->failed = true;
        patch_free(&patch);
        return NULL;
    }
    const size_t count = (size_t)patch.area.cols * (size_t)patch.area.rows;
    SymbolMapping mapping = {.refusal = "That is outside the map"};
    for (size_t i = 0; i < count; i++)
        mapping.is_known[patch.symbols[i]] = true;
    map_symbols(&mapping, document, rule, context);
    const char *refusal = mapping.lacks_symbol   ? REFUSAL_NO_SYMBOL
                          : mapping.has_accepted ? NULL
                                                 : mapping.refusal;
    if (!refusal) {
        for (size_t i = 0; i < count; i++)
            patch.symbols[i] = mapping.to[patch.symbols[i]];
        enclose(&patch, document);
        refusal = patch_apply(&patch, document);
    }
    patch_free(&patch);
    legend_prune(document, false);
    return refusal;
}

unsigned char rewrite_floor_around(const Document *document, Rect area)
{
    const Roles roles = legend_roles(document);
    const Rect ring = rect_grown(area, 1);
    int counts[SYMBOL_LIMIT] = {0};
    unsigned char best = '0';
    for (Point tile = {0, ring.y}; tile.y < ring.y + ring.rows; tile.y++) {
        for (tile.x = ring.x; tile.x < ring.x + ring.cols; tile.x++) {
            const unsigned char symbol = document_at(document, tile);
            if (!rect_contains(area, tile) && roles.of[symbol] == ROLE_FLOOR &&
                ++counts[symbol] > counts[best])
                best = symbol;
        }
    }
    return best;
}
