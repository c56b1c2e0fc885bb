/* Which sounds the screens give, and the key and the setting that turn them off. */
#include "config.h"

#include "ui/harness.h"

#define FRAME (20 * MILLISECOND)

static int heard[SOUND_COUNT];

static void listen_for(Harness *harness, Time time)
{
    memset(heard, 0, sizeof heard);
    for (; time > 0; time -= FRAME) {
        pass(harness, FRAME);
        has_changed(harness);
        for (int i = 0; i < harness->driver.output.sounds.count; i++)
            heard[harness->driver.output.sounds.items[i].id]++;
    }
}

static int total_heard(void)
{
    int total = 0;
    for (SoundId id = 0; id < SOUND_COUNT; id++)
        total += heard[id];
    return total;
}

START_TEST(a_run_is_heard_once_from_its_first_step_to_its_exit)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    listen_for(&harness, SECOND);
    ck_assert_int_eq(total_heard(), 0);
    press(&harness, 'r');
    listen_for(&harness, SECOND);
    ck_assert(heard[SOUND_STEP] == 1 && heard[SOUND_KEY] == 1 && total_heard() == 2);
    press(&harness, ' ');
    listen_for(&harness, 2 * SECOND);
    ck_assert(heard[SOUND_DOOR_OPEN] == 1 && heard[SOUND_EXIT] == 1);
    ck_assert_int_ge(heard[SOUND_STEP], 1);
    stop(&harness);
}
END_TEST

START_TEST(a_replay_is_heard_unless_it_seeks_or_races)
{
    Harness harness;
    Recording recording = {0};
    start(&harness, RECORDING(&recording), MAZE);
    walk_to_the_exit(&harness, 6 * SECOND);
    stop(&harness);
    start_replay(&harness, MAZE, &recording);
    if (_i == 1)
        press(&harness, KEY_RIGHT);
    for (int i = 0; _i == 2 && i < 2; i++)
        press(&harness, KEY_UP);
    listen_for(&harness, 10 * SECOND);
    ck_assert_int_eq(match_of(&harness)->phase, MATCH_OVER);
    ck_assert_int_eq(heard[SOUND_KEY], _i == 0);
    ck_assert_int_eq(heard[SOUND_EXIT], _i != 2);
    stop(&harness);
    recording_free(&recording);
}
END_TEST

START_TEST(a_save_is_replayed_in_silence)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    press(&harness, 'r');
    listen_for(&harness, 20 * SECOND);
    solo_game_save(harness.solo);
    const LoadRequest request = {MAZE, match_of(&harness)->config.difficulty, harness.solo->save};
    ck_assert_int_ne(request.save, SAVE_NONE);
    solo_game_restart(harness.solo, true, harness.driver.now);
    pass(&harness, 0);
    ck_assert_int_eq(match_of(&harness)->game.teams[0].keys, 0);
    solo_game_request(harness.solo, request, NULL, harness.driver.now);
    listen_for(&harness, SECOND);
    ck_assert_int_eq(match_of(&harness)->game.teams[0].keys, 1);
    ck_assert_int_eq(total_heard(), 0);
    stop(&harness);
}
END_TEST

START_TEST(what_the_menu_cut_short_is_not_heard_after_it)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    press(&harness, 'r');
    pass(&harness, SECOND);
    press(&harness, KEY_TAB);
    listen_for(&harness, SECOND);
    ck_assert_int_eq(total_heard(), 0);
    press(&harness, KEY_TAB);
    listen_for(&harness, SECOND);
    ck_assert(!shows_menu(&harness) && heard[SOUND_KEY] == 0);
    stop(&harness);
}
END_TEST

static void expect_stored(const Settings *settings, const char *expected)
{
    Buffer text = {0};
    Settings read;
    settings_format(settings, &text);
    ck_assert_str_eq(buffer_text(&text), expected);
    settings_set_defaults(&read);
    ck_assert_int_eq(settings_parse(buffer_span(&text), &read), SETTINGS_OK);
    ck_assert(settings_is_on(&read, SETTING_SOUND) == settings_is_on(settings, SETTING_SOUND));
    buffer_free(&text);
}

START_TEST(the_key_changes_the_setting_and_says_how_the_sound_stands)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    press(&harness, 'n');
    ck_assert_contains(screen(&harness), "There is no sound here");
    expect_stored(&harness.profile.chosen, "cub3d-tui settings 1\n");
    harness.ui.caps.has_sound = true;
    press(&harness, 'n');
    ck_assert_contains(screen(&harness), "Sound off");
    expect_stored(&harness.profile.chosen, "cub3d-tui settings 2\nsound off\n");
    press(&harness, 'n');
    listen_for(&harness, SECOND);
    ck_assert_int_eq(heard[SOUND_TURNED_ON], 1);
    expect_stored(&harness.profile.chosen, "cub3d-tui settings 1\n");
    harness.ui.why_silent = "it is late";
    ck_assert_contains(screen(&harness), "Sound on, but it is late");
    pass(&harness, 3 * SECOND);
    ck_assert_ptr_null(strstr(screen(&harness), "Sound on"));
    stop(&harness);
}
END_TEST

START_TEST(only_a_binding_that_version_1_lacks_makes_the_file_version_2)
{
    static const char *const known = " none forward back strafe-left strafe-right turn-left "
                                     "turn-right quarter-left quarter-right about-face use fire "
                                     "auto-walk minimap whole-map glyphs retry screenshot menu "
                                     "help quit ";
    const char *name = action_name((Action)_i);
    Settings settings;
    settings_set_defaults(&settings);
    bindings_put(&settings.bindings, (Binding){'j', (Action)_i, .source = SOURCE_MENU});
    expect_stored(&settings, shortf("cub3d-tui settings %d\nbind J=%s\n",
                                    strstr(known, shortf(" %s ", name).text) ? 1 : 2, name)
                                 .text);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_run_is_heard_once_from_its_first_step_to_its_exit);
    tcase_add_loop_test(tests, a_replay_is_heard_unless_it_seeks_or_races, 0, 3);
    tcase_add_test(tests, a_save_is_replayed_in_silence);
    tcase_add_test(tests, what_the_menu_cut_short_is_not_heard_after_it);
    tcase_add_test(tests, the_key_changes_the_setting_and_says_how_the_sound_stands);
    tcase_add_loop_test(tests, only_a_binding_that_version_1_lacks_makes_the_file_version_2, 0,
                        ACTION_COUNT);
}
