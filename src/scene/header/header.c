/* The lines of a map file that are not rows: textures, colours and declared characters. */
#include "config.h"

#include "scene/header/header.h"

#include <string.h>

#include "scene/header/caption.h"
#include "scene/header/gameplay.h"
#include "scene/header/identifier.h"
#include "scene/header/scenery.h"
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

static void read_element(Header *header, Reporter *reporter, SourceLoc line, Statement statement)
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

bool header_may_declare(unsigned char symbol)
{
    return symbol > ' ' && symbol <= '~' && !strchr(HEADER_MAP_CHARACTERS "#", symbol);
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

static bool is_resolution(Span value)
{
    int64_t side = 0;
    const Span width = span_next_word(&value);
    return span_to_integer(width, 1, INT64_MAX, &side) &&
           span_to_integer(span_trim(value), 1, INT64_MAX, &side);
}

static void check_spelling(Reporter *reporter, SourceLoc line, Statement statement)
{
    const Identifier *const identifier = statement.identifier;
    const SourceLoc name = place_narrow(line, statement.name);
    if (!span_equals(statement.name, identifier->name))
        diagnostic_hint(report(reporter, FAULT_DOUBTFUL, name, "lower-case identifier '%.*s'",
                               QUOTED(statement.name)),
                        "read as %s", identifier->name);
    if (statement.value.length > 0 && statement.value.start == name.part.start + name.part.length)
        report(reporter, FAULT_DOUBTFUL, name, "no space after %s", identifier->name);
    if (statement.no_break_space.length > 0)
        diagnostic_hint(report(reporter, FAULT_DOUBTFUL,
                               place_narrow(line, statement.no_break_space),
                               "no-break space after %s", identifier->name),
                        "type a plain one");
    if (identifier->element > ELEMENT_CEILING)
        report(reporter, FAULT_EXTENSION, name, "%s (%s) is an extension", identifier->name,
               identifier->meaning);
}

/* Where a path ends, only the files can tell. */
static void drop_comment(Reporter *reporter, SourceLoc line, Statement *statement)
{
    const Span value = statement->value;
    if (statement->identifier->ending == ENDS_IN_TEXT ||
        (statement->identifier->syntax == SYNTAX_SURFACE && value_is_path(value)))
        return;
    statement->value = value_before_comment(value);
    if (statement->value.length < value.length)
        report(reporter, FAULT_EXTENSION,
               place_narrow(line, span_trim(span_skip(value, statement->value.length))),
               "comments are an extension");
}

bool header_has_use_for(const Header *header, Span line)
{
    const Statement statement = identifier_parse(line);
    if (!statement.identifier || statement.value.length == 0)
        return false;
    const Identifier *const identifier = statement.identifier;
    Rgb color = 0;
    if (identifier->syntax == SYNTAX_RESOLUTION)
        return is_resolution(statement.value);
    if (identifier->element == ELEMENT_COUNT || value_is_path(statement.value))
        return true;
    return identifier->syntax == SYNTAX_SURFACE &&
           header->elements[identifier->element].place.line == 0 &&
           value_parse_color(statement.value, &color);
}

static void read_basic(Header *header, Reporter *reporter, SourceLoc line, Statement statement)
{
    switch (statement.identifier->syntax) {
    case SYNTAX_RESOLUTION:
        if (reporter->strictness != STRICTNESS_STRICT && !is_resolution(statement.value))
            report(reporter, FAULT_DOUBTFUL, place_narrow(line, statement.value),
                   "R is not followed by a width and a height; it is ignored in any case");
        break;
    case SYNTAX_DECLARE_WALL:
    case SYNTAX_DECLARE_SPRITE:
        read_declaration(header, reporter, line, statement);
        break;
    default:
        read_element(header, reporter, line, statement);
    }
}

bool header_read_line(Header *header, Reporter *reporter, SourceLoc line)
{
    Statement statement = identifier_parse(line.text);
    if (!statement.identifier)
        return false;
    check_spelling(reporter, line, statement);
    drop_comment(reporter, line, &statement);
    Directive directive = {header, reporter, line, statement.identifier, statement.value};
    switch (statement.identifier->topic) {
    case TOPIC_BASIC:
        read_basic(header, reporter, line, statement);
        break;
    case TOPIC_SCENERY:
        scenery_read(&directive);
        break;
    case TOPIC_GAMEPLAY:
        gameplay_read(&directive);
        break;
    case TOPIC_CAPTION:
        caption_read(&directive);
        break;
    }
    return true;
}

/* NULL if it is not listed. */
static Diagnostic *report_unknown(Reporter *reporter, SourceLoc line)
{
    if (report_unlisted(reporter, FAULT_SKIPPED, line.line))
        return NULL;
    Span rest = line.text;
    const Span word = span_next_word(&rest);
    const char *const outcome =
        reporter->strictness == STRICTNESS_STRICT ? "" : "; the line is skipped";
    const Identifier *const same_name = identifier_named(word);
    /* It can only be an extension: another game has one of that name, or it was mistyped. */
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
    return entry;
}

void header_skip_line(Header *header, Reporter *reporter, SourceLoc line)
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
    read_element(header, reporter, line,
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

void header_repair_typos(Header *header, Reporter *reporter)
{
    int kept = 0;
    for (int i = 0; i < header->unknown_count; i++)
        if (!read_as_misspelt(header, reporter, header->unknown[i]))
            header->unknown[kept++] = header->unknown[i];
    header->unknown_count = kept;
}

void header_finish(const Header *header, Reporter *reporter)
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
