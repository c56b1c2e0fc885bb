/* The editor with its real files: faults, the mouse, menus and play. */
#include "config.h"

#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/editor_driver.h"
#include "cub3d/base/numbers.h"
#include "cub3d/edit/catalog.h"

static void mouse(TestGame *game, Button button, MousePhase phase, Point cell)
{
    screen(game);
    send_event(game, (Event){EVENT_MOUSE, .mouse = {cell.x, cell.y, button, phase}});
    pass(game, 0);
}

static Point place_of(TestGame *game, const char *text)
{
    const char *shown = screen(game);
    const char *found = strstr(shown, text);
    ck_assert_ptr_nonnull(found);
    Point cell = {0, 0};
    for (; shown < found; shown++)
        cell = *shown == '\n' ? (Point){0, cell.y + 1} : (Point){cell.x + 1, cell.y};
    return cell;
}

START_TEST(a_broken_map_shows_its_faults_and_can_be_mended)
{
    fixture_write_map("a.cub", "PAR soon\n1111111\n1E00000\n1111111\n");
    TestGame *game = edit("a.cub");
    pass(game, SECOND);
    expect(game, "1 error, 1 warning");
    expect(game, ". .!");
    press(game, "j\r");
    expect(game, "not closed");
    press(game, " j\r\177\177\177\1779\r");
    save(game);
    expect(game, "Saved a.cub  ");
    quit(game);
    expect_file("a.cub", "PAR 9\n1111111\n1E00001\n");
}
END_TEST

static Scene *(*real_load)(EditorFiles *, Span, bool, Diagnostics *);
static int checks_in_this_process;

static Scene *counting_load(EditorFiles *files, Span text, bool is_lenient, Diagnostics *faults)
{
    checks_in_this_process += !is_lenient;
    return real_load(files, text, is_lenient, faults);
}

static void finish_check(TestGame *game)
{
    const Job *job = &game->local.editor_files.job;
    pass(game, SECOND);
    pass(game, SECOND);
    while (job->state != JOB_IDLE) {
        if (job->state == JOB_RUNNING)
            ck_assert_int_eq(poll(&(struct pollfd){job->output, POLLIN, 0}, 1, 60000), 1);
        else
            waitid(P_PID, (id_t)job->process, &(siginfo_t){0}, WEXITED | WNOWAIT);
        pass(game, SECOND);
    }
}

START_TEST(a_large_map_is_checked_apart_from_the_keys_and_as_it_last_stood)
{
    char wall[301] = "";
    Buffer rows = {0};
    memset(wall, '1', sizeof wall - 1);
    buffer_append_text(&rows, "PAR soon\n1111\n1E00\n");
    for (int y = 0; y < 300; y++)
        buffer_printf(&rows, "%s\n", wall);
    fixture_write_map("a.cub", buffer_text(&rows));
    buffer_free(&rows);
    TestGame *game = edit("a.cub");
    real_load = game->local.editor_files.base.load;
    game->local.editor_files.base.load = counting_load;
    finish_check(game);
    expect(game, "1 error, 1 warning");
    /* The first stroke leaves the map open, and its check is overtaken by the second. */
    press(game, "> > ");
    save(game);
    finish_check(game);
    press(game, "_");
    ck_assert_ptr_null(strstr(screen(game), "error"));
    press(game, "j");
    expect(game, "- 1 warning -");
    ck_assert_int_eq(checks_in_this_process, 0);
    quit(game);
    ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), -1);
}
END_TEST

START_TEST(the_mouse_drags_shapes_clicks_buttons_and_aims_in_the_view)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    const Point start = place_of(game, "[]");
    mouse(game, BUTTON_LEFT, MOUSE_PRESSED, place_of(game, "rectangle"));
    mouse(game, BUTTON_LEFT, MOUSE_RELEASED, place_of(game, "rectangle"));
    mouse(game, BUTTON_LEFT, MOUSE_PRESSED, (Point){start.x + 6, start.y - 1});
    mouse(game, BUTTON_LEFT, MOUSE_MOVED, (Point){start.x + 9, start.y});
    mouse(game, BUTTON_LEFT, MOUSE_RELEASED, (Point){start.x + 9, start.y});
    const Point middle = {60, 9};
    mouse(game, BUTTON_NONE, MOUSE_MOVED, middle);
    expect(game, "4,2  wall");
    mouse(game, BUTTON_RIGHT, MOUSE_PRESSED, middle);
    mouse(game, BUTTON_NONE, MOUSE_MOVED, (Point){60, 17});
    mouse(game, BUTTON_WHEEL_UP, MOUSE_PRESSED, (Point){60, 17});
    expect(game, "2,2  floor  ground 0.25");
    mouse(game, BUTTON_LEFT, MOUSE_PRESSED, place_of(game, "save "));
    quit(game);
    expect_file("a.cub", "GROUND a 0.25\n");
    expect_file("a.cub", "1000111\n1Ea0011\n");
}
END_TEST

START_TEST(keys_aim_in_the_view_and_play_starts_and_ends_there)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    press(game, "\t]ww...+*>\r");
    expect(game, "6,2  wall north  height 1.25  lamp");
    press(game, "p");
    expect(game, "P back to the editor");
    press(game, "p\t");
    expect(game, "6,2  wall");
    save(game);
    quit(game);
    expect_file("a.cub", "ROOF a 1.5\n");
    expect_file("a.cub", " 255,224,128 4\n");
    expect_file("a.cub", "\n1E0a00A\n");
}
END_TEST

START_TEST(the_palette_offers_the_authors_pictures_and_the_games)
{
    fixture_write_map("a.cub", ROOM);
    ck_assert(mkdir("my art", 0700) == 0 && link("south.png", "my art/moss.png") == 0);
    TestGame *game = edit("a.cub");
    press(game, "efloor moss\r> elamp torch\r> eswitch 2\r> egate 2\r> ");
    save(game);
    quit(game);
    expect_file("a.cub", "GROUND a 0 my art/moss.png\nSPRITE * textures/castle/torch.png\n"
                         "LIGHT * 255,170,70 4\nFRAME * textures/castle/torch-2.png\n"
                         "FRAME * textures/castle/torch-3.png\nGATE A # 2\nSWITCH B A\n");
    expect_file("a.cub", "1Ea*BA1");
}
END_TEST

START_TEST(the_palette_and_the_cell_menu_write_traps_prices_ways_and_variants)
{
    fixture_write_map("a.cub", "1111111111\n1E00000001\n1111111111\n");
    TestGame *game = edit("a.cub");
    press(game, "c");
    expect(game, "nothing to change");
    press(game, "etrap 1\r> etreasure\r> eany relic\r> c>>\regate 1\r> echaser\r> c>>_>>");
    expect(game, "armored  south");
    press(game, "\resecond exit\rdown\r> c\r we go\r\033");
    save(game);
    quit(game);
    expect_file("a.cub", "GATE A # 1\nTRAP a A\nTREASURE *\n");
    expect_file("a.cub", "RELIC &\nPRICE & 2 gold\n");
    expect_file("a.cub", "CREATURE c chaser\nFACING c south\nVARIANT c armored\n");
    expect_file("a.cub", "WAY @ down we go\n");
    expect_file("a.cub", "1Ea*&Ac@01");
}
END_TEST

static const char *const SEARCHES[][2] = {
    {"crypt wall", "crypt/wall"},   {"floor crypt", "crypt/floor"}, {"treasure", "treasure"},
    {"key chaser", "chaser + key"}, {"relic fork", "relic/fork"},   {"roof ribs", "crypt/ribs"},
};

START_TEST(a_search_chooses_the_entry_that_it_names_in_full)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    press(game, shortf("e%s\r", SEARCHES[_i][0]).text);
    const ShortString brush = shortf("palette: %s  ", SEARCHES[_i][1]);
    expect(game, brush.text);
    quit(game);
}
END_TEST

START_TEST(keys_locks_switches_and_traps_are_named_as_in_the_palette)
{
    static const char *const names[] = {"  red key  trap for gate 2", "  switch for gate 2",
                                        "  red lock", "  switch for gate  ", "  gate 2"};
    fixture_write_map("a.cub", "COLORKEY k red\nTRAP k G\nCOLORLOCK R red\nGATE G # 2\n"
                               "SWITCH A G\nSWITCH B X\n"
                               "1111111111\n1111010101\n1EkARBG1X1\n1000000001\n1111111111\n");
    TestGame *game = edit("a.cub");
    expect(game, "G/RRX/GG");
    for (int i = 0; i < COUNT_OF(names); i++) {
        press(game, ">");
        expect(game, names[i]);
    }
    quit(game);
}
END_TEST

START_TEST(stairs_say_which_way_they_go)
{
    fixture_write_map("a.cub", "GROUND a -1\n1111111\n1E000a1\n1111111\n");
    TestGame *game = edit("a.cub");
    press(game, ">t >");
    expect(game, "2 by 1, rising east");
    press(game, ">");
    expect(game, "3 by 1, falling east");
    quit(game);
}
END_TEST

START_TEST(the_view_goes_into_a_room_that_is_selected_whole)
{
    fixture_write_map("a.cub", "1111111111\n1E01000001\n1001000001\n1001000001\n1111111111\n");
    TestGame *game = edit("a.cub");
    press(game, ">>>v >>>>__ ]");
    const Point corner = place_of(game, "[]");
    const Point eye = place_of(game, ".>");
    ck_assert(point_equals(eye, (Point){corner.x - 8, corner.y - 1}));
    quit(game);
}
END_TEST

START_TEST(choosing_a_brush_does_not_scroll_the_grid_under_the_mouse)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    mouse(game, BUTTON_NONE, MOUSE_MOVED, (Point){0, 1});
    press(game, "3");
    ck_assert(point_equals(place_of(game, "[]"), (Point){0, 1}));
    press(game, ">");
    ck_assert_int_gt(place_of(game, "[]").y, 1);
    quit(game);
}
END_TEST

START_TEST(every_theme_has_its_pictures)
{
    TestGame *game = edit("new.cub");
    press(game, "n______");
    for (int i = 0; i < 8; i++) {
        press(game, ">\033j");
        expect(game, "The map has none");
        press(game, "\033n______");
    }
    press(game, ">\033");
    save(game);
    quit(game);
    expect_file("new.cub", "CT textures/crypt/ribs.png\n");
}
END_TEST

/* A fault that the layout has, such as a lock with no key, lies on the row and not on an element.
 */
static void expect_sound_lines(EditorFiles *files, const CatalogEntry *entry)
{
    Document document;
    Buffer text = {0};
    Diagnostics faults = {0};
    ck_assert_ptr_null(document_init(&document, span_of("F 0,0,0\n\n1111\n1E01\n1111\n")));
    ck_assert_ptr_null(paint_shape(&document, shape_of_tile((Point){2, 1}), &entry->brush));
    document_format(&document, &text);
    scene_destroy(files->load(files, buffer_span(&text), true, &faults));
    for (int i = 0; i < faults.count; i++)
        ck_assert_msg(faults.items[i].line == 1 || faults.items[i].line > document.rows[0],
                      "%s: %s", entry->brush.name.text, buffer_text(&faults.items[i].message));
    ck_assert_msg(!entry->picture[0] || files->picture(files, entry->picture), "%s",
                  entry->picture);
    diagnostics_free(&faults);
    buffer_free(&text);
    document_free(&document);
}

START_TEST(every_brush_has_its_picture_and_writes_lines_that_load)
{
    const Path data = source_path(".");
    LocalEditorFiles local;
    EditorFiles *files = &local.base;
    Catalog catalog = {0};
    Buffer own = {0};
    Buffer bundled = {0};
    edit_files_init(&local, data.text, STRICTNESS_DEFAULT);
    ck_assert(files->choose(files, "a.cub"));
    files->list_pictures(files, &own, &bundled);
    catalog_add_built_in(&catalog, &(Document){0});
    for (const char *path = NULL; (path = buffer_next_string(&bundled, path));)
        catalog_add_bundled(&catalog, path, files->picture(files, path), &bundled);
    int counts[GROUP_COUNT] = {0};
    for (int i = 0; i < catalog.count; i++) {
        const CatalogEntry *entry = &catalog.entries[i];
        counts[entry->group]++;
        if (brush_words(&entry->brush) == PROPERTY_COUNT)
            expect_sound_lines(files, entry);
    }
    for (Group group = 0; group < GROUP_COUNT; group++)
        ck_assert_msg(counts[group] >= 4, "few %s", catalog_group_name(group));
    catalog_free(&catalog);
    buffer_free(&own);
    buffer_free(&bundled);
    edit_files_free(&local);
}
END_TEST

START_TEST(a_prompt_wraps_long_text_and_keeps_what_it_refuses)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    press(game, "n__\rsoon\r");
    expect(game, "That is not a time");
    expect(game, "soon_");
    press(game, "\177");
    expect(game, "The time that earns gold");
    press(game, "\033__\r 123456789 123456789 123456789 12345and the rest ");
    expect(game, " and the rest _");
    press(game, "\r");
    save(game);
    quit(game);
    expect_file("a.cub", "STORY 123456789 123456789 123456789 12345and the rest\n");
}
END_TEST

START_TEST(a_campaign_gets_its_words_and_its_menu_and_ending_show_them)
{
    fixture_write_map("pack/1.cub", "11111\n1E0>1\n11111\n");
    scratch_write("pack/campaign.txt", "\xef\xbb\xbf"
                                       "cub3d-tui campaign 1\r\n# kept\r\nTitle: Old\033");
    TestGame *game = edit("pack/1.cub");
    press(game, "\033___\r");
    expect(game, "Old?");
    press(game, "\r\177er\r_\rada\r_\rall done\r");
    quit(game);
    expect_file("pack/campaign.txt", "# kept\r\ntitle Older\r\nauthor ada\r\nending all done\r\n");
    game = launch("pack");
    expect(game, "+- Older -");
    expect(game, "by ada");
    type(game, KEY_ENTER);
    step_into_exit(game);
    type(game, KEY_ENTER);
    expect(game, "Older, by ada");
    expect(game, "all done");
    quit(game);
}
END_TEST

START_TEST(enter_on_text_that_was_not_changed_keeps_the_authors_bytes)
{
    static const char campaign[] = "cub3d-tui campaign 1\nTitle: One\ttwo\ntitle three\n";
    fixture_write_map("a.cub", "  PAR soon \n" ROOM);
    scratch_write("campaign.txt", campaign);
    TestGame *game = edit("a.cub");
    press(game, "j\r");
    expect(game, "PAR soon _");
    press(game, "\r\033___\r\r");
    expect(game, "One two three_");
    press(game, "\r");
    save(game);
    quit(game);
    expect_file("a.cub", "\n  PAR soon \n");
    expect_file("campaign.txt", campaign);
}
END_TEST

START_TEST(a_campaign_file_that_is_not_ours_is_left_alone)
{
    fixture_write_map("a.cub", ROOM);
    scratch_write("campaign.txt", _i ? "cub3d-tui campaign 2\n" : "my notes\n");
    TestGame *game = edit("a.cub");
    press(game, "\033___\r");
    expect(game, "is not in a form that we know");
    quit(game);
}
END_TEST

START_TEST(the_menu_leads_to_the_editor_at_home_but_not_in_a_kiosk)
{
    TestGame *game = launch("--kiosk");
    ck_assert_ptr_null(strstr(screen(game), "editor"));
    quit(game);
    game = launch(NULL);
    mouse(game, BUTTON_LEFT, MOUSE_PRESSED, place_of(game, "Level editor"));
    press(game, "\rno/such\r");
    expect(game, "its folder does not exist");
    press(game, "\033\rmine\r");
    save(game);
    press(game, "q_\r");
    expect(game, "1,2  start");
    press(game, "q\033");
    expect(game, "Settings...");
    quit(game);
}
END_TEST

START_TEST(every_screen_fits_any_window_and_rests)
{
    static const Size sizes[] = {{24, 8}, {25, 15}, {300, 9}, {41, 90}};
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    for (const char *key = ">\tv > c\033e\033c\033*\033n\r\033\033j\033?x\033"; *key; key++) {
        press(game, (const char[]){*key, '\0'});
        for (int i = 0; i < COUNT_OF(sizes); i++)
            ck_assert_uint_gt(strlen(screen_of_size(game, sizes[i])), 24);
        pass(game, 7 * SECOND);
        screen(game);
        pass(game, 7 * SECOND);
        ck_assert(!driver_has_changed(&game->driver));
    }
    quit(game);
}
END_TEST

START_TEST(enter_turns_the_pages_of_the_key_list_and_another_key_closes_it)
{
    const Size small = {60, 18};
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    press(game, "?");
    ck_assert_contains(screen_of_size(game, small), "Enter: more");
    press(game, "\r");
    ck_assert_contains(screen_of_size(game, small), "drags the grid");
    press(game, "x");
    ck_assert_ptr_null(strstr(screen_of_size(game, small), "drags the grid"));
    quit(game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    editor_saving_add_tests(tests);
    tcase_add_test(tests, a_broken_map_shows_its_faults_and_can_be_mended);
    tcase_add_test(tests, the_mouse_drags_shapes_clicks_buttons_and_aims_in_the_view);
    tcase_add_test(tests, keys_aim_in_the_view_and_play_starts_and_ends_there);
    tcase_add_test(tests, the_palette_offers_the_authors_pictures_and_the_games);
    tcase_add_test(tests, the_palette_and_the_cell_menu_write_traps_prices_ways_and_variants);
    tcase_add_test(tests, choosing_a_brush_does_not_scroll_the_grid_under_the_mouse);
    tcase_add_loop_test(tests, a_search_chooses_the_entry_that_it_names_in_full, 0,
                        COUNT_OF(SEARCHES));
    tcase_add_test(tests, keys_locks_switches_and_traps_are_named_as_in_the_palette);
    tcase_add_test(tests, stairs_say_which_way_they_go);
    tcase_add_test(tests, the_view_goes_into_a_room_that_is_selected_whole);
    tcase_add_test(tests, every_theme_has_its_pictures);
    tcase_add_test(tests, every_brush_has_its_picture_and_writes_lines_that_load);
    tcase_add_test(tests, a_campaign_gets_its_words_and_its_menu_and_ending_show_them);
    tcase_add_loop_test(tests, a_campaign_file_that_is_not_ours_is_left_alone, 0, 2);
    tcase_add_test(tests, the_menu_leads_to_the_editor_at_home_but_not_in_a_kiosk);
    tcase_add_test(tests, enter_turns_the_pages_of_the_key_list_and_another_key_closes_it);
    tcase_add_test(tests, every_screen_fits_any_window_and_rests);
    tcase_add_test(tests, a_large_map_is_checked_apart_from_the_keys_and_as_it_last_stood);
    tcase_add_test(tests, a_prompt_wraps_long_text_and_keeps_what_it_refuses);
    tcase_add_test(tests, enter_on_text_that_was_not_changed_keeps_the_authors_bytes);
}
