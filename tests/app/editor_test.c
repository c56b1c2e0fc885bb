/* The editor with its real files: saving, outside changes, recovery, the mouse, and play. */
#include "config.h"

#include <glob.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/test_game.h"
#include "cub3d/base/numbers.h"
#include "cub3d/edit/catalog.h"

#define ROOM "1111111\n1000001\n1E00001\n1000001\n1111111\n"
#define expect(game, text)                                                                         \
    do {                                                                                           \
        const char *shown = screen(game);                                                          \
        ck_assert_msg(strstr(shown, text), "no \"%s\" in:\n%.1990s", text, shown);                 \
    } while (0)

static TestGame *edit(const char *name)
{
    static char *argv[] = {"cub3d-tui", "--edit", NULL, NULL};
    argv[2] = (char *)name;
    return launch_with(argv);
}

static void send(TestGame *game, Event event)
{
    ui_handle(&game->local.ui, &event, &game->driver.layout, game->driver.now);
}

/* As a terminal sends them, with the text that each types. */
static void press(TestGame *game, const char *keys)
{
    for (; *keys; keys++) {
        const Key key = *keys == '>' ? KEY_RIGHT : *keys == '_' ? KEY_DOWN : *keys;
        const Key text = key >= ' ' && key < KEY_BACKSPACE ? key : KEY_NONE;
        send(game, (Event){EVENT_KEY, .key = {.key = key, .position = key, .text = text}});
        pass(game, SECOND);
    }
}

static void save(TestGame *game)
{
    send(game, (Event){EVENT_KEY, .key = {.key = 's', .position = 's', .control = true}});
    pass(game, 0);
}

static void mouse(TestGame *game, Button button, MousePhase phase, Point cell)
{
    screen(game);
    send(game, (Event){EVENT_MOUSE, .mouse = {cell.x, cell.y, button, phase}});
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

static void expect_file(const char *path, const char *part)
{
    char *text = scratch_read(path);
    ck_assert_contains(text, part);
    free(text);
}

static size_t count_files(const char *pattern)
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static ino_t inode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_ino;
}

/* The copy has none of its images, which makes it quick to load and changes nothing else. */
static void expect_same_bytes(const char *path)
{
    Buffer before = {0};
    Buffer after = {0};
    if (file_read(path, SCENE_MAX_BYTES, &before) != FILE_OK)
        ck_abort_msg("cannot read %s", path);
    scratch_write_bytes("map.cub", buffer_text(&before), before.length);
    TestGame *game = edit("map.cub");
    for (int round = 0; round < 2; round++) {
        const ino_t inode = inode_of("map.cub");
        save(game);
        buffer_clear(&after);
        ck_assert(inode_of("map.cub") != inode &&
                  file_read("map.cub", SCENE_MAX_BYTES, &after) == FILE_OK);
        ck_assert_msg(after.length == before.length &&
                          memcmp(buffer_text(&after), buffer_text(&before), after.length) == 0,
                      "%s has changed", path);
        /* A room above and to the left of the map moves every row, and is then undone. */
        const Key keys[] = {'o', KEY_HOME, KEY_PAGE_UP, ' ', KEY_HOME, KEY_PAGE_UP, ' '};
        if (round > 0 || before.length == 0)
            continue;
        for (int i = 0; i < COUNT_OF(keys); i++)
            driver_key(&game->driver, keys[i], KEY_TYPED);
        pass(game, 0);
        expect(game, "unsaved");
        driver_key(&game->driver, 'u', KEY_TYPED);
    }
    quit(game);
    buffer_free(&before);
    buffer_free(&after);
}

/* The second corpus is the one that CUB3D_CORPUS names. */
START_TEST(saving_with_no_edit_or_after_an_undo_changes_no_byte_of_a_corpus)
{
    const Path ours = source_path("tests/scene/corpus");
    const char *folder = _i == 0 ? ours.text : getenv("CUB3D_CORPUS");
    char *manifest = scratch_read(paths_concat(folder, "/MANIFEST.tsv").text);
    int count = 0;
    for (char *line = strchr(manifest, '\n'); line && line[1]; line = strchr(line + 1, '\n')) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%.*s", folder, (int)strcspn(line + 1, "\t"), line + 1);
        expect_same_bytes(buffer_text(&path));
        buffer_free(&path);
        count++;
    }
    ck_assert_int_ge(count, 20);
    printf("%d maps of %s were saved unchanged\n", count, folder);
    free(manifest);
}
END_TEST

START_TEST(a_new_map_is_written_only_when_it_is_saved)
{
    TestGame *game = edit("mine");
    expect(game, "mine.cub new");
    press(game, ">5 q");
    expect(game, "Save before leaving?");
    ck_assert_uint_eq(count_files("*.cub"), 0);
    press(game, "\r");
    ck_assert(!ui_is_running(&game->local.ui));
    quit(game);
    expect_file("mine.cub", "\n1E>0001\n");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
}
END_TEST

START_TEST(an_outside_change_is_shown_or_asked_about_and_never_lost)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    fixture_write_map("a.cub", "# first\n" ROOM);
    pass(game, 2 * SECOND);
    expect(game, "changed outside, and is shown");
    press(game, "> ");
    fixture_write_map("a.cub", "# second one\n" ROOM);
    if (_i % 2)
        pass(game, 2 * SECOND);
    save(game);
    expect(game, "The file has another version");
    expect_file("a.cub", "# second one\n" ROOM);
    press(game, _i < 2 ? "_\r" : "__\ru");
    if (_i >= 2) {
        expect_file("a.cub", "# second one\n" ROOM);
        save(game);
    }
    expect_file("a.cub", "# first\n1111111\n1000001\n1E10001\n");
    quit(game);
}
END_TEST

START_TEST(an_outside_change_past_the_limit_of_cells_is_refused)
{
    Buffer rows = {0};
    for (int i = 0; i < 5000; i++)
        buffer_append_text(&rows, "1");
    for (int i = 0; i < 5000; i++)
        buffer_append_text(&rows, "\n111");
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    fixture_write_map("a.cub", buffer_text(&rows));
    buffer_free(&rows);
    pass(game, 2 * SECOND);
    expect(game, "it is past the limit");
    press(game, "u");
    expect(game, "nothing to undo");
    save(game);
    press(game, "_\r");
    quit(game);
    expect_file("a.cub", ROOM);
}
END_TEST

START_TEST(unsaved_work_comes_back_and_knows_if_the_file_has_changed_since)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    press(game, "> ");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 1);
    quit(game);
    if (_i)
        fixture_write_map("a.cub", "# newer\n" ROOM);
    game = edit("./a.cub");
    expect(game, "Unsaved work is back");
    save(game);
    if (_i) {
        expect_file("a.cub", "# newer\n" ROOM);
        press(game, "_\r");
    }
    expect_file("a.cub", "1E10001");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
    press(game, "_ q_\r");
    quit(game);
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
}
END_TEST

START_TEST(a_damaged_recovery_file_is_set_aside_and_a_failed_save_loses_nothing)
{
    fixture_write_map("in/a.cub", ROOM);
    TestGame *game = edit("in/a.cub");
    press(game, "> ");
    ck_assert_int_eq(rename("in", "gone"), 0);
    save(game);
    expect(game, "Not saved: No such file");
    ck_assert_int_eq(rename("gone", "in"), 0);
    quit(game);
    glob_t found;
    ck_assert_int_eq(glob(STATE "unsaved/*", 0, NULL, &found), 0);
    expect_file(found.gl_pathv[0], "1E10001");
    scratch_write(found.gl_pathv[0], "cub3d-tui recovery 2\n");
    globfree(&found);
    game = edit("in/a.cub");
    expect(game, "was set aside");
    quit(game);
    ck_assert_uint_eq(count_files(STATE "unsaved/*.old"), 1);
}
END_TEST

/* The second opens before the first's edit or after it, and then saves, discards or undoes. */
START_TEST(a_second_editor_leaves_the_unsaved_work_of_the_first_alone)
{
    static const char *const endings[] = {">> q\r", ">> q_\r", ">> uq"};
    fixture_write_map("a.cub", ROOM);
    TestGame *first = edit("a.cub");
    TestGame *second = _i % 2 ? edit("a.cub") : NULL;
    press(first, "> ");
    second = second ? second : edit("a.cub");
    ck_assert_ptr_null(strstr(screen(second), "nsaved"));
    press(second, endings[_i / 2]);
    ck_assert(!ui_is_running(&second->local.ui));
    quit(second);
    quit(first);
    TestGame *third = edit("a.cub");
    expect(third, "Unsaved work is back");
    save(third);
    if (_i / 2 == 0)
        press(third, "_\r");
    quit(third);
    expect_file("a.cub", "1E10001");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
}
END_TEST

START_TEST(the_unsaved_work_of_two_editors_comes_back_in_turn)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *games[] = {edit("a.cub"), edit("a.cub")};
    press(games[0], "> ");
    press(games[1], ">> ");
    quit(games[0]);
    quit(games[1]);
    Buffer saved = {0};
    for (int turn = 0; turn < 2; turn++) {
        TestGame *game = edit("a.cub");
        expect(game, turn == 0 ? "reopen for another" : "the file has changed since");
        save(game);
        press(game, turn == 0 ? "" : "_\r");
        quit(game);
        ck_assert(file_read("a.cub", SCENE_MAX_BYTES, &saved) == FILE_OK);
    }
    ck_assert_contains(buffer_text(&saved), "1E10001");
    ck_assert_contains(buffer_text(&saved), "1E01001");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
    buffer_free(&saved);
}
END_TEST

START_TEST(a_recovery_file_that_could_not_be_written_is_tried_again)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    ck_assert(file_make_parents(STATE "unsaved"));
    scratch_write(STATE "unsaved", "a file in the folder's place");
    press(game, "> ");
    pass(game, SECOND);
    expect(game, "unsaved work cannot be kept");
    ck_assert_int_eq(unlink(STATE "unsaved"), 0);
    quit(game);
    game = edit("a.cub");
    expect(game, "Unsaved work is back");
    quit(game);
}
END_TEST

START_TEST(saving_as_another_map_asks_before_it_replaces_that)
{
    fixture_write_map("a.cub", ROOM);
    fixture_write_map("a.cub2", "# other\n" ROOM);
    TestGame *game = edit("a.cub");
    press(game, "> \033_\r2\r");
    expect(game, "The file has another version");
    expect_file("a.cub2", "# other");
    press(game, "_\r");
    quit(game);
    expect_file("a.cub2", "1E10001");
    expect_file("a.cub", ROOM);
}
END_TEST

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
        /* A sign's words are asked for. */
        if (!tile_def_has(&entry->brush.def, PROPERTY_SIGN))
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
    for (const char *key = ">\tv > c\033e\033*\033n\r\033\033j\033?x\033"; *key; key++) {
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

void suite_add_tests(TCase *tests)
{
    const char *const other = getenv("CUB3D_CORPUS");
    tcase_add_loop_test(tests, saving_with_no_edit_or_after_an_undo_changes_no_byte_of_a_corpus, 0,
                        other && *other ? 2 : 1);
    tcase_add_test(tests, a_new_map_is_written_only_when_it_is_saved);
    tcase_add_loop_test(tests, an_outside_change_is_shown_or_asked_about_and_never_lost, 0, 4);
    tcase_add_loop_test(tests, unsaved_work_comes_back_and_knows_if_the_file_has_changed_since, 0,
                        2);
    tcase_add_test(tests, a_damaged_recovery_file_is_set_aside_and_a_failed_save_loses_nothing);
    tcase_add_loop_test(tests, a_second_editor_leaves_the_unsaved_work_of_the_first_alone, 0, 6);
    tcase_add_test(tests, the_unsaved_work_of_two_editors_comes_back_in_turn);
    tcase_add_test(tests, saving_as_another_map_asks_before_it_replaces_that);
    tcase_add_test(tests, a_broken_map_shows_its_faults_and_can_be_mended);
    tcase_add_test(tests, the_mouse_drags_shapes_clicks_buttons_and_aims_in_the_view);
    tcase_add_test(tests, keys_aim_in_the_view_and_play_starts_and_ends_there);
    tcase_add_test(tests, the_palette_offers_the_authors_pictures_and_the_games);
    tcase_add_test(tests, every_brush_has_its_picture_and_writes_lines_that_load);
    tcase_add_test(tests, a_campaign_gets_its_words_and_its_menu_and_ending_show_them);
    tcase_add_loop_test(tests, a_campaign_file_that_is_not_ours_is_left_alone, 0, 2);
    tcase_add_test(tests, the_menu_leads_to_the_editor_at_home_but_not_in_a_kiosk);
    tcase_add_test(tests, every_screen_fits_any_window_and_rests);
    tcase_add_test(tests, a_recovery_file_that_could_not_be_written_is_tried_again);
    tcase_add_test(tests, a_large_map_is_checked_apart_from_the_keys_and_as_it_last_stood);
    tcase_add_test(tests, a_prompt_wraps_long_text_and_keeps_what_it_refuses);
    tcase_add_test(tests, enter_on_text_that_was_not_changed_keeps_the_authors_bytes);
    tcase_add_test(tests, an_outside_change_past_the_limit_of_cells_is_refused);
}
