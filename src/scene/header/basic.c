/* The elements that every cub3D has, the extra textures, and the WALL and SPRITE declarations. */
#include "config.h"

#include "scene/header/basic.h"

#include "scene/header/value.h"

/* False, after a report, if the element has been given already. */
static bool claim(Element *element, Reporter *reporter, SourceLoc name, Span value)
{
    if (element->place.line == 0) {
        element->place = place_narrow(name, value);
        return true;
    }
    Diagnostic *entry =
        report(reporter, FAULT_BROKEN, name, "duplicate element %.*s", QUOTED(name.part));
    diagnostic_hint(entry, "first defined on line %d", element->place.line);
    report_repair(reporter, entry, "using the first");
    return false;
}

static void read_path(Element *element, Reporter *reporter, const Identifier *identifier)
{
    element->has_path = element->place.part.length > 0;
    if (!element->has_path)
        report(reporter, FAULT_BROKEN, element->place, "%s has no texture path", identifier->name);
}

void basic_read_element(Header *header, Reporter *reporter, SourceLoc line, Statement statement)
{
    Element *const element = &header->elements[statement.identifier->element];
    if (!claim(element, reporter, place_narrow(line, statement.name), statement.value))
        return;
    if (statement.identifier->syntax != SYNTAX_SURFACE) {
        read_path(element, reporter, statement.identifier);
    } else if (value_is_path(statement.value)) {
        report(reporter, FAULT_EXTENSION, element->place,
               "a texture in place of %s is an extension", statement.identifier->meaning);
        element->has_path = true;
    } else {
        element->has_color = value_read_color(reporter, element->place, &element->color);
    }
}

static void read_declaration(Header *header, Reporter *reporter, SourceLoc line,
                             Statement statement)
{
    Span rest = statement.value;
    const Span word = span_next_word(&rest);
    const unsigned char symbol = (unsigned char)word.start[0];
    if (!header_may_declare(symbol)) {
        Diagnostic *entry = report(reporter, FAULT_BROKEN, place_narrow(line, word),
                                   "the character '%c' cannot be declared", symbol);
        diagnostic_hint(entry, "use printable ASCII other than " HEADER_MAP_CHARACTERS "#");
        return;
    }
    const Span both = {statement.name.start, (size_t)(rest.start - statement.name.start)};
    if (header->declared_kinds[symbol] == TILE_FENCE) {
        report(reporter, FAULT_DOUBTFUL, header->declared[symbol].place,
               "line %d declares '%c' too; this line is skipped", line.line, symbol);
        header->declared[symbol] = (Element){0};
    }
    if (!claim(&header->declared[symbol], reporter, place_narrow(line, both), span_trim(rest)))
        return;
    const bool is_wall = statement.identifier->syntax == SYNTAX_DECLARE_WALL;
    header->declared_kinds[symbol] = is_wall ? TILE_WALL : TILE_SPRITE;
    read_path(&header->declared[symbol], reporter, statement.identifier);
}

bool basic_is_resolution(Span value)
{
    int64_t side = 0;
    const Span width = span_next_word(&value);
    return span_to_integer(width, 1, INT64_MAX, &side) &&
           span_to_integer(span_trim(value), 1, INT64_MAX, &side);
}

void basic_read(Header *header, Reporter *reporter, SourceLoc line, Statement statement)
{
    switch (statement.identifier->syntax) {
    case SYNTAX_RESOLUTION:
        if (reporter->strictness != STRICTNESS_STRICT && !basic_is_resolution(statement.value))
            report(reporter, FAULT_DOUBTFUL, place_narrow(line, statement.value),
                   "R is not followed by a width and a height; it is ignored in any case");
        break;
    case SYNTAX_DECLARE_WALL:
    case SYNTAX_DECLARE_SPRITE:
        read_declaration(header, reporter, line, statement);
        break;
    default:
        basic_read_element(header, reporter, line, statement);
    }
}
