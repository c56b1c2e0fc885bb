/* Which map the program takes, when it is given a folder, a recording or a map to wait for. */
#include "config.h"

#include <sys/stat.h>

#include "app/program.h"
#include "cub3d/game/recording.h"
#include "cub3d/game/recording_text.h"

#define HALL(tiles) "111111\n1E" tiles "1\n111111\n"

/* Of a second's walk. */
static void write_recording(const char *path, const char *rows, const char *map)
{
    Game game = fixture_game(rows);
    const Scene *scene = game.world.scene;
    Recording recording = {
        .fingerprint = game_fingerprint(scene), .start = scene->start, .edition = RULES_EDITION};
    Buffer text = {0};
    buffer_append_text(&recording.map, map);
    ck_assert(recording_add(&recording, (Command){.forward = COMMAND_FULL}, TICKS_PER_SECOND));
    recording_format(&recording, &text);
    scratch_write(path, buffer_text(&text));
    buffer_free(&text);
    recording_free(&recording);
    fixture_free_game(&game);
}

START_TEST(a_still_takes_a_folders_first_map_and_a_check_all_of_them)
{
    fixture_write_map("pack/10.cub", HALL("00 "));
    fixture_write_map("pack/9.cub", "TITLE Nine\n" ROOM);
    ck_assert_contains(program_run(ARGS("pack/", "--print", "--color=none")).out, "Nine");
    BatchResult result = program_run(ARGS("--check", "pack/"));
    ck_assert_contains(result.err, "pack/10.cub:8:5: error: the map is not closed");
    ck_assert_int_eq(result.status, 1);
    fixture_write_map("pack/10.cub", ROOM);
    ck_assert_int_eq(program_run(ARGS("--check", "pack")).status, 0);
    ck_assert(mkdir("empty", 0700) == 0 && mkdir("named.cub", 0700) == 0);
    result = program_run(ARGS("--check", "empty", "pack"));
    ck_assert_contains(result.err, "empty:1:1: error: this folder has no .cub file");
    ck_assert_int_eq(result.status, 1);
    ck_assert_int_eq(program_run(ARGS("--print", "empty")).status, 1);
    ck_assert_contains(program_run(ARGS("--check", "named.cub")).err, "it is a folder");
}
END_TEST

START_TEST(a_replay_finds_its_map_in_a_folder)
{
    write_recording("run.rec", HALL("0>0"), "file /somewhere/else.cub");
    fixture_write_map("pack/1.cub", ROOM);
    const BatchResult result = program_run(ARGS("--replay=run.rec", "pack"));
    ck_assert_contains(result.err, "recorded on a map that is not in pack");
    ck_assert_int_eq(result.status, 1);
    fixture_write_map("pack/2.cub", HALL("0>0"));
    ck_assert_contains(program_run(ARGS("--replay=run.rec", "pack")).out, "finished after");
}
END_TEST

/* Release 1.0.0 took any 2 for a door. */
START_TEST(a_replay_gets_the_tiles_that_it_was_recorded_on)
{
    write_recording("run.rec", HALL("0D0"), "file old.cub");
    fixture_write_map("old.cub", "S north.png 1 1\n" HALL("020"));
    const BatchResult result = program_run(ARGS("--replay=run.rec"));
    ck_assert_contains(result.out, "stopped after 120 ticks (0:01.0) at pose 2.");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(a_watch_fails_only_if_its_map_never_loaded)
{
    Pty *pty = program_play(ARGS("--watch", "new.cub"), (PtyOptions){0});
    expect_text(pty, "Waiting for a good save");
    if (_i) {
        fixture_write_map("new.cub", ROOM);
        expect_text(pty, "north");
    }
    pty_type(pty, "\033");
    expect_clean_end(pty, !_i);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_still_takes_a_folders_first_map_and_a_check_all_of_them);
    tcase_add_test(tests, a_replay_finds_its_map_in_a_folder);
    tcase_add_test(tests, a_replay_gets_the_tiles_that_it_was_recorded_on);
    tcase_add_loop_test(tests, a_watch_fails_only_if_its_map_never_loaded, 0, 2);
}
