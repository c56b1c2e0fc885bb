/* What the arcade keeps for a key, through restarts and failures, and the host's say over it. */
#include "config.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/resource.h>

#include "cub3d/base/short_string.h"
#include "cub3d/game/ticks.h"
#include "server/db/schema.h"
#include "server/host.h"

static Host start_with_a_map(void)
{
    fixture_write_map("dash.cub", "1111\n1E>1\n1111\n");
    return host_start(ARGS("--maps=."));
}

/* Runs through the host's map, until the arcade has said what became of the time. */
static void dash(const Host *host, const char *user, const char *key, const char *news)
{
    Pty *pty = host_connect(host, user, key, NO_ARGS, (PtyOptions){0});
    expect_text(pty, "The host's maps...");
    host_choose_line(pty, "The host's maps");
    expect_text(pty, "1 dash");
    pty_type(pty, " ");
    expect_text(pty, "east");
    host_hold_until(pty, "w", news);
    pty_destroy(pty);
}

START_TEST(a_saved_time_survives_a_kill)
{
    Host host = start_with_a_map();
    dash(&host, "guest", GUEST, "A guest's times are not kept");
    dash(&host, "ada", "ada", "Saved. Your best is number 1");
    host_kill(&host);
    host = start_with_a_map();
    const char *top = host_exec(&host, "top");
    ck_assert_contains(top, ": 1 dash\r\n  1 ada ");
    ck_assert_ptr_null(strstr(top, "guest"));
    Pty *pty = host_visit(&host, "bob", "", LOBBY);
    host_choose_line(pty, "The boards");
    pty_type(pty, "\033[C");
    expect_text(pty, "No time yet");
    pty_type(pty, "\033[C\033[B\033[C");
    expect_text(pty, " 1 ada");
    pty_destroy(pty);
    host_stop(&host);
}
END_TEST

START_TEST(a_try_outlasts_a_restart_and_ends_on_the_board)
{
    Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "descent", "The day's one try begins");
    Pty *bob = host_visit(&host, "bob", "", "In it now: ada on floor 1");
    host_hold_until(ada, "\033[C", " 0:");
    pty_type(ada, "\033");
    expect_text(ada, "carry on");
    expect_text(ada, "Streak: 1 day");
    pty_destroy(ada);
    expect_text(bob, "Nobody else is here");
    pty_destroy(bob);
    host_stop(&host);
    host = host_start(NO_ARGS);
    ada = host_visit(&host, "ada", "descent", "Carrying on with the day's one try");
    pty_type(ada, "\177");
    host_choose_line(ada, "Yes, give up");
    expect_text(ada, "You are number 1 of 1");
    pty_type(ada, "\003");
    const ShortString address = shortf("floor 1. Your turn: ssh -p %s 127.0.0.1\r\n", host.port);
    ck_assert_contains(host_output(ada, 0), address.text);
    host_kill(&host);
    host = host_start(NO_ARGS);
    ck_assert_contains(host_exec(&host, "top descent"), "  1 ada ");
    ck_assert_contains(host_exec(&host, "feed"), " ada stopped on floor 1, with ");
    ck_assert_contains(
        host_output(host_connect(&host, "ada", "ada", ARGS("share"), (PtyOptions){0}), 0),
        "stopped on floor 1. Your turn: ssh -p ");
    pty_destroy(host_visit(&host, "ada", "descent", "so this is practice"));
    host_stop(&host);
}
END_TEST

START_TEST(a_full_disk_is_reported_and_loses_nothing)
{
    Host host = start_with_a_map();
    dash(&host, "ada", "ada", "Saved.");
    pty_destroy(host_visit(&host, "bob", "", LOBBY));
    ck_assert_int_eq(prlimit(host.db_server, RLIMIT_FSIZE, &(struct rlimit){0, 0}, NULL), 0);
    dash(&host, "bob", "bob", "The arcade could not save that time");
    pty_destroy(host_visit(&host, "cy", "", "The arcade could not save your account"));
    ck_assert_contains(host_exec(&host, "top"), "  1 ada ");
    host_stop(&host);
    host = start_with_a_map();
    const char *top = host_exec(&host, "top");
    ck_assert_contains(top, "  1 ada ");
    ck_assert_ptr_null(strstr(top, "bob"));
    host_stop(&host);
}
END_TEST

static Pty *open_own_maps(const Host *host, const char *text)
{
    Pty *pty = host_visit(host, "ada", "", "The host's maps...");
    host_choose_line(pty, "The host's maps");
    expect_text(pty, text);
    return pty;
}

static Pty *open_menu(const Host *host, const char *user, const char *key)
{
    Pty *pty = host_connect(host, user, key, NO_ARGS, (PtyOptions){0});
    expect_text(pty, LOBBY);
    host_choose_line(pty, "The campaign");
    expect_text(pty, "Settings...");
    return pty;
}

START_TEST(settings_and_paused_runs_follow_a_key)
{
    Host host = host_start_on_fixed_date(NO_ARGS);
    Pty *menu = open_menu(&host, "ada", "ada");
    pty_type(menu, "1\033[A\033[A\033[A\033[C");
    expect_text(menu, "‹ hard ›");
    Pty *daily = host_visit(&host, "ada", "daily", "0:00");
    pty_type(daily, "w");
    expect_no_text(daily, "0:00");
    pty_destroy(menu);
    pty_destroy(daily);
    host_stop(&host);

    host = host_start_on_fixed_date(NO_ARGS);
    menu = open_menu(&host, "renamed", "ada");
    pty_type(menu, "1");
    expect_text(menu, "‹ hard ›");
    pty_destroy(menu);
    pty_destroy(host_visit(&host, "ada", "daily", "Carrying on from 0:0"));
    menu = open_menu(&host, "ada", "other");
    pty_type(menu, "1");
    expect_text(menu, "‹ normal ›");
    pty_destroy(menu);
    host_stop(&host);
}
END_TEST

START_TEST(the_hosts_folder_is_a_campaign_that_may_move)
{
    fixture_write_map("pack/1-broken.cub", "1111\n1E0\n1111\n");
    fixture_write_map("pack/2-odd\033[7m.cub", "1111\n1E>1\n1111\n");
    fixture_write_map("pack/10.cub",
                      "TITLE The Lock\nGOAL Get past it.\n11111111\n1E000=>1\n11111111\n");
    Host host = host_start(ARGS("--maps=pack/"));
    Pty *pty = open_own_maps(&host, "2 The Lock");
    pty_type(pty, " ");
    expect_text(pty, "east");
    ck_assert_contains(host_exec(&host, "who"), "2-odd\\x1b[7m");
    host_hold_until(pty, "w", "Saved.");
    pty_type(pty, "\r");
    expect_text(pty, "Get past it.");
    host_hold_until(pty, "w", "Locked");
    pty_destroy(pty);
    host_stop(&host);

    ck_assert_int_eq(rename("pack", "moved"), 0);
    host = host_start(ARGS("--maps=moved"));
    ck_assert_contains(host_exec(&host, "top"), "moved: 1 2-odd\\x1b[7m\r\n  1 ada ");
    pty = open_own_maps(&host, "level 2, 0:0");
    pty_type(pty, " ");
    expect_text(pty, "Locked");
    pty_destroy(pty);
    pty = open_menu(&host, "ada", "ada");
    expect_text(pty, "Start");
    pty_destroy(pty);
    host_stop(&host);
}
END_TEST

START_TEST(the_host_bans_pardons_and_removes)
{
    const Host host = start_with_a_map();
    dash(&host, "ada", "ada", "Saved.");
    host_run_options(ARGS("--ban=ada"), 0);
    pty_destroy(host_visit(&host, "ada", "", "the host has banned this key"));
    ck_assert_ptr_null(strstr(host_exec(&host, "top"), "ada"));
    ck_assert_contains(host_run_options(ARGS("--remove=ada"), 1), "or it is banned");
    host_run_options(ARGS("--pardon", shortf("%s", host_fingerprint("ada")).text), 0);
    ck_assert_contains(host_exec(&host, "top"), "  1 ada ");
    host_run_options(ARGS("--kick=ada", "--for=1h"), 0);
    ck_assert_contains(host_exec(&host, "top"), "  1 ada ");
    host_run_options(ARGS("--ban=ada", "--for=1h"), 0);
    ck_assert_ptr_null(strstr(host_exec(&host, "top"), "ada"));
    host_run_options(ARGS("--pardon=ada"), 0);
    host_run_options(ARGS("--remove=ADA"), 0);
    ck_assert_ptr_null(strstr(host_exec(&host, "top"), "ada"));
    ck_assert_contains(host_run_options(ARGS("--ban=ada"), 1), "there is no such account");
    host_run_options(ARGS("--ban", shortf("%s", host_fingerprint("eve")).text), 0);
    for (int i = 0; i < 2; i++) {
        Pty *eve = host_connect(&host, "eve", "eve", ARGS(i ? "top" : "who"), (PtyOptions){0});
        ck_assert_contains(host_output(eve, 1), "the host has banned this key");
    }
    host_stop(&host);
}
END_TEST

/* Gives the first column of the first row, or 0. */
static int64_t query(const char *sql)
{
    sqlite3 *database = NULL;
    sqlite3_stmt *statement = NULL;
    ck_assert_int_eq(sqlite3_open("state/arcade.db", &database), SQLITE_OK);
    sqlite3_busy_timeout(database, INT_MAX);
    ck_assert_int_eq(sqlite3_prepare_v2(database, sql, -1, &statement, NULL), SQLITE_OK);
    const int status = sqlite3_step(statement);
    ck_assert_msg(status == SQLITE_ROW || status == SQLITE_DONE, "%s", sqlite3_errmsg(database));
    const int64_t number = status == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    sqlite3_close(database);
    return number;
}

static bool has_autosaved(Pty *pty, const void *unused)
{
    (void)pty, (void)unused;
    return query("SELECT ticks FROM saves") > 0;
}

START_TEST(an_autosave_survives_a_kill_of_the_client_process)
{
    const Host host = host_start_on_fixed_date(NO_ARGS);
    Pty *pty = host_visit(&host, "ada", "daily", "0:00");
    host_hold_until(pty, "\033[C", "0:06");
    ck_assert(pty_wait(pty, has_autosaved, NULL));
    kill(host_children(host.launcher).items[0], SIGKILL);
    ck_assert(pty_wait_end(pty));
    pty_destroy(pty);
    const int64_t ticks = query("SELECT ticks FROM saves");
    ck_assert_int_ge(ticks, 4L * TICKS_PER_SECOND);
    pty_destroy(host_visit(&host, "ada", "daily",
                           shortf("Carrying on from %s", ticks_as_clock(ticks).text).text));
    host_stop(&host);
}
END_TEST

START_TEST(a_newer_database_is_refused)
{
    scratch_write("state/arcade.db", "");
    query(shortf("PRAGMA user_version = %d", SCHEMA_VERSION + 1).text);
    ck_assert_contains(host_run_options(NO_ARGS, 1), "state/arcade.db: it is from a newer arcade");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    tcase_add_test(tests, a_saved_time_survives_a_kill);
    tcase_add_test(tests, a_try_outlasts_a_restart_and_ends_on_the_board);
    tcase_add_test(tests, a_full_disk_is_reported_and_loses_nothing);
    tcase_add_test(tests, settings_and_paused_runs_follow_a_key);
    tcase_add_test(tests, the_hosts_folder_is_a_campaign_that_may_move);
    tcase_add_test(tests, the_host_bans_pardons_and_removes);
    tcase_add_test(tests, an_autosave_survives_a_kill_of_the_client_process);
    tcase_add_test(tests, a_newer_database_is_refused);
}
