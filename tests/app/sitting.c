/* A session with its real maps and files, on a simulated clock. */
#include "config.h"

#include "app/sitting.h"

#include <stdlib.h>

#include "cub3d/campaign/campaign.h"
#include "cub3d/cli/command_line.h"
#include "cub3d/codec/ansi.h"
#include "cub3d/game/recording_text.h"

Sitting *sit_down(char *argument)
{
    static char *argv[3] = {"cub3d-tui"};
    argv[1] = argument;
    return sit_down_with(argv);
}

Sitting *sit_down_with(char **argv)
{
    int argc = 0;
    while (argv[argc])
        argc++;
    Sitting *sitting = calloc(1, sizeof *sitting);
    ck_assert_ptr_nonnull(sitting);
    setenv("XDG_STATE_HOME", scratch_path("state").text, 1);
    sitting->data_dir = source_path(".");
    options_set_defaults(&sitting->options);
    ck_assert_int_eq(command_line_parse(&sitting->options, argc, argv), 0);
    const Options *options = &sitting->options;
    sitting->loader.data_dir = sitting->data_dir.text;
    Run *run = startup_load(&sitting->loader, &sitting->options, NULL);
    ck_assert_ptr_nonnull(run);
    files_open(&sitting->files, options, &sitting->loader, run);
    const SessionStart start = {.mode = options->mode,
                                .run = run,
                                .profile = &sitting->files.profile,
                                .opens_menu = startup_opens_menu(options, run),
                                .waits = sitting->loader.faults.errors > 0,
                                .minimap = true};
    session_start(&sitting->session, start, sitting->now);
    files_serve(&sitting->files, &sitting->session, (Rect){0}, sitting->now);
    return sitting;
}

void get_up(Sitting *sitting)
{
    files_keep_run(&sitting->files, &sitting->session);
    session_end(&sitting->session);
    files_close(&sitting->files);
    folder_close(sitting->loader.folder);
    loader_free(&sitting->loader);
    buffer_free(&sitting->screen);
    free(sitting);
}

void pass(Sitting *sitting, Time time)
{
    files_serve(&sitting->files, &sitting->session, (Rect){0}, sitting->now);
    sitting->now += time;
    session_advance(&sitting->session, sitting->now);
    files_store_finish(&sitting->files, &sitting->session, sitting->now);
    files_serve(&sitting->files, &sitting->session, (Rect){0}, sitting->now);
}

void type(Sitting *sitting, Key key)
{
    const Event event = {.kind = EVENT_KEY, .key = {.key = key, .position = key}};
    session_handle(&sitting->session, &event, &(Layout){0}, sitting->now);
    pass(sitting, SECOND);
}

const char *screen_of_size(Sitting *sitting, Size size)
{
    Frame frame;
    ck_assert(frame_init(&frame, (Look){COLORS_NONE, GLYPHS_ASCII, false}));
    View view;
    Hud hud;
    session_view(&sitting->session, sitting->now, &view);
    session_hud(&sitting->session, sitting->now, &hud);
    ck_assert(frame_compose(&frame, size, &view, &hud));
    buffer_clear(&sitting->screen);
    ansi_print(&frame.canvas.grid, COLORS_NONE, &sitting->screen);
    frame_free(&frame);
    return buffer_text(&sitting->screen);
}

const char *screen(Sitting *sitting)
{
    return screen_of_size(sitting, (Size){80, 24});
}

void finish_level(Sitting *sitting)
{
    Run *run = sitting->session.run;
    Buffer text = {0};
    buffer_printf(&text, "tests/campaign/%s.rec", bundled_level(run->map.level)->id);
    char *contents = scratch_read(source_path(text.data).text);
    Recording recording = {0};
    Diagnostics faults = {0};
    ck_assert(recording_parse(span_of(contents), &recording, &faults));
    game_teleport(&run->game, RUN_PLAYER, recording.start);
    for (size_t i = 0; i < recording.count; i++)
        ck_assert(run_record(run, recording.commands[i].command, recording.commands[i].ticks));
    pass(sitting, SECOND);
    recording_free(&recording);
    free(contents);
    buffer_free(&text);
}
