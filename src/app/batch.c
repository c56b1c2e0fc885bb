/* The commands that need no terminal. */
#include "config.h"

#include "app/batch.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/client/screenshot.h"
#include "cub3d/codec/ansi.h"
#include "cub3d/game/ticks.h"
#include "cub3d/match/descent.h"
#include "cub3d/render/frame.h"
#include "cub3d/scene/maze.h"
#include "cub3d/ui/messages.h"

static const Size DEFAULT_SIZE = {80, 24};

bool batch_write_maze(MapId maze, Strictness strictness, Buffer *out)
{
    const Size size = maze.maze;
    return strictness == STRICTNESS_STRICT
               ? maze_generate_plain(size.cols, size.rows, maze.seed, out)
               : maze_generate(size.cols, size.rows, maze.seed, out);
}

ExitStatus batch_generate(const Options *options)
{
    Buffer text = {0};
    if (!batch_write_maze(startup_map(options), options->strictness, &text))
        text.failed = true;
    return print_output(&text);
}

static ExitStatus write_screenshot(const Options *options, const View *view)
{
    const Size size = options_has(options, OPTION_SIZE) ? options->size : DEFAULT_SIZE;
    Buffer png = {0};
    screenshot_encode(view, size, &png);
    return print_to_file(options->screenshot, &png);
}

Size batch_print_size(const Options *options)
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

/* Only a terminal's own limits lower the colours: a file or a pipe may be shown anywhere. */
Look batch_print_look(const Options *options)
{
    if (!isatty(STDOUT_FILENO))
        return look_choose(options->look, COLORS_TRUE, true);
    const TermProbe probe = probe_from_environment();
    const Capabilities capabilities = capabilities_detect(&probe);
    return look_choose(options->look, capabilities.dialect.colors, capabilities.unicode);
}

static ExitStatus print_frame(const Options *options, const ClientState *state, const View *view)
{
    const Size size = batch_print_size(options);
    const Look look = batch_print_look(options);
    Hud hud;
    client_state_hud(state, &hud);
    hud.minimap.has_pane = options->minimap;
    const Bindings *bindings = &options->settings.bindings;
    const ShortString reminder = message_reminder(bindings, false);
    SET_TEXT(hud.status.reminder,
             options->replay ? reminder.text : message_with_menu_key(bindings, reminder.text).text);
    Frame frame;
    Buffer text = {0};
    if (frame_init(&frame, look) && (frame_fits(size) ? frame_compose(&frame, size, view, &hud)
                                                      : frame_compose_view(&frame, size, view)))
        ansi_print(&frame.canvas.grid, look.colors, &text);
    else
        text.failed = true;
    frame_free(&frame);
    return print_output(&text);
}

ExitStatus batch_still(const Options *options, const Match *match)
{
    View view;
    ClientState state;
    client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
    client_state_view(&state, options->settings.values[SETTING_FOV], &view);
    view.is_unshaded = options->look.is_unshaded;
    view.anim_frame = 0; /* so that the picture does not depend on how long the run took */
    if (options->screenshot && write_screenshot(options, &view) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    return options_has(options, OPTION_PRINT) ? print_frame(options, &state, &view)
                                              : STATUS_SUCCESS;
}

ExitStatus batch_ending(const Match *match)
{
    const Player *player = match_solo_player(match);
    const Pose pose = game_body(&match->game, SOLO_PLAYER)->pose;
    const int64_t ticks = match->descent.ticks + player->ticks;
    Buffer text = {0};
    buffer_printf(&text, "%s after %" PRId64 " ticks (%s) at pose %.5f,%.5f,%.2f\n",
                  game_is_dead(&match->game, SOLO_PLAYER) ? "fell"
                  : player->finished                      ? "finished"
                                                          : "stopped",
                  ticks, ticks_as_duration(ticks).text, (double)pose.position.x / FIXED_ONE,
                  (double)pose.position.y / FIXED_ONE, (double)pose.heading / (double)ANGLE_DEGREE);
    if (match->game.rules.has_inventory) {
        const RunSummary run = descent_summary(match, SOLO_PLAYER);
        buffer_printf(&text, "depth %d, score %" PRId64 "%s\n", run.floor.depth, run_score(&run),
                      run_is_won(&run) ? ", won" : "");
    }
    return print_output(&text);
}
