/* --export: maps and their art, copied into a folder that stands alone. */
#include "config.h"

#include "app/export.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "app/batch.h"
#include "app/export_copy.h"
#include "cub3d/base/file.h"

static void note_copy(Exporter *exporter, const char *name)
{
    previous_export_add(&exporter->previous,
                        export_transaction_path(&exporter->transaction, name).text);
}

/* Follows note_copy for each map. */
static ExitStatus finish_notes(Exporter *exporter)
{
    return previous_export_finish(&exporter->previous, exporter->transaction.folder) &&
                   !exporter->inputs.paths.failed
               ? STATUS_SUCCESS
               : print_out_of_memory();
}

/* Prints the faults of every map, before any is copied. */
static ExitStatus list_and_check(const Options *options, const LoadOptions *loading, MapList *maps)
{
    ExitStatus status = STATUS_SUCCESS;
    for (int i = 0; i < options->map_count; i++) {
        Diagnostics faults = {0};
        if (!folder_list(options->maps[i], maps, &faults))
            status = print_diagnostics(&faults, options->maps[i]);
    }
    for (int i = 0; i < maps->count; i++) {
        Diagnostics faults = {0};
        scene_destroy(scene_load_file(maps->paths[i], loading, &faults));
        if (print_diagnostics(&faults, maps->paths[i]) != STATUS_SUCCESS)
            status = STATUS_FAILURE;
    }
    return status;
}

/* A folder's campaign file goes with its maps. Any other file of that name is not ours to copy. */
static ExitStatus copy_campaign_file(Exporter *exporter, const char *folder)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    CampaignWords words;
    const bool has_one = file_read(paths_concat(folder, "/" CAMPAIGN_FILE_NAME).text,
                                   CAMPAIGN_FILE_MAX_BYTES, &text) == FILE_OK &&
                         text.length > 0 &&
                         campaign_file_parse(buffer_span(&text), &words, &faults);
    const ExportResult result =
        has_one ? export_transaction_add(&exporter->transaction, CAMPAIGN_FILE_NAME, &text,
                                         exporter->is_update)
                : EXPORT_PRESENT;
    const char *cause =
        result == EXPORT_TAKEN
            ? "another is there already; --update replaces that of an earlier export"
            : strerror(errno);
    diagnostics_free(&faults);
    buffer_free(&text);
    if (result != EXPORT_TAKEN && result != EXPORT_FAILED)
        return STATUS_SUCCESS;
    return print_error("cannot write %s: %s",
                       export_transaction_path(&exporter->transaction, CAMPAIGN_FILE_NAME).text,
                       cause);
}

static ExitStatus export_files(Exporter *exporter, const Options *options)
{
    MapList maps = {0};
    ExitStatus status = list_and_check(options, &exporter->loading, &maps);
    for (int i = 0; status == STATUS_SUCCESS && i < maps.count; i++) {
        path_set_add(&exporter->inputs, maps.paths[i]);
        note_copy(exporter, file_base_name(maps.paths[i]));
    }
    if (status == STATUS_SUCCESS)
        status = finish_notes(exporter);
    /* It goes on past a refused image, so that one run names them all. */
    for (int i = 0; i < maps.count && (status == STATUS_SUCCESS || export_has_refused(exporter));
         i++)
        if (export_copy_file(exporter, maps.paths[i], false) != STATUS_SUCCESS)
            status = STATUS_FAILURE;
    if (status == STATUS_SUCCESS && options->map_count == 1 && folder_exists(options->maps[0]))
        status = copy_campaign_file(exporter, options->maps[0]);
    map_list_free(&maps);
    return status;
}

static ExitStatus export_level(Exporter *exporter, const Options *options)
{
    Loader loader;
    loader_init(&loader, exporter->loading.data_dir, STRICTNESS_DEFAULT);
    Map *const map = loader_load(&loader, startup_map(options));
    note_copy(exporter, file_base_name(loader.name.text));
    ExitStatus status =
        map ? finish_notes(exporter) : print_diagnostics(&loader.faults, loader.name.text);
    if (status == STATUS_SUCCESS)
        status = export_copy_file(exporter, loader.name.text, true);
    map_destroy(map);
    loader_free(&loader);
    return status;
}

static ExitStatus export_generated(Exporter *exporter, const char *name, const Buffer *text,
                                   bool has_png_twins)
{
    /* It is as if it lay beside the game's own textures, which strict rules would pass over. */
    const FilePath home = paths_concat(exporter->loading.data_dir, "/textures");
    ExportJob job = {.text = {buffer_text(text), text->length},
                     .path = home.text,
                     .name = name,
                     .is_bundled = true,
                     .has_png_twins = has_png_twins};
    exporter->loading.strictness = STRICTNESS_DEFAULT;
    note_copy(exporter, name);
    const ExitStatus status = finish_notes(exporter);
    return status == STATUS_SUCCESS ? export_copy(exporter, &job) : status;
}

static ExitStatus export_maze(Exporter *exporter, const Options *options)
{
    const MapId maze = startup_map(options);
    const ShortString name =
        shortf("maze-%dx%d-%" PRIu64 ".cub", maze.maze.cols, maze.maze.rows, maze.seed);
    Buffer text = {0};
    const ExitStatus status =
        batch_write_maze(maze, options->strictness, &text)
            ? export_generated(exporter, name.text, &text, options->strictness == STRICTNESS_STRICT)
            : print_out_of_memory();
    buffer_free(&text);
    return status;
}

static ExitStatus export_floor(Exporter *exporter, const Options *options)
{
    MapId floor = startup_map(options);
    const ShortString name = shortf("descent-%" PRIu64 "-%d.cub", floor.seed, floor.depth);
    Loader loader;
    Buffer text = {0};
    loader_init(&loader, exporter->loading.data_dir, STRICTNESS_DEFAULT);
    const ExitStatus status = loader_write_floor(&loader, &floor, &text)
                                  ? export_generated(exporter, name.text, &text, false)
                              : loader.faults.errors > 0
                                  ? print_diagnostics(&loader.faults, loader.name.text)
                                  : print_out_of_memory();
    buffer_free(&text);
    loader_free(&loader);
    return status;
}

static ExitStatus export_all(Exporter *exporter, const Options *options)
{
    ExitStatus status =
        export_sources_init(&exporter->sources, options, exporter->loading.data_dir);
    if (status == STATUS_SUCCESS)
        status = options_has(options, OPTION_GENERATE)  ? export_maze(exporter, options)
                 : options_has(options, OPTION_ENDLESS) ? export_floor(exporter, options)
                 : options_has(options, OPTION_LEVEL)   ? export_level(exporter, options)
                                                        : export_files(exporter, options);
    if (status == STATUS_SUCCESS && exporter->copies.failed)
        status = print_out_of_memory();
    if (status != STATUS_SUCCESS) {
        export_transaction_rollback(&exporter->transaction);
        return status;
    }
    if (!export_transaction_commit(&exporter->transaction))
        return print_error("cannot replace every file in %s: %s", options->export_folder,
                           strerror(errno));
    status = print_output(&exporter->map_paths);
    print_each(&exporter->copies);
    return status;
}

ExitStatus export_maps(const Options *options, const char *data_dir)
{
    Exporter exporter = {.loading = {.strictness = options->strictness, .data_dir = data_dir},
                         .is_update = options_has(options, OPTION_UPDATE)};
    export_transaction_init(&exporter.transaction, options->export_folder);
    const ExitStatus status = export_all(&exporter, options);
    export_sources_free(&exporter.sources);
    previous_export_free(&exporter.previous);
    path_set_free(&exporter.inputs);
    path_set_free(&exporter.refused);
    buffer_free(&exporter.map_paths);
    buffer_free(&exporter.copies);
    return status;
}
