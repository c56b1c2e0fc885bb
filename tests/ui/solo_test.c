/* Solo play alone, with no file and no clock. */
#include "config.h"

#include "cub3d/game/recording_text.h"
#include "cub3d/input/decoder.h"
#include "ui/harness.h"

START_TEST(only_the_last_of_many_choices_is_loaded)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    for (int i = 0; i < 1000; i++)
        type(&harness, "123\r\t4");
    ck_assert_int_eq(pass(&harness, 0), 2);
    ck_assert_int_eq(match_of(&harness)->map->id.level, 2);
    ck_assert_contains(screen(&harness), "\n The Temple of Two Skies");
    type(&harness, "\r");
    ck_assert_int_eq(pass(&harness, 0), 0);
    ck_assert_int_eq(match_of(&harness)->map->id.level, 3);
    stop(&harness);
}
END_TEST

START_TEST(keys_typed_before_a_map_is_loaded_reach_its_game)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    type(&harness, "2\rr");
    pass(&harness, SECOND);
    ck_assert_int_eq(match_of(&harness)->map->id.level, 1);
    ck_assert_int_eq(match_of(&harness)->game.teams[0].keys, 1);
    stop(&harness);
}
END_TEST

START_TEST(a_map_that_cannot_be_loaded_is_asked_for_once_and_leaves_the_menu_up)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    type(&harness, _i ? "2\r" : "2");
    harness.refuses_maps = true;
    /* After Enter the title comes back, which asks for its demo's map and its preview's. */
    ck_assert_int_eq(pass(&harness, SECOND), 1 + 2 * _i);
    ck_assert(shows_menu(&harness));
    stop(&harness);
}
END_TEST

START_TEST(each_mode_stores_a_finish_or_not_and_goes_on_or_not)
{
    Recording recording = {0};
    const struct {
        SoloOptions options;
        bool stores, goes_on, has_menu;
    } cases[] = {
        {PLAYING, true, true, true},
        {RECORDING(&recording), true, false, false},
        {WATCHING, false, true, false},
    };
    Harness harness;
    start(&harness, cases[_i].options, MAZE);
    walk_to_the_exit(&harness, SECOND);
    const Match *match = match_of(&harness);
    ck_assert_int_eq(progress_best(&harness.storage.progress, match_run_name(match).text),
                     cases[_i].stores ? match->game.ticks : 0);
    ck_assert_int_eq(match->recording.ticks, match_solo_player(match)->ticks);
    type(&harness, "\r");
    ck_assert_int_eq(pass(&harness, 0), cases[_i].goes_on);
    type(&harness, "\t");
    ck_assert(shows_menu(&harness) == cases[_i].has_menu);
    stop(&harness);
    recording_free(&recording);
}
END_TEST

START_TEST(a_replay_ends_as_it_was_recorded_and_stores_nothing)
{
    Harness harness;
    Recording recording = {0};
    start(&harness, RECORDING(&recording), MAZE);
    walk_to_the_exit(&harness, SECOND);
    const int64_t ticks = match_solo_player(match_of(&harness))->ticks;
    stop(&harness);

    start_replay(&harness, MAZE, &recording);
    pass(&harness, 9 * SECOND);
    ck_assert_contains(screen(&harness), "Level complete");
    ck_assert(progress_is_empty(&harness.storage.progress));
    ck_assert_int_eq(match_solo_player(match_of(&harness))->ticks, ticks);
    stop(&harness);
    recording_free(&recording);
}
END_TEST

/* The edition stands for a later one: a run must keep the one that it began under. */
START_TEST(a_run_is_written_and_keyed_by_its_own_edition_of_the_rules)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    Match *match = match_of(&harness);
    const MapName usual = match_run_name(match);
    MatchConfig config = match->config;
    config.edition = RULES_EDITION + 1;
    solo_game_start(harness.solo, match->map, config, harness.driver.now);
    ck_assert_int_eq(match->game.rules.edition, config.edition);
    walk_to_the_exit(&harness, SECOND);
    ck_assert_int_eq(progress_best(&harness.storage.progress, usual.text), 0);
    ck_assert_contains(buffer_text(&harness.storage.progress.entries),
                       shortf("+rules%d ", config.edition).text);
    ck_assert_contains(buffer_text(&harness.storage.ghosts.items[0].text),
                       shortf("\nrules %d ", config.edition).text);
    ck_assert_int_eq(match_config_recorded(match->map, &match->recording).edition, config.edition);
    press(&harness, KEY_BACKSPACE);
    ck_assert_int_eq(match->recording.edition, RULES_EDITION);
    stop(&harness);
}
END_TEST

START_TEST(what_is_shown_differs_just_when_something_can_be_seen_to)
{
    Harness harness;
    start(&harness, WATCHING, MAZE);
    match_of(&harness)->map->scene->has_exit = false; /* and so no clock */
    type(&harness, "r");
    pass(&harness, SECOND);
    type(&harness, "r");
    pass(&harness, SECOND);
    ck_assert(has_changed(&harness));
    type(&harness, "7");
    pass(&harness, SECOND);
    ck_assert(!has_changed(&harness));
    for (const char *key = "m??oo "; *key; key++) {
        pass(&harness, SECOND);
        type(&harness, (char[]){*key, '\0'});
        pass(&harness, 20 * MILLISECOND);
        ck_assert(has_changed(&harness));
    }
    for (int tick = 2; tick < DOOR_TICKS + 5; tick++) {
        pass(&harness, SECOND / TICKS_PER_SECOND + 1);
        ck_assert(has_changed(&harness) == (tick < DOOR_TICKS));
    }
    solo_game_migrate(harness.solo, map_of(MAZE, CORRIDOR), match_of(&harness)->config,
                      harness.driver.now);
    has_changed(&harness);
    solo_game_migrate(harness.solo, map_of(MAZE, "C 1,2,3\n" CORRIDOR), match_of(&harness)->config,
                      harness.driver.now);
    ck_assert(has_changed(&harness));
    stop(&harness);
}
END_TEST

START_TEST(another_player_changes_the_view_only_while_in_sight)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    Match *match = match_of(&harness);
    Scene *scene = match->map->scene;
    scene->player_sprite = &(SpriteSheet){.source = match->map->ghost_texture};
    match->game.rules.is_free_for_all = true; /* a friend would add to the minimap */
    has_changed(&harness);
    ck_assert(game_join(&match->game, (Pose){point_center((Point){5, 1}), 0}));
    game_run(&match->game, (Command[]){{0}, {.forward = 50}}, 10);
    ck_assert(!has_changed(&harness));
    game_teleport(&match->game, 1, (Pose){point_center((Point){2, 1}), ANGLE_HALF});
    ck_assert(has_changed(&harness) && harness.driver.output.view.billboard_count == 1);

    View other;
    ClientState state;
    client_state_capture(&state, match, 1, FIXED_ONE);
    client_state_view(&state, VIEW_DEFAULT_FOV, &other);
    ck_assert(
        other.billboard_count == 1 &&
        vec_equals(other.billboards[0].position, harness.driver.output.view.camera.pose.position));
    stop(&harness);
}
END_TEST

static void type_bytes(Harness *harness, const char *bytes)
{
    Decoder decoder = {.outer.has_releases = true};
    Event event;
    for (; *bytes; bytes++)
        if (decoder_feed(&decoder, *bytes, harness->driver.now, &event))
            ui_handle(&harness->ui, &event, &harness->driver.layout, harness->driver.now);
}

START_TEST(any_key_with_a_3_on_it_chooses_that_level)
{
    static const char *const keys[] = {"\033[57402;129u", "\033[34:51:51;2u", "\033[34::51u",
                                       "\033[51;4;34;1;0;1_"};
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    type_bytes(&harness, keys[_i]);
    ck_assert_contains(screen(&harness), "> 3 The Harbor");
    stop(&harness);
}
END_TEST

START_TEST(the_help_names_keys_by_the_layout_that_its_own_key_gave_away)
{
    static const char *const cases[][3] = {
        {"\033[44:63:109;2u", "Z, Up", "Q"},
        {"\033[47:63:91;2u", ",, Up", "A"},
        {"\033[1094::119u\033[47:63;2u", "W, Up", "A"},
    };
    Harness harness;
    start(&harness, PLAYING, MAZE);
    type_bytes(&harness, cases[_i][0]);
    has_changed(&harness);
    ck_assert_str_eq(harness.driver.output.hud.panel.lines[0].first, cases[_i][1]);
    ck_assert_str_eq(harness.driver.output.hud.panel.lines[2].first, cases[_i][2]);
    stop(&harness);
}
END_TEST

START_TEST(a_key_released_under_another_code_lets_the_game_rest)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    type_bytes(&harness, "\033[113u");
    pass(&harness, SECOND);
    ck_assert(driver_is_busy(&harness.driver));
    type_bytes(&harness, "\033[97:81;2:3u");
    pass(&harness, SECOND);
    ck_assert(!driver_is_busy(&harness.driver));
    stop(&harness);
}
END_TEST

START_TEST(a_held_escape_closes_the_help_and_does_not_quit)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    type(&harness, "?\033");
    pass(&harness, 500 * MILLISECOND);
    for (int i = 0; i < 20; i++) {
        type(&harness, "\033");
        pass(&harness, 30 * MILLISECOND);
    }
    pass(&harness, SECOND);
    ck_assert_ptr_null(strstr(screen(&harness), "+- Keys"));
    type(&harness, "\033");
    pass(&harness,
         120 * MILLISECOND); /* in which a stalled link would have brought another repeat */
    ck_assert(!ui_is_running(&harness.ui));
    stop(&harness);
}
END_TEST

START_TEST(a_run_ends_before_its_recording_would_be_too_long_to_replay)
{
    Harness harness;
    Recording recording = {0};
    start(&harness, RECORDING(&recording), MAZE);
    ck_assert(recording_add(&match_of(&harness)->recording, (Command){.turn = 1},
                            RECORDING_MAX_ACTIVE_TICKS - 5));
    type(&harness, "r");
    pass(&harness, SECOND);
    ck_assert(!ui_is_running(&harness.ui));

    Buffer text = {0};
    Recording read = {0};
    Diagnostics faults = {0};
    recording_format(&recording, &text);
    ck_assert(recording_parse((Span){text.data, text.length}, &read, &faults));
    ck_assert_int_eq(read.active_ticks, RECORDING_MAX_ACTIVE_TICKS);
    recording_free(&read);
    recording_free(&recording);
    buffer_free(&text);
    stop(&harness);
}
END_TEST

START_TEST(animation_stops_soon_after_the_last_key)
{
    Harness harness;
    start(&harness, WATCHING, MAZE);
    match_of(&harness)->map->scene->is_animated = true;
    match_of(&harness)->map->scene->has_exit = false;
    ck_assert(!driver_is_busy(&harness.driver));
    type(&harness, "e");
    for (int second = 0; second < 8; second++) {
        for (int i = 0; i < 10; i++)
            pass(&harness, SECOND / 10);
        ck_assert(has_changed(&harness) == (second < 5));
        ck_assert(driver_is_busy(&harness.driver) == (second < 5));
    }
    stop(&harness);
}
END_TEST

START_TEST(the_help_and_the_whole_map_stop_the_clock_until_the_next_move)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    type(&harness, "e");
    pass(&harness, SECOND);
    press(&harness, (Key) "?o"[_i]);
    const int64_t ticks = match_of(&harness)->game.ticks;
    ck_assert_int_gt(ticks, 0);
    pass(&harness, 20 * SECOND);
    ck_assert_int_eq(match_of(&harness)->game.ticks, ticks);
    ck_assert_contains(screen(&harness), _i ? "100 east" : "walk forward");
    type(&harness, "e");
    pass(&harness, SECOND);
    ck_assert_int_eq(match_of(&harness)->game.ticks / TICKS_PER_SECOND, 2);
    ck_assert(!strstr(screen(&harness), "0 east") && !strstr(screen(&harness), "walk forward"));
    ck_assert_int_eq(game_body(&match_of(&harness)->game, 0)->pose.heading / ANGLE_DEGREE, 20);
    stop(&harness);
}
END_TEST

START_TEST(the_title_loads_one_map_for_its_demo_and_for_a_new_players_first_level)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    ck_assert_int_eq(pass(&harness, SECOND), 1);
    type(&harness, "\r");
    ck_assert_int_eq(pass(&harness, SECOND), 0);
    ck_assert_int_eq(match_of(&harness)->map->id.level, CAMPAIGN_BUNDLED.first_level);
    stop(&harness);
}
END_TEST

START_TEST(the_lantern_is_taught_only_where_there_is_something_to_shoot)
{
    static const char *const maps[] = {"HURT x\nPICKUP h heart\n111111\n1E0xh1\n111111\n",
                                       "BARREL b\n111111\n1E00b1\n111111\n"};
    Harness harness;
    start(&harness, PLAYING, MAZE);
    Map *map = map_of((MapId){.kind = MAP_FILE, .path = "a.cub"}, maps[_i]);
    solo_game_start(harness.solo, map, match_config_solo(map, DIFFICULTY_NORMAL),
                    harness.driver.now);
    ck_assert(game_has_combat(&match_of(&harness)->game));
    ck_assert_int_eq(strstr(screen(&harness), "throw") != NULL, _i);
    stop(&harness);
}
END_TEST

START_TEST(a_newcomer_is_told_how_to_walk_before_a_tip)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    Map *map = map_of(MAZE, "TIP Mind the barrel\nBARREL b\n111111\n1E00b1\n111111\n");
    solo_game_start(harness.solo, map, match_config_solo(map, DIFFICULTY_NORMAL),
                    harness.driver.now);
    ck_assert_contains(screen(&harness), "W S walk");
    type(&harness, "w");
    pass(&harness, SECOND / 2);
    ck_assert_contains(screen(&harness), "Mind the barrel");
    stop(&harness);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, only_the_last_of_many_choices_is_loaded);
    tcase_add_test(tests, keys_typed_before_a_map_is_loaded_reach_its_game);
    tcase_add_loop_test(tests, a_map_that_cannot_be_loaded_is_asked_for_once_and_leaves_the_menu_up,
                        0, 2);
    tcase_add_loop_test(tests, each_mode_stores_a_finish_or_not_and_goes_on_or_not, 0, 3);
    tcase_add_test(tests, a_run_is_written_and_keyed_by_its_own_edition_of_the_rules);
    tcase_add_test(tests, a_replay_ends_as_it_was_recorded_and_stores_nothing);
    tcase_add_test(tests, what_is_shown_differs_just_when_something_can_be_seen_to);
    tcase_add_test(tests, another_player_changes_the_view_only_while_in_sight);
    tcase_add_loop_test(tests, any_key_with_a_3_on_it_chooses_that_level, 0, 4);
    tcase_add_loop_test(tests, the_help_names_keys_by_the_layout_that_its_own_key_gave_away, 0, 3);
    tcase_add_test(tests, a_key_released_under_another_code_lets_the_game_rest);
    tcase_add_test(tests, a_held_escape_closes_the_help_and_does_not_quit);
    tcase_add_test(tests, a_run_ends_before_its_recording_would_be_too_long_to_replay);
    tcase_add_test(tests, animation_stops_soon_after_the_last_key);
    tcase_add_loop_test(tests, the_help_and_the_whole_map_stop_the_clock_until_the_next_move, 0, 2);
    tcase_add_test(tests, the_title_loads_one_map_for_its_demo_and_for_a_new_players_first_level);
    tcase_add_loop_test(tests, the_lantern_is_taught_only_where_there_is_something_to_shoot, 0, 2);
    tcase_add_test(tests, a_newcomer_is_told_how_to_walk_before_a_tip);
}
