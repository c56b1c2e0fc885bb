/* From a path in a map to a texture of its scene, with each file decoded once. */
#include "config.h"

#include "scene/art/fetch.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "cub3d/image/decode.h"
#include "cub3d/image/pattern.h"
#include "scene/header/gameplay.h"
#include "scene/header/value.h"

typedef struct {
    SourceLoc place; /* {0} for an image that the map does not name */
    Span path;
    TextureUse use;
    Fault fault; /* to report if the file cannot be loaded */
    bool is_optional;
} TextureRequest;

void fetch_init(Fetcher *fetcher, Scene *scene, Reporter *reporter, Span text, const char *map_path,
                const LoadOptions *options, NamedImages *named)
{
    const bool is_strict = options->strictness == STRICTNESS_STRICT && map_path;
    *fetcher = (Fetcher){
        .scene = scene,
        .reporter = reporter,
        .text = text,
        .search = {.map_path = map_path,
                   .data_dir = options->data_dir,
                   .paths_tried = options->paths_tried,
                   .is_strict = is_strict},
        /* A cached texture's file is not opened, so it could be neither listed nor checked. */
        .texture_cache = named || is_strict ? NULL : options->texture_cache,
        .named = named,
        .most_textures = SCENE_MAX_TEXTURES,
    };
}

/* Hands a texture, or the NULL of a failed allocation, to the scene. */
static const Texture *add_to_scene(Fetcher *fetcher, Texture *texture, SourceLoc place)
{
    Scene *const scene = fetcher->scene;
    if (!texture) {
        report_out_of_memory(fetcher->reporter);
    } else if (scene->texture_count >= fetcher->most_textures) {
        report(fetcher->reporter, FAULT_FATAL, place, "the map is past the limit of %d textures",
               SCENE_MAX_TEXTURES);
        fetcher->is_full = true;
        texture_destroy(texture);
        return NULL;
    } else {
        scene->textures[scene->texture_count++] = texture;
    }
    return texture;
}

static const Texture *placeholder(Fetcher *fetcher)
{
    if (!fetcher->placeholder && !fetcher->is_full)
        fetcher->placeholder = add_to_scene(fetcher, pattern_checks(), (SourceLoc){0});
    return fetcher->placeholder;
}

static const Texture *fall_back(Fetcher *fetcher, const TextureRequest *request, Diagnostic *entry)
{
    if (request->is_optional) {
        diagnostic_hint(entry, "the map plays without it");
        return NULL;
    }
    Rgb color = 0;
    if (request->fault == FAULT_BROKEN && value_parse_color(request->path, &color)) {
        report_guess(fetcher->reporter, entry, "it is a plain colour");
        return fetcher->reporter->strictness == STRICTNESS_LENIENT
                   ? add_to_scene(fetcher, pattern_plain(color), request->place)
                   : placeholder(fetcher);
    }
    if (request->fault == FAULT_BROKEN)
        report_repair(fetcher->reporter, entry, "using a placeholder");
    else
        diagnostic_hint(entry, "no cell of the map shows it");
    return placeholder(fetcher);
}

static const Texture *fall_back_unreadable(Fetcher *fetcher, const TextureRequest *request,
                                           const char *cause)
{
    return fall_back(fetcher, request,
                     report(fetcher->reporter, request->fault, request->place,
                            "cannot read texture '%.*s': %s", QUOTED(request->path), cause));
}

static const Texture *decode_once(Fetcher *fetcher, const TextureRequest *request, FILE *file)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return fall_back_unreadable(fetcher, request, file_status_text(FILE_FAILED));
    for (int i = 0; i < fetcher->source_count; i++) {
        const TextureSource *const source = &fetcher->sources[i];
        if (source->device == status.st_dev && source->inode == status.st_ino &&
            source->use == request->use)
            return source->texture;
    }

    Buffer why = {0};
    Texture *const decoded = decode_texture(file, request->use, &why);
    if (decoded && texture_cache_add(fetcher->texture_cache, request->path, request->use, decoded))
        return decoded;
    const Texture *const texture = decoded
                                       ? add_to_scene(fetcher, decoded, request->place)
                                       : fall_back_unreadable(fetcher, request, buffer_text(&why));
    buffer_free(&why);
    if (texture && texture != fetcher->placeholder)
        fetcher->sources[fetcher->source_count++] =
            (TextureSource){status.st_dev, status.st_ino, request->use, texture};
    return texture;
}

/* Many maps were written on macOS, where the case of a name makes no difference. */
static FileStatus open_texture(Fetcher *fetcher, Search search, const TextureRequest *request,
                               Found *found)
{
    const FileStatus status = search_open(&search, request->path, found);
    if (status != FILE_MISSING)
        return status;
    search.any_case = true;
    if (search_open(&search, request->path, found) != FILE_OK)
        return FILE_MISSING;
    report(fetcher->reporter, FAULT_DOUBTFUL, request->place,
           "the path of texture '%.*s' differs in upper and lower case from the file's",
           QUOTED(request->path));
    return FILE_OK;
}

/* Adds `path` to the list of named images. `found` is NULL if the file is missing. */
static void note_named(Fetcher *fetcher, Span path, const Found *found)
{
    NamedImages *const named = fetcher->named;
    NamedImage image = {(size_t)(path.start - fetcher->text.start), path.length, NULL};
    NamedImage *const items = realloc(named->items, ((size_t)named->count + 1) * sizeof *items);
    if (items)
        named->items = items;
    if (items && found)
        image.file = strdup(found->path);
    if (!items || (found && !image.file)) {
        report_out_of_memory(fetcher->reporter);
        return;
    }
    int at = named->count++;
    for (; at > 0 && items[at - 1].offset > image.offset; at--)
        items[at] = items[at - 1];
    items[at] = image;
}

/* Under lenient rules, opens the file that was probably meant. */
static FileStatus report_missing(Fetcher *fetcher, const Search *search,
                                 const TextureRequest *request, Diagnostic **entry, Found *found)
{
    *entry = report(fetcher->reporter, request->fault, request->place, "cannot find texture '%.*s'",
                    QUOTED(request->path));
    gameplay_hint_order(*entry, request->place.text);
    search_explain(search, request->path, *entry);
    FileStatus status = FILE_MISSING;
    Buffer meant = {0};
    if (search_near_miss(search, request->path, &meant)) {
        const bool is_used =
            fetcher->reporter->strictness == STRICTNESS_LENIENT && request->fault == FAULT_BROKEN;
        diagnostic_hint(*entry, is_used ? "using %s" : "did you mean %s?", buffer_text(&meant));
        if (is_used)
            status = search_open(search, span_of(buffer_text(&meant)), found);
    }
    buffer_free(&meant);
    return status;
}

static const Texture *load(Fetcher *fetcher, const Search *search, const TextureRequest *request)
{
    const Texture *const cached =
        texture_cache_find(fetcher->texture_cache, request->path, request->use);
    if (cached || fetcher->is_full)
        return cached;
    Found found;
    Diagnostic *entry = NULL;
    FileStatus status = open_texture(fetcher, *search, request, &found);
    if (status == FILE_MISSING)
        status = report_missing(fetcher, search, request, &entry, &found);
    const Texture *const fallback =
        status == FILE_MISSING ? fall_back(fetcher, request, entry) : NULL;
    if (fetcher->named && request->place.line > 0)
        note_named(fetcher, request->path, status == FILE_OK ? &found : NULL);
    if (status == FILE_MISSING)
        return fallback;
    if (status != FILE_OK)
        return fall_back_unreadable(fetcher, request,
                                    status == FILE_TOO_LARGE ? "it is past the limit of 256 MiB"
                                                             : file_status_text(status));
    if (search->is_strict)
        portability_check_texture(&fetcher->portability, fetcher->reporter, request->place, &found);
    const Texture *const texture = decode_once(fetcher, request, found.file);
    fclose(found.file);
    return texture;
}

static void report_extra_text(Reporter *reporter, SourceLoc place)
{
    Diagnostic *entry = report(reporter, FAULT_BROKEN, place, "extra text after the texture path");
    gameplay_hint_order(entry, place.text);
    report_repair(reporter, entry, "ignoring it");
}

/* Other games put sizes and speeds after the path of a door or a sprite, but not of a wall. */
static Span path_of(Fetcher *fetcher, const Element *element, TextureUse use, bool is_optional)
{
    const SourceLoc place = element->place;
    if (!span_has_any(place.part, " \t"))
        return place.part;
    Span path = search_path_in(&fetcher->search, place.part);
    if (path.length == 0)
        path = value_before_comment(place.part);
    const Span rest = span_trim(span_skip(place.part, path.length));
    if (value_is_comment(rest))
        report(fetcher->reporter, FAULT_EXTENSION, place_narrow(place, rest),
               "comments are an extension");
    else if (rest.length > 0 && (is_optional || (use != TEXTURE_SOLID && !value_has_letter(rest))))
        report(fetcher->reporter, FAULT_DOUBTFUL, place_narrow(place, rest),
               "'%.*s' after the texture path is ignored", QUOTED(rest));
    else if (rest.length > 0)
        report_extra_text(fetcher->reporter, place_narrow(place, rest));
    return path;
}

static bool has_usual_ending(Span path)
{
    const char *const ending = path.start + path.length - (path.length > 4 ? 4 : 0);
    return path.length > 4 &&
           (strncasecmp(ending, ".png", 4) == 0 || strncasecmp(ending, ".xpm", 4) == 0);
}

const Texture *fetch_element(Fetcher *fetcher, const Element *element, TextureUse use,
                             bool is_shown)
{
    if (!element->has_path)
        return placeholder(fetcher);
    if (element->is_optional)
        return fetch_optional(fetcher, element, use);
    const Span path = path_of(fetcher, element, use, false);
    const TextureRequest request = {place_narrow(element->place, path), path, use,
                                    is_shown ? FAULT_BROKEN : FAULT_DOUBTFUL, false};
    const Texture *const texture = load(fetcher, &fetcher->search, &request);
    if (texture != fetcher->placeholder && !has_usual_ending(path))
        report(fetcher->reporter, FAULT_EXTENSION, request.place,
               "the texture's name does not end in .xpm or .png");
    return texture;
}

const Texture *fetch_built_in(Fetcher *fetcher, const char *path, TextureUse use)
{
    Search search = fetcher->search;
    search.map_path = NULL;
    search.is_strict = false;
    return load(fetcher, &search,
                &(TextureRequest){.path = span_of(path), .use = use, .fault = FAULT_BROKEN});
}

const Texture *fetch_optional(Fetcher *fetcher, const Element *element, TextureUse use)
{
    if (!element->has_path || fetcher->is_full)
        return NULL;
    const Span path = path_of(fetcher, element, use, true);
    const TextureRequest request = {place_narrow(element->place, path), path, use, FAULT_DOUBTFUL,
                                    true};
    if (fetcher->scene->texture_count == SCENE_MAX_TEXTURES)
        return fall_back_unreadable(fetcher, &request, "the map is at the limit of textures");
    return load(fetcher, &fetcher->search, &request);
}

const Texture *fetch_stripes(Fetcher *fetcher)
{
    return add_to_scene(fetcher, pattern_stripes(), (SourceLoc){0});
}

const Texture *fetch_sign(Fetcher *fetcher, char symbol)
{
    Scene *const scene = fetcher->scene;
    Texture *const sign = pattern_sign(symbol);
    if (sign)
        scene->textures[scene->texture_count++] = sign;
    else
        report_out_of_memory(fetcher->reporter);
    return sign;
}
