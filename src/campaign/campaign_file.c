/* The file in which a folder of maps has its title, its author and its ending. */
#include "config.h"

#include "cub3d/campaign/campaign_file.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/file_magic.h"
#include "cub3d/base/text.h"

#define FIRST_LINE "cub3d-tui campaign 1"

static const char *const NAMES[CAMPAIGN_FIELD_COUNT] = {"title", "author", "ending"};

size_t campaign_field_size(CampaignField field)
{
    return field == CAMPAIGN_ENDING ? CAPTION_STORY_SIZE : CAPTION_TITLE_SIZE;
}

/* Takes the name off a line, in any case and with or without a colon. */
static CampaignField take_field(Span *line)
{
    Span name = span_next_word(line);
    name.length -= name.length > 0 && name.start[name.length - 1] == ':';
    *line = span_trim(*line);
    CampaignField field = 0;
    while (field < CAMPAIGN_FIELD_COUNT &&
           (name.length != strlen(NAMES[field]) ||
            strncasecmp(name.start, NAMES[field], name.length) != 0))
        field++;
    return field;
}

/* False if some of it does not fit. */
static bool append(char *text, size_t size, Span value)
{
    size_t length = strlen(text);
    for (bool needs_space = length > 0; value.length > 0; needs_space = false) {
        const Character character = text_next(&value);
        const Span shown = character.code == '\t' ? span_of(" ")
                           : character.width < 0  ? span_of("?")
                                                  : character.bytes;
        if (length + needs_space + shown.length >= size)
            return false;
        if (needs_space)
            text[length++] = ' ';
        memcpy(text + length, shown.start, shown.length);
        length += shown.length;
        text[length] = '\0';
    }
    return true;
}

bool campaign_file_parse(Span text, CampaignWords *words, Diagnostics *faults)
{
    *words = (CampaignWords){0};
    const int64_t version =
        span_skip_bom(text).length > 0 ? file_magic_version(&text, "campaign") : 1;
    if (version != 1) {
        diagnostics_add(faults, SEVERITY_ERROR, (SourceLoc){0}, "%s",
                        version > 1 ? "it is for a later version of the game"
                                    : "its first line is not '" FIRST_LINE "'");
        return false;
    }
    text = span_skip_bom(text);
    for (SourceLoc place = {.line = 2}; span_next_line(&text, &place.text); place.line++) {
        Span value = place.part = span_trim(place.text);
        if (value.length == 0 || value.start[0] == '#')
            continue;
        const CampaignField field = take_field(&value);
        if (field == CAMPAIGN_FIELD_COUNT)
            diagnostics_add(faults, SEVERITY_WARNING, place,
                            "a line starts with title, author or ending; this one is skipped");
        else if (!append(words->of[field], campaign_field_size(field), value))
            diagnostics_add(faults, SEVERITY_WARNING, place, "the %s is cut short at %zu bytes",
                            NAMES[field], campaign_field_size(field) - 1);
    }
    return true;
}

void campaign_file_set(Span text, CampaignField field, const char *value, Buffer *out)
{
    assert(field < CAMPAIGN_FIELD_COUNT);
    if (span_skip_bom(text).length == 0)
        text = span_of(FIRST_LINE "\n");
    const char *ending = span_has_any(text, "\r") ? "\r\n" : "\n";
    bool is_written = !value[0];
    for (Span line; span_next_line(&text, &line);) {
        const size_t whole = (size_t)(text.start - line.start);
        Span rest = line;
        if (take_field(&rest) != field) {
            buffer_append(out, line.start, whole);
            buffer_append_text(out, whole == line.length ? ending : "");
        } else if (!is_written) {
            buffer_printf(out, "%s %s%s", NAMES[field], value, ending);
            is_written = true;
        }
    }
    if (!is_written)
        buffer_printf(out, "%s %s%s", NAMES[field], value, ending);
}
