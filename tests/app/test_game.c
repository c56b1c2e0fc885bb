/* The game with its real maps and files, but with no terminal. */
#include "config.h"

#include "app/test_game.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/cli/command_line.h"

TestGame *load_first_map(char **argv)
{
    int argc = 0;
    while (argv[argc])
        argc++;
    TestGame *game = calloc(1, sizeof *game);
    ck_assert_ptr_nonnull(game);
    setenv("XDG_STATE_HOME", scratch_path("state").text, 1);
    game->data_dir = source_path(".");
    options_set_defaults(&game->options);
    ck_assert_int_eq(command_line_parse(&game->options, argc, argv), 0);
    ck_assert_int_eq(startup_load(&game->startup, &game->options, game->data_dir.text), 0);
    return game;
}

void open_screens(TestGame *game)
{
    local_game_open(&game->local, &game->options, &game->startup, (UiCaps){0}, 0);
    game->driver.ui = &game->local.ui;
    pass(game, 0);
}

TestGame *launch_with(char **argv)
{
    TestGame *game = load_first_map(argv);
    open_screens(game);
    return game;
}

TestGame *launch(char *argument)
{
    static char *argv[3] = {"cub3d-tui"};
    argv[1] = argument;
    return launch_with(argv);
}

void crash(TestGame *game)
{
    local_game_close(&game->local);
    startup_free(&game->startup);
    driver_free(&game->driver);
    free(game);
}

void quit(TestGame *game)
{
    ui_close_screens(&game->local.ui);
    profile_retry_now(&game->local.profile);
    profile_sync(&game->local.profile, game->driver.now, true);
    crash(game);
}

void pass(TestGame *game, Time time)
{
    driver_pass(&game->driver, time);
}

void type(TestGame *game, Key key)
{
    driver_key(&game->driver, key, KEY_TYPED);
    pass(game, SECOND);
}

void type_all(TestGame *game, const char *keys)
{
    for (; *keys; keys++)
        type(game, *keys);
}

const char *screen_of_size(TestGame *game, Size size)
{
    return driver_screen(&game->driver, size);
}

const char *screen(TestGame *game)
{
    return screen_of_size(game, (Size){80, 24});
}

void finish_level(TestGame *game)
{
    Match *match = match_of(game);
    char *text = scratch_read(
        source_path(shortf("tests/campaign/%s.rec", bundled_level(match->map->id.level)->id).text)
            .text);
    Recording recording = {0};
    Diagnostics faults = {0};
    ck_assert(recording_parse(span_of(text), &recording, &faults));
    game_teleport(&match->game, SOLO_PLAYER, recording.start);
    ck_assert(match_replay(match, &(Playhead){.recording = &recording}, INT64_MAX, INT64_MAX));
    pass(game, SECOND);
    recording_free(&recording);
    free(text);
}

void take_offered_relic(TestGame *game)
{
    if (!strstr(screen(game), "Take one relic"))
        return;
    pass(game, SECOND);
    type(game, '1');
}

void step_into_exit(TestGame *game)
{
    take_offered_relic(game);
    Match *match = match_of(game);
    const Scene *scene = match->map->scene;
    const int index =
        (int)((unsigned char *)memchr(scene->tiles, '>', scene_area(scene)) - scene->tiles);
    game_teleport(&match->game, SOLO_PLAYER,
                  (Pose){point_center((Point){index % scene->width, index / scene->width}), 0});
    type(game, 'w');
}
