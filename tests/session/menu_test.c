/* The menu's pages, by keys and by the mouse. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "session/rig.h"

static void use_mouse(Rig *rig, Point cell, Button button)
{
    const Event event = {.kind = EVENT_MOUSE, .mouse = {cell.x, cell.y, button, MOUSE_PRESSED}};
    session_handle(&rig->session, &event, &rig->layout, rig->now);
    pass(rig, 0);
}

/* `offset` columns into the text. */
static void click(Rig *rig, const char *text, int offset)
{
    const char *all = screen(rig);
    ck_assert_contains(all, text);
    Point cell = {offset, 0};
    for (const char *at = all; at < strstr(all, text); at++)
        cell = *at == '\n' ? (Point){offset, cell.y + 1} : (Point){cell.x + 1, cell.y};
    use_mouse(rig, cell, BUTTON_LEFT);
}

START_TEST(the_wheel_and_j_and_k_move_and_a_click_plays)
{
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    type(&rig, "jjjjk");
    use_mouse(&rig, (Point){0, 0}, BUTTON_WHEEL_DOWN);
    ck_assert_contains(screen(&rig), "> 3 The Harbor");
    use_mouse(&rig, (Point){79, 0}, BUTTON_LEFT);
    use_mouse(&rig, (Point){0, 0}, BUTTON_WHEEL_UP);
    ck_assert_contains(screen(&rig), "> 2 The Rose");
    click(&rig, "Glacier", 0);
    ck_assert(rig.session.phase == PHASE_PLAY && rig.session.run->map.level == 4);
    stop(&rig);
}
END_TEST

START_TEST(a_maze_is_chosen_by_its_numbers)
{
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    click(&rig, "Choose a maze", 0);
    click(&rig, "< 33 >", 0);
    type(&rig, "j9999k3j2j123\x7f"
               "45");
    press(&rig, KEY_ENTER);
    ck_assert_str_eq(buffer_text(&rig.session.run->title), "Maze 7x7, seed 1245");
    press(&rig, KEY_TAB);
    click(&rig, "Choose a maze", 0);
    type(&rig, "lj999j99999999999999999999999l");
    click(&rig, "Play", 0);
    ck_assert_str_eq(buffer_text(&rig.session.run->title), "Maze 9x255, seed 18446744073709551615");
    stop(&rig);
}
END_TEST

START_TEST(a_setting_acts_at_once_unless_a_flag_or_the_config_has_it)
{
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    settings_set(&rig.profile.settings, SETTING_TURN_SPEED, 60, SOURCE_CONFIG);
    settings_set(&rig.profile.settings, SETTING_GHOST, 0, SOURCE_FLAG);
    click(&rig, "Settings", 0);
    ck_assert(strstr(screen(&rig), " finer ") && rig.hud.compares_glyphs);
    click(&rig, "< 62  >", 6);
    ck_assert(has_changed(&rig) && rig.view.camera.fov == 66);
    click(&rig, "60% (config)", 0);
    ck_assert_contains(screen(&rig), "config file");
    click(&rig, "off (flag)", 0);
    ck_assert_contains(screen(&rig), "--no-ghost");

    Buffer text = {0};
    settings_format(&rig.profile.chosen, &text);
    ck_assert_str_eq(buffer_text(&text), "cub3d-tui settings 1\nfov 66\n");
    buffer_free(&text);
    stop(&rig);
}
END_TEST

START_TEST(keys_are_added_taken_away_stored_and_reset)
{
    static const Key keys[] = {'i', 'w', 'y', KEY_ESCAPE, '=', ' ', L'ς', KEY_UP, KEY_UP};
    text_use_utf8();
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    const Bindings *bindings = &rig.profile.settings.bindings;
    bindings_bind(&rig.profile.settings.bindings, span_of("y=help"), SOURCE_CONFIG);
    click(&rig, "Settings", 0);
    click(&rig, "Keys", 0);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press(&rig, KEY_ENTER);
        ck_assert_contains(screen(&rig), "press a key");
        press(&rig, keys[i]);
        ck_assert((strstr(screen(&rig), "Y is bound in your config") != NULL) == (keys[i] == 'y'));
    }
    ck_assert_contains(screen(&rig), "Up, Space, I, =, ?");

    Buffer text = {0};
    Settings read;
    settings_set_defaults(&read);
    settings_format(&rig.profile.chosen, &text);
    ck_assert_int_eq(settings_parse((Span){text.data, text.length}, &read), SETTINGS_OK);
    for (int i = 0; i < COUNT_OF(keys); i++)
        ck_assert_int_eq(bindings_find(&read.bindings, keys[i]).action,
                         keys[i] == 'y' ? ACTION_NONE : bindings_find(bindings, keys[i]).action);
    type(&rig, "kk\r");
    ck_assert(bindings_find(bindings, 'w').action == ACTION_FORWARD &&
              bindings_find(bindings, 'y').action == ACTION_HELP);
    buffer_free(&text);
    stop(&rig);
}
END_TEST

START_TEST(continue_offers_every_run_that_was_left)
{
    Rig rig;
    start(&rig, MODE_KIOSK, (MapId){0}, NULL);
    for (const char *level = "53"; *level; level++) {
        press(&rig, *level);
        press(&rig, KEY_ENTER);
        press(&rig, 'r');
        pass(&rig, (*level - '0') * SECOND);
        press(&rig, KEY_TAB);
        ck_assert_contains(screen(&rig), "Paused");
    }
    static const char *const ways[] = {"< level 3, 0:03 >", "< level 5, 0:05 >", "< level 1 >",
                                       "< level 3, 0:03 >"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        ck_assert_contains(screen(&rig), ways[i]);
        press(&rig, KEY_RIGHT);
    }
    press(&rig, KEY_ENTER);
    ck_assert(rig.session.run->map.level == 4 && rig.session.run->game.teams[0].keys == 1);
    ck_assert_contains(screen(&rig), " 0:05 ");
    stop(&rig);
}
END_TEST

START_TEST(every_line_of_every_page_can_be_seen_in_any_window)
{
    static const Size sizes[] = {{24, 8}, {40, 12}, {80, 24}, {30, 50}};
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    for (const char *keys = "kkk\r\0\033jj\r\0kk\r\0"; *keys; keys += strlen(keys) + 1) {
        for (const char *key = keys; *key; key++)
            press(&rig, *key);
        for (int line = 0; line < rig.session.menu.count; line++) {
            const char *shown = screen_of_size(&rig, sizes[_i]);
            const Panel *panel = &rig.hud.panel;
            ck_assert_contains(shown, shortf("|> %.4s", panel->lines[panel->selected].first).text);
            if (menu_item(&rig.session.menu).kind == ITEM_SETTING && sizes[_i].cols >= 40)
                ck_assert_contains(shown, " >  |");
            menu_move(&rig.session.menu, 1);
        }
        menu_select(&rig.session.menu, 0);
    }
    ck_assert_int_eq(rig.session.menu.page, PAGE_KEYS);
    stop(&rig);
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
}
