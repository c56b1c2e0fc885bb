/* Helpers for reading a directive: an optional header line, such as SKY or CREATURE. */
#include "config.h"

#include "scene/header/directive.h"

#include <string.h>

#include "scene/header/value.h"

Diagnostic *directive_report(const Directive *directive, Span part, const char *cause)
{
    const char *const outcome =
        directive->reporter->strictness == STRICTNESS_STRICT ? "" : "; the line is skipped";
    Diagnostic *entry = report(directive->reporter, FAULT_SKIPPED,
                               place_narrow(directive->line, part), "%s%s", cause, outcome);
    diagnostic_hint(entry, "%s takes %s", directive->identifier->name, directive->identifier->form);
    return entry;
}

bool directive_skip(const Directive *directive, Span part, const char *cause)
{
    directive_report(directive, part, cause);
    return false;
}

bool directive_is_first(const Directive *directive, SourceLoc earlier)
{
    if (earlier.line > 0)
        diagnostic_hint(report(directive->reporter, FAULT_SKIPPED, directive->line,
                               "this %s was given already", directive->identifier->name),
                        "the one on line %d is used", earlier.line);
    return earlier.line == 0;
}

bool directive_take_symbol(Directive *directive, unsigned char *symbol)
{
    const Span word = span_next_word(&directive->rest);
    directive->rest = span_trim(directive->rest);
    *symbol = word.length == 1 ? (unsigned char)word.start[0] : '\0';
    if (*symbol <= ' ' || *symbol > '~')
        return directive_skip(directive, word, "this is not one ASCII character");
    return !strchr(COMPASS_LETTERS "#", *symbol) ||
           directive_skip(directive, word, "this character has another meaning");
}

bool directive_read_image(const Directive *directive, Element *element)
{
    if (!value_has_letter(directive->rest))
        return directive_skip(directive, directive->rest, "this is not the path of an image");
    *element = (Element){.place = place_narrow(directive->line, directive->rest), .has_path = true};
    return true;
}

bool directive_declare(const Directive *directive, unsigned char symbol, TileKind kind,
                       bool needs_image)
{
    Header *header = directive->header;
    Element declared = {.place = directive->line};
    if (!header_may_declare(symbol))
        return directive_skip(directive, directive->line.part, "this character cannot be declared");
    if (header->declared[symbol].place.line > 0)
        return directive_skip(directive, directive->line.part,
                              "this character is declared already");
    if ((needs_image || directive->rest.length > 0) && !directive_read_image(directive, &declared))
        return false;
    header->declared[symbol] = declared;
    header->declared_kinds[symbol] = kind;
    return true;
}
