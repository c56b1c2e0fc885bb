/* The minimap, and the whole map. */
#include "config.h"

#include <string.h>

#include "composed.h"
#include "render/minimap.h"
#include "support/suite.h"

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

/* The background of a cell of the pane, in true colour. */
static Rgb background_at(const Game *game, Point cell)
{
    Content content = content_of(game);
    content.hud.minimap.seen = NULL;
    Frame frame;
    ck_assert(frame_init(&frame, FULL) &&
              frame_compose(&frame, (Size){80, 8}, &content.view, &content.hud));
    const Rgb color = grid_row(&frame.canvas.grid, cell.y)[cell.x].bg;
    frame_free(&frame);
    return color;
}

START_TEST(a_floor_takes_the_colour_of_its_picture_but_stays_darker_than_wall)
{
    Game game = fixture_game("GROUND r 0 north.png\nGROUND y 0 east.png\n"
                             "1111111\n1E0ry01\n1111111\n");
    const Rgb wall = background_at(&game, (Point){1, 3}),
              plain = background_at(&game, (Point){5, 3}),
              red = background_at(&game, (Point){7, 3}),
              yellow = background_at(&game, (Point){9, 3});
    ck_assert_int_gt(rgb_red(red) / 2, rgb_blue(red));
    ck_assert_int_gt(rgb_green(yellow), rgb_blue(yellow));
    ck_assert_int_lt(rgb_luma(yellow), rgb_luma(wall) / 2);
    ck_assert_uint_eq(background_at(&game, (Point){11, 3}), plain);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_second_exit_has_its_own_symbol_and_the_colour_of_its_lamp)
{
    Game game = fixture_game("WAY x Down.\nLIGHT x 255,70,50 4\n1111111\n1>0E0x1\n1111111\n");
    Content content = content_of(&game);
    content.hud.minimap.seen = NULL;
    ck_assert_contains(compose(PLAIN, (Size){80, 8}, content, 16), "|##>>. > . >!##|");
    ck_assert_uint_eq(background_at(&game, (Point){11, 3}), 0xff4632);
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

START_TEST(a_blind_map_keeps_its_zoom_however_little_is_in_sight)
{
    Game game = fixture_game("RULE blind\n11111111111111111111111111111111111111111\n"
                             "1E000000000000000000000000000000000000>01\n"
                             "11111111111111111111111111111111111111111\n");
    for (int heading = 0; heading <= 180; heading += 180) {
        game_teleport(&game, 0, fixture_pose(2.5, 1.5, heading));
        game_tick(&game, &(Command){.turn = 1});
        ck_assert_contains(compose(PLAIN, (Size){120, 24}, content_of(&game), 24),
                           heading == 0 ? "> . . . " : "##. < ");
    }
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

START_TEST(a_switch_that_scrolled_away_is_marked_on_the_frame_until_it_is_thrown)
{
    Game game = fixture_game("SWITCH s G\n"
                             "1111111111111111111111111111111111111111\n"
                             "sW00000000000000000000000000000000000G>1\n"
                             "1111111111111111111111111111111111111111\n");
    for (int x = 0; x < 40; x++)
        tile_set_add(&game.teams[0].seen, (Point){x, 1});
    game_teleport(&game, 0, fixture_pose(35.5, 1.5, 0));
    ck_assert_contains(compose(PLAIN, (Size){80, 24}, content_of(&game), 16), "\n!");
    game_teleport(&game, 0, fixture_pose(1.5, 1.5, 180));
    game_tick(&game, &(Command){.use = true});
    game_teleport(&game, 0, fixture_pose(35.5, 1.5, 0));
    const char *const thrown = compose(PLAIN, (Size){80, 24}, content_of(&game), 16);
    ck_assert_msg(!strstr(thrown, "\n!") && !strstr(thrown, "\ni"), "%s", thrown);
    fixture_free_game(&game);
}
END_TEST

static Content whole_map_of(const Game *game)
{
    Content content = content_of(game);
    content.hud.minimap.is_whole = true;
    return content;
}

START_TEST(the_whole_map_holds_the_player_and_the_key_at_every_size)
{
    Game game = explored_hall((int[]){12, 60, 190}[_i]);
    Content content = whole_map_of(&game);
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

START_TEST(a_map_that_must_shrink_keeps_its_walls_and_doors)
{
    Game game = explored_hall(190);
    Content content = whole_map_of(&game);
    content.hud.minimap.seen = NULL;
    const char *text = compose(PLAIN, (Size){80, 24}, content, 80);
    ck_assert_contains(text, ">=$\"\"\"");
    ck_assert_contains(text, "|+...");
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_map_a_little_too_large_still_fills_the_pane)
{
    Game game = explored_hall(84);
    Content content = whole_map_of(&game);
    SET_TEXT(content.hud.banners.hint, "Get out.");
    const char *text = compose(PLAIN, (Size){80, 24}, content, 80);
    ck_assert_contains(text, "--  Get out.  --");
    ck_assert_ptr_eq(strchr(text, '\n'), strchr(strstr(text, "Get out."), '\n'));
    ck_assert_contains(text, "|#>=\"\"$\"");
    ck_assert_contains(text, "..>");
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_gauges_hide_no_row_of_the_whole_map)
{
    Buffer rows = {0};
    for (int y = 0; y < 50; y++)
        buffer_append_text(&rows, y % 49 == 0 ? "111\n" : y == 48 ? "1N1\n" : "101\n");
    Game game = fixture_game(buffer_text(&rows));
    Content content = whole_map_of(&game);
    content.hud.descent = (DescentHud){.is_shown = true, .depth = 12, .relics = RELIC_BIT(21) - 2};
    content.hud.combat.health = content.hud.combat.max_health = 4;
    ck_assert_contains(compose(PLAIN, (Size){80, 24}, content, 80), "#^#");
    buffer_free(&rows);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_coloured_lock_in_one_cell_is_not_drawn_as_its_key)
{
    Game game = fixture_game("COLORKEY r red\nCOLORLOCK L red\n111111111111111111111111111111\n"
                             "1E0r0L000000000000000000000001\n111111111111111111111111111111\n");
    Content content = whole_map_of(&game);
    ck_assert_contains(compose(PLAIN, (Size){39, 8}, content, 39), "#>mRm=m");
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_minimap_shows_steps_drops_and_each_lock);
    tcase_add_test(tests, the_minimap_tells_each_kind_of_cell_apart);
    tcase_add_test(tests, with_an_exit_the_minimap_shows_only_what_was_seen);
    tcase_add_test(tests, a_floor_takes_the_colour_of_its_picture_but_stays_darker_than_wall);
    tcase_add_test(tests, a_second_exit_has_its_own_symbol_and_the_colour_of_its_lamp);
    tcase_add_test(tests, the_minimap_scrolls_with_five_tiles_each_way_and_more_when_larger);
    tcase_add_test(tests, the_minimap_shrinks_to_hold_what_was_seen);
    tcase_add_test(tests, a_blind_map_keeps_its_zoom_however_little_is_in_sight);
    tcase_add_test(tests, a_key_that_scrolled_away_is_marked_on_the_frame_until_it_is_taken);
    tcase_add_test(tests, a_switch_that_scrolled_away_is_marked_on_the_frame_until_it_is_thrown);
    tcase_add_loop_test(tests, the_whole_map_holds_the_player_and_the_key_at_every_size, 0, 3);
    tcase_add_test(tests, a_map_a_little_too_large_still_fills_the_pane);
    tcase_add_test(tests, the_gauges_hide_no_row_of_the_whole_map);
    tcase_add_test(tests, a_coloured_lock_in_one_cell_is_not_drawn_as_its_key);
    tcase_add_test(tests, a_map_that_must_shrink_keeps_its_walls_and_doors);
}
