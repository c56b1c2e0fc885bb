/* The modes that need no terminal. */
#include "config.h"

#include "cub3d/app/batch.h"

#include <inttypes.h>
#include <unistd.h>

#include "cub3d/app/words.h"
#include "cub3d/base/numbers.h"
#include "cub3d/codec/ansi.h"
#include "cub3d/image/image.h"
#include "cub3d/render/frame.h"
#include "cub3d/scene/maze.h"

static const Size DEFAULT_SIZE = {80, 24};

ExitStatus batch_check(const Options *options, const char *data_dir)
{
    const LoadOptions loading = {.rules = options->rules, .data_dir = data_dir};
    ExitStatus status = STATUS_SUCCESS;
    for (int i = 0; i < options->map_count; i++) {
        Diagnostics diagnostics = {0};
        scene_destroy(scene_load_file(options->maps[i], &loading, &diagnostics));
        if (say_diagnostics(&diagnostics, options->maps[i]) != STATUS_SUCCESS)
            status = STATUS_FAILURE;
    }
    return status;
}

ExitStatus batch_generate(const Options *options)
{
    const Source maze = source_from_options(options);
    Buffer text = {0};
    if (!maze_generate(maze.maze.cols, maze.maze.rows, maze.seed, &text))
        text.failed = true;
    return say_output(&text);
}

static ExitStatus write_screenshot(const Options *options, const Game *game)
{
    const Size size = options_has(options, OPTION_SIZE) ? options->size : DEFAULT_SIZE;
    Image image = {0};
    if (!image_resize(&image, size.cols, 2 * size.rows))
        return say_out_of_memory();
    view_render(&game->world, &(Camera){.pose = game->pose, .fov = options->fov}, &image);
    Buffer png = {0};
    if (!png_encode(&image, &png))
        png.failed = true;
    image_free(&image);
    return say_output_to(options->screenshot, &png);
}

static Size print_size(const Options *options)
{
    if (options_has(options, OPTION_SIZE))
        return options->size;
    if (!isatty(STDOUT_FILENO))
        return DEFAULT_SIZE;
    const Size window = terminal_size();
    /* The last row is left for the prompt. */
    return (Size){min_int(window.cols, GRID_MAX_COLS),
                  clamp_int(window.rows - 1, 1, GRID_MAX_ROWS)};
}

/* Text for a file or a pipe may end up anywhere, so only a terminal lowers the default. */
static Look print_look(const Options *options)
{
    if (!isatty(STDOUT_FILENO))
        return options_look(options, COLORS_TRUE, true);
    const Evidence evidence = evidence_from_environment();
    const Capabilities capabilities = capabilities_judge(&evidence);
    return options_look(options, capabilities.dialect.colors, capabilities.unicode);
}

static ExitStatus print_frame(const Options *options, const Stage *stage)
{
    const Size size = print_size(options);
    const Look look = print_look(options);
    const Phrase keys = words_key_reminder(&options->bindings, false);
    const FrameContent content = {
        .game = &stage->game,
        .pose = stage->game.pose,
        .fov = options->fov,
        .minimap = !options_has(options, OPTION_NO_MINIMAP),
        .status = {buffer_text(&stage->title), "", keys.text, ""},
    };
    Frame frame;
    Buffer text = {0};
    if (frame_init(&frame, look) && (frame_fits(size) ? frame_compose(&frame, size, &content)
                                                      : frame_compose_view(&frame, size, &content)))
        ansi_print(&frame.canvas.grid, look.colors, &text);
    else
        text.failed = true;
    frame_free(&frame);
    return say_output(&text);
}

ExitStatus batch_still(Launch *launch)
{
    const Options *options = launch->options;
    launch_skip_replay(launch);
    if (options->screenshot && write_screenshot(options, &launch->stage->game) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    return options_has(options, OPTION_PRINT) ? print_frame(options, launch->stage)
                                              : STATUS_SUCCESS;
}

ExitStatus batch_replay(Launch *launch)
{
    launch_skip_replay(launch);
    const Game *game = &launch->stage->game;
    Buffer text = {0};
    buffer_printf(&text, "%s after %" PRId64 " ticks (%s) at pose %.5f,%.5f,%.2f\n",
                  game->finished ? "finished" : "stopped", game->ticks,
                  words_duration(game->ticks).text, (double)game->pose.position.x / FIXED_ONE,
                  (double)game->pose.position.y / FIXED_ONE,
                  (double)game->pose.heading / ANGLE_DEGREE);
    return say_output(&text);
}
