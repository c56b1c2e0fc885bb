/* Reading a stored text that has a line for its version, and then one entry on each line. */
#include "config.h"

#include "campaign/stored_lines.h"

#include "cub3d/base/file_magic.h"

Diagnostic *stored_lines_parse(Span text, StoredFormat format, void *result,
                               Diagnostics *diagnostics)
{
    Span rest = text;
    const int64_t version = file_magic_version(&rest, format.name);
    SourceLoc place = {.line = 1};
    text = span_skip_bom(text);
    span_next_line(&text, &place.text);
    place.part = place.text;
    if (version > format.version)
        return diagnostics_add(diagnostics, SEVERITY_WARNING, place,
                               "the %s file is from a newer cub3d-tui", format.name);
    bool is_valid = version > 0;
    while (is_valid && span_next_line(&rest, &place.text)) {
        place.line++;
        place.part = span_trim(place.text);
        is_valid = place.part.length == 0 || format.parse_line(place.text, result);
    }
    return is_valid ? NULL
                    : diagnostics_add(diagnostics, SEVERITY_WARNING, place,
                                      "the %s file is damaged", format.name);
}
