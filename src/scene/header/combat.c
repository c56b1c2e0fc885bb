/* The lines for pick-ups, barrels and further rules of combat. */
#include "config.h"

#include "scene/header/combat.h"

static void read_pickup(Directive *directive, unsigned char symbol)
{
    const char *names[ITEM_KIND_COUNT] = {NULL};
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_KIND_COUNT; kind++)
        names[kind] = item_is_pickup(kind) ? item_def(kind)->name : NULL;
    int kind = 0;
    if (directive_take_choice(directive, names, ITEM_KIND_COUNT, "this is no kind of pick-up",
                              &kind) &&
        directive_ends_in_path_or_nothing(directive) &&
        directive_declare(directive, symbol, TILE_ITEM, false))
        directive->header->scenery.symbol_props[symbol].item = (ItemKind)kind;
}

static void read_rules(Directive *directive)
{
    static const char *const names[MAP_RULE_COUNT] = {
        [MAP_RULE_AMBUSH] = "ambush", [MAP_RULE_CROSSFIRE] = "crossfire"};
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
        if (syntax == SYNTAX_PICKUP)
            read_pickup(directive, symbol);
        else if (directive_ends_in_path_or_nothing(directive))
            directive_declare(directive, symbol, TILE_BARREL, false);
    }
}
