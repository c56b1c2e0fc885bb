/* The real arcade serves all that release 1.1.0 left in its state folder. */
#include "config.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cub3d/base/numbers.h"
#include "released/copy.h"
#include "released/menus.h"
#include "server/host.h"

#define CAMPAIGN "The campaign"
#define HOST_MAPS "The host's maps"

enum {
    /* The first start may convert the database, and the second then reads what that wrote. */
    STARTS = 2
};

/* By account number, from 1. The fourth asked for "ada" too; the fifth was banned unseen. */
static const char *const KEYS[] = {"ada", "bob", "eve", "second-ada", "stranger"};

static const char *const BOARDS[] = {
    "Daily maze 2026-12-20 1 ada 0:25.6 2 bob 0:25.6 ",
    "1 The Gatehouse 1 bob 0:09.8 2 ada 0:09.8 3 ~4 0:09.8 ",
    "7 The Abbey, easy 1 ada 0:46.0 ",
    "7 The Abbey, hard 1 ada 0:41.7 2 bob 0:44.2 ",
    "pack: 1 The Hall 1 ada 0:00.7 ",
    "pack: 2 The Den, hard 1 ada 0:04.9 ",
};

static const struct {
    const char *menu;
    SavedRun run;
} SAVED_RUNS[] = {
    {CAMPAIGN, {"floor 12, 0:20, normal", "Depth 12, seed 2026", " 150°", "0:20", "♥ ♥ ♥ ·"}},
    {CAMPAIGN, {"floor 3", "Depth 3, seed 7", " 0°", "0:00", "♥ ♥ ♥"}},
    {CAMPAIGN, {"level 10, 0:54", "The Mine", " 199°", "0:54", "♥ ♥ ♥"}},
    {CAMPAIGN, {"level 8, 0:33, easy", "The Library", " 290°", "0:33", "♥ ♥ ♥ ♥ ♥ ♥"}},
    {CAMPAIGN, {"level 4, 0:58", "The Temple of Two Skies", " 291°", "0:58", "2 keys"}},
    {HOST_MAPS, {"level 2, 0:04", "The Den", " 90°", "0:04", "1 key"}},
    {HOST_MAPS, {"level 3, 0:01", "The Gate", " 100°", "0:01", "1 key"}},
};

/* The visitors' private keys are not stored, so each account of the copy gets a new key. */
static void give_accounts_new_keys(void)
{
    sqlite3 *database = NULL;
    ck_assert_int_eq(sqlite3_open("state/arcade.db", &database), SQLITE_OK);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        char *sql = sqlite3_mprintf("UPDATE accounts SET key = %Q WHERE id = %d",
                                    host_fingerprint(KEYS[i]), i + 1);
        ck_assert_ptr_nonnull(sql);
        ck_assert_int_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
        ck_assert_int_eq(sqlite3_changes(database), 1);
        sqlite3_free(sql);
    }
    ck_assert_int_eq(sqlite3_close(database), SQLITE_OK);
}

static void copy_state(void)
{
    copy_file("home/pack/1-hall.cub", "pack/1-hall.cub");
    copy_file("home/pack/2-den.cub", "pack/2-den.cub");
    copy_file("home/pack/3-gate.cub", "pack/3-gate.cub");
    copy_file("arcade/arcade.db", "state/arcade.db");
    copy_file("arcade/host_key", "state/host_key");
    ck_assert_int_eq(chmod("state/host_key", 0600), 0);
    give_accounts_new_keys();
}

static Host start(void)
{
    return host_start_on_fixed_date(ARGS("--maps=pack"));
}

static Pty *open_menu(const Host *host, const char *user, const char *menu)
{
    Pty *pty = host_visit(host, user, "", LOBBY);
    menu_choose(pty, menu);
    expect_text(pty, "Settings...");
    return pty;
}

/* What `top` prints, with one space after each word. The caller frees it. */
static Buffer read_boards(const Host *host)
{
    Buffer words = {0};
    for (const char *rest = host_exec(host, "top"); *rest; rest += strspn(rest, " \r\n")) {
        const size_t length = strcspn(rest, " \r\n");
        buffer_printf(&words, "%.*s ", (int)length, rest);
        rest += length;
    }
    return words;
}

START_TEST(the_host_key_is_the_same)
{
    copy_state();
    const Host host = start();
    Pty *pty = host_connect(&host, "asker", GUEST, ARGS("-v", "who"), (PtyOptions){0});
    const char *log = host_output(pty, 0);
    ck_assert_contains(log, "SHA256:jP79jJp9mXGXNuiqWhQ2M4kjOQX+I1Q5rjpLBV6Db3k");
    host_stop(&host);
}
END_TEST

START_TEST(the_boards_keep_their_times_and_their_order)
{
    copy_state();
    for (int i = 0; i < STARTS; i++) {
        const Host host = start();
        Buffer boards = read_boards(&host);
        for (int board = 0; board < COUNT_OF(BOARDS); board++)
            ck_assert_contains(buffer_text(&boards), BOARDS[board]);
        ck_assert_ptr_null(strstr(buffer_text(&boards), " eve "));
        buffer_free(&boards);
        host_stop(&host);
    }
}
END_TEST

START_TEST(a_nickname_stays_with_its_key)
{
    copy_state();
    const Host host = start();
    Pty *pty = host_connect(&host, "ada", "second-ada", NO_ARGS, (PtyOptions){0});
    expect_text(pty, "ada~4");
    pty_destroy(pty);
    host_stop(&host);
}
END_TEST

START_TEST(bans_hold_and_a_pardon_brings_the_times_back)
{
    copy_state();
    const Host host = start();
    pty_destroy(host_visit(&host, "eve", "", "banned"));
    pty_destroy(host_visit(&host, "stranger", "", "banned"));
    host_run_options(ARGS("--pardon=eve"), 0);
    Buffer boards = read_boards(&host);
    ck_assert_contains(buffer_text(&boards), "2 The Rose Garden 1 eve 0:49.4 ");
    buffer_free(&boards);
    host_stop(&host);
}
END_TEST

START_TEST(an_account_keeps_its_progress_and_settings)
{
    copy_state();
    for (int i = 0; i < STARTS; i++) {
        const Host host = start();
        Pty *pty = open_menu(&host, "ada", CAMPAIGN);
        menu_expect_row(pty, "Continue", SAVED_RUNS[0].run.offer);
        menu_expect_row(pty, "The descent", "depth 3");
        menu_choose(pty, "Levels");
        menu_set(pty, "Episode", "The Long Night");
        menu_expect_row(pty, "The Abbey", "0:41.7");
        menu_choose(pty, "Back");
        menu_choose(pty, "Mazes");
        expect_text(pty, "2 days");
        menu_choose(pty, "Back");
        menu_expect_released_settings(pty);
        pty_destroy(pty);
        pty = open_menu(&host, "bob", CAMPAIGN);
        menu_choose(pty, "Settings");
        menu_expect_row(pty, "Difficulty", "normal");
        pty_destroy(pty);
        host_stop(&host);
    }
}
END_TEST

START_TEST(each_saved_run_continues_where_it_was_left)
{
    copy_state();
    for (int i = 0; i < STARTS; i++) {
        const Host host = start();
        for (int saved = 0; saved < COUNT_OF(SAVED_RUNS); saved++) {
            Pty *pty = open_menu(&host, "ada", SAVED_RUNS[saved].menu);
            menu_expect_saved_run(pty, &SAVED_RUNS[saved].run);
            pty_destroy(pty);
        }
        host_stop(&host);
    }
}
END_TEST

START_TEST(a_players_own_ghost_still_races)
{
    copy_state();
    const Host host = start();
    Pty *pty = open_menu(&host, "ada", CAMPAIGN);
    menu_choose(pty, "Levels");
    menu_set(pty, "Episode", "The Long Night");
    menu_choose(pty, "7 The Abbey");
    menu_expect_ghost(pty);
    pty_destroy(pty);
    host_stop(&host);
}
END_TEST

START_TEST(the_best_runs_of_the_daily_maze_race_a_newcomer)
{
    copy_state();
    const Host host = start();
    Pty *pty = host_visit(&host, "newcomer", "daily", "Daily maze 2026-12-20");
    menu_expect_ghost(pty);
    pty_destroy(pty);
    host_stop(&host);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    tcase_add_test(tests, the_host_key_is_the_same);
    tcase_add_test(tests, the_boards_keep_their_times_and_their_order);
    tcase_add_test(tests, a_nickname_stays_with_its_key);
    tcase_add_test(tests, bans_hold_and_a_pardon_brings_the_times_back);
    tcase_add_test(tests, an_account_keeps_its_progress_and_settings);
    tcase_add_test(tests, each_saved_run_continues_where_it_was_left);
    tcase_add_test(tests, a_players_own_ghost_still_races);
    tcase_add_test(tests, the_best_runs_of_the_daily_maze_race_a_newcomer);
}
