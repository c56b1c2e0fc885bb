/* Which map to play: a file, a bundled level or a maze. */
#include "config.h"

#include "cub3d/app/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/app/campaign.h"
#include "cub3d/app/values.h"
#include "cub3d/base/file.h"
#include "cub3d/base/random.h"
#include "cub3d/scene/maze.h"
#include "cub3d/term/clock.h"

Source source_new_maze(Size size)
{
    Random random = {(uint64_t)clock_now() ^ (uint64_t)getpid() << 40};
    return (Source){.kind = SOURCE_MAZE, .maze = size, .seed = random_next(&random) % 1000000};
}

Source source_from_options(const Options *options)
{
    if (options->map_count > 0)
        return (Source){.kind = SOURCE_FILE, .path = options->maps[0]};
    if (options_has(options, OPTION_SEED))
        return (Source){.kind = SOURCE_MAZE, .maze = options->maze, .seed = options->seed};
    return options->maze.cols > 0 ? source_new_maze(options->maze) : (Source){0};
}

FilePath source_file_name(const Source *source, const char *data_dir)
{
    if (source->kind != SOURCE_LEVEL)
        return paths_concat(source->kind == SOURCE_FILE ? source->path : "maze", "");
    char relative[64];
    snprintf(relative, sizeof relative, "/maps/%s.cub", campaign_level(source->level)->id);
    return paths_concat(data_dir, relative);
}

static Scene *load_maze(const Source *source, const LoadOptions *options, Diagnostics *diagnostics)
{
    Buffer text = {0};
    Scene *scene = NULL;
    if (maze_generate(source->maze.cols, source->maze.rows, source->seed, &text))
        scene = scene_load_text((Span){text.data, text.length}, options, diagnostics);
    else
        diagnostics_add(diagnostics, SEVERITY_ERROR, (Place){0}, "out of memory");
    buffer_free(&text);
    return scene;
}

Scene *source_load(const Source *source, LoadOptions options, Diagnostics *diagnostics)
{
    if (source->kind == SOURCE_FILE)
        return scene_load_file(source->path, &options, diagnostics);
    options.rules = RULES_DEFAULT;
    if (source->kind == SOURCE_MAZE)
        return load_maze(source, &options, diagnostics);
    const FilePath path = source_file_name(source, options.data_dir);
    return scene_load_file(path.text, &options, diagnostics);
}

void source_title(const Source *source, Buffer *out)
{
    if (source->kind == SOURCE_LEVEL)
        buffer_append_text(out, campaign_level(source->level)->title);
    else if (source->kind == SOURCE_FILE)
        buffer_append_text(out, file_base_name(source->path));
    else
        buffer_printf(out, "Maze %dx%d, seed %" PRIu64, source->maze.cols, source->maze.rows,
                      source->seed);
}

void source_format(const Source *source, Buffer *out)
{
    FilePath full;
    if (source->kind == SOURCE_LEVEL)
        buffer_printf(out, "level %s", campaign_level(source->level)->id);
    else if (source->kind == SOURCE_FILE)
        buffer_printf(out, "file %s", realpath(source->path, full.text) ? full.text : source->path);
    else
        buffer_printf(out, "maze %dx%d %" PRIu64, source->maze.cols, source->maze.rows,
                      source->seed);
}

static bool parse_maze(Span words, Source *source)
{
    const Span word = span_next_word(&words);
    Buffer size = {0};
    Buffer ignored = {0};
    buffer_append(&size, word.start, word.length);
    const bool valid = values_read_maze_size(buffer_text(&size), &source->maze, &ignored) &&
                       values_read_seed(span_trim(words).start, &source->seed, &ignored);
    buffer_free(&size);
    buffer_free(&ignored);
    return valid;
}

bool source_parse(const char *text, Source *source)
{
    Span rest = span_of(text);
    const Span kind = span_next_word(&rest);
    rest = span_trim(rest);
    if (span_equals(kind, "level")) {
        *source = (Source){.kind = SOURCE_LEVEL, .level = campaign_find(rest)};
        return source->level >= 0;
    }
    if (span_equals(kind, "file")) {
        *source = (Source){.kind = SOURCE_FILE, .path = rest.start};
        return rest.length > 0;
    }
    *source = (Source){.kind = SOURCE_MAZE};
    return span_equals(kind, "maze") && parse_maze(rest, source);
}
