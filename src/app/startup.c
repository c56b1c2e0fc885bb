/* The first run, as the command line asks for it. */
#include "config.h"

#include "app/startup.h"

#include <unistd.h>

#include "app/output.h"
#include "app/watch.h"
#include "cub3d/base/file.h"
#include "cub3d/term/clock.h"

static bool is_named(const Options *options)
{
    return options->map_count > 0 || options_has(options, OPTION_LEVEL) ||
           options_has(options, OPTION_DAILY) || options_has(options, OPTION_MAZE) ||
           options_has(options, OPTION_ENDLESS);
}

bool startup_opens_menu(const Options *options, const Run *run)
{
    return run->map.folder || (!is_named(options) && !run->is_placed);
}

MapId startup_map(const Options *options)
{
    if (options->map_count > 0)
        return (MapId){.kind = MAP_FILE, .path = options->maps[0]};
    if (options_has(options, OPTION_ENDLESS) && options_has(options, OPTION_SEED))
        return (MapId){.kind = MAP_FLOOR, .seed = options->seed, .depth = 1};
    if (options_has(options, OPTION_ENDLESS))
        return map_id_new_descent(&(Random){loader_fresh_seed()});
    if (options_has(options, OPTION_SEED))
        return (MapId){.kind = MAP_MAZE, .maze = options->maze, .seed = options->seed};
    if (options->maze.cols > 0)
        return map_id_new_maze(options->maze, &(Random){loader_fresh_seed()});
    if (options_has(options, OPTION_DAILY))
        return map_id_daily(clock_today());
    return (MapId){.kind = MAP_LEVEL, .level = options->level};
}

static ExitStatus read_recording(const char *path, Recording *recording)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    const FileStatus status = file_read(path, RECORDING_MAX_BYTES, &text);
    if (status == FILE_OK)
        recording_parse((Span){text.data, text.length}, recording, &faults);
    else
        diagnostics_add(&faults, SEVERITY_ERROR, (SourceLoc){0}, "cannot read the recording: %s",
                        file_status_text(status));
    buffer_free(&text);
    return print_diagnostics(&faults, path);
}

/* A replay knows its map, but one that is named wins, since the file may have moved. */
static ExitStatus open_replay(Loader *loader, const Options *options, Recording *recording,
                              MapId *map)
{
    const char *path = options->replay;
    if (read_recording(path, recording) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    loader->difficulty = recording->difficulty;
    if (is_named(options))
        return STATUS_SUCCESS;
    if (!loader_find_recorded(loader, recording, map))
        return print_error("%s was recorded on a map that this version lacks: %s", path,
                           buffer_text(&recording->map));
    if (map->kind == MAP_FILE && access(map->path, F_OK) != 0)
        return print_error("%s was recorded on %s, which is not there; name the map as well", path,
                           map->path);
    return STATUS_SUCCESS;
}

static bool find_first_map(Loader *loader, MapId *map)
{
    MapList maps = {0};
    const bool has_maps = folder_list(map->path, &maps, &loader->faults);
    loader->found_path = paths_concat(has_maps ? maps.paths[0] : "", "");
    map->path = loader->found_path.text;
    map_list_free(&maps);
    return has_maps;
}

/* A folder is played as a campaign. What needs one map takes the recorded one, or the first. */
static bool enter_folder(Loader *loader, const Options *options, const Recording *replay,
                         MapId *map)
{
    const bool is_campaign = options->mode == MODE_PLAY && !options->screenshot &&
                             !options_has(options, OPTION_PRINT) &&
                             !options_has(options, OPTION_POSE);
    loader->name = paths_concat(map->path, "");
    if (!is_campaign && !options->replay)
        return find_first_map(loader, map);
    loader->folder = folder_open(
        map->path, (LoadOptions){.strictness = loader->strictness, .data_dir = loader->data_dir},
        &loader->faults);
    if (!loader->folder)
        return false;
    const int level = options->replay ? folder_find_layout(loader->folder, replay->fingerprint) : 0;
    if (level == LEVEL_NONE)
        print_error("%s was recorded on a map that is not in %s, or has changed since (%s)",
                    options->replay, map->path, buffer_text(&replay->map));
    *map = map_id_level(&loader->folder->campaign, level);
    return level != LEVEL_NONE;
}

static ExitStatus place_player(Run *run, Pose start)
{
    if (!game_can_start_at(run->scene, start.position))
        return print_error("the pose %g,%g is not on the floor of %s, which is %d by %d cells",
                           (double)start.position.x / FIXED_ONE,
                           (double)start.position.y / FIXED_ONE, buffer_text(&run->title),
                           run->scene->width, run->scene->height);
    return run_place(run, start) ? STATUS_SUCCESS : print_out_of_memory();
}

static ExitStatus begin_replay(const char *path, const Recording *recording, Run *run)
{
    if (recording->fingerprint != run->recording.fingerprint)
        return print_error("%s was recorded on a different map (%s), or %s has changed since", path,
                           buffer_text(&recording->map), buffer_text(&run->title));
    return place_player(run, recording->start);
}

static ExitStatus begin(const Loader *loader, const Options *options, const Recording *recording,
                        Run *run)
{
    if (options->replay)
        return begin_replay(options->replay, recording, run);
    MapId level;
    if (options->record && run->map.kind == MAP_FILE &&
        loader_find_level(loader, run->map.path, &level) && !run_record_as(run, level))
        return print_out_of_memory();
    return options_has(options, OPTION_POSE) ? place_player(run, options->pose) : STATUS_SUCCESS;
}

Run *startup_load(Loader *loader, const Options *options, Recording *replay)
{
    MapId map = startup_map(options);
    loader->difficulty = settings_difficulty(&options->settings);
    if (options->replay && open_replay(loader, options, replay, &map) != STATUS_SUCCESS)
        return NULL;
    if (options->map_count > 0 && folder_is_named(map.path) &&
        !enter_folder(loader, options, replay, &map))
        return NULL;
    Run *run =
        options->replay ? loader_load_recorded(loader, map, replay) : loader_load(loader, map);
    if (!run && options->mode == MODE_WATCH && file_base_name(map.path)[0])
        return watch_stand_in(map);
    /* The first level's warnings would pass for all that the folder has. */
    if (run && map.folder)
        diagnostics_free(&loader->faults);
    if (!run || (output_check(loader, options) == STATUS_SUCCESS &&
                 begin(loader, options, replay, run) == STATUS_SUCCESS))
        return run;
    run_destroy(run);
    return NULL;
}
