/* The host's commands, against a real arcade with real visitors. */
#include "config.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "server/admin/load.h"
#include "server/duration.h"
#include "server/host.h"

enum {
    NOBODY = 65534
};

/* As in "@1234", for the visit of that name. */
static ShortString number_of(const char *name)
{
    const char *status = host_run_options(ARGS("--status"), 0);
    const char *start = strstr(status, shortf(" %s ", name).text);
    ck_assert_msg(start, "%s", status);
    while (*start != '@')
        start--;
    return shortf("%.*s", (int)strcspn(start, " "), start);
}

static bool database_holds(const char *text)
{
    Buffer bytes = {0};
    ck_assert_int_eq(file_read("state/arcade.db", SIZE_MAX, &bytes), FILE_OK);
    file_read("state/arcade.db-wal", SIZE_MAX, &bytes);
    const bool is_found = memmem(bytes.data, bytes.length, text, strlen(text)) != NULL;
    buffer_free(&bytes);
    return is_found;
}

START_TEST(a_kick_ends_each_visit_of_its_target_and_keeps_nobody_out)
{
    const Host host = host_start(NO_ARGS);
    Pty *bob = host_visit(&host, "bob", "room den", "Room den");
    Pty *visits[] = {host_visit(&host, "ada", "room den", "Room den"),
                     host_visit(&host, "ada", "daily", "0:00")};
    const ShortString target = shortf("%s", _i ? host_fingerprint("ada") : "ADA");
    ck_assert_contains(host_run_options(ARGS("--kick", target.text), 0), "Ended 2 visits.");
    for (int i = 0; i < COUNT_OF(visits); i++)
        host_expect_sent_away(visits[i], "The host has ended your visit.");
    ck_assert_contains(host_run_options(ARGS("--kick=ada"), 1), "ada is not here");
    ck_assert_contains(host_exec(&host, "who"), "1 here");
    pty_destroy(host_visit(&host, "ada", "", LOBBY));
    pty_destroy(bob);
    host_stop(&host);
}
END_TEST

START_TEST(a_kick_is_explained_to_a_terminal_that_has_stopped_answering)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    ada->options.is_mute = true;
    host_run_options(ARGS("--kick=ada"), 0);
    host_expect_sent_away(ada, "The host has ended your visit.");
    host_stop(&host);
}
END_TEST

START_TEST(a_kick_needs_no_help_from_the_ssh_process)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    kill(host_children(host.listener).items[2], SIGSTOP);
    host_run_options(ARGS("--kick", number_of("ada").text), 0);
    host_output(ada, 255);
    host_expect_children(host.launcher, 0);
    host_stop(&host);
}
END_TEST

static const struct {
    const char *command, *length, *message, *listed;
} KEY_BANS[] = {
    {"--ban=ada", NULL, "has banned this key", "no end"},
    {"--ban=ada", "--for=3h", "has banned this key for 3 hours", "3 hours left"},
    {"--kick=ada", "--for=7d", "has banned this key for 7 days", "7 days left"},
};

START_TEST(a_ban_ends_the_visit_and_refuses_the_next_until_a_pardon)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    Pty *guest = host_visit_from(&host, "127.0.0.1", "ada", GUEST, LOBBY);
    ck_assert_contains(host_run_options(ARGS(KEY_BANS[_i].command, KEY_BANS[_i].length), 0),
                       "Ended 1 visit.");
    host_expect_sent_away(ada, KEY_BANS[_i].message);
    ck_assert_contains(host_output(host_visit(&host, "ada", "", "banned"), 1),
                       KEY_BANS[_i].message);
    ck_assert_contains(host_run_options(ARGS("--status"), 0), KEY_BANS[_i].listed);
    ck_assert_contains(host_run_options(ARGS("--remove=ada"), 1), "or it is banned");
    host_run_options(ARGS("--pardon=ada"), 0);
    pty_destroy(host_visit(&host, "ada", "", "Here: ~ada"));
    pty_destroy(guest);
    host_stop(&host);
}
END_TEST

static bool is_admitted(const Host *host, const char *address, const char *user)
{
    Pty *pty = host_connect(host, user, user, ARGS("-b", address, "top"), (PtyOptions){0});
    ck_assert(pty_wait_end(pty));
    const bool has_succeeded = pty->status == 0;
    pty_destroy(pty);
    return has_succeeded;
}

START_TEST(timed_bans_end_by_themselves)
{
    const Host host = host_start(NO_ARGS);
    pty_destroy(host_visit(&host, "ada", "", LOBBY));
    host_run_options(ARGS("--ban=ada", "--for=1s"), 0);
    host_run_options(ARGS("--kick=ada", "--for=1s"), 0);
    host_run_options(ARGS("--ban-address=127.0.0.2", "--for=1s"), 0);
    while (!is_admitted(&host, "127.0.0.2", "ada"))
        continue;
    ck_assert_ptr_null(strstr(host_run_options(ARGS("--status"), 0), "Bans"));
    host_stop(&host);
    ck_assert(!database_holds("127.0.0.2"));
}
END_TEST

START_TEST(only_a_banned_address_is_stored_or_shown)
{
    Host host = host_start(NO_ARGS);
    Pty *ada = host_visit_from(&host, "127.0.0.2", "ada", "ada", LOBBY);
    Pty *eve = host_visit_from(&host, "127.0.0.3", "eve", GUEST, LOBBY);
    Pty *twin = host_visit_from(&host, "127.0.0.3", "twin", "twin", LOBBY);
    ck_assert_contains(host_run_options(ARGS("--ban=~eve"), 1), "--ban-address keeps a guest out");
    ck_assert_contains(host_run_options(ARGS("--ban-address=bob"), 1), "bob is not here");
    ck_assert_str_eq(host_run_options(ARGS("--ban-address=~eve", "--for=2d"), 0),
                     "Banned 127.0.0.3 for 2 days.\r\nEnded 2 visits.\r\n");
    host_expect_sent_away(eve, "The host has banned your address for 2 days.");
    host_expect_sent_away(twin, "The host has banned your address for 2 days.");
    const char *status = host_run_options(ARGS("--status"), 0);
    ck_assert_contains(status, "127.0.0.3 ");
    ck_assert_ptr_null(strstr(status, "127.0.0.2"));
    pty_destroy(ada);
    host_stop(&host);
    ck_assert(database_holds("127.0.0.3") && !database_holds("127.0.0.2"));
    char *log = scratch_read("log");
    ck_assert_ptr_null(strstr(log, "127.0.0."));
    free(log);

    host = host_start(NO_ARGS);
    ck_assert(!is_admitted(&host, "127.0.0.3", "fresh") &&
              is_admitted(&host, "127.0.0.2", "fresh"));
    host_run_options(ARGS("--pardon=127.0.0.3"), 0);
    ck_assert(is_admitted(&host, "127.0.0.3", "fresh"));
    ck_assert_contains(host_run_options(ARGS("--pardon=127.0.0.3"), 1), "is not banned");
    host_run_options(ARGS("--ban-address=127.0.1.7/24"), 0);
    host_output(host_visit_from(&host, "127.0.1.9", "eve", GUEST, "banned your address."), 1);
    host_stop(&host);
}
END_TEST

START_TEST(a_name_cannot_turn_a_ban_on_someone_else)
{
    const Host host = host_start(NO_ARGS);
    Pty *visits[] = {host_visit_from(&host, "127.0.0.2", "eve", GUEST, LOBBY),
                     host_visit_from(&host, "127.0.0.3", "eve", GUEST, LOBBY),
                     host_visit_from(&host, "127.0.0.4", "127.0.0.2", "sly", LOBBY)};
    ck_assert_contains(host_run_options(ARGS("--ban-address=~eve"), 1), "several addresses");
    ck_assert_contains(host_run_options(ARGS("--ban-address=127.0.0.2"), 1), "is also a nickname");
    const ShortString sly = number_of("127.0.0.2");
    ck_assert_contains(host_run_options(ARGS("--ban-address", sly.text), 0), "Banned 127.0.0.4.");
    host_expect_sent_away(visits[2], "banned your address");
    ck_assert_contains(host_exec(&host, "who"), "2 here");
    pty_destroy(visits[0]);
    pty_destroy(visits[1]);
    host_stop(&host);
}
END_TEST

START_TEST(the_status_shows_visitors_rooms_load_and_the_database)
{
    const Host host = host_start(ARGS("--max-visitors=9"));
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    Pty *bob = host_visit(&host, "bob", "", LOBBY);
    host_choose_line(bob, "Lantern tag");
    expect_text(bob, "Room tag-1");
    Pty *waiting = host_connect(&host, "cy", GUEST, ARGS("-N"), (PtyOptions){0});
    host_expect_children(host.listener, 5);
    const char *status = host_run_options(ARGS("--status"), 0);
    static const char *const parts[] = {"Visitors  3 of 9, 1 logging in\r\n",
                                        "Rooms     2 of 64\r\n",
                                        " cores; the machine's",
                                        "MiB of log; 2 accounts\r\n",
                                        "ada                 in a private room\r\n",
                                        "bob                 in tag-1\r\n",
                                        "tag-1        1 playing  Lantern tag",
                                        "(private)    1 playing  "};
    for (int i = 0; i < COUNT_OF(parts); i++)
        ck_assert_contains(status, parts[i]);
    ck_assert_ptr_null(strstr(status, "den"));
    ck_assert_ptr_null(strstr(status, "Database  0.0 MiB, and 0.0"));
    pty_destroy(ada);
    pty_destroy(bob);
    pty_destroy(waiting);
    host_kill(&host);
    ck_assert_contains(host_run_options(ARGS("--status"), 1), "no arcade is open on state");
}
END_TEST

/* Forks a process that waits, and whose own child computes if `is_busy`. Both end with the pipe. */
static pid_t start_family(const int ends[2], bool is_busy)
{
    const pid_t parent = fork();
    ck_assert_int_ge(parent, 0);
    if (parent > 0)
        return parent;
    close(ends[1]);
    const int timeout = fork() == 0 && is_busy ? 0 : -1;
    while (poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, timeout) == 0)
        continue;
    _exit(0);
}

static double load_of(pid_t root)
{
    Buffer roots = {0};
    double cores = -1;
    const int proc = open("/proc", O_RDONLY);
    buffer_append(&roots, &root, sizeof root);
    ck_assert(load_measure(proc, &roots, &cores));
    buffer_free(&roots);
    close(proc);
    return cores;
}

START_TEST(the_load_counts_descendants_and_nobody_else)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    const pid_t busy = start_family(ends, true);
    const pid_t idle = start_family(ends, false);
    host_expect_children(busy, 1);
    host_expect_no_timer(busy);
    while (load_of(busy) == 0 || load_of(idle) > 0)
        continue;
    close(ends[1]);
}
END_TEST

START_TEST(a_command_reaches_every_arcade_on_the_state)
{
    const Host hosts[] = {host_start(NO_ARGS), host_start(NO_ARGS)};
    Pty *visits[] = {host_visit(&hosts[0], "ada", "", LOBBY),
                     host_visit(&hosts[1], "ada", "", LOBBY)};
    ck_assert_contains(host_run_options(ARGS("--ban=ada"), 0), "Ended 2 visits.");
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        host_expect_sent_away(visits[i], "banned");
        host_stop(&hosts[i]);
    }
}
END_TEST

/* Checks the owner of each file in the state folder, or with `changes`, sets it. */
static void visit_state_files(bool changes)
{
    glob_t files;
    struct stat status;
    ck_assert_int_eq(glob("state/*", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        ck_assert_msg(changes ? chown(files.gl_pathv[i], NOBODY, NOBODY) == 0
                              : stat(files.gl_pathv[i], &status) == 0 && status.st_uid == NOBODY,
                      "%s", files.gl_pathv[i]);
    globfree(&files);
}

/* The leak checker needs /proc, which root's command leaves behind. */
static const char *run_confined(const char *command)
{
    const Path program = build_path("cub3d-tui-arcade");
    return host_output(pty_spawn(ARGS(program.text, "--state=state", command),
                                 (PtyOptions){.environment = ARGS("ASAN_OPTIONS=detect_leaks=0")}),
                       0);
}

/* As under systemd, the state is another user's, inside a folder that only root can enter. */
START_TEST(root_is_warned_and_its_commands_leave_the_files_to_their_owner)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    char *log = scratch_read("log");
    ck_assert_int_eq(strstr(log, "warning: running as root") != NULL, geteuid() == 0);
    free(log);
    if (geteuid() == 0) {
        ck_assert(chmod(".", S_IRWXU) == 0 && chown("state", NOBODY, NOBODY) == 0);
        visit_state_files(true);
    }
    ck_assert_contains(run_confined("--status"), "Visitors  1 of");
    run_confined("--ban=ada");
    host_expect_sent_away(ada, "banned");
    host_kill(&host);
    ck_assert(unlink("state/arcade.db-shm") == 0);
    run_confined("--pardon=ada");
    if (geteuid() == 0)
        visit_state_files(false);
}
END_TEST

START_TEST(bad_commands_are_refused)
{
    ck_assert_contains(host_run_options(ARGS("--ban=a", "--for=10"), 2), "and s, m, h or d");
    ck_assert_contains(host_run_options(ARGS("--pardon=a", "--for=1h"), 2), "--for goes with");
    ck_assert_contains(host_run_options(ARGS("--for=1h"), 2), "--for goes with");
    ck_assert_contains(host_run_options(ARGS("--status", "--kick=a"), 2), "only one of");
    ck_assert_contains(host_run_options(ARGS("--ban=a"), 1), "--state=/var/lib/cub3d-tui-arcade");
    ck_assert_int_ne(access("state", F_OK), 0);
}
END_TEST

START_TEST(durations_are_read_and_written)
{
    static const char *const good[][2] = {{"1s", "1 second"},    {"90s", "90 seconds"},
                                          {"121s", "3 minutes"}, {"60m", "1 hour"},
                                          {"36h", "36 hours"},   {"3650d", "3650 days"}};
    static const char *const bad[] = {"", "m", "0m", "-1h", "1.5h", "3651d", "1w", "1h30m"};
    int64_t seconds = 0;
    for (int i = 0; i < COUNT_OF(good); i++) {
        ck_assert(duration_parse(span_of(good[i][0]), &seconds));
        const ShortString text = duration_format(seconds);
        ck_assert_str_eq(text.text, good[i][1]);
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!duration_parse(span_of(bad[i]), &seconds), "%s", bad[i]);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    tcase_add_loop_test(tests, a_kick_ends_each_visit_of_its_target_and_keeps_nobody_out, 0, 2);
    tcase_add_test(tests, a_kick_is_explained_to_a_terminal_that_has_stopped_answering);
    tcase_add_test(tests, a_kick_needs_no_help_from_the_ssh_process);
    tcase_add_loop_test(tests, a_ban_ends_the_visit_and_refuses_the_next_until_a_pardon, 0,
                        COUNT_OF(KEY_BANS));
    tcase_add_test(tests, timed_bans_end_by_themselves);
    tcase_add_test(tests, only_a_banned_address_is_stored_or_shown);
    tcase_add_test(tests, a_name_cannot_turn_a_ban_on_someone_else);
    tcase_add_test(tests, the_status_shows_visitors_rooms_load_and_the_database);
    tcase_add_test(tests, the_load_counts_descendants_and_nobody_else);
    tcase_add_test(tests, a_command_reaches_every_arcade_on_the_state);
    tcase_add_test(tests, root_is_warned_and_its_commands_leave_the_files_to_their_owner);
    tcase_add_test(tests, bad_commands_are_refused);
    tcase_add_test(tests, durations_are_read_and_written);
}
