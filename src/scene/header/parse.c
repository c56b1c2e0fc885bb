/* Parses one line of a map's header, and passes it to the reader of its topic. */
#include "config.h"

#include "scene/header/parse.h"

#include "scene/header/basic.h"
#include "scene/header/caption.h"
#include "scene/header/combat.h"
#include "scene/header/gameplay.h"
#include "scene/header/heights.h"
#include "scene/header/scenery.h"
#include "scene/header/triggers.h"
#include "scene/header/value.h"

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

/* Cuts a trailing comment off the value, unless that is a path or a text, which may contain #. */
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

bool parse_is_usable_element(const Header *header, Span line)
{
    const Statement statement = identifier_parse(line);
    if (!statement.identifier || statement.value.length == 0)
        return false;
    const Identifier *const identifier = statement.identifier;
    Rgb color = 0;
    if (identifier->syntax == SYNTAX_RESOLUTION)
        return basic_is_resolution(statement.value);
    if (identifier->element == ELEMENT_COUNT || value_is_path(statement.value))
        return true;
    return identifier->syntax == SYNTAX_SURFACE &&
           header->elements[identifier->element].place.line == 0 &&
           value_parse_color(statement.value, &color);
}

bool parse_header_line(Header *header, Reporter *reporter, SourceLoc line)
{
    Statement statement = identifier_parse(line.text);
    if (!statement.identifier)
        return false;
    check_spelling(reporter, line, statement);
    drop_comment(reporter, line, &statement);
    Directive directive = {header, reporter, line, statement.identifier, statement.value};
    switch (statement.identifier->topic) {
    case TOPIC_BASIC:
        basic_read(header, reporter, line, statement);
        break;
    case TOPIC_SCENERY:
        scenery_read(&directive);
        break;
    case TOPIC_GAMEPLAY:
        gameplay_read(&directive);
        break;
    case TOPIC_HEIGHTS:
        heights_read(&directive);
        break;
    case TOPIC_TRIGGERS:
        triggers_read(&directive);
        break;
    case TOPIC_COMBAT:
        combat_read(&directive);
        break;
    case TOPIC_CAPTION:
        caption_read(&directive);
        break;
    }
    return true;
}
