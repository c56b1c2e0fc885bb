/* The header's GROUND and ROOF lines. */
#include "config.h"

#include "scene/header/heights.h"

#include <math.h>

/* Unlike other lines, these may name a start. */
static bool take_symbol_or_start(Directive *directive, unsigned char *symbol)
{
    Span rest = directive->rest;
    const Span word = span_next_word(&rest);
    if (word.length != 1 || !byte_is_in(word.start[0], COMPASS_LETTERS))
        return directive_take_symbol(directive, symbol);
    *symbol = (unsigned char)word.start[0];
    directive->rest = span_trim(rest);
    return true;
}

/* A line with a height past the limit is ours, and the map would not be its author's without it. */
static bool take_height(Directive *directive, Height *height)
{
    const Span word = span_next_word(&directive->rest);
    directive->rest = span_trim(directive->rest);
    float tiles = 0;
    if (!directive_read_number(directive, word, -INFINITY, INFINITY, &tiles))
        return false;
    if (fabsf(tiles) > (float)TILE_MAX_HEIGHT) {
        Diagnostic *entry =
            report(directive->reporter, FAULT_BROKEN, place_narrow(directive->line, word),
                   "this height is past the limit of -%d to %d", TILE_MAX_HEIGHT, TILE_MAX_HEIGHT);
        report_repair(directive->reporter, entry, "using the limit");
    }
    const int size = height_of_tiles(fminf(fabsf(tiles), (float)TILE_MAX_HEIGHT));
    *height = (Height)(tiles < 0 ? -size : size);
    return true;
}

void heights_read(Directive *directive)
{
    unsigned char symbol = 0;
    if (!take_symbol_or_start(directive, &symbol))
        return;
    directive_default_to_floor(directive, symbol);
    SymbolProps *props = &directive->header->scenery.symbol_props[symbol];
    PlaneLine *const given =
        directive->identifier->syntax == SYNTAX_GROUND ? &props->ground : &props->roof;
    PlaneLine plane = {.place = directive->line};
    if (directive_is_first(directive, given->place) && take_height(directive, &plane.height) &&
        directive_read_optional_image(directive, &plane.image))
        *given = plane;
}
