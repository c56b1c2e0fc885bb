/* Whole screens, as text. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/codec/ansi.h"
#include "cub3d/render/frame.h"
#include "render/minimap.h"
#include "support/fixture.h"
#include "support/suite.h"

static const Look PLAIN = {COLORS_NONE, GLYPHS_ASCII, false};
static const Look FULL = {COLORS_TRUE, GLYPHS_LOWER, true};

typedef struct {
    View view;
    Hud hud;
} Content;

static Content content_of(const Game *game)
{
    const Pose pose = game_body(game, 0)->pose;
    return (Content){fixture_view(game, pose),
                     {.status.name = "map.cub",
                      .status.reminder = "? help",
                      .status.has_player = true,
                      .status.has_degrees = true,
                      .status.heading = pose.heading,
                      .minimap.has_pane = true,
                      .minimap.seen = game->world.scene->has_exit ? &game->teams[0].seen : NULL}};
}

/* The text of the frame's leftmost columns; valid until the next call. */
static const char *compose(Look look, Size size, Content content, int cols)
{
    static Buffer text;
    Frame frame;
    ck_assert(frame_init(&frame, look) && frame_compose(&frame, size, &content.view, &content.hud));
    buffer_clear(&text);
    for (int y = 0; y < size.rows; y++)
        ansi_print(&(Grid){cols, 1, grid_row(&frame.canvas.grid, y)}, COLORS_NONE, &text);
    frame_free(&frame);
    return buffer_text(&text);
}

static Game wide_game(void)
{
    Buffer rows = {0};
    for (int y = 0; y < 99; y++) {
        for (int x = 0; x < 99; x++) {
            const bool is_wall = x % 98 == 0 || y % 98 == 0 || (x == 55 && y == 50);
            buffer_append_text(&rows, is_wall ? "1" : x == 50 && y == 50 ? "E" : "0");
        }
        buffer_append_text(&rows, "\n");
    }
    const Game game = fixture_game(buffer_text(&rows));
    buffer_free(&rows);
    return game;
}

START_TEST(the_minimap_shows_steps_drops_and_each_lock)
{
    Game game =
        fixture_game("GROUND E 0\nGROUND a 0.3\nGROUND b 0.6\nROOF w 0.5\nHURT x\nCOLORKEY r red\n"
                     "COLORLOCK B blue\nSWITCH s G\n"
                     "11s1111\n1Eab0x1\n1B1Gwr1\n1111111\n");
    ck_assert_str_eq(compose(PLAIN, (Size){80, 8}, content_of(&game), 16), "+- Map --------+\n"
                                                                           "|####! ########|\n"
                                                                           "|##> ----. ^^##|\n"
                                                                           "|##B=##HH::R ##|\n"
                                                                           "|##############|\n"
                                                                           "|              |\n"
                                                                           "+--------------+\n"
                                                                           " map.cub   90 ea\n");
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_minimap_tells_each_kind_of_cell_apart)
{
    Game game = fixture_game("S north.png\n 111111\n1102D$1\n1N00=01\n1111111\n");
    ck_assert_str_eq(compose(PLAIN, (Size){80, 9}, content_of(&game), 16), "+- Map --------+\n"
                                                                           "|              |\n"
                                                                           "|  ############|\n"
                                                                           "|####. o []$ ##|\n"
                                                                           "|##^ . . ==. ##|\n"
                                                                           "|##############|\n"
                                                                           "|              |\n"
                                                                           "+--------------+\n"
                                                                           " map.cub    0 no\n");
    fixture_free_game(&game);
}
END_TEST

START_TEST(with_an_exit_the_minimap_shows_only_what_was_seen)
{
    Game game = fixture_game("111111\n1ED0>1\n111111\n");
    ck_assert_contains(compose(PLAIN, (Size){120, 24}, content_of(&game), 24),
                       "####>   [][]      ");
    game_tick(&game, &(Command){.use = true});
    game_run(&game, &(Command){0}, TICKS_PER_SECOND);
    ck_assert_contains(compose(PLAIN, (Size){120, 24}, content_of(&game), 24), "##> (). >>##");
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_minimap_scrolls_with_five_tiles_each_way_and_more_when_larger)
{
    Game game = wide_game();
    ck_assert_contains(compose(FULL, (Size){120, 24}, content_of(&game), 24),
                       "│· · · · · → · · · · ██│");
    game_teleport(&game, 0, fixture_pose(54.5, 50.5, 135));
    ck_assert_contains(compose(FULL, (Size){120, 24}, content_of(&game), 24),
                       "│· · · · · ↙ ██· · · · │");
    ck_assert_int_gt(minimap_width(&(View){.world = &game.world}, &(Hud){0}, 200), 32);
    fixture_free_game(&game);
}
END_TEST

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

/* Sees the key, the lock and the exit at the start, and then all of a long hall. */
static Game explored_hall(int length)
{
    Buffer rows = {0};
    for (int y = 0; y < 5; y++) {
        buffer_append_text(&rows,
                           (const char *[]){"111111", "1>=00$", "1000W0", "100000", "111111"}[y]);
        for (int x = 6; x < length; x++)
            buffer_append_text(&rows, y % 4 == 0 || x == length - 1 ? "1" : "0");
        buffer_append_text(&rows, "\n");
    }
    Game game = fixture_game(buffer_text(&rows));
    for (int x = 0; x < length; x++)
        for (int y = 0; y < 5; y++)
            tile_set_add(&game.teams[0].seen, (Point){x, y});
    game_teleport(&game, 0, fixture_pose(length - 1.5, 2.5, 0));
    buffer_free(&rows);
    return game;
}

START_TEST(the_minimap_shrinks_to_hold_what_was_seen)
{
    Game game = explored_hall(22);
    ck_assert_contains(compose(PLAIN, (Size){120, 24}, content_of(&game), 24),
                       "|#>=\"\"$\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"#|\n|#...................>#|\n");
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_key_that_scrolled_away_is_marked_on_the_frame_until_it_is_taken)
{
    Game game = explored_hall(60);
    ck_assert_contains(compose(PLAIN, (Size){80, 24}, content_of(&game), 24), "\n$\"\"\"");
    game_teleport(&game, 0, fixture_pose(5.5, 1.5, 0));
    game_tick(&game, &(Command){.forward = COMMAND_FULL});
    game_teleport(&game, 0, fixture_pose(58.5, 2.5, 0));
    ck_assert_ptr_null(strchr(compose(PLAIN, (Size){80, 24}, content_of(&game), 24), '$'));
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_whole_map_holds_the_player_and_the_key_at_every_size)
{
    Game game = explored_hall((int[]){12, 60, 190}[_i]);
    Content content = content_of(&game);
    content.hud.minimap.is_whole = true;
    content.hud.status.heading = content.view.camera.pose.heading = 27000;
    for (Size size = {FRAME_MIN_COLS, FRAME_MIN_ROWS}; size.cols < 140; size.cols++) {
        size.rows = FRAME_MIN_ROWS + size.cols % 23;
        const char *text = compose(PLAIN, size, content, size.cols);
        ck_assert_contains(text, "Whole map");
        ck_assert_msg(strchr(text, '^') && strchr(text, '$') && !strstr(text, "\n$"), "%s", text);
    }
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

START_TEST(a_map_that_must_shrink_keeps_its_walls_and_doors)
{
    Game game = explored_hall(190);
    Content content = content_of(&game);
    content.hud.minimap.is_whole = true;
    content.hud.minimap.seen = NULL;
    const char *text = compose(PLAIN, (Size){80, 24}, content, 80);
    ck_assert_contains(text, ">=$\"\"\"");
    ck_assert_contains(text, " +...");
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
    tcase_add_test(tests, the_minimap_shows_steps_drops_and_each_lock);
    tcase_add_test(tests, the_minimap_tells_each_kind_of_cell_apart);
    tcase_add_test(tests, with_an_exit_the_minimap_shows_only_what_was_seen);
    tcase_add_test(tests, the_minimap_scrolls_with_five_tiles_each_way_and_more_when_larger);
    tcase_add_loop_test(tests, the_view_takes_the_room_of_a_hidden_minimap, 0, 2);
    tcase_add_test(tests, a_name_stays_text_and_leaves_room_for_the_rest);
    tcase_add_test(tests, a_small_window_says_so);
    tcase_add_test(tests, a_long_menu_keeps_its_selection_in_sight_at_every_size);
    tcase_add_test(tests, a_long_hint_breaks_before_its_key);
    tcase_add_test(tests, without_colour_a_dark_wall_stands_out_from_floor_and_ceiling);
    tcase_add_test(tests, the_minimap_shrinks_to_hold_what_was_seen);
    tcase_add_test(tests, a_key_that_scrolled_away_is_marked_on_the_frame_until_it_is_taken);
    tcase_add_loop_test(tests, the_whole_map_holds_the_player_and_the_key_at_every_size, 0, 3);
    tcase_add_loop_test(tests, the_compass_counts_clockwise_from_north, 0, 4);
    tcase_add_test(tests, a_map_that_must_shrink_keeps_its_walls_and_doors);
    tcase_add_test(tests, each_crosshair_and_each_blow_can_be_told_without_colour);
    tcase_add_test(tests, the_gauges_grow_with_the_window_and_the_logo_needs_room);
    tcase_add_loop_test(tests, the_crosshair_grows_when_the_gauges_do, 0, 2);
}
