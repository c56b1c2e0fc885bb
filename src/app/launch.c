/* What the command line asks to play or to picture, loaded and checked before anything is shown. */
#include "config.h"

#include "cub3d/app/launch.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/file.h"

static ExitStatus read_replay(Launch *launch)
{
    const char *path = launch->options->replay;
    Buffer text = {0};
    Diagnostics faults = {0};
    const FileStatus status = file_read(path, RECORDING_MAX_BYTES, &text);
    if (status == FILE_OK)
        recording_parse((Span){text.data, text.length}, &launch->recording, &faults);
    else
        diagnostics_add(&faults, SEVERITY_ERROR, (Place){0}, "cannot read the recording: %s",
                        file_status_text(status));
    buffer_free(&text);
    return say_diagnostics(&faults, path);
}

/* A replay knows its map, but one that is named wins, since the file may have moved. */
static ExitStatus choose_source(Launch *launch, Source *source)
{
    const Options *options = launch->options;
    *source = source_from_options(options);
    if (!options->replay)
        return STATUS_SUCCESS;
    if (read_replay(launch) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    const char *recorded = buffer_text(&launch->recording.map);
    if (source->kind == SOURCE_LEVEL && !source_parse(recorded, source))
        return say_failure("%s was recorded on a map that this version lacks: %s", options->replay,
                           recorded);
    if (options->map_count == 0 && source->kind == SOURCE_FILE && access(source->path, F_OK) != 0)
        return say_failure("%s was recorded on %s, which is not there; name the map as well",
                           options->replay, source->path);
    return STATUS_SUCCESS;
}

static ExitStatus place_player(Launch *launch)
{
    const Options *options = launch->options;
    Stage *stage = launch->stage;
    if (options->replay && launch->recording.fingerprint != game_fingerprint(stage->scene))
        return say_failure("%s was recorded on a different map (%s), or %s has changed since",
                           options->replay, buffer_text(&launch->recording.map),
                           buffer_text(&stage->title));
    if (!options->replay && !options_has(options, OPTION_POSE))
        return STATUS_SUCCESS;

    const Pose start = options->replay ? launch->recording.start : options->pose;
    if (!game_can_start_at(stage->scene, start.position))
        return say_failure("the pose %g,%g is not on the floor of %s, which is %d by %d cells",
                           (double)start.position.x / FIXED_ONE,
                           (double)start.position.y / FIXED_ONE, buffer_text(&stage->title),
                           stage->scene->width, stage->scene->height);
    return stage_restart(stage, start) ? STATUS_SUCCESS : say_out_of_memory();
}

/* Better to learn now than after the run that the file cannot be written. */
static ExitStatus begin_recording(Launch *launch)
{
    const char *path = launch->options->record;
    const bool is_new = access(path, F_OK) != 0;
    FILE *file = fopen(path, "a");
    if (!file)
        return say_failure("cannot write %s: %s", path, strerror(errno));
    fclose(file);
    if (is_new)
        remove(path);

    Recording *recording = &launch->recording;
    source_format(&launch->stage->source, &recording->map);
    recording->fingerprint = game_fingerprint(launch->stage->scene);
    recording->start = launch->stage->game.pose;
    return recording->map.failed ? say_out_of_memory() : STATUS_SUCCESS;
}

static Stage *load(Launch *launch, Source source)
{
    diagnostics_free(&launch->warnings);
    buffer_clear(&launch->paths_tried);
    const LoadOptions loading = {launch->options->rules, launch->data_dir, &launch->paths_tried};
    return stage_load(source, loading, &launch->warnings);
}

ExitStatus launch_open(Launch *launch, const Options *options, const char *data_dir)
{
    *launch = (Launch){.options = options, .data_dir = data_dir};
    Source source;
    if (choose_source(launch, &source) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    launch->map_name = source_file_name(&source, data_dir);
    launch->stage = load(launch, source);
    if (!launch->stage)
        return say_diagnostics(&launch->warnings, launch->map_name.text);
    const ExitStatus status = place_player(launch);
    return status == STATUS_SUCCESS && options->record ? begin_recording(launch) : status;
}

void launch_close(Launch *launch)
{
    say_diagnostics(&launch->warnings, launch->map_name.text);
    stage_destroy(launch->stage);
    buffer_free(&launch->paths_tried);
    recording_free(&launch->recording);
}

bool launch_reload(Launch *launch)
{
    Stage *stage = load(launch, launch->stage->source);
    if (!stage)
        return false;
    if (!launch->stage->game.finished)
        game_carry_on(&stage->game, &launch->stage->game);
    stage_destroy(launch->stage);
    launch->stage = stage;
    return true;
}

void launch_skip_replay(Launch *launch)
{
    const Recording *recording = &launch->recording;
    for (size_t i = 0; i < recording->count; i++)
        game_run(&launch->stage->game, recording->runs[i].command, recording->runs[i].ticks);
}

ExitStatus launch_save_recording(const Launch *launch)
{
    if (!launch->options->record)
        return STATUS_SUCCESS;
    Buffer text = {0};
    recording_format(&launch->recording, &text);
    return say_output_to(launch->options->record, &text);
}
