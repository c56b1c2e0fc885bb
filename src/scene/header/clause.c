/* A header line that a map can do without, being read. */
#include "config.h"

#include "scene/header/clause.h"

#include <string.h>

#include "scene/header/value.h"

Diagnostic *clause_report(const Clause *clause, Span part, const char *cause)
{
    const char *const outcome =
        clause->reporter->strictness == STRICTNESS_STRICT ? "" : "; the line is skipped";
    Diagnostic *entry = report(clause->reporter, FAULT_SKIPPED, place_narrow(clause->line, part),
                               "%s%s", cause, outcome);
    diagnostic_hint(entry, "%s takes %s", clause->identifier->name, clause->identifier->form);
    return entry;
}

bool clause_skip(const Clause *clause, Span part, const char *cause)
{
    clause_report(clause, part, cause);
    return false;
}

bool clause_is_first(const Clause *clause, SourceLoc earlier)
{
    if (earlier.line > 0)
        diagnostic_hint(report(clause->reporter, FAULT_SKIPPED, clause->line,
                               "this %s was given already", clause->identifier->name),
                        "the one on line %d is used", earlier.line);
    return earlier.line == 0;
}

bool clause_take_symbol(Clause *clause, unsigned char *symbol)
{
    const Span word = span_next_word(&clause->rest);
    clause->rest = span_trim(clause->rest);
    *symbol = word.length == 1 ? (unsigned char)word.start[0] : '\0';
    if (*symbol <= ' ' || *symbol > '~')
        return clause_skip(clause, word, "this is not one ASCII character");
    return !strchr(COMPASS_LETTERS "#", *symbol) ||
           clause_skip(clause, word, "this character has another meaning");
}

bool clause_read_image(const Clause *clause, Element *element)
{
    if (!value_has_letter(clause->rest))
        return clause_skip(clause, clause->rest, "this is not the path of an image");
    *element = (Element){.place = place_narrow(clause->line, clause->rest), .has_path = true};
    return true;
}

bool clause_declare(const Clause *clause, unsigned char symbol, TileKind kind, bool needs_image)
{
    Header *header = clause->header;
    Element declared = {.place = clause->line};
    if (!header_may_declare(symbol))
        return clause_skip(clause, clause->line.part, "this character cannot be declared");
    if (header->declared[symbol].place.line > 0)
        return clause_skip(clause, clause->line.part, "this character is declared already");
    if ((needs_image || clause->rest.length > 0) && !clause_read_image(clause, &declared))
        return false;
    header->declared[symbol] = declared;
    header->declared_kinds[symbol] = kind;
    return true;
}
