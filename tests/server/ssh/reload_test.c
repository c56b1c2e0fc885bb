/* A reload: new visits get the installed program and the current maps, and old ones play on. */
#include "config.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "server/host.h"

#define DASH "1111\n1E>1\n1111\n"

/* Starts the arcade through the link "arcade", which a test can replace. */
static Host start_installed(const char *const *options)
{
    ck_assert_int_eq(symlink(build_path("cub3d-tui-arcade").text, "arcade"), 0);
    return host_start_program("./arcade", options);
}

/* In the script, $real is the program. */
static void install_script(const char *script)
{
    Buffer text = {0};
    buffer_printf(&text, "#!/bin/sh\nreal='%s'\n%s\n", build_path("cub3d-tui-arcade").text, script);
    scratch_write("arcade.new", buffer_text(&text));
    buffer_free(&text);
    ck_assert(chmod("arcade.new", S_IRWXU) == 0 && rename("arcade.new", "arcade") == 0);
}

static void expect_in_log(const char *text)
{
    for (bool is_found = false; !is_found; clock_wait(NULL, 0, clock_now() + 5 * MILLISECOND)) {
        char *log = scratch_read("log");
        is_found = strstr(log, text) != NULL;
        free(log);
    }
}

static Pty *open_maps(const Host *host, const char *user, const char *text)
{
    Pty *pty = host_visit(host, user, "", "The host's maps...");
    host_choose_line(pty, "The host's maps...");
    expect_text(pty, text);
    return pty;
}

static void finish_first_map(Pty *pty)
{
    pty_type(pty, " ");
    expect_text(pty, "east");
    host_hold_until(pty, "w", "Saved.");
}

START_TEST(old_visits_play_on_and_store_their_times_beside_new_ones)
{
    fixture_write_map("pack/1-dash.cub", DASH);
    const Host host = host_start(ARGS("--maps=pack"));
    Pty *ada = open_maps(&host, "ada", "1-dash");
    fixture_write_map("pack/2-fresh.cub", "11111\n1E0>1\n11111\n");
    kill(host.listener, SIGUSR2);
    expect_in_log("reloaded");
    Pty *bob = open_maps(&host, "bob", "2-fresh");
    finish_first_map(bob);
    ck_assert_ptr_null(strstr(pty_text(ada), "2-fresh"));
    finish_first_map(ada);
    const char *top = host_exec(&host, "top");
    ck_assert(strstr(top, " ada ") && strstr(top, " bob "));

    pty_destroy(ada);
    host_expect_ended(host.game_server);
    host_expect_ended(host.launcher);
    host_expect_ended(host.db_server);
    pty_destroy(bob);
    host_expect_children(host.listener, 2);
    host_expect_no_timer(host.listener);
    host_stop(&host);
}
END_TEST

START_TEST(limits_status_kicks_and_bans_cover_the_old_visits)
{
    const Host host = host_start(ARGS("--max-visitors=3"));
    Pty *ada = host_visit_from(&host, "127.0.0.2", "ada", "ada", LOBBY);
    host_run_options(ARGS("--reload"), 0);
    Pty *bob = host_visit(&host, "bob", "room den", "Room den");
    Pty *cy = host_visit(&host, "cy", "", LOBBY);
    host_run_options(ARGS("--reload"), 0);
    host_output(host_visit(&host, "dee", "", "The arcade is full"), 1);
    const char *status = host_run_options(ARGS("--status"), 0);
    ck_assert_contains(status, "3 of 3, 3 from before a reload");
    ck_assert_contains(status, "in a private room (before a reload)");
    ck_assert_contains(host_run_options(ARGS("--ban-address=ada"), 0), "Banned 127.0.0.2.");
    host_expect_sent_away(ada, "banned your address");
    host_run_options(ARGS("--kick=bob"), 0);
    host_expect_sent_away(bob, "ended your visit");
    host_run_options(ARGS("--ban=cy"), 0);
    host_expect_sent_away(cy, "banned this key");
    host_expect_children(host.listener, 2);
    host_run_options(ARGS("--reload"), 0);
    host_output(host_visit_from(&host, "127.0.0.2", "ada", "ada", "banned your address"), 1);
    host_stop(&host);
}
END_TEST

START_TEST(the_installed_program_takes_over_and_closes_all_visits)
{
    const Host host = start_installed(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    install_script("echo $$ >>started; exec \"$real\" \"$@\"");
    host_run_options(ARGS("--reload"), 0);
    char *started = scratch_read("started");
    ck_assert_contains(started, shortf("\n%d\n", (int)host.listener).text);
    free(started);
    Pty *bob = host_visit(&host, "bob", "", LOBBY);
    kill(host.listener, SIGTERM);
    Pty *visits[] = {ada, bob};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        expect_text(visits[i], "The arcade is closing");
        expect_clean_end(visits[i], 0);
    }
    host_stop(&host);
}
END_TEST

/* Each installed script, and what the log then says. */
static const char *const FAILURES[][2] = {
    {"exit 0", "did not start"},
    {"kill -KILL $$", "did not start"},
    {"exec \"$real\" \"$@\" --maps=absent", "cannot read the folder"},
    {"mv state/host_key kept; echo >state/host_key; exec \"$real\" \"$@\"", "the host key"},
    {"CUB3D_ARCADE_RELOAD=$(printf 'starter\\t1\\t1') exec \"$real\" \"$@\"", "restart it instead"},
    {"rm arcade; exec \"$real\" \"$@\"", "replaced meanwhile"},
};

START_TEST(a_program_that_fails_to_start_leaves_the_old_one_serving)
{
    const Host host = start_installed(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    for (int i = 0; i < COUNT_OF(FAILURES); i++) {
        install_script(FAILURES[i][0]);
        ck_assert_contains(host_run_options(ARGS("--reload"), 1), "cannot reload: ");
        expect_in_log(FAILURES[i][1]);
        ck_assert_contains(host_exec(&host, "who"), "ada ");
        rename("kept", "state/host_key");
    }
    host_run_options(ARGS("--reload"), 1);
    expect_in_log("cannot run ./arcade: No such file");
    host_expect_children(host.listener, 3);
    install_script("exec \"$real\" \"$@\"");
    host_run_options(ARGS("--reload"), 0);
    pty_destroy(ada);
    host_stop(&host);
}
END_TEST

START_TEST(the_arcade_serves_and_can_close_while_a_new_program_hangs)
{
    const Host host = start_installed(NO_ARGS);
    install_script("echo hanging >&2; exec sleep 600");
    kill(host.listener, SIGUSR2);
    expect_in_log("hanging");
    ck_assert_contains(host_exec(&host, "who"), "0 here");
    ck_assert_contains(host_run_options(ARGS("--reload"), 1), "another reload is under way");
    host_stop(&host);
}
END_TEST

START_TEST(a_login_that_spans_a_reload_gets_its_game)
{
    const Host host = host_start(NO_ARGS);
    Pty *master =
        host_connect(&host, "ada", "ada", ARGS("-v", "-N", "-M", "-S", "master"), (PtyOptions){0});
    ck_assert(pty_wait_output(master, "Entering interactive session"));
    host_run_options(ARGS("--reload"), 0);
    Pty *ada = host_connect(&host, "ada", "ada", ARGS("-S", "master"), (PtyOptions){0});
    expect_text(ada, LOBBY);
    host_expect_children(host.launcher, 1);
    pty_destroy(ada);
    pty_destroy(master);
    host_stop(&host);
}
END_TEST

START_TEST(the_death_of_an_old_game_server_ends_only_its_own_visits)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    host_run_options(ARGS("--reload"), 0);
    kill(host.game_server, SIGKILL);
    expect_clean_end(ada, 0);
    ck_assert_contains(host_exec(&host, "who"), "0 here");
    host_stop(&host);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    tcase_add_test(tests, old_visits_play_on_and_store_their_times_beside_new_ones);
    tcase_add_test(tests, limits_status_kicks_and_bans_cover_the_old_visits);
    tcase_add_test(tests, the_installed_program_takes_over_and_closes_all_visits);
    tcase_add_test(tests, a_program_that_fails_to_start_leaves_the_old_one_serving);
    tcase_add_test(tests, the_arcade_serves_and_can_close_while_a_new_program_hangs);
    tcase_add_test(tests, a_login_that_spans_a_reload_gets_its_game);
    tcase_add_test(tests, the_death_of_an_old_game_server_ends_only_its_own_visits);
}
