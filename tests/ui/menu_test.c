/* The menu's pages, by keys and by the mouse. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "ui/harness.h"

static void use_mouse(Harness *harness, Point cell, Button button)
{
    const Event event = {.kind = EVENT_MOUSE, .mouse = {cell.x, cell.y, button, MOUSE_PRESSED}};
    ui_handle(&harness->ui, &event, &harness->driver.layout, harness->driver.now);
    pass(harness, 0);
}

/* `offset` columns into the text. */
static void click(Harness *harness, const char *text, int offset)
{
    const char *all = screen(harness);
    ck_assert_contains(all, text);
    Point cell = {offset, 0};
    for (const char *at = all; at < strstr(all, text); at++)
        cell = *at == '\n' ? (Point){offset, cell.y + 1} : (Point){cell.x + 1, cell.y};
    use_mouse(harness, cell, BUTTON_LEFT);
}

START_TEST(the_wheel_and_j_and_k_move_and_a_click_plays)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    type(&harness, "jjjk");
    press(&harness, KEY_ENTER);
    type(&harness, "jjk");
    use_mouse(&harness, (Point){0, 0}, BUTTON_WHEEL_DOWN);
    ck_assert_contains(screen(&harness), "> 3 The Harbor");
    use_mouse(&harness, (Point){79, 0}, BUTTON_LEFT);
    use_mouse(&harness, (Point){0, 0}, BUTTON_WHEEL_UP);
    ck_assert_contains(screen(&harness), "> 2 The Rose");
    click(&harness, "Glacier", 0);
    ck_assert(!shows_menu(&harness) && match_of(&harness)->map->id.level == 4);
    stop(&harness);
}
END_TEST

START_TEST(a_maze_is_chosen_by_its_numbers)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    click(&harness, "Mazes", 0);
    click(&harness, "Choose a maze", 0);
    click(&harness, "< 33 >", 0);
    type(&harness, "j9999k3j2j123\x7f"
                   "45");
    press(&harness, KEY_ENTER);
    ck_assert_str_eq(buffer_text(&match_of(&harness)->map->title), "Maze 7x7, seed 1245");
    press(&harness, KEY_TAB);
    click(&harness, "Mazes", 0);
    click(&harness, "Choose a maze", 0);
    type(&harness, "lj999j99999999999999999999999l");
    click(&harness, "Play", 0);
    ck_assert_str_eq(buffer_text(&match_of(&harness)->map->title),
                     "Maze 9x255, seed 18446744073709551615");
    stop(&harness);
}
END_TEST

START_TEST(a_setting_acts_at_once_unless_a_flag_or_the_config_has_it)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    settings_set(&harness.profile.settings, SETTING_TURN_SPEED, 60, SOURCE_CONFIG);
    settings_set(&harness.profile.settings, SETTING_GHOST, 0, SOURCE_FLAG);
    click(&harness, "Settings", 0);
    ck_assert(strstr(screen(&harness), " finer ") && harness.driver.output.hud.compares_glyphs);
    click(&harness, "< 62  >", 6);
    ck_assert(has_changed(&harness) && harness.driver.output.view.camera.fov == 66);
    click(&harness, "60% (config)", 0);
    ck_assert_contains(screen(&harness), "config file");
    click(&harness, "off (flag)", 0);
    ck_assert_contains(screen(&harness), "--no-ghost");

    Buffer text = {0};
    settings_format(&harness.profile.chosen, &text);
    ck_assert_str_eq(buffer_text(&text), "cub3d-tui settings 1\nfov 66\n");
    buffer_free(&text);
    stop(&harness);
}
END_TEST

START_TEST(keys_are_added_taken_away_stored_and_reset)
{
    static const Key keys[] = {'i', 'w', 'y', KEY_ESCAPE, '=', ' ', L'ς', KEY_UP, KEY_UP};
    text_use_utf8();
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    const Bindings *bindings = &harness.profile.settings.bindings;
    bindings_bind(&harness.profile.settings.bindings, span_of("y=help"), SOURCE_CONFIG);
    click(&harness, "Settings", 0);
    click(&harness, "Keys", 0);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press(&harness, KEY_ENTER);
        ck_assert_contains(screen(&harness), "press a key");
        press(&harness, keys[i]);
        ck_assert((strstr(screen(&harness), "Y is bound in your config") != NULL) ==
                  (keys[i] == 'y'));
    }
    ck_assert_contains(screen(&harness), "Up, Space, I, =, ?");

    Buffer text = {0};
    Settings read;
    settings_set_defaults(&read);
    settings_format(&harness.profile.chosen, &text);
    ck_assert_int_eq(settings_parse((Span){text.data, text.length}, &read), SETTINGS_OK);
    for (int i = 0; i < COUNT_OF(keys); i++)
        ck_assert_int_eq(bindings_find(&read.bindings, keys[i]).action,
                         keys[i] == 'y' ? ACTION_NONE : bindings_find(bindings, keys[i]).action);
    type(&harness, "kk\r");
    ck_assert(bindings_find(bindings, 'w').action == ACTION_FORWARD &&
              bindings_find(bindings, 'y').action == ACTION_HELP);
    buffer_free(&text);
    stop(&harness);
}
END_TEST

START_TEST(continue_offers_every_run_that_was_left)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    for (const char *level = "53"; *level; level++) {
        press(&harness, *level);
        press(&harness, KEY_ENTER);
        press(&harness, 'r');
        pass(&harness, (*level - '0') * SECOND);
        press(&harness, KEY_TAB);
        ck_assert_contains(screen(&harness), "Paused");
    }
    static const char *const ways[] = {"< level 3, 0:03 >", "< level 5, 0:05 >", "< prologue >",
                                       "< level 3, 0:03 >"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        ck_assert_contains(screen(&harness), ways[i]);
        press(&harness, KEY_RIGHT);
    }
    press(&harness, KEY_ENTER);
    ck_assert(match_of(&harness)->map->id.level == 4 &&
              match_of(&harness)->game.teams[0].keys == 1);
    ck_assert_contains(screen(&harness), " 0:05 ");
    stop(&harness);
}
END_TEST

START_TEST(every_line_of_every_page_can_be_seen_in_any_window)
{
    static const Size sizes[] = {{24, 8}, {40, 12}, {80, 24}, {30, 50}};
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    for (const char *keys = "j\0j\r\0\033jj\r\0jj\r\0\033\033j\r\0kk\r\0"; *keys;
         keys += strlen(keys) + 1) {
        for (const char *key = keys; *key; key++)
            press(&harness, *key);
        has_changed(&harness);
        const Panel *panel = &harness.driver.output.hud.panel;
        const int first = panel->selected;
        do {
            const char *shown = driver_screen(&harness.driver, sizes[_i]);
            const PanelLine *line = &panel->lines[panel->selected];
            ck_assert_contains(shown, shortf("|> %.4s", line->first).text);
            if (strcmp(panel->title, "Settings") == 0 && line->second[0] && sizes[_i].cols >= 40)
                ck_assert_contains(shown, " >  |");
            press(&harness, KEY_DOWN);
            has_changed(&harness);
        } while (panel->selected != first);
    }
    ck_assert_str_eq(harness.driver.output.hud.panel.title, "Keys");
    stop(&harness);
}
END_TEST

START_TEST(the_status_line_names_the_keys_of_the_selected_line_and_of_the_help)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    ck_assert_contains(screen(&harness), "Enter play  ? help  Esc quit");
    press(&harness, '?');
    ck_assert_contains(screen(&harness), "   Esc back");
    press(&harness, KEY_ESCAPE);
    press(&harness, KEY_DOWN);
    ck_assert_contains(screen(&harness), "Enter go");
    press(&harness, KEY_ENTER);
    press(&harness, KEY_DOWN);
    ck_assert_contains(screen(&harness), "Left Right change");
    stop(&harness);
}
END_TEST

START_TEST(each_difficulty_says_what_it_changes)
{
    static const char *const notes[] = {"a heart less", "no creatures", "two more"};
    const int usual = difficulty_def(DIFFICULTY_NORMAL)->health;
    ck_assert(difficulty_def(DIFFICULTY_HARD)->health == usual - 1 &&
              difficulty_def(DIFFICULTY_EASY)->health == usual + 2);
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    press(&harness, KEY_DOWN);
    press(&harness, KEY_ENTER);
    type(&harness, "jjj");
    for (int i = 0; i < COUNT_OF(notes); i++) {
        press(&harness, KEY_RIGHT);
        ck_assert_contains(screen(&harness), notes[i]);
    }
    stop(&harness);
}
END_TEST

START_TEST(a_scrolled_menu_shows_that_there_is_more_above_and_a_click_finds_its_line)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    type(&harness, "k\rkk\rk");
    const Panel *panel = &harness.driver.output.hud.panel;
    const char *more = strstr(screen(&harness), "|  ...  ");
    ck_assert(more && more < strstr(more, "|> Back") && panel->selected == panel->count - 1);
    click(&harness, "|  ...  ", 3);
    has_changed(&harness);
    ck_assert_int_eq(panel->selected, panel->count - 1);
    click(&harness, "Save a screenshot", 0);
    ck_assert_contains(screen(&harness), "> Save a screenshot");
    stop(&harness);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_wheel_and_j_and_k_move_and_a_click_plays);
    tcase_add_test(tests, a_maze_is_chosen_by_its_numbers);
    tcase_add_test(tests, a_setting_acts_at_once_unless_a_flag_or_the_config_has_it);
    tcase_add_test(tests, keys_are_added_taken_away_stored_and_reset);
    tcase_add_test(tests, continue_offers_every_run_that_was_left);
    tcase_add_loop_test(tests, every_line_of_every_page_can_be_seen_in_any_window, 0, 4);
    tcase_add_test(tests, the_status_line_names_the_keys_of_the_selected_line_and_of_the_help);
    tcase_add_test(tests, each_difficulty_says_what_it_changes);
    tcase_add_test(tests,
                   a_scrolled_menu_shows_that_there_is_more_above_and_a_click_finds_its_line);
}
