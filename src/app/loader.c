/* From the name of a map to a run of it; and the first run, as the command line asks for it. */
#include "config.h"

#include "app/loader.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/scene/maze.h"
#include "cub3d/store/replace.h"
#include "cub3d/term/clock.h"

static FilePath file_name(MapId map, const char *data_dir)
{
    if (map.kind != MAP_LEVEL)
        return paths_concat(map.kind == MAP_FILE ? map.path : "maze", "");
    char relative[64];
    snprintf(relative, sizeof relative, "/maps/%s.cub", campaign_level(map.level)->id);
    return paths_concat(data_dir, relative);
}

static Scene *load_scene(Loader *loader, MapId map)
{
    const LoadOptions options = {map.kind == MAP_FILE ? loader->rules : RULES_DEFAULT,
                                 loader->data_dir, &loader->paths_tried};
    if (map.kind != MAP_MAZE)
        return scene_load_file(map.kind == MAP_FILE ? map.path : loader->name.text, &options,
                               &loader->faults);
    Buffer text = {0};
    Scene *scene = maze_generate(map.maze.cols, map.maze.rows, map.seed, &text)
                       ? scene_load_text((Span){text.data, text.length}, &options, &loader->faults)
                       : NULL;
    buffer_free(&text);
    return scene;
}

Run *loader_load(Loader *loader, MapId map)
{
    loader_free(loader);
    loader->name = file_name(map, loader->data_dir);
    Scene *scene = load_scene(loader, map);
    Run *run = scene ? run_create(map, scene) : NULL;
    if (run)
        run->warnings = loader->faults.warnings;
    else if (loader->faults.errors == 0)
        diagnostics_add(&loader->faults, SEVERITY_ERROR, (Place){0}, "out of memory");
    return run;
}

void loader_free(Loader *loader)
{
    diagnostics_free(&loader->faults);
    buffer_free(&loader->paths_tried);
}

uint64_t loader_fresh_seed(void)
{
    return (uint64_t)clock_now() ^ (uint64_t)getpid() << 40;
}

MapId loader_named_map(const Options *options)
{
    if (options->map_count > 0)
        return (MapId){.kind = MAP_FILE, .path = options->maps[0]};
    if (options_has(options, OPTION_SEED))
        return (MapId){.kind = MAP_MAZE, .maze = options->maze, .seed = options->seed};
    if (options->maze.cols > 0)
        return map_id_new_maze(options->maze, &(Random){loader_fresh_seed()});
    return (MapId){0};
}

static ExitStatus read_recording(const char *path, Recording *recording)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    const FileStatus status = file_read(path, RECORDING_MAX_BYTES, &text);
    if (status == FILE_OK)
        recording_parse((Span){text.data, text.length}, recording, &faults);
    else
        diagnostics_add(&faults, SEVERITY_ERROR, (Place){0}, "cannot read the recording: %s",
                        file_status_text(status));
    buffer_free(&text);
    return print_diagnostics(&faults, path);
}

/* A replay knows its map, but one that is named wins, since the file may have moved. */
static ExitStatus open_replay(const char *path, Recording *recording, MapId *map, FilePath *found)
{
    if (read_recording(path, recording) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (map->kind != MAP_LEVEL)
        return STATUS_SUCCESS;
    const char *recorded = buffer_text(&recording->map);
    if (!map_id_parse(recorded, map))
        return print_error("%s was recorded on a map that this version lacks: %s", path, recorded);
    if (map->kind != MAP_FILE)
        return STATUS_SUCCESS;
    Buffer restored = {0};
    text_restore(&restored, map->path);
    *found = paths_concat(buffer_text(&restored), "");
    buffer_free(&restored);
    /* Release 1.0.0 stored a backslash as it is, even before an x. */
    if (access(found->text, F_OK) == 0)
        map->path = found->text;
    else if (access(map->path, F_OK) != 0)
        return print_error("%s was recorded on %s, which is not there; name the map as well", path,
                           map->path);
    return STATUS_SUCCESS;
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
    if (recording->fingerprint != game_fingerprint(run->scene))
        return print_error("%s was recorded on a different map (%s), or %s has changed since", path,
                           buffer_text(&recording->map), buffer_text(&run->title));
    return place_player(run, recording->start);
}

/* Better to learn now than after the run that the file cannot be written. */
static ExitStatus begin_recording(const char *path, Recording *recording, const Run *run)
{
    if (!replace_is_possible(path))
        return print_error("cannot write %s: %s", path, strerror(errno));
    MapId map = run->map;
    FilePath absolute;
    if (map.kind == MAP_FILE && realpath(map.path, absolute.text))
        map.path = absolute.text;
    Buffer words = {0};
    map_id_format(map, &words);
    text_protect(&recording->map, (Span){words.data, words.length});
    recording->map.failed |= words.failed;
    buffer_free(&words);
    recording->fingerprint = game_fingerprint(run->scene);
    recording->start = game_body(&run->game, RUN_PLAYER)->pose;
    return recording->map.failed ? print_out_of_memory() : STATUS_SUCCESS;
}

static bool is_same_file(const struct stat *file, const char *path)
{
    struct stat other;
    return path && stat(path, &other) == 0 && other.st_dev == file->st_dev &&
           other.st_ino == file->st_ino;
}

/* What the program takes a file for, under any name; NULL if it does not read it. */
static const char *input_role(const Loader *loader, const Options *options, const struct stat *file)
{
    const Buffer *textures = &loader->paths_tried;
    for (size_t at = 0; at < textures->length; at += strlen(textures->data + at) + 1)
        if (is_same_file(file, textures->data + at))
            return "one of the map's textures";
    if (is_same_file(file, loader->name.text))
        return "the map";
    if (is_same_file(file, options->replay))
        return "the recording to replay";
    if (is_same_file(file, paths_config_file().text))
        return "the config file";
    return is_same_file(file, paths_progress_file().text) ? "the progress file" : NULL;
}

static ExitStatus check_output(const Loader *loader, const Options *options)
{
    const char *path = options->record ? options->record : options->screenshot;
    struct stat file;
    const char *role = path && stat(path, &file) == 0 ? input_role(loader, options, &file) : NULL;
    return role ? print_error("will not overwrite %s: it is %s", path, role) : STATUS_SUCCESS;
}

static ExitStatus begin(const Options *options, Recording *recording, Run *run)
{
    if (options->replay)
        return begin_replay(options->replay, recording, run);
    if (options_has(options, OPTION_POSE) && place_player(run, options->pose) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    return options->record ? begin_recording(options->record, recording, run) : STATUS_SUCCESS;
}

Run *loader_first_run(Loader *loader, const Options *options, Recording *recording)
{
    MapId map = loader_named_map(options);
    if (options->replay &&
        open_replay(options->replay, recording, &map, &loader->recorded_path) != STATUS_SUCCESS)
        return NULL;
    Run *run = loader_load(loader, map);
    if (!run || (check_output(loader, options) == STATUS_SUCCESS &&
                 begin(options, recording, run) == STATUS_SUCCESS))
        return run;
    run_destroy(run);
    return NULL;
}
