/* The lines for pick-ups, relics, prices, barrels, variants and further rules of combat. */
#include "config.h"

#include "scene/header/combat.h"

#include "cub3d/base/numbers.h"

enum {
    MAX_HEART_PRICE = 9
};

static void read_pickup(Directive *directive, unsigned char symbol)
{
    const char *names[ITEM_KIND_COUNT] = {NULL};
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_KIND_COUNT; kind++)
        names[kind] = item_is_pickup(kind) && kind != ITEM_RELIC ? item_def(kind)->name : NULL;
    int kind = 0;
    if (directive_take_choice(directive, names, ITEM_KIND_COUNT, "this is no kind of pick-up",
                              &kind) &&
        directive_ends_in_path_or_nothing(directive) &&
        directive_declare(directive, symbol, TILE_ITEM, false))
        directive->header->scenery.symbol_props[symbol].item = (ItemKind)kind;
}

static void read_relic(Directive *directive, unsigned char symbol, SymbolProps *props)
{
    const char *names[RELIC_KIND_COUNT] = {NULL};
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++)
        names[kind] = relic_def(kind)->name;
    int kind = RELIC_NONE;
    if ((directive->rest.length == 0 ||
         directive_take_choice(directive, names, RELIC_KIND_COUNT, "this is no relic", &kind)) &&
        directive_ends(directive) && directive_declare(directive, symbol, TILE_ITEM, false)) {
        props->item = ITEM_RELIC;
        props->relic = (RelicKind)kind;
    }
}

static void read_price(Directive *directive, SymbolProps *props)
{
    static const char *const names[] = {"gold", "hearts", "heart"};
    const Span number = span_next_word(&directive->rest);
    directive->rest = span_trim(directive->rest);
    int name = 0;
    int64_t amount = 0;
    if (!directive_is_first(directive, props->price_place))
        return;
    if (!span_to_integer(number, 1, MAX_GOLD_PRICE, &amount)) {
        directive_skip(directive, number,
                       number.length > 0 ? "this is not a price from 1 to 99"
                                         : "a number is missing");
    } else if ((directive->rest.length == 0 ||
                directive_take_choice(directive, names, COUNT_OF(names),
                                      "a price is in gold or in hearts", &name)) &&
               (name == 0 || amount <= MAX_HEART_PRICE ||
                directive_skip(directive, number, "this is not a number of hearts from 1 to 9")) &&
               directive_ends(directive)) {
        props->price_place = directive->line;
        props->price = (Price){(int)amount, name == 0 ? CURRENCY_GOLD : CURRENCY_HEARTS};
    }
}

static void read_variant(Directive *directive, SymbolProps *props)
{
    /* The game's own sentences spell it the other way, so that is taken too. */
    const char *names[VARIANT_KIND_COUNT + 1] = {[VARIANT_KIND_COUNT] = "armoured"};
    for (VariantKind kind = VARIANT_NONE + 1; kind < VARIANT_KIND_COUNT; kind++)
        names[kind] = variant_def(kind)->name;
    int kind = 0;
    if (directive_is_first(directive, props->variant_place) &&
        directive_take_choice(directive, names, COUNT_OF(names), "this is no variant", &kind) &&
        directive_ends(directive)) {
        props->variant_place = directive->line;
        props->variant = kind == VARIANT_KIND_COUNT ? VARIANT_ARMORED : (VariantKind)kind;
    }
}

static void read_rules(Directive *directive)
{
    static const char *const names[MAP_RULE_COUNT] = {
        [MAP_RULE_AMBUSH] = "ambush",   [MAP_RULE_CROSSFIRE] = "crossfire",
        [MAP_RULE_ALARM] = "alarm",     [MAP_RULE_FRENZY] = "frenzy",
        [MAP_RULE_DROUGHT] = "drought", [MAP_RULE_BOUNTY] = "bounty",
        [MAP_RULE_BLIND] = "blind"};
    unsigned rules = 0;
    do {
        int rule = 0;
        if (!directive_take_choice(directive, names, MAP_RULE_COUNT, "this is no rule", &rule))
            return;
        rules |= 1U << rule;
    } while (directive->rest.length > 0);
    directive->header->rules |= rules;
}

void combat_read(Directive *directive)
{
    const Syntax syntax = directive->identifier->syntax;
    unsigned char symbol = 0;
    if (syntax == SYNTAX_RULE) {
        read_rules(directive);
    } else if (directive_take_symbol(directive, &symbol)) {
        directive_default_to_floor(directive, symbol);
        SymbolProps *props = &directive->header->scenery.symbol_props[symbol];
        if (syntax == SYNTAX_PICKUP)
            read_pickup(directive, symbol);
        else if (syntax == SYNTAX_RELIC)
            read_relic(directive, symbol, props);
        else if (syntax == SYNTAX_PRICE)
            read_price(directive, props);
        else if (syntax == SYNTAX_VARIANT)
            read_variant(directive, props);
        else if (directive_ends_in_path_or_nothing(directive))
            directive_declare(directive, symbol, TILE_BARREL, false);
    }
}
