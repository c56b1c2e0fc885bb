/* The lines for creatures, obstacles, secrets, items and checkpoints. */
#include "config.h"

#include "scene/header/gameplay.h"

#include <string.h>
#include <strings.h>

#include "cub3d/base/numbers.h"
#include "scene/header/value.h"

/* Ignores case. */
static bool take_keyword(Directive *directive, const char *keyword)
{
    Span rest = directive->rest;
    const Span word = span_next_word(&rest);
    if (word.length != strlen(keyword) || strncasecmp(word.start, keyword, word.length) != 0)
        return false;
    directive->rest = span_trim(rest);
    return true;
}

/* If `line` is a CREATURE with key or sheet out of place, appends it as it should be. */
static bool reorder_creature(Span line, Buffer *reordered)
{
    const Statement statement = identifier_parse(line);
    if (!statement.identifier || statement.identifier->syntax != SYNTAX_CREATURE)
        return false;
    Directive directive = {.rest = value_before_comment(statement.value)};
    const Span symbol = span_next_word(&directive.rest);
    Span kind = {0};
    Span path = {0};
    bool has_key = false;
    bool has_sheet = false;
    bool is_misplaced = false;
    while (directive.rest.length > 0) {
        const bool is_slot = kind.length > 0 && path.length == 0;
        if (take_keyword(&directive, "key")) {
            is_misplaced |= !is_slot || has_sheet;
            has_key = true;
        } else if (take_keyword(&directive, "sheet")) {
            is_misplaced |= !is_slot;
            has_sheet = true;
        } else if (kind.length == 0) {
            kind = span_next_word(&directive.rest);
        } else {
            const Span word = span_next_word(&directive.rest);
            path.start = path.length > 0 ? path.start : word.start;
            path.length = (size_t)(directive.rest.start - path.start);
        }
    }
    if (!is_misplaced || kind.length == 0)
        return false;
    buffer_printf(reordered, "CREATURE %.*s %.*s%s%s", QUOTED(symbol), QUOTED(kind),
                  has_key ? " key" : "", has_sheet ? " sheet" : "");
    if (path.length > 0)
        buffer_printf(reordered, " %.*s", QUOTED(path));
    return true;
}

void gameplay_hint_order(Diagnostic *entry, Span line)
{
    Buffer reordered = {0};
    if (reorder_creature(line, &reordered))
        diagnostic_hint(entry, "key and sheet come between the kind and the path: %s",
                        buffer_text(&reordered));
    buffer_free(&reordered);
}

static void read_creature(Directive *directive, unsigned char symbol)
{
    const char *names[CREATURE_KIND_COUNT] = {NULL};
    for (CreatureKind kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++)
        names[kind] = creature_def(kind)->name;
    const Span word = span_next_word(&directive->rest);
    directive->rest = span_trim(directive->rest);
    const int kind = directive_find_word(word, names, CREATURE_KIND_COUNT);
    if (kind < 0) {
        Diagnostic *entry = directive_report(directive, word, "this is no kind of creature");
        directive_suggest(entry, word, names, CREATURE_KIND_COUNT);
        gameplay_hint_order(entry, directive->line.text);
        directive_default_to_floor(directive, symbol);
        return;
    }
    const bool holds_key = take_keyword(directive, "key");
    const bool has_sheet = take_keyword(directive, "sheet");
    if (!directive_ends_in_path_or_nothing(directive) ||
        !directive_declare(directive, symbol, holds_key ? TILE_KEY : TILE_FLOOR, has_sheet))
        return;
    SymbolProps *props = &directive->header->scenery.symbol_props[symbol];
    props->creature = (CreatureKind)kind;
    props->has_sheet = has_sheet;
}

static void read_item(Directive *directive, unsigned char symbol)
{
    if (directive_ends_in_path_or_nothing(directive) &&
        directive_declare(directive, symbol, TILE_ITEM, false))
        directive->header->scenery.symbol_props[symbol].item = directive->identifier->item;
}

static void read_facing(Directive *directive, SymbolProps *props)
{
    static const char *const names[COMPASS_COUNT] = {"east", "south", "west", "north"};
    int side = 0;
    if (directive_is_first(directive, props->facing_place) &&
        directive_take_choice(directive, names, COMPASS_COUNT, "this is no direction", &side) &&
        directive_ends(directive)) {
        props->facing_place = directive->line;
        props->facing = side * ANGLE_QUARTER;
    }
}

static void read_difficulties(Directive *directive, SymbolProps *props)
{
    /* In the order of Difficulty, whose first has no creatures. */
    static const char *const names[] = {NULL, "easy", "normal", "hard"};
    if (!directive_is_first(directive, props->difficulty_place))
        return;
    unsigned present_on = 0;
    do {
        int difficulty = 0;
        if (!directive_take_choice(directive, names, COUNT_OF(names),
                                   "this is no difficulty with creatures", &difficulty))
            return;
        present_on |= 1U << difficulty;
    } while (directive->rest.length > 0);
    props->difficulty_place = directive->line;
    props->absent_on = ~present_on & ((1U << COUNT_OF(names)) - 1);
}

void gameplay_read(Directive *directive)
{
    unsigned char symbol = 0;
    if (!directive_take_symbol(directive, &symbol))
        return;
    const Syntax syntax = directive->identifier->syntax;
    SymbolProps *props = &directive->header->scenery.symbol_props[symbol];
    SourceLoc *solid = &props->solid_place;
    if (syntax == SYNTAX_CREATURE)
        read_creature(directive, symbol);
    else if (syntax == SYNTAX_FACING)
        read_facing(directive, props);
    else if (syntax == SYNTAX_DIFFICULTY)
        read_difficulties(directive, props);
    else if (syntax == SYNTAX_SOLID && directive_is_first(directive, *solid) &&
             directive_ends(directive))
        *solid = directive->line;
    else if (syntax == SYNTAX_CHECKPOINT && directive_ends(directive))
        directive_declare(directive, symbol, TILE_CHECKPOINT, false);
    else if (syntax == SYNTAX_ITEM)
        read_item(directive, symbol);
    else if (syntax == SYNTAX_SECRET && directive_ends_in_path_or_nothing(directive))
        directive_declare(directive, symbol, TILE_SECRET, true);
}
