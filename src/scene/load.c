/* From a .cub file to a scene. */
#include "config.h"

#include "cub3d/scene/load.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/numbers.h"
#include "scene/art/art.h"
#include "scene/check/doors.h"
#include "scene/check/goals.h"
#include "scene/check/leaks.h"
#include "scene/check/reach.h"
#include "scene/grid/props.h"
#include "scene/grid/sectors.h"
#include "scene/grid/unknowns.h"
#include "scene/grid/wares.h"
#include "scene/lines.h"

void scene_destroy(Scene *scene)
{
    if (!scene || scene->borrowers-- > 0)
        return;
    for (int i = 0; i < scene->texture_count; i++)
        texture_destroy(scene->textures[i]);
    for (int i = 0; i < COUNT_OF(scene->sprite_sheets); i++)
        sprite_sheet_destroy(scene->sprite_sheets[i]);
    free(scene->tiles);
    free(scene->sectors);
    free(scene);
}

static void report_too_large(Reporter *reporter)
{
    report(reporter, FAULT_FATAL, (SourceLoc){0}, "the file is past the limit of 32 MiB");
}

static bool check_is_text(Reporter *reporter, Span text)
{
    const bool is_utf16 = text.length >= 2 && (memcmp(text.start, "\xff\xfe", 2) == 0 ||
                                               memcmp(text.start, "\xfe\xff", 2) == 0);
    if (!is_utf16 && (text.length == 0 || !memchr(text.start, '\0', text.length)))
        return true;
    report(reporter, FAULT_FATAL, (SourceLoc){0}, "the file is %s; save it as UTF-8 text",
           is_utf16 ? "UTF-16" : "binary or UTF-16 (it has NUL bytes)");
    return false;
}

static void read_scene(Fetcher *fetcher, const LoadOptions *options)
{
    Scene *const scene = fetcher->scene;
    Reporter *const reporter = fetcher->reporter;
    reporter->reading = options->reading;
    Header header = {0};
    SymbolCounts counts = {0};
    MapRows rows;
    rows_init(&rows, span_skip_bom(fetcher->text));
    const SymbolProps *const symbols = header.scenery.symbol_props;
    const bool has_grid = lines_classify(reporter, &fetcher->search, &header, &rows) &&
                          tiles_read(scene, &counts, reporter, &header, &rows) &&
                          unknowns_resolve(scene, &counts, reporter, &header, &rows);
    if (has_grid)
        leaks_check(scene, reporter, &rows);
    props_apply(scene, reporter, &header, &counts);
    if (has_grid)
        wares_list(scene, &counts, reporter, &rows);
    if (has_grid && !reporter->refused && !sectors_build(scene, symbols, &counts))
        report_out_of_memory(reporter);
    if (scene->has_relief && !reach_mark_sectors(scene))
        report_out_of_memory(reporter);
    /* An unknown character counts as a wall, and might be all that is in the way. */
    if (has_grid && !reporter->refused) {
        doors_check(scene, &counts, reporter, &rows);
        goals_check(scene, &counts, reporter, &rows);
    }
    rows_free(&rows);
    art_load(fetcher, &header, &counts, options->is_shared);
    if (scene->sectors && !reporter->refused && !sectors_raise_walls(scene, symbols))
        report_out_of_memory(reporter);
    scene->caption = header.caption_lines.caption;
}

/* Both are NULL for a map that is no file. */
typedef struct {
    const char *given, *real;
} MapPath;

static Scene *load(Span text, MapPath path, const LoadOptions *options, Reporter *reporter,
                   NamedImages *named)
{
    if (text.length > SCENE_MAX_BYTES) {
        report_too_large(reporter);
        return NULL;
    }
    if (!check_is_text(reporter, text))
        return NULL;
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        report_out_of_memory(reporter);
        return NULL;
    }
    Fetcher fetcher;
    fetch_init(&fetcher, scene, reporter, text, path.real, options, named);
    read_scene(&fetcher, options);
    if (options->strictness == STRICTNESS_STRICT && !reporter->refused) {
        portability_check_file(&fetcher.portability, path.given, text);
        portability_report(&fetcher.portability, reporter->diagnostics);
    }
    report_finish(reporter);
    scene->is_repaired = reporter->broken;
    if (!reporter->refused)
        return scene;
    scene_destroy(scene);
    return NULL;
}

static void check_name(Reporter *reporter, const char *path)
{
    if (!scene_is_map_name(path))
        report(reporter, FAULT_BROKEN, (SourceLoc){0}, "the file's name does not end in .cub");
    else if (strlen(file_base_name(path)) == strlen(".cub"))
        report(reporter, FAULT_DOUBTFUL, (SourceLoc){0}, "the file has no name before .cub");
}

Scene *scene_load_file(const char *path, const LoadOptions *options, Diagnostics *diagnostics)
{
    Reporter reporter = {.strictness = options->strictness, .diagnostics = diagnostics};
    Scene *scene = NULL;
    Buffer text = {0};
    const FileStatus status = file_read(path, SCENE_MAX_BYTES, &text);
    char *const real_path = status == FILE_OK ? realpath(path, NULL) : NULL;
    if (real_path) {
        check_name(&reporter, path);
        scene = load((Span){text.data, text.length}, (MapPath){path, real_path}, options, &reporter,
                     NULL);
    } else if (status == FILE_TOO_LARGE) {
        report_too_large(&reporter);
    } else {
        report(&reporter, FAULT_FATAL, (SourceLoc){0}, "cannot read the map: %s",
               file_status_text(status == FILE_OK ? FILE_FAILED : status));
    }
    free(real_path);
    buffer_free(&text);
    return scene;
}

Scene *scene_load_text(Span text, const LoadOptions *options, Diagnostics *diagnostics)
{
    Reporter reporter = {.strictness = options->strictness, .diagnostics = diagnostics};
    return load(text, (MapPath){0}, options, &reporter, NULL);
}

Scene *scene_load_as(Span text, const char *path, const LoadOptions *options,
                     Diagnostics *diagnostics)
{
    Reporter reporter = {.strictness = options->strictness, .diagnostics = diagnostics};
    check_name(&reporter, path);
    return load(text, (MapPath){path, path}, options, &reporter, NULL);
}

bool scene_list_images(Span text, const char *path, const LoadOptions *options,
                       Diagnostics *diagnostics, NamedImages *images)
{
    Reporter reporter = {.strictness = options->strictness, .diagnostics = diagnostics};
    char *const real_path = realpath(path, NULL);
    if (real_path)
        scene_destroy(load(text, (MapPath){path, real_path}, options, &reporter, images));
    else
        report(&reporter, FAULT_FATAL, (SourceLoc){0}, "cannot read the map: %s",
               file_status_text(FILE_FAILED));
    free(real_path);
    return !reporter.refused;
}

void named_images_free(NamedImages *images)
{
    for (int i = 0; i < images->count; i++)
        free(images->items[i].file);
    free(images->items);
    *images = (NamedImages){0};
}
