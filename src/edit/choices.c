/* The properties that an author sets by stepping through their values. */
#include "config.h"

#include "cub3d/edit/choices.h"

#include <assert.h>

#include "cub3d/base/numbers.h"
#include "cub3d/defs/variant.h"

enum {
    MAX_VALUES = SYMBOL_LIMIT
};

/* VARIANT, COLORKEY and TRAP take theirs from the game's tables and from the map. */
static const char *const FIXED_VALUES[PROPERTY_COUNT] = {
    [PROPERTY_FACING] = "east,south,west,north",
    [PROPERTY_DIFFICULTY] = "normal hard,hard,easy,easy normal",
    [PROPERTY_PRICE] = ("1 gold,2 gold,3 gold,4 gold,5 gold,6 gold,8 gold,10 gold,15 gold,20 gold,"
                        "30 gold,50 gold,3 hearts,2 hearts,1 heart"),
    [PROPERTY_SIZE] = "1.25,1.5,2,3,4,0.25,0.5,0.75",
};

bool choices_apply_to(const Document *document, unsigned char symbol, Property property)
{
    const TileDef def = legend_def(document, symbol);
    const Role role = legend_roles(document).of[symbol];
    const bool is_creature = tile_def_has(&def, PROPERTY_CREATURE);
    const bool is_ware = tile_def_has(&def, PROPERTY_PICKUP) || tile_def_has(&def, PROPERTY_RELIC);
    const bool is_taken = is_ware || symbol == '$' || tile_def_has(&def, PROPERTY_TREASURE) ||
                          (tile_def_has(&def, PROPERTY_COLORKEY) && !is_creature);
    if (tile_def_has(&def, property) && property != PROPERTY_COLORKEY)
        return true;
    switch (property) {
    case PROPERTY_VARIANT:
    case PROPERTY_FACING:
    case PROPERTY_DIFFICULTY:
    case PROPERTY_COLORKEY:
        return is_creature;
    case PROPERTY_PRICE:
        return is_ware || symbol == '=' || tile_def_has(&def, PROPERTY_GATE) ||
               tile_def_has(&def, PROPERTY_COLORLOCK);
    case PROPERTY_TRAP:
        return is_taken || role == ROLE_FLOOR;
    case PROPERTY_SIZE:
        return is_taken || symbol == '>' || tile_def_has(&def, PROPERTY_SPRITE);
    case PROPERTY_SOLID:
        return tile_def_has(&def, PROPERTY_SPRITE);
    default:
        return property == PROPERTY_WAY && symbol == '>';
    }
}

static int list_doors(const Document *document, ShortString values[static MAX_VALUES])
{
    const Roles roles = legend_roles(document);
    int count = 0;
    /* Declared doors come first, since a trap seldom opens every plain one. */
    for (int pass = 0; pass < 2; pass++)
        for (int symbol = SYMBOL_VOID; symbol < SYMBOL_LIMIT; symbol++)
            if (roles.of[symbol] == ROLE_DOOR && document->uses[symbol] > 0 &&
                byte_is_in((char)symbol, "Dd2=") == (pass == 1))
                values[count++] = shortf("%c", symbol);
    return count;
}

static int list_values(const Document *document, Property property,
                       ShortString values[static MAX_VALUES])
{
    int count = 0;
    if (property == PROPERTY_TRAP) {
        count = list_doors(document, values);
    } else if (property == PROPERTY_VARIANT) {
        for (VariantKind kind = VARIANT_NONE + 1; kind < VARIANT_KIND_COUNT; kind++)
            values[count++] = shortf("%s", variant_def(kind)->name);
    } else if (property == PROPERTY_COLORKEY) {
        for (LockKind kind = LOCK_RED; lock_has_color(kind); kind++)
            values[count++] = shortf("%s", lock_def(kind)->color_name);
    } else if (property == PROPERTY_SOLID) {
        values[count++] = (ShortString){""};
    } else if (FIXED_VALUES[property]) {
        for (Span rest = span_of(FIXED_VALUES[property]); rest.length > 0;) {
            const Span value = span_next_field(&rest, ',');
            values[count++] = shortf("%.*s", (int)value.length, value.start);
        }
    }
    return count;
}

/* Such a line cannot go, as with a gate that only its price declares. */
static bool is_declared_by(const TileDef *def, Property property)
{
    Span rest = span_of(def->lines);
    Property first = PROPERTY_COUNT;
    tile_def_next(&rest, &first, &(Span){0});
    return !def->fixed && first == property && property_role(property) != ROLE_FLOOR;
}

const char *choices_step(Document *document, Point tile, Property property, int direction)
{
    ShortString values[MAX_VALUES];
    const int count = list_values(document, property, values);
    assert(count > 0 || property == PROPERTY_TRAP);
    TileDef def = legend_def(document, document_at(document, tile));
    if (count == 0 && !tile_def_has(&def, property))
        return "The map has no door for a trap to open";
    /* The place `count` stands for no value, and for one of the author's that is not listed. */
    int place = tile_def_has(&def, property) ? 0 : count;
    while (place < count && !span_equals(tile_def_get(&def, property), values[place].text))
        place++;
    place = (place + direction + count + 1) % (count + 1);
    if (place == count && is_declared_by(&def, property))
        place = direction > 0 ? 0 : count - 1;
    if (place < count)
        tile_def_set(&def, property, span_of(values[place].text));
    else
        tile_def_remove(&def, property);
    return paint_property(document, tile, &def, property);
}
