/* A session with its real maps and progress file, on a simulated clock. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/files.h"
#include "cub3d/cli/command_line.h"
#include "cub3d/codec/ansi.h"
#include "cub3d/render/frame.h"
#include "cub3d/session/map_id.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

typedef struct {
    Path data_dir;
    Options options;
    Loader loader;
    Files files;
    Session session;
    Time now;
    Buffer screen;
} Sitting;

/* `argument` may be NULL. */
static Sitting *sit_down(char *argument)
{
    static char *argv[3] = {"cub3d-tui"};
    Sitting *sitting = calloc(1, sizeof *sitting);
    ck_assert_ptr_nonnull(sitting);
    argv[1] = argument;
    setenv("XDG_STATE_HOME", scratch_path("state").text, 1);
    sitting->data_dir = source_path(".");
    options_set_defaults(&sitting->options);
    ck_assert_int_eq(command_line_parse(&sitting->options, argument ? 2 : 1, argv), 0);
    const SessionSettings *settings = &sitting->options.session;
    sitting->loader.data_dir = sitting->data_dir.text;
    Run *run = loader_first_run(&sitting->loader, &sitting->options, NULL);
    ck_assert_ptr_nonnull(run);
    files_open(&sitting->files, settings->mode, &sitting->loader);
    const SessionStart start = {.run = run, .progress = &sitting->files.progress.progress};
    session_start(&sitting->session, settings, start, sitting->now);
    files_serve(&sitting->files, &sitting->session, sitting->now);
    return sitting;
}

static void get_up(Sitting *sitting)
{
    session_end(&sitting->session);
    files_close(&sitting->files);
    loader_free(&sitting->loader);
    buffer_free(&sitting->screen);
    free(sitting);
}

static void pass(Sitting *sitting, Time time)
{
    files_serve(&sitting->files, &sitting->session, sitting->now);
    sitting->now += time;
    session_advance(&sitting->session, sitting->now);
    files_store_finish(&sitting->files, &sitting->session);
    files_serve(&sitting->files, &sitting->session, sitting->now);
}

static void type(Sitting *sitting, Key key)
{
    const Event event = {.kind = EVENT_KEY, .key = {.key = key, .position = key}};
    session_handle(&sitting->session, &event, (Rect){0}, sitting->now);
    pass(sitting, SECOND);
}

static const char *screen_of_size(Sitting *sitting, Size size)
{
    Frame frame;
    ck_assert(frame_init(&frame, (Look){COLORS_NONE, GLYPHS_ASCII, false}));
    View view;
    Hud hud;
    session_view(&sitting->session, sitting->now, &view);
    session_hud(&sitting->session, &hud);
    ck_assert(frame_compose(&frame, size, &view, &hud));
    buffer_clear(&sitting->screen);
    ansi_print(&frame.canvas.grid, COLORS_NONE, &sitting->screen);
    frame_free(&frame);
    return buffer_text(&sitting->screen);
}

static const char *screen(Sitting *sitting)
{
    return screen_of_size(sitting, (Size){80, 24});
}

/* Plays the level's recorded run in the player's stead. */
static void finish_level(Sitting *sitting)
{
    Run *run = sitting->session.run;
    Buffer text = {0};
    buffer_printf(&text, "tests/campaign/%s.rec", campaign_level(run->map.level)->id);
    char *contents = scratch_read(source_path(text.data).text);
    Recording recording = {0};
    Diagnostics faults = {0};
    ck_assert(recording_parse(span_of(contents), &recording, &faults));
    game_teleport(&run->game, RUN_PLAYER, recording.start);
    recording_play(&recording, &run->game);
    pass(sitting, SECOND);
    recording_free(&recording);
    free(contents);
    buffer_free(&text);
}

START_TEST(enter_leads_through_the_whole_campaign)
{
    ck_assert_int_ge(campaign_count(), 6);
    Sitting *sitting = sit_down(NULL);
    ck_assert_contains(screen(sitting), "> Continue");
    for (int level = 0; level < campaign_count(); level++) {
        type(sitting, KEY_ENTER);
        ck_assert_contains(screen(sitting), campaign_level(level)->title);
        ck_assert_contains(screen(sitting), level ? campaign_level(level)->tip : "W S walk");
        finish_level(sitting);
        ck_assert_contains(screen(sitting), "Explored");
    }
    ck_assert_contains(screen(sitting), "Campaign complete");
    type(sitting, KEY_ENTER);
    ck_assert_contains(screen(sitting), "New maze");
    get_up(sitting);
}
END_TEST

START_TEST(the_next_sitting_continues_and_shows_the_best_time)
{
    Sitting *first = sit_down(NULL);
    type(first, KEY_ENTER);
    finish_level(first);
    const Phrase time = wording_duration(first->session.result.ticks);
    get_up(first);

    Sitting *second = sit_down(NULL);
    ck_assert_contains(screen(second), time.text);
    type(second, KEY_ENTER);
    ck_assert_int_eq(second->session.run->map.level, 1);
    get_up(second);
}
END_TEST

START_TEST(the_menu_pauses_a_game_and_offers_a_maze)
{
    Sitting *sitting = sit_down(NULL);
    type(sitting, KEY_ENTER);
    type(sitting, 'e');
    const int64_t ticks = sitting->session.run->game.ticks;
    type(sitting, KEY_TAB);
    type(sitting, KEY_UP);
    ck_assert_contains(screen(sitting), "Maze 33x25");
    ck_assert_contains(screen(sitting), "Esc back");
    type(sitting, KEY_ESCAPE);
    ck_assert_int_eq(sitting->session.run->game.ticks, ticks + TICKS_PER_SECOND);

    type(sitting, KEY_TAB);
    type(sitting, KEY_UP);
    type(sitting, KEY_ENTER);
    ck_assert_int_eq(sitting->session.run->map.kind, MAP_MAZE);
    type(sitting, KEY_ESCAPE);
    ck_assert(sitting->session.is_over);
    get_up(sitting);
}
END_TEST

START_TEST(a_named_map_skips_the_menu_and_hints_at_what_is_in_reach)
{
    fixture_write_map("small.cub", "11111111\n1ED0$=>1\n11111111\n");
    Sitting *sitting = sit_down("small.cub");
    ck_assert_contains(screen(sitting), "Space: open the door");
    type(sitting, ' ');
    type(sitting, 'r');
    ck_assert_contains(screen(sitting), "Space: unlock the door");
    ck_assert_contains(screen(sitting), "1 key");
    type(sitting, ' ');
    ck_assert_contains(screen(sitting), "Explored   100%");
    ck_assert_contains(screen(sitting), "Best time  0:02.");
    get_up(sitting);
}
END_TEST

START_TEST(a_kiosk_or_a_chosen_start_saves_nothing)
{
    Game first = fixture_load_game(source_path("maps/1-gatehouse.cub").text);
    char pose[64];
    snprintf(pose, sizeof pose, "--pose=%g,%g,0",
             fixture_tiles(game_body(&first, 0)->pose.position.x),
             fixture_tiles(game_body(&first, 0)->pose.position.y));
    fixture_free_game(&first);
    Sitting *sitting = sit_down(_i ? "--kiosk" : pose);
    type(sitting, KEY_ENTER);
    finish_level(sitting);
    ck_assert_contains(screen(sitting), "Level complete");
    ck_assert_contains(screen(sitting), _i ? "Best time  0:" : "Best time  -");
    ck_assert_int_ne(access("state", F_OK), 0);
    get_up(sitting);
}
END_TEST

START_TEST(a_number_picks_a_level_and_enter_acts_only_in_the_menu)
{
    Sitting *sitting = sit_down("--bind=enter=quit");
    type(sitting, '3');
    type(sitting, '9');
    type(sitting, KEY_ENTER);
    ck_assert_int_eq(sitting->session.run->map.level, 2);
    ck_assert(!sitting->session.is_over);
    get_up(sitting);
}
END_TEST

START_TEST(the_help_fits_a_low_window_or_shows_that_it_is_cut)
{
    Sitting *sitting = sit_down(NULL);
    type(sitting, '?');
    ck_assert_contains(screen_of_size(sitting, (Size){80, 12}), "close this, or quit");
    ck_assert_contains(screen_of_size(sitting, (Size){80, 12}), ">> exit");
    ck_assert_contains(screen_of_size(sitting, (Size){40, 12}), "|  ...");
    get_up(sitting);
}
END_TEST

START_TEST(a_time_that_another_game_has_beaten_is_no_record)
{
    scratch_write("state/cub3d-tui/progress", "cub3d-tui progress 1\nbest 1-gatehouse 9000\n");
    Sitting *sitting = sit_down(NULL);
    type(sitting, KEY_ENTER);
    scratch_write("state/cub3d-tui/progress", "cub3d-tui progress 1\nbest 1-gatehouse 120\n");
    finish_level(sitting);
    ck_assert_contains(screen(sitting), "Best time  0:01.0");
    ck_assert_ptr_null(strstr(screen(sitting), "record"));
    get_up(sitting);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_number_picks_a_level_and_enter_acts_only_in_the_menu);
    tcase_add_test(tests, the_help_fits_a_low_window_or_shows_that_it_is_cut);
    tcase_add_test(tests, enter_leads_through_the_whole_campaign);
    tcase_add_test(tests, the_next_sitting_continues_and_shows_the_best_time);
    tcase_add_test(tests, the_menu_pauses_a_game_and_offers_a_maze);
    tcase_add_test(tests, a_named_map_skips_the_menu_and_hints_at_what_is_in_reach);
    tcase_add_loop_test(tests, a_kiosk_or_a_chosen_start_saves_nothing, 0, 2);
    tcase_add_test(tests, a_time_that_another_game_has_beaten_is_no_record);
}
