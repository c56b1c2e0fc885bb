/* The lines that are neither elements nor rows, and the elements that are missing. */
#include "config.h"

#include "scene/header/skipped.h"

#include "scene/header/basic.h"

/* Returns the diagnostic, or NULL if the list is full. */
static Diagnostic *report_unknown(Reporter *reporter, SourceLoc line)
{
    if (report_unlisted(reporter, FAULT_SKIPPED, line.line))
        return NULL;
    Span rest = line.text;
    const Span word = span_next_word(&rest);
    const char *const outcome =
        reporter->strictness == STRICTNESS_STRICT ? "" : "; the line is skipped";
    const Identifier *const same_name = identifier_named(word);
    /* A known name with the wrong kind of value is another game's element, or a typo. */
    if (same_name && same_name->form)
        return report(reporter, FAULT_SKIPPED, place_narrow(line, span_trim(line.text)),
                      "unknown element: %s takes %s%s", same_name->name, same_name->form, outcome);
    if (same_name)
        return report(reporter, FAULT_SKIPPED, place_narrow(line, span_trim(line.text)),
                      "unknown element: %s takes %s%s", same_name->name,
                      same_name->syntax == SYNTAX_EXTRA_TEXTURE ? "the path of one image"
                                                                : "one ASCII character and a path",
                      outcome);
    Diagnostic *entry = report(reporter, FAULT_SKIPPED, place_narrow(line, word),
                               "unknown identifier '%.*s'%s", QUOTED(word), outcome);
    const Identifier *const meant = identifier_like(word);
    if (meant && meant->topic != TOPIC_BASIC && reporter->strictness != STRICTNESS_STRICT)
        diagnostic_hint(entry, "for %s, start the line with %s and a space", meant->meaning,
                        meant->name);
    const Identifier *const misspelt = meant ? NULL : identifier_misspelt_as(word);
    if (misspelt && reporter->strictness != STRICTNESS_STRICT)
        diagnostic_hint(entry, "did you mean %s?", misspelt->name);
    return entry;
}

void skipped_add(Header *header, Reporter *reporter, SourceLoc line)
{
    if (header->unknown_count < HEADER_MAX_UNKNOWN)
        header->unknown[header->unknown_count++] = line;
    else
        report_unknown(reporter, line);
}

static bool is_missing(const Header *header, ElementId id)
{
    const bool has_texture =
        (id == ELEMENT_FLOOR && header->elements[ELEMENT_FLOOR_TEXTURE].has_path) ||
        (id == ELEMENT_CEILING && header->elements[ELEMENT_CEILING_TEXTURE].has_path);
    return header->elements[id].place.line == 0 && !has_texture;
}

static bool read_as_misspelt(Header *header, Reporter *reporter, SourceLoc line)
{
    const Identifier *best = NULL;
    int best_similarity = 0;
    for (ElementId id = 0; id <= ELEMENT_CEILING; id++) {
        const int similarity = identifier_similarity(identifier_of(id), line.text);
        if (is_missing(header, id) && similarity > best_similarity) {
            best = identifier_of(id);
            best_similarity = similarity;
        }
    }
    if (!best)
        return false;
    Span rest = line.text;
    const Span word = span_next_word(&rest);
    diagnostic_hint(report(reporter, FAULT_BROKEN, place_narrow(line, word),
                           "unknown identifier '%.*s', and missing element %s", QUOTED(word),
                           best->name),
                    "did you mean %s?", best->name);
    basic_read_element(header, reporter, line,
                       (Statement){.identifier = best, .name = word, .value = span_trim(rest)});
    return true;
}

static void report_missing(const Header *header, Reporter *reporter, ElementId id)
{
    const Identifier *const identifier = identifier_of(id);
    Diagnostic *entry = report(reporter, FAULT_BROKEN, (SourceLoc){0}, "missing element %s (%s)",
                               identifier->name, identifier->meaning);
    const int sprite_line = header->elements[ELEMENT_SPRITE].place.line;
    if (id == ELEMENT_SOUTH && sprite_line > 0)
        diagnostic_hint(entry, "line %d names a sprite; did you mean SO?", sprite_line);
    else
        diagnostic_hint(entry, "add a line such as: %s %s", identifier->name,
                        identifier->syntax == SYNTAX_SURFACE ? "220,100,0" : "./wall.png");
}

void skipped_repair_typos(Header *header, Reporter *reporter)
{
    int kept = 0;
    for (int i = 0; i < header->unknown_count; i++)
        if (!read_as_misspelt(header, reporter, header->unknown[i]))
            header->unknown[kept++] = header->unknown[i];
    header->unknown_count = kept;
}

void skipped_report(const Header *header, Reporter *reporter)
{
    for (int i = 0; i < header->unknown_count; i++) {
        Diagnostic *entry = report_unknown(reporter, header->unknown[i]);
        if (header->lacks_file[i])
            diagnostic_hint(entry, "the image that it names cannot be found");
    }

    bool has_any = false;
    for (ElementId id = 0; id <= ELEMENT_CEILING; id++)
        has_any |= !is_missing(header, id);
    if (!has_any) {
        report(reporter, FAULT_BROKEN, (SourceLoc){0}, "missing elements NO, SO, WE, EA, F and C");
        return;
    }
    for (ElementId id = 0; id <= ELEMENT_CEILING; id++) {
        if (is_missing(header, id))
            report_missing(header, reporter, id);
    }
}
