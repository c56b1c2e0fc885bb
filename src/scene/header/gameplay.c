/* The lines for creatures, obstacles, secrets, items and checkpoints. */
#include "config.h"

#include "scene/header/gameplay.h"

#include <string.h>
#include <strings.h>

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

/* A comment, or a misspelt keyword, should not be looked for as a file. */
static bool ends_in_path_or_nothing(Directive *directive)
{
    if (value_is_comment(directive->rest))
        directive->rest.length = 0;
    return directive->rest.length == 0 || value_is_path(directive->rest) ||
           directive_skip(directive, directive->rest, "this is not the path of an image");
}

static bool ends(const Directive *directive)
{
    return directive->rest.length == 0 ||
           directive_skip(directive, directive->rest, "there is too much on this line");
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
    CreatureKind kind = CREATURE_NONE + 1;
    while (kind < CREATURE_KIND_COUNT && !take_keyword(directive, creature_name(kind)))
        kind++;
    if (kind == CREATURE_KIND_COUNT) {
        gameplay_hint_order(directive_report(directive, span_next_word(&directive->rest),
                                             "this is no kind of creature"),
                            directive->line.text);
        /* Declare the symbol as floor, or an error for its cells would hide this warning. */
        if (header_may_declare(symbol) && directive->header->declared_kinds[symbol] == TILE_VOID)
            directive->header->declared_kinds[symbol] = TILE_FLOOR;
        return;
    }
    const bool holds_key = take_keyword(directive, "key");
    const bool has_sheet = take_keyword(directive, "sheet");
    if (!ends_in_path_or_nothing(directive) ||
        !directive_declare(directive, symbol, holds_key ? TILE_KEY : TILE_FLOOR, has_sheet))
        return;
    SymbolProps *props = &directive->header->scenery.symbol_props[symbol];
    props->creature = kind;
    props->has_sheet = has_sheet;
}

static void read_item(Directive *directive, unsigned char symbol)
{
    if (ends_in_path_or_nothing(directive) &&
        directive_declare(directive, symbol, TILE_ITEM, false))
        directive->header->scenery.symbol_props[symbol].item = directive->identifier->item;
}

void gameplay_read(Directive *directive)
{
    unsigned char symbol = 0;
    if (!directive_take_symbol(directive, &symbol))
        return;
    const Syntax syntax = directive->identifier->syntax;
    SourceLoc *solid = &directive->header->scenery.symbol_props[symbol].solid_place;
    if (syntax == SYNTAX_CREATURE)
        read_creature(directive, symbol);
    else if (syntax == SYNTAX_SOLID && directive_is_first(directive, *solid) && ends(directive))
        *solid = directive->line;
    else if (syntax == SYNTAX_CHECKPOINT && ends(directive))
        directive_declare(directive, symbol, TILE_CHECKPOINT, false);
    else if (syntax == SYNTAX_ITEM)
        read_item(directive, symbol);
    else if (syntax == SYNTAX_SECRET && ends_in_path_or_nothing(directive))
        directive_declare(directive, symbol, TILE_SECRET, true);
}
