/* Whole screens, as text. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "composed.h"
#include "support/suite.h"

START_TEST(the_view_takes_the_room_of_a_hidden_minimap)
{
    Game game = fixture_game("111\n1N1\n111\n");
    Content content = content_of(&game);
    content.hud.minimap.has_pane = _i;
    Frame frame;
    ck_assert(frame_init(&frame, FULL) &&
              frame_compose(&frame, (Size){80, 24}, &content.view, &content.hud));
    ck_assert_int_eq(frame.pixels.width, _i ? 64 : 80);
    for (int y = 0; y < 24; y++)
        for (int x = 0; x < 80; x++)
            ck_assert(grid_row(&frame.canvas.grid, y)[x].is_picture == (y < 23 && x >= 16 * _i));
    frame_free(&frame);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_name_stays_text_and_leaves_room_for_the_rest)
{
    Game game = fixture_game("111\n1N1\n111\n");
    Content content = content_of(&game);
    snprintf(content.hud.status.name, sizeof content.hud.status.name,
             "\033[31m\xc2\x9b\xff迷路é, and far too long to fit.cub");
    ck_assert_contains(compose(FULL, (Size){40, 8}, content, 40),
                       "\n ?[31m??迷路é, and…    0° north  ? help \n");
    ck_assert_contains(compose(PLAIN, (Size){40, 8}, content, 40),
                       "\n ?[31m?????, and fa~    0 north");
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_small_window_says_so)
{
    Game game = fixture_game("111\n1N1\n111\n");
    ck_assert_str_eq(compose(FULL, (Size){18, 2}, content_of(&game), 18), " Window too small \n"
                                                                          "    need 24x8     \n");
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_long_menu_keeps_its_selection_in_sight_at_every_size)
{
    Game game = fixture_game("111\n1N1\n111\n");
    Panel panel = {.title = "A title of some length", .selected = PANEL_MAX_LINES - 1};
    for (int i = 0; i < PANEL_MAX_LINES; i++)
        panel_add(&panel, i == panel.selected ? "last" : "some other line", "and its second part");
    Content content = content_of(&game);
    content.hud.panel = panel;
    snprintf(content.hud.banners.hint, sizeof content.hud.banners.hint,
             "a hint that is wider than a small view");
    for (Size size = {1, 1}; size.cols < 90; size.cols++) {
        for (size.rows = 1; size.rows < 28; size.rows += 2) {
            const char *text = compose(FULL, size, content, size.cols);
            ck_assert((strstr(text, "› last") != NULL) == frame_fits(size));
        }
    }
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_long_hint_breaks_before_its_key)
{
    Game game = fixture_game("1111111\n1000W01\n1111111\n");
    Content content = content_of(&game);
    content.hud.minimap.has_pane = false;
    SET_TEXT(content.hud.banners.hint, "Frosted Lens: it chills what you hit.  Space: pay 1 heart");
    for (int cols = 40; cols < 64; cols++)
        ck_assert_contains(compose(FULL, (Size){cols, 24}, content, cols), "Space: pay 1 heart");
    fixture_free_game(&game);
}
END_TEST

START_TEST(without_colour_a_dark_wall_stands_out_from_floor_and_ceiling)
{
    Game game = fixture_game("1111111\n1000W01\n1111111\n");
    Content content = content_of(&game);
    content.hud.minimap.has_pane = false;
    Frame frame;
    ck_assert(frame_init(&frame, PLAIN) &&
              frame_compose(&frame, (Size){80, 24}, &content.view, &content.hud));
    ck_assert_int_eq(grid_row(&frame.canvas.grid, 0)[40].glyph, ' ');
    ck_assert_int_eq(grid_row(&frame.canvas.grid, 22)[40].glyph, '.');
    ck_assert_ptr_null(strchr(" .", (int)grid_row(&frame.canvas.grid, 11)[40].glyph));
    frame_free(&frame);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_compass_counts_clockwise_from_north)
{
    static const char *const readings[] = {" 90° east", "180° south", "270° west", "  0° north"};
    Game game = fixture_game("111\n1N1\n111\n");
    Content content = content_of(&game);
    content.hud.status.heading = _i * 90 * ANGLE_DEGREE;
    ck_assert_contains(compose(FULL, (Size){80, 24}, content, 80), readings[_i]);
    fixture_free_game(&game);
}
END_TEST

START_TEST(each_crosshair_and_each_blow_can_be_told_without_colour)
{
    static const char *const marks[CROSSHAIR_COUNT] = {[CROSSHAIR_ON_TARGET] = "[]",
                                                       [CROSSHAIR_BLOCKED] = "||",
                                                       [CROSSHAIR_HIT] = "><",
                                                       [CROSSHAIR_PUT_OUT] = "**"};
    static const struct {
        int x, y;
        char arrow;
    } blows[BLOW_DIRECTIONS] = {{40, 6, '^'},  {60, 6, '/'},  {60, 11, '>'}, {60, 16, '\\'},
                                {40, 16, 'v'}, {20, 16, '/'}, {20, 11, '<'}, {20, 6, '\\'}};
    Game game = wide_game();
    Content content = content_of(&game);
    content.hud.minimap.has_pane = false;
    for (Crosshair kind = CROSSHAIR_ON_TARGET; kind < CROSSHAIR_COUNT; kind++) {
        content.hud.combat.crosshair = kind;
        const char *row = compose(PLAIN, (Size){80, 24}, content, 80) + (ptrdiff_t)11 * 81;
        const int spread = kind == CROSSHAIR_PUT_OUT ? 4 : 3;
        ck_assert(row[39 - spread] == marks[kind][0] && row[40 + spread] == marks[kind][1]);
    }
    for (int i = 0; i < BLOW_DIRECTIONS; i++) {
        content.hud.combat.blow = i + 1;
        ck_assert_int_eq(compose(PLAIN, (Size){80, 24}, content, 80)[blows[i].y * 81 + blows[i].x],
                         blows[i].arrow);
    }
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_gauges_grow_with_the_window_and_the_logo_needs_room)
{
    Game game = wide_game();
    Content content = content_of(&game);
    content.hud.minimap.has_pane = false;
    content.hud.combat = (CombatHud){.health = 2,
                                     .max_health = 3,
                                     .fuel = 1,
                                     .max_fuel = 40,
                                     .weapons = 5,
                                     .weapon = 3,
                                     .dash = DASH_READY};
    ck_assert_contains(compose(PLAIN, (Size){80, 24}, content, 80),
                       "\n O O .  oil 1  #.......  1 [3] dash ");
    ck_assert_contains(compose(PLAIN, (Size){200, 50}, content, 80), "\n   O   O   .    ");
    for (Size size = {FRAME_MIN_COLS, FRAME_MIN_ROWS}; size.cols < 160; size.cols += 3) {
        size.rows = FRAME_MIN_ROWS + size.cols % 41;
        content.hud.has_logo = false;
        char *without = strdup(compose(PLAIN, size, content, size.cols));
        content.hud.has_logo = true;
        ck_assert_int_eq(strcmp(without, compose(PLAIN, size, content, size.cols)) != 0,
                         size.cols >= 72 && size.rows >= 23);
        free(without);
    }
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_boss_s_bar_has_its_name)
{
    Game game = wide_game();
    Content content = content_of(&game);
    content.hud.combat = (CombatHud){.health = 1,
                                     .max_health = 1,
                                     .boss = CREATURE_QUEEN,
                                     .boss_health = 3,
                                     .max_boss_health = 4};
    ck_assert_contains(compose(PLAIN, (Size){80, 24}, content, 80),
                       " the Queen ###############-----");
    ck_assert_contains(compose(PLAIN, (Size){FRAME_MIN_COLS, 24}, content, FRAME_MIN_COLS),
                       "###############-----");
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_relic_s_long_title_gives_way_to_its_last_word)
{
    Game game = wide_game();
    Content content = content_of(&game);
    content.hud.descent = (DescentHud){.is_shown = true, .relics = RELIC_BIT(RELIC_KNUCKLE)};
    ck_assert_contains(compose(PLAIN, (Size){200, 50}, content, 40), " Brass Knuckle ");
    const char *const narrow = compose(PLAIN, (Size){80, 24}, content, 16);
    ck_assert_msg(strstr(narrow, " Knuckle ") && !strstr(narrow, "Brass"), "%s", narrow);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_crosshair_grows_when_the_gauges_do)
{
    const int rows = 44 + _i; /* and so a view of 43 or 44 */
    Game game = wide_game();
    Content content = content_of(&game);
    content.hud.minimap.has_pane = false;
    content.hud.combat = (CombatHud){.health = 1, .max_health = 1, .crosshair = CROSSHAIR_HIT};
    const int scale = combat_hud_rows(&content.hud.combat, (Rect){0, 0, 120, rows - 1});
    const char *row =
        compose(PLAIN, (Size){120, rows}, content, 120) + (ptrdiff_t)((rows - 1) / 2) * 121;
    ck_assert_int_eq(scale, 1 + _i);
    ck_assert(row[59 - 3 * scale] == '>' && row[60 + 3 * scale] == '<');
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_view_takes_the_room_of_a_hidden_minimap, 0, 2);
    tcase_add_test(tests, a_name_stays_text_and_leaves_room_for_the_rest);
    tcase_add_test(tests, a_small_window_says_so);
    tcase_add_test(tests, a_long_menu_keeps_its_selection_in_sight_at_every_size);
    tcase_add_test(tests, a_long_hint_breaks_before_its_key);
    tcase_add_test(tests, without_colour_a_dark_wall_stands_out_from_floor_and_ceiling);
    tcase_add_loop_test(tests, the_compass_counts_clockwise_from_north, 0, 4);
    tcase_add_test(tests, each_crosshair_and_each_blow_can_be_told_without_colour);
    tcase_add_test(tests, the_gauges_grow_with_the_window_and_the_logo_needs_room);
    tcase_add_test(tests, a_boss_s_bar_has_its_name);
    tcase_add_test(tests, a_relic_s_long_title_gives_way_to_its_last_word);
    tcase_add_loop_test(tests, the_crosshair_grows_when_the_gauges_do, 0, 2);
}
