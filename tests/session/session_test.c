/* The session alone, with no file and no clock. */
#include "config.h"

#include "cub3d/input/decoder.h"
#include "session/rig.h"
#include "cub3d/game/recording_text.h"

START_TEST(only_the_last_of_many_choices_is_loaded)
{
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    for (int i = 0; i < 1000; i++)
        type(&rig, "123\r\t4");
    ck_assert_int_eq(pass(&rig, 0), 2);
    ck_assert(rig.session.run->map.level == 2 && rig.session.preview->map.level == 3);
    type(&rig, "\r");
    ck_assert_int_eq(pass(&rig, 0), 0);
    ck_assert_int_eq(rig.session.run->map.level, 3);
    stop(&rig);
}
END_TEST

START_TEST(keys_typed_before_a_map_is_loaded_reach_its_game)
{
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    type(&rig, "2\rr");
    pass(&rig, SECOND);
    ck_assert_int_eq(rig.session.run->map.level, 1);
    ck_assert_int_eq(rig.session.run->game.teams[0].keys, 1);
    stop(&rig);
}
END_TEST

START_TEST(a_map_that_cannot_be_loaded_is_asked_for_once_and_leaves_the_menu_up)
{
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    type(&rig, _i ? "2\r" : "2");
    int asked = 0;
    for (Choice choice; asked < 9 && session_wants_map(&rig.session, &choice); asked++)
        session_give_map(&rig.session, NULL, rig.now);
    ck_assert_int_eq(asked, 1 + _i);
    ck_assert_int_eq(rig.session.phase, PHASE_MENU);
    stop(&rig);
}
END_TEST

START_TEST(each_mode_stores_a_finish_or_not_and_goes_on_or_not)
{
    static const struct {
        Mode mode;
        bool stores, goes_on, has_menu;
    } cases[] = {
        {MODE_PLAY, true, true, true},
        {MODE_KIOSK, true, true, true},
        {MODE_RECORD, true, false, false},
        {MODE_WATCH, false, true, false},
    };
    Rig rig;
    start(&rig, cases[_i].mode, MAZE, NULL);
    walk_to_the_exit(&rig, SECOND);
    Finish finish;
    ck_assert(session_take_finish(&rig.session, &finish));
    ck_assert_int_eq(finish.ticks, cases[_i].stores ? rig.session.run->game.ticks : 0);
    ck_assert(!session_take_finish(&rig.session, &finish));
    ck_assert_int_eq(rig.session.run->recording.ticks, rig.session.result.ticks);
    type(&rig, "\r");
    ck_assert_int_eq(pass(&rig, 0), cases[_i].goes_on);
    type(&rig, "\t");
    ck_assert((rig.session.phase == PHASE_MENU) == cases[_i].has_menu);
    stop(&rig);
}
END_TEST

START_TEST(a_replay_ends_as_it_was_recorded_and_stores_nothing)
{
    Rig rig;
    Recording recording = {0};
    start(&rig, MODE_RECORD, MAZE, NULL);
    walk_to_the_exit(&rig, SECOND);
    ck_assert(recording_copy(&recording, &rig.session.run->recording));
    const int64_t ticks = rig.session.result.ticks;
    stop(&rig);

    start(&rig, MODE_REPLAY, MAZE, &recording);
    pass(&rig, 9 * SECOND);
    Finish finish;
    ck_assert(session_take_finish(&rig.session, &finish) && finish.ticks == 0);
    ck_assert_int_eq(rig.session.result.ticks, ticks);
    stop(&rig);
    recording_free(&recording);
}
END_TEST

START_TEST(what_is_shown_differs_just_when_something_can_be_seen_to)
{
    Rig rig;
    start(&rig, MODE_WATCH, MAZE, NULL);
    rig.session.run->scene->has_exit = false; /* and so no clock */
    type(&rig, "r");
    pass(&rig, SECOND);
    type(&rig, "r");
    pass(&rig, SECOND);
    ck_assert(has_changed(&rig));
    type(&rig, "7");
    pass(&rig, SECOND);
    ck_assert(!has_changed(&rig));
    for (const char *key = "m??oo "; *key; key++) {
        pass(&rig, SECOND);
        type(&rig, (char[]){*key, '\0'});
        pass(&rig, 20 * MILLISECOND);
        ck_assert(has_changed(&rig));
    }
    for (int tick = 2; tick < DOOR_TICKS + 5; tick++) {
        pass(&rig, SECOND / TICKS_PER_SECOND + 1);
        ck_assert(has_changed(&rig) == (tick < DOOR_TICKS));
    }
    session_give_edit(&rig.session, run_of(MAZE, CORRIDOR), rig.now);
    has_changed(&rig);
    session_give_edit(&rig.session, run_of(MAZE, "C 1,2,3\n" CORRIDOR), rig.now);
    ck_assert(has_changed(&rig));
    stop(&rig);
}
END_TEST

START_TEST(another_player_changes_the_view_only_while_in_sight)
{
    Rig rig;
    start(&rig, MODE_PLAY, MAZE, NULL);
    Run *run = rig.session.run;
    run->game.rules.is_free_for_all = true; /* a friend would add to the minimap */
    has_changed(&rig);
    ck_assert(game_join(&run->game, (Pose){point_center((Point){5, 1}), 0}));
    game_run(&run->game, (Command[]){{0}, {.forward = 50}}, 10);
    ck_assert(!has_changed(&rig));
    game_teleport(&run->game, 1, (Pose){point_center((Point){2, 1}), ANGLE_HALF});
    ck_assert(has_changed(&rig) && rig.view.billboard_count == 1);

    View other;
    run_view(run, 1, VIEW_DEFAULT_FOV, FIXED_ONE, &other);
    ck_assert(other.billboard_count == 1 &&
              vec_equals(other.billboards[0].position, rig.view.camera.pose.position));
    stop(&rig);
}
END_TEST

static void type_bytes(Rig *rig, const char *bytes)
{
    Decoder decoder = {.outer.has_releases = true};
    Event event;
    for (; *bytes; bytes++)
        if (decoder_feed(&decoder, *bytes, rig->now, &event))
            session_handle(&rig->session, &event, &rig->layout, rig->now);
}

START_TEST(any_key_with_a_3_on_it_chooses_that_level)
{
    static const char *const keys[] = {"\033[57402;129u", "\033[34:51:51;2u", "\033[34::51u",
                                       "\033[51;4;34;1;0;1_"};
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    type_bytes(&rig, keys[_i]);
    ck_assert_int_eq(menu_way(&rig.session.menu).choice.map.level, 2);
    stop(&rig);
}
END_TEST

START_TEST(the_help_names_keys_by_the_layout_that_its_own_key_gave_away)
{
    static const char *const cases[][3] = {
        {"\033[44:63:109;2u", "Z, Up", "Q"},
        {"\033[47:63:91;2u", ",, Up", "A"},
        {"\033[1094::119u\033[47:63;2u", "W, Up", "A"},
    };
    Rig rig;
    start(&rig, MODE_PLAY, MAZE, NULL);
    type_bytes(&rig, cases[_i][0]);
    has_changed(&rig);
    ck_assert_str_eq(rig.hud.panel.lines[0].first, cases[_i][1]);
    ck_assert_str_eq(rig.hud.panel.lines[2].first, cases[_i][2]);
    stop(&rig);
}
END_TEST

START_TEST(a_key_released_under_another_code_lets_the_game_rest)
{
    Rig rig;
    start(&rig, MODE_PLAY, MAZE, NULL);
    type_bytes(&rig, "\033[113u");
    pass(&rig, SECOND);
    ck_assert(session_is_busy(&rig.session, rig.now));
    type_bytes(&rig, "\033[97:81;2:3u");
    pass(&rig, SECOND);
    ck_assert(!session_is_busy(&rig.session, rig.now));
    stop(&rig);
}
END_TEST

START_TEST(a_held_escape_closes_the_help_and_does_not_quit)
{
    Rig rig;
    start(&rig, MODE_PLAY, MAZE, NULL);
    type(&rig, "?\033");
    pass(&rig, 500 * MILLISECOND);
    for (int i = 0; i < 20; i++) {
        type(&rig, "\033");
        pass(&rig, 30 * MILLISECOND);
    }
    pass(&rig, SECOND);
    ck_assert(!rig.session.help && !rig.session.is_over);
    type(&rig, "\033");
    pass(&rig, 120 * MILLISECOND); /* in which a stalled link would have brought another repeat */
    ck_assert(rig.session.is_over);
    stop(&rig);
}
END_TEST

START_TEST(a_run_ends_before_its_recording_would_be_too_long_to_replay)
{
    Rig rig;
    start(&rig, MODE_RECORD, MAZE, NULL);
    Recording *recording = &rig.session.run->recording;
    ck_assert(recording_add(recording, (Command){.turn = 1}, RECORDING_MAX_ACTIVE_TICKS - 5));
    type(&rig, "r");
    pass(&rig, SECOND);
    ck_assert(rig.session.is_over);

    Buffer text = {0};
    Recording read = {0};
    Diagnostics faults = {0};
    recording_format(recording, &text);
    ck_assert(recording_parse((Span){text.data, text.length}, &read, &faults));
    ck_assert_int_eq(read.active_ticks, RECORDING_MAX_ACTIVE_TICKS);
    recording_free(&read);
    buffer_free(&text);
    stop(&rig);
}
END_TEST

START_TEST(animation_stops_soon_after_the_last_key)
{
    Rig rig;
    start(&rig, MODE_WATCH, MAZE, NULL);
    rig.session.run->scene->is_animated = true;
    rig.session.run->scene->has_exit = false;
    ck_assert(!session_is_busy(&rig.session, rig.now));
    type(&rig, "e");
    for (int second = 0; second < 8; second++) {
        for (int i = 0; i < 10; i++)
            pass(&rig, SECOND / 10);
        ck_assert(has_changed(&rig) == (second < 5));
        ck_assert(session_is_busy(&rig.session, rig.now) == (second < 5));
    }
    stop(&rig);
}
END_TEST

START_TEST(hard_against_a_wall_the_player_is_told_the_way_they_face)
{
    Rig rig;
    start(&rig, MODE_WATCH, (MapId){.kind = MAP_FILE, .path = "a.cub"}, NULL);
    game_teleport(&rig.session.run->game, 0, (Pose){point_center((Point){1, 1}), ANGLE_HALF});
    type(&rig, "r");
    has_changed(&rig);
    ck_assert_str_eq(rig.hud.banners.hint, "");
    pass(&rig, SECOND);
    has_changed(&rig);
    ck_assert_str_eq(rig.hud.banners.hint, "Facing west");
    stop(&rig);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, only_the_last_of_many_choices_is_loaded);
    tcase_add_test(tests, keys_typed_before_a_map_is_loaded_reach_its_game);
    tcase_add_loop_test(tests, a_map_that_cannot_be_loaded_is_asked_for_once_and_leaves_the_menu_up,
                        0, 2);
    tcase_add_loop_test(tests, each_mode_stores_a_finish_or_not_and_goes_on_or_not, 0, 4);
    tcase_add_test(tests, a_replay_ends_as_it_was_recorded_and_stores_nothing);
    tcase_add_test(tests, what_is_shown_differs_just_when_something_can_be_seen_to);
    tcase_add_test(tests, another_player_changes_the_view_only_while_in_sight);
    tcase_add_loop_test(tests, any_key_with_a_3_on_it_chooses_that_level, 0, 4);
    tcase_add_loop_test(tests, the_help_names_keys_by_the_layout_that_its_own_key_gave_away, 0, 3);
    tcase_add_test(tests, a_key_released_under_another_code_lets_the_game_rest);
    tcase_add_test(tests, a_held_escape_closes_the_help_and_does_not_quit);
    tcase_add_test(tests, a_run_ends_before_its_recording_would_be_too_long_to_replay);
    tcase_add_test(tests, animation_stops_soon_after_the_last_key);
    tcase_add_test(tests, hard_against_a_wall_the_player_is_told_the_way_they_face);
}
