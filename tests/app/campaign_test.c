/* The campaign, the menu and the results, with real maps and a progress file, on a simulated clock.
 */
#include "config.h"

#include <stdio.h>
#include <unistd.h>

#include "app/test_game.h"
#include "cub3d/base/file.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/game/sight.h"
#include "cub3d/game/ticks.h"
#include "cub3d/ui/messages.h"

START_TEST(enter_leads_through_the_whole_campaign)
{
    ck_assert_int_ge(bundled_level_count(), 6);
    TestGame *game = launch(NULL);
    type(game, '1');
    for (int level = 0; level < bundled_episode(0)->count; level++) {
        type(game, KEY_ENTER);
        ck_assert_contains(screen(game), bundled_level(level)->title);
        const char *goal = match_of(game)->map->scene->caption.goal;
        ck_assert_str_ne(goal, "");
        ck_assert_contains(screen(game), goal);
        finish_level(game);
        ck_assert_contains(screen(game), "Explored");
    }
    ck_assert_contains(screen(game), "Episode complete");
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "Next: The Long Night");
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "Settings...");
    quit(game);
}
END_TEST

START_TEST(a_newcomers_first_enter_starts_the_prologue_which_leads_to_the_descent)
{
    TestGame *game = launch(NULL);
    ck_assert_contains(screen(game), "> Start");
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), " Prologue ");
    ck_assert_contains(screen(game), "Tab menu");
    finish_level(game);
    ck_assert_contains(screen(game), "your first finish here!");
    ck_assert_contains(screen(game), "Enter: the descent");
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "Floor 1");
    ck_assert(!match_of(game)->map->id.descent.is_daily);
    quit(game);
    game = launch(NULL);
    ck_assert_contains(screen(game), "Start");
    ck_assert_contains(screen(game), "The Long Night");
    ck_assert_contains(screen(game), "> The descent...");
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "> New run");
    quit(game);
}
END_TEST

START_TEST(the_prologue_names_the_key_for_each_thing_that_it_gives)
{
    static const struct {
        Point tile;
        const char *hint;
    } gifts[] = {{{6, 7}, "(key 2)"}, {{19, 10}, "(key V)"}};
    TestGame *game = launch("--level=prologue");
    game_teleport(&match_of(game)->game, SOLO_PLAYER, (Pose){point_center(gifts[_i].tile), 0});
    driver_key(&game->driver, 'w', KEY_TYPED);
    pass(game, SECOND / 10);
    ck_assert_contains(screen(game), gifts[_i].hint);
    quit(game);
}
END_TEST

START_TEST(a_sign_that_was_only_glimpsed_stays_until_it_can_have_been_read)
{
    static const char words[] = "A crack! Walk up to it, and press Space.";
    TestGame *game = launch("--level=prologue");
    Match *match = match_of(game);
    const Scene *scene = match->map->scene;
    Pose reader = scene->start;
    for (int i = 0; !sight_read_sign(&match->game.world, reader) ||
                    strcmp(sight_read_sign(&match->game.world, reader), words) != 0;
         i++) {
        ck_assert_int_lt(i, 4L * 64 * 64);
        const Point tile = {i / 4 % 64, i / 4 / 64};
        if (scene_type_at(scene, tile)->kind == TILE_FLOOR)
            reader = (Pose){point_center(tile), (Angle)(i % 4 * ANGLE_QUARTER)};
    }
    match->slots[SOLO_PLAYER].hint_ticks = 60L * TICKS_PER_SECOND;
    game_teleport(&match->game, SOLO_PLAYER, reader);
    ck_assert_contains(screen(game), words);
    game_teleport(&match->game, SOLO_PLAYER, scene->start);
    pass(game, 2 * SECOND);
    ck_assert_contains(screen(game), words);
    pass(game, SECOND);
    ck_assert_ptr_null(strstr(screen(game), words));
    quit(game);
}
END_TEST

START_TEST(a_floor_shows_its_goal_and_its_tips_after_the_choice_of_a_relic)
{
    TestGame *game =
        launch_with((char *[]){"cub3d-tui", "--endless", "--seed=6", "--depth=2", NULL});
    take_offered_relic(game);
    pass(game, SECOND);
    const Caption *caption = &match_of(game)->map->scene->caption;
    ck_assert_contains(screen(game), caption->goal);
    ck_assert_contains(caption->tip, ". Let a guard charge past");
    const char *first = "Creep up: a sleeper takes triple damage.";
    ck_assert_contains(screen(game), first);
    match_of(game)->slots[SOLO_PLAYER].hint_ticks = message_reading_ticks(first) + HINT_TICKS;
    ck_assert_contains(screen(game), "Let a guard charge past, then aim at its back");
    type(game, '?');
    ck_assert_contains(screen_of_size(game, (Size){200, 50}), "Let a guard");
    quit(game);
}
END_TEST

/* Each key puts off its rest, so this sees it through to its start again. */
START_TEST(the_titles_demo_fights_its_way_along_and_rests_when_left_alone)
{
    TestGame *game = launch(NULL);
    const View *view = &game->driver.output.view;
    driver_has_changed(&game->driver);
    const Vec start = view->camera.pose.position;
    bool has_left = false;
    bool has_returned = false;
    for (int step = 0; step < 600 && !has_returned; step++) {
        driver_key(&game->driver, 'y', KEY_TYPED);
        pass(game, SECOND / 10);
        ck_assert(driver_has_changed(&game->driver) && driver_is_busy(&game->driver));
        has_left |= !vec_is_within(start, view->camera.pose.position, 20 * FIXED_ONE);
        has_returned = has_left && vec_is_within(start, view->camera.pose.position, FIXED_ONE);
    }
    ck_assert(has_returned);
    pass(game, 15 * SECOND);
    ck_assert_int_eq(driver_next_change(&game->driver), NEVER);
    quit(game);
    ck_assert_int_ne(access("state", F_OK), 0);
}
END_TEST

START_TEST(the_index_of_the_bundled_levels_agrees_with_their_files)
{
    const Path data_dir = source_path(".");
    Diagnostics faults = {0};
    Folder *folder =
        folder_open(source_path("maps").text, (LoadOptions){.data_dir = data_dir.text}, &faults);
    ck_assert_ptr_nonnull(folder);
    ck_assert_int_eq(folder->campaign.count, bundled_level_count());
    for (int i = 0; i < bundled_level_count(); i++) {
        const Level *loaded = &folder->levels[i];
        const char *file = file_base_name(loaded->path);
        const int index = bundled_find_level(shortf("%.*s", (int)strcspn(file, "."), file).text);
        ck_assert_int_ne(index, LEVEL_NONE);
        const Level *listed = bundled_level(index);
        ck_assert_str_eq(loaded->title, listed->title);
        ck_assert_int_eq(loaded->par, listed->par);
        ck_assert(loaded->has_exit == listed->has_exit && loaded->has_danger == listed->has_danger);
    }
    folder_close(folder);
}
END_TEST

START_TEST(a_map_shows_its_own_words_and_par)
{
    fixture_write_map(
        "small.cub",
        "TITLE The Well\nPAR 2\nTIP Mind the step\nSTORY It rained.\nSTORY And rained.\n"
        "GOAL Walk to the far end of this very short corridor, which is rather narrow, and then "
        "step into the light.\n"
        "1111\n1E>1\n1111\n");
    TestGame *game = launch("small.cub");
    static const char *const shown[] = {"+- The Well -", "It rained. And rained.", "Mind the step",
                                        "Walk to the far end", "into the light."};
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++)
        ck_assert_contains(screen(game), shown[i]);
    type(game, 'r');
    ck_assert_contains(screen(game), "0:02.0");
    ck_assert_contains(screen(game), "gold ***");
    quit(game);
}
END_TEST

START_TEST(a_story_goes_at_the_first_move_and_fits_any_window)
{
    Buffer body = {0};
    buffer_append_text(&body, "STORY ");
    for (int i = 0; i < 50; i++)
        buffer_append_text(&body, "unbroken--");
    buffer_append_text(&body, "the-end\n1111111111\n1E000000>1\n1111111111\n");
    fixture_write_map("small.cub", body.data);
    TestGame *game = launch("small.cub");
    ck_assert_contains(screen(game), "the-end");
    ck_assert_contains(screen_of_size(game, (Size){30, 10}), "|  unbroken--unbroken--");
    type(game, 'w');
    ck_assert_ptr_null(strstr(screen(game), "unbroken"));
    type(game, KEY_BACKSPACE);
    ck_assert_int_eq(match_of(game)->game.ticks, 0);
    ck_assert_ptr_null(strstr(screen(game), "unbroken"));
    quit(game);
    buffer_free(&body);
}
END_TEST

START_TEST(the_next_launch_continues_and_shows_the_best_time)
{
    TestGame *first = launch(NULL);
    type_all(first, "1\r");
    finish_level(first);
    const ShortString time = ticks_as_duration(match_solo_player(match_of(first))->ticks);
    quit(first);

    TestGame *second = launch(NULL);
    ck_assert_contains(screen(second), "level 2");
    type_all(second, "jj\r");
    ck_assert_contains(screen(second), time.text);
    type(second, KEY_ENTER);
    ck_assert_int_eq(match_of(second)->map->id.level, 1);
    quit(second);
}
END_TEST

START_TEST(the_menu_pauses_a_game_and_offers_a_maze)
{
    TestGame *game = launch(NULL);
    type(game, KEY_ENTER);
    type(game, 'e');
    const int64_t ticks = match_of(game)->game.ticks;
    type(game, KEY_TAB);
    type_all(game, "kkk\rj");
    ck_assert_contains(screen(game), "Maze 33x25");
    ck_assert_contains(screen(game), "Esc back");
    type_all(game, "\033\t");
    ck_assert_int_eq(match_of(game)->game.ticks, ticks + TICKS_PER_SECOND);

    type(game, KEY_TAB);
    type_all(game, "kkk\rj");
    type(game, KEY_ENTER);
    ck_assert_int_eq(match_of(game)->map->id.kind, MAP_MAZE);
    type(game, KEY_ESCAPE);
    ck_assert(!ui_is_running(&game->local.ui));
    quit(game);
}
END_TEST

START_TEST(a_named_map_skips_the_menu_and_hints_at_what_is_in_reach)
{
    fixture_write_map("small.cub", "11111111\n1ED0$=>1\n11111111\n");
    TestGame *game = launch("small.cub");
    ck_assert_contains(screen(game), "Space: open the door");
    type(game, ' ');
    type(game, 'r');
    ck_assert_contains(screen(game), "Space: unlock the door");
    ck_assert_contains(screen(game), "1 key");
    type(game, ' ');
    ck_assert_contains(screen(game), "Explored  100%");
    ck_assert_contains(screen(game), "Time      0:02.");
    quit(game);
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
    TestGame *game = launch(_i ? "--kiosk" : pose);
    type(game, KEY_ENTER);
    finish_level(game);
    ck_assert_contains(screen(game), "Level complete");
    ck_assert_contains(screen(game), _i ? "your first finish" : "Best time  -");
    ck_assert_int_ne(access("state", F_OK), 0);
    quit(game);
}
END_TEST

START_TEST(a_number_picks_a_level_and_enter_acts_only_in_the_menu)
{
    TestGame *game = launch("--bind=enter=quit");
    type(game, '3');
    type(game, '0');
    type(game, KEY_ENTER);
    ck_assert_int_eq(match_of(game)->map->id.level, 2);
    ck_assert(ui_is_running(&game->local.ui));
    quit(game);
}
END_TEST

START_TEST(the_help_fits_a_low_window_or_shows_that_it_is_cut)
{
    TestGame *game = launch(NULL);
    type_all(game, "1?");
    ck_assert_contains(screen_of_size(game, (Size){80, 12}), "close this, or quit");
    ck_assert_contains(screen_of_size(game, (Size){80, 12}), ">> exit");
    ck_assert_contains(screen_of_size(game, (Size){40, 12}), "|  ...");
    quit(game);
}
END_TEST

START_TEST(a_time_that_another_game_has_beaten_is_no_record)
{
    scratch_write("state/cub3d-tui/progress", "cub3d-tui progress 1\nbest 1-gatehouse 9000\n");
    TestGame *game = launch(NULL);
    type(game, '1');
    type(game, KEY_ENTER);
    scratch_write("state/cub3d-tui/progress", "cub3d-tui progress 1\nbest 1-gatehouse 120\n");
    finish_level(game);
    ck_assert_contains(screen(game), "Best time  0:01.0");
    ck_assert_ptr_null(strstr(screen(game), "record"));
    quit(game);
}
END_TEST

START_TEST(a_released_time_holds_on_a_map_that_is_now_read_otherwise)
{
    Buffer progress = {0};
    ck_assert_int_eq(
        file_read(source_path("tests/released/1.0.0/reread/progress").text, 1000, &progress),
        FILE_OK);
    scratch_write(STATE "progress", buffer_text(&progress));
    Path map = source_path("tests/released/1.0.0/reread/porch.cub");
    TestGame *game = launch(map.text);
    type(game, 'r');
    pass(game, 10 * SECOND);
    ck_assert_contains(screen(game), " complete -");
    ck_assert_int_eq(match_solo_player(match_of(game))->ticks, 217 - 132);
    ck_assert_contains(screen(game), "a new record, by 1.10 s");
    quit(game);
    buffer_free(&progress);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_released_time_holds_on_a_map_that_is_now_read_otherwise);
    tcase_add_test(tests, a_number_picks_a_level_and_enter_acts_only_in_the_menu);
    tcase_add_test(tests, the_help_fits_a_low_window_or_shows_that_it_is_cut);
    tcase_add_test(tests, enter_leads_through_the_whole_campaign);
    tcase_add_test(tests, a_newcomers_first_enter_starts_the_prologue_which_leads_to_the_descent);
    tcase_add_test(tests, a_sign_that_was_only_glimpsed_stays_until_it_can_have_been_read);
    tcase_add_test(tests, a_floor_shows_its_goal_and_its_tips_after_the_choice_of_a_relic);
    tcase_add_loop_test(tests, the_prologue_names_the_key_for_each_thing_that_it_gives, 0, 2);
    tcase_add_test(tests, the_titles_demo_fights_its_way_along_and_rests_when_left_alone);
    tcase_add_test(tests, the_index_of_the_bundled_levels_agrees_with_their_files);
    tcase_add_test(tests, a_map_shows_its_own_words_and_par);
    tcase_add_test(tests, a_story_goes_at_the_first_move_and_fits_any_window);
    tcase_add_test(tests, the_next_launch_continues_and_shows_the_best_time);
    tcase_add_test(tests, the_menu_pauses_a_game_and_offers_a_maze);
    tcase_add_test(tests, a_named_map_skips_the_menu_and_hints_at_what_is_in_reach);
    tcase_add_loop_test(tests, a_kiosk_or_a_chosen_start_saves_nothing, 0, 2);
    tcase_add_test(tests, a_time_that_another_game_has_beaten_is_no_record);
}
