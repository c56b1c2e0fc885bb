/* The first map, and the recording to replay, as the command line asks for them. */
#include "config.h"

#include "app/startup.h"

#include <unistd.h>

#include "app/edit_files.h"
#include "app/output.h"
#include "cub3d/base/file.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/term/clock.h"

static bool names_map(const Options *options)
{
    return options->map_count > 0 || options_has(options, OPTION_LEVEL) ||
           options_has(options, OPTION_DAILY) || options_has(options, OPTION_MAZE) ||
           options_has(options, OPTION_ENDLESS);
}

bool startup_opens_menu(const Startup *startup, const Options *options)
{
    return startup->loader.folder || (!names_map(options) && !options_has(options, OPTION_POSE));
}

static MapId first_floor(const Options *options)
{
    MapId floor = options_has(options, OPTION_DAILY)  ? map_id_daily_descent(clock_today())
                  : options_has(options, OPTION_SEED) ? map_id_descent(options->seed)
                                                      : map_id_new_descent(&(Random){clock_seed()});
    if (options_has(options, OPTION_DEPTH))
        floor.depth = floor.descent.first_depth = options->depth;
    floor.descent.is_practice =
        options_has(options, OPTION_DEPTH) || options_has(options, OPTION_POSE);
    return floor;
}

MapId startup_map(const Options *options)
{
    if (options->map_count > 0)
        return (MapId){.kind = MAP_FILE, .path = options->maps[0]};
    if (options_has(options, OPTION_ENDLESS))
        return first_floor(options);
    if (options_has(options, OPTION_SEED))
        return (MapId){.kind = MAP_MAZE, .maze = options->maze, .seed = options->seed};
    if (options->maze.cols > 0)
        return map_id_new_maze(options->maze, &(Random){clock_seed()});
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
        recording_parse(buffer_span(&text), recording, &faults);
    else
        diagnostics_add(&faults, SEVERITY_ERROR, (SourceLoc){0}, "cannot read the recording: %s",
                        file_status_text(status));
    buffer_free(&text);
    return print_diagnostics(&faults, path);
}

/* A replay knows its map, but one that is named wins, since the file may have moved. */
static ExitStatus open_replay(Startup *startup, const Options *options, MapId *map)
{
    const char *path = options->replay;
    const Recording *recording = &startup->replay;
    if (read_recording(path, &startup->replay) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    /* Options cannot say all that a descent's recording does, such as its kit. */
    if (names_map(options) && !options_has(options, OPTION_ENDLESS))
        return STATUS_SUCCESS;
    if (!map_find_recorded(recording, &startup->path, map))
        return print_error("%s was recorded on a map that this version lacks: %s", path,
                           buffer_text(&recording->map));
    /* Release 1.0.0 stored a backslash as it is, even before an x. */
    if (map->kind == MAP_FILE && access(map->path, F_OK) != 0)
        map_id_parse(buffer_text(&recording->map), map);
    if (map->kind == MAP_FILE && access(map->path, F_OK) != 0)
        return print_error("%s was recorded on %s, which is not there; name the map as well", path,
                           map->path);
    return STATUS_SUCCESS;
}

static bool find_first_map(Startup *startup, MapId *map)
{
    MapList maps = {0};
    const bool has_maps = folder_list(map->path, &maps, &startup->loader.faults);
    buffer_set_text(&startup->path, has_maps ? maps.paths[0] : "");
    map->path = buffer_text(&startup->path);
    map_list_free(&maps);
    return has_maps;
}

/* A folder is played as a campaign. What needs one map takes the recorded one, or the first. */
static bool enter_folder(Startup *startup, const Options *options, MapId *map)
{
    Loader *loader = &startup->loader;
    const bool is_campaign = options->launch == LAUNCH_PLAY && !startup_is_still(options) &&
                             !options_has(options, OPTION_POSE);
    loader->name = paths_concat(map->path, "");
    if (!is_campaign && !options->replay)
        return find_first_map(startup, map);
    loader->folder = folder_open(
        map->path, (LoadOptions){.strictness = loader->strictness, .data_dir = loader->data_dir},
        &loader->faults);
    if (!loader->folder)
        return false;
    const int level =
        options->replay ? folder_find_layout(loader->folder, startup->replay.fingerprint) : 0;
    if (level == LEVEL_NONE)
        print_error("%s was recorded on a map that is not in %s, or has changed since (%s)",
                    options->replay, map->path, buffer_text(&startup->replay.map));
    *map = map_id_level(&loader->folder->campaign, level);
    return level != LEVEL_NONE;
}

static ExitStatus choose_start(Startup *startup, const Options *options)
{
    const Map *map = startup->map;
    if (options->replay && startup->replay.fingerprint != map->fingerprint)
        return print_error("%s was recorded on a different map (%s), or %s has changed since",
                           options->replay, buffer_text(&startup->replay.map),
                           buffer_text(&map->title));
    if (options->replay)
        startup->start = startup->replay.start;
    else if (options_has(options, OPTION_POSE))
        startup->start = options->pose;
    const Vec position = startup->start.position;
    if (!game_can_start_at(map->scene, position))
        return print_error("the pose %g,%g is not on the floor of %s, which is %d by %d cells",
                           (double)position.x / FIXED_ONE, (double)position.y / FIXED_ONE,
                           buffer_text(&map->title), map->scene->width, map->scene->height);
    return STATUS_SUCCESS;
}

/* A recording on a copy of a bundled level then replays on any machine. */
static bool name_as_bundled(Startup *startup)
{
    MapId level;
    return startup->map->id.kind != MAP_FILE ||
           !loader_find_level(&startup->loader, startup->map->id.path, &level) ||
           map_set_source(startup->map, level);
}

/* One cell, for the game to stand on until a watched map has been saved without errors. */
static ExitStatus load_stand_in(Startup *startup, MapId id)
{
    Diagnostics ignored = {0};
    Scene *scene = scene_load_text(span_of("111\n1N1\n111\n"),
                                   &(LoadOptions){.strictness = STRICTNESS_LENIENT}, &ignored);
    diagnostics_free(&ignored);
    startup->map = scene ? map_create(id, scene) : NULL;
    if (!startup->map)
        return print_out_of_memory();
    startup->start = startup->map->scene->start;
    return STATUS_SUCCESS;
}

ExitStatus startup_load(Startup *startup, const Options *options, const char *data_dir)
{
    MapId id = startup_map(options);
    Loader *loader = &startup->loader;
    *startup = (Startup){0};
    loader_init(loader, data_dir, options->strictness);
    if (options->launch == LAUNCH_EDIT)
        return edit_files_check(id.path);
    if ((options->replay && open_replay(startup, options, &id) != STATUS_SUCCESS) ||
        (options->map_count > 0 && folder_exists(id.path) && !enter_folder(startup, options, &id)))
        return STATUS_FAILURE;
    startup->map = options->replay ? map_load_layout(&loader->base, (MapRequest){.id = id},
                                                     startup->replay.fingerprint)
                                   : loader_load(loader, id);
    if (!startup->map)
        return options->launch == LAUNCH_WATCH && file_base_name(id.path)[0]
                   ? load_stand_in(startup, id)
                   : STATUS_FAILURE;
    startup->start = startup->map->scene->start;
    /* The first level's warnings would pass for all that the folder has. */
    if (id.folder)
        diagnostics_free(&loader->faults);
    if (output_check(loader, options) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    return options->record && !name_as_bundled(startup) ? print_out_of_memory()
                                                        : choose_start(startup, options);
}

void startup_free(Startup *startup)
{
    map_destroy(startup->map);
    folder_close(startup->loader.folder);
    loader_free(&startup->loader);
    recording_free(&startup->replay);
    buffer_free(&startup->path);
}
