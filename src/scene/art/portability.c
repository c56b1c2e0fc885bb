/* Whether a map that passes the strict rules would also load in another cub3D. */
#include "config.h"

#include "scene/art/portability.h"

#include <string.h>
#include <strings.h>

#include "cub3d/image/decode.h"

static const struct {
    const char *message, *hint;
} NOTES[QUIRK_COUNT] = {
    [QUIRK_MAP_ENDING] = {"the file's name ends in capitals, which few cub3Ds accept",
                          "end it in .cub"},
    [QUIRK_BYTE_ORDER_MARK] = {"the file starts with a byte order mark, which few cub3Ds skip",
                               "save it as UTF-8 without a BOM"},
    [QUIRK_CARRIAGE_RETURN] = {"lines end in CRLF or CR, which few cub3Ds accept",
                               "save it with LF line endings"},
    [QUIRK_TEXTURE_ELSEWHERE] = {"this texture is not found from the working directory, the only "
                                 "place where most cub3Ds look",
                                 "change the path, or run cub3D from "},
    [QUIRK_TEXTURE_ENDING] = {"this texture's name ends in capitals, which few cub3Ds accept",
                              "end it in .xpm or .png"},
    [QUIRK_TEXTURE_SPACE] = {"this texture's path has a space in it, which few cub3Ds accept",
                             "rename the file or its folder"},
};

static const struct {
    const char *name, *ending;
} FORMATS[] = {
    [IMAGE_FORMAT_PNG] = {"a PNG", ".png"},
    [IMAGE_FORMAT_XPM] = {"an XPM", ".xpm"},
    [IMAGE_FORMAT_XPM42] = {"an XPM42", ".xpm42"},
};

/* Returns whether `place` is now the first in the file with that quirk. */
static bool note(Portability *portability, Quirk quirk, SourceLoc place)
{
    if (portability->has[quirk] && portability->first[quirk].line <= place.line)
        return false;
    portability->has[quirk] = true;
    portability->first[quirk] = place;
    return true;
}

static void check_line_endings(Portability *portability, Span text)
{
    if (text.length == 0 || !memchr(text.start, '\r', text.length))
        return;
    SourceLoc place = {0};
    while (span_next_line(&text, &place.text)) {
        place.line++;
        place.part = (Span){place.text.start + place.text.length, 0};
        if (place.part.start[0] == '\r')
            break;
    }
    note(portability, QUIRK_CARRIAGE_RETURN, place);
}

void portability_check_file(Portability *portability, const char *path, Span text)
{
    if (path && scene_is_map_name(path) && strcmp(strrchr(path, '.'), ".cub") != 0)
        note(portability, QUIRK_MAP_ENDING, (SourceLoc){0});
    if (span_skip_bom(text).length < text.length)
        note(portability, QUIRK_BYTE_ORDER_MARK, (SourceLoc){0});
    check_line_endings(portability, span_skip_bom(text));
}

/* Any ending but these two has been refused as an extension. */
static void check_format(Portability *portability, Reporter *reporter, SourceLoc place,
                         const Found *found)
{
    const char *const ending = strrchr(found->path, '.');
    const ImageFormat format = decode_format(found->file);
    if (!ending || (strcasecmp(ending, ".xpm") != 0 && strcasecmp(ending, ".png") != 0) ||
        format == IMAGE_FORMAT_UNKNOWN)
        return;
    if (strcasecmp(ending, FORMATS[format].ending) != 0) {
        Diagnostic *entry = report(reporter, FAULT_EXTENSION, place,
                                   "the texture is %s image, but its name ends in %s",
                                   FORMATS[format].name, ending);
        diagnostic_hint(entry, "other cub3Ds go by the name; convert the image, since renaming "
                               "it leaves its format as it is");
    } else if (strcmp(ending, FORMATS[format].ending) != 0) {
        note(portability, QUIRK_TEXTURE_ENDING, place);
    }
}

void portability_check_texture(Portability *portability, Reporter *reporter, SourceLoc place,
                               const Found *found)
{
    check_format(portability, reporter, place, found);
    if (span_has_any(place.part, " \t"))
        note(portability, QUIRK_TEXTURE_SPACE, place);
    if (found->folder_length > 0 && note(portability, QUIRK_TEXTURE_ELSEWHERE, place))
        snprintf(portability->texture_folder, sizeof portability->texture_folder, "%.*s",
                 (int)found->folder_length, found->path);
}

void portability_report(const Portability *portability, Diagnostics *diagnostics)
{
    for (Quirk quirk = 0; quirk < QUIRK_COUNT; quirk++)
        if (portability->has[quirk])
            diagnostic_hint(diagnostics_add(diagnostics, SEVERITY_NOTE, portability->first[quirk],
                                            "%s", NOTES[quirk].message),
                            "%s%s", NOTES[quirk].hint,
                            quirk == QUIRK_TEXTURE_ELSEWHERE ? portability->texture_folder : "");
}
