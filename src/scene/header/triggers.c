/* The lines for coloured keys and locks, switches, gates, traps, hurtful floor, signs and ways. */
#include "config.h"

#include "scene/header/triggers.h"

#include "scene/header/value.h"

enum {
    MAX_DAMAGE = 9
};

static bool take_color(Directive *directive, LockKind *lock)
{
    const char *names[LOCK_KIND_COUNT];
    for (LockKind kind = 0; kind < LOCK_KIND_COUNT; kind++)
        names[kind] = lock_def(kind)->color_name;
    int choice = 0;
    if (!directive_take_choice(directive, names, LOCK_KIND_COUNT, "this is no colour of a key",
                               &choice))
        return false;
    *lock = (LockKind)choice;
    return true;
}

/* It does not declare its character, since that may be a creature's, which then holds the key. */
static void read_key(Directive *directive, unsigned char symbol, SymbolProps *props)
{
    LockKind lock = LOCK_PLAIN;
    if (!header_may_declare(symbol)) {
        directive_skip(directive, directive->line.part, "this character cannot be declared");
    } else if (directive_is_first(directive, props->key_place) && take_color(directive, &lock) &&
               directive_read_optional_image(directive, &props->key_image)) {
        props->key_place = directive->line;
        props->key = lock;
    }
}

static void read_lock(Directive *directive, unsigned char symbol, SymbolProps *props)
{
    LockKind lock = LOCK_GATE;
    if ((directive->identifier->syntax == SYNTAX_GATE || take_color(directive, &lock)) &&
        directive_ends_in_path_or_nothing(directive) &&
        directive_declare(directive, symbol, TILE_LOCKED_DOOR, false))
        props->lock = lock;
}

static void read_switch(Directive *directive, unsigned char symbol, SymbolProps *props)
{
    unsigned char door = 0;
    if (!directive_take_symbol(directive, &door))
        return;
    directive_default_to_floor(directive, door);
    if (directive_ends_in_path_or_nothing(directive) &&
        directive_declare(directive, symbol, TILE_WALL, false)) {
        props->switch_place = directive->line;
        props->opens = door;
        directive->header->scenery.symbol_props[door].is_switched = true;
    }
}

static void read_trap(Directive *directive, SymbolProps *props)
{
    unsigned char door = 0;
    if (!directive_is_first(directive, props->trap_place) ||
        !directive_take_symbol(directive, &door))
        return;
    directive_default_to_floor(directive, door);
    if (directive_ends(directive)) {
        props->trap_place = directive->line;
        props->trap = door;
        directive->header->scenery.symbol_props[door].is_switched = true;
    }
}

static bool read_sign(Directive *directive, SymbolProps *props)
{
    if (!directive_is_first(directive, props->sign_place) ||
        !directive_read_text(directive, props->sign, sizeof props->sign))
        return false;
    props->sign_place = directive->line;
    return true;
}

static void read_way(Directive *directive, unsigned char symbol, SymbolProps *props)
{
    Directive without_text = *directive;
    without_text.rest.length = 0;
    if (symbol == '>' || directive->rest.length == 0 ||
        directive_declare(&without_text, symbol, TILE_EXIT, false))
        read_sign(directive, props);
}

static void read_hurt(Directive *directive, SymbolProps *props)
{
    if (!directive_is_first(directive, props->hurt_place))
        return;
    int64_t damage = 1;
    Span rest = directive->rest;
    const Span word = span_next_word(&rest);
    if (word.length > 0 && !value_has_letter(word) && !value_is_comment(word)) {
        if (!span_to_integer(word, 1, MAX_DAMAGE, &damage)) {
            directive_skip(directive, word, "this is not a number of hearts from 1 to 9");
            return;
        }
        directive->rest = span_trim(rest);
    }
    if (directive_read_optional_image(directive, &props->hurt_image)) {
        props->hurt_place = directive->line;
        props->damage = (int)damage;
    }
}

void triggers_read(Directive *directive)
{
    unsigned char symbol = 0;
    if (!directive_take_symbol(directive, &symbol))
        return;
    directive_default_to_floor(directive, symbol);
    SymbolProps *props = &directive->header->scenery.symbol_props[symbol];
    const Syntax syntax = directive->identifier->syntax;
    if (syntax == SYNTAX_COLOR_KEY)
        read_key(directive, symbol, props);
    else if (syntax == SYNTAX_COLOR_LOCK || syntax == SYNTAX_GATE)
        read_lock(directive, symbol, props);
    else if (syntax == SYNTAX_SWITCH)
        read_switch(directive, symbol, props);
    else if (syntax == SYNTAX_HURT)
        read_hurt(directive, props);
    else if (syntax == SYNTAX_TRAP)
        read_trap(directive, props);
    else if (syntax == SYNTAX_WAY)
        read_way(directive, symbol, props);
    else
        read_sign(directive, props);
}
