/* Visitors in one room, who watch each other, and whose connections and processes fail. */
#include "config.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/short_string.h"
#include "server/host.h"

/* Until a racer moves, the feed stays as it is, however late a test comes to look. */
static void choose_the_race(Pty *pty)
{
    pty_type(pty, "\t");
    expect_text(pty, "What shall this room play?");
    host_choose(pty, -1);
    expect_no_text(pty, "What shall this room play?");
    expect_no_text(pty, "[bot]");
}

START_TEST(friends_meet_in_a_room_and_the_first_changes_its_game)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room den", "Ember [bot]");
    Pty *bob = host_visit(&host, "bob", "room DEN", "› bob");
    expect_text(bob, " ada ");
    expect_text(ada, " bob ");
    expect_no_text(ada, "Ember [bot]");
    choose_the_race(ada);
    expect_text(bob, "› bob -");
    expect_no_text(bob, "[bot]");
    pty_type(bob, "\033");
    expect_text(bob, "Back to the room");
    pty_type(bob, "\r");
    expect_text(bob, "› bob -");
    host_quit(bob);
    expect_text(ada, "bob left");
    pty_destroy(ada);
    host_stop(&host);
}
END_TEST

START_TEST(the_first_picks_the_level_to_start_at)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    pty_type(ada, "\t");
    expect_text(ada, "‹     The Abbey      ›");
    pty_type(ada, "jl");
    expect_text(ada, "‹    The Library     ›");
    pty_type(ada, "\r");
    expect_text(ada, "Room den: The Library");
    pty_destroy(ada);
    host_stop(&host);
}
END_TEST

static bool file_holds(const char *path, const char *text)
{
    Buffer bytes = {0};
    ck_assert_int_eq(file_read(path, 1 << 20, &bytes), FILE_OK);
    const bool holds = memmem(bytes.data, bytes.length, text, strlen(text)) != NULL;
    buffer_free(&bytes);
    return holds;
}

START_TEST(friends_talk_unless_the_host_forbids_it_and_no_word_is_stored)
{
    const Host host = host_start(_i ? ARGS("--no-talk") : NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    Pty *bob = host_visit(&host, "bob", "room den", "Room den");
    pty_type(ada, "7");
    expect_text(ada, "ada: Help!");
    expect_text(bob, "ada: Help!");
    pty_type(bob, "t");
    expect_text(bob, _i ? "The host has turned" : "Say: _");
    if (!_i) {
        pty_type(bob, "Xyzzy \033[200~é\a\033[201~?\r");
        expect_text(bob, "bob: Xyzzy");
        expect_text(ada, "bob: Xyzzy é?");
    }
    pty_destroy(ada);
    pty_destroy(bob);
    host_stop(&host);
    ck_assert(file_holds("state/arcade.db", "bob") && file_holds("log", "bob"));
    ck_assert(!file_holds("state/arcade.db", "Xyzzy") && !file_holds("log", "Xyzzy"));
}
END_TEST

START_TEST(a_watcher_sees_a_player_at_their_own_size)
{
    const Host host = host_start(NO_ARGS);
    Pty *early = host_visit(&host, "early", "watch", "Nobody is playing just now");
    pty_destroy(early);
    Pty *ada = host_visit(&host, "ada", _i ? "room den" : "daily", _i ? "Room den" : "Daily maze");
    Pty *eve = host_connect(&host, "eve", GUEST, ARGS("-t", _i ? "watch den" : "watch ada"),
                            (PtyOptions){.size = {120, 40}});
    expect_text(eve, "Watching ada");
    expect_text(ada, " 1 watching ");
    const Grid *grid = screen_grid(eve->screen);
    ck_assert_int_eq(grid_row(grid, 39)[1].glyph, 'W');
    ck_assert_ptr_null(strstr(pty_text(eve), "den"));
    if (_i) {
        expect_text(eve, "› ada");
    } else {
        expect_text(eve, "0:00");
        pty_type(ada, "w");
        expect_no_text(ada, "0:00");
        expect_no_text(eve, "0:00");
    }
    pty_destroy(ada);
    expect_text(eve, "They have stopped playing");
    pty_destroy(eve);
    host_stop(&host);
}
END_TEST

START_TEST(a_dropped_visitor_comes_back_to_their_slot)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    choose_the_race(ada);
    pty_destroy(host_visit(&host, "bob", "room den", "Room den"));
    expect_text(ada, "bob was cut off");
    Pty *bob = host_visit(&host, "bob", "", "Back to your seat");
    pty_type(bob, "\r");
    expect_text(bob, "Room den");
    expect_text(ada, "bob is back");
    pty_destroy(ada);
    pty_destroy(bob);
    host_stop(&host);
}
END_TEST

START_TEST(a_slot_is_taken_back_from_a_link_that_died_silently)
{
    const Host host = host_start(NO_ARGS);
    Pty *old = host_visit(&host, "bob", "room den", "Room den");
    kill(old->child, SIGSTOP);
    Pty *new = host_visit(&host, "bob", "room den", "bob is back");
    kill(old->child, SIGCONT);
    expect_text(old, "You are now playing from another connection");
    pty_destroy(old);
    pty_destroy(new);
    host_stop(&host);
}
END_TEST

START_TEST(a_stalled_or_killed_visitor_harms_nobody_else)
{
    const Host host = host_start(NO_ARGS);
    Pty *stalled = host_visit(&host, "stalled", "room den", "Room den");
    Pty *frozen = host_visit(&host, "frozen", "room den", "Room den");
    const pid_t process = host_children(host.launcher).items[1];
    kill(stalled->child, SIGSTOP);
    kill(process, SIGSTOP);
    /* By then the snapshots for the frozen one have long filled its socket. */
    Pty *ada = host_visit(&host, "ada", "room den", "ada joined");
    expect_no_text(ada, "ada joined");
    kill(process, SIGKILL);
    expect_text(ada, "frozen was cut off");
    ck_assert(pty_wait_end(frozen));
    pty_destroy(stalled);
    expect_text(ada, "stalled was cut off");
    host_expect_children(host.launcher, 1);
    host_expect_children(host.listener, 3);
    pty_destroy(frozen);
    pty_destroy(ada);
    host_stop(&host);
}
END_TEST

START_TEST(a_crash_ends_one_visit_with_the_terminal_restored)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    kill(host_children(host.launcher).items[0], SIGSEGV);
    expect_clean_end(ada, 1);
    host_expect_children(host.launcher, 0);
    ck_assert_contains(host_exec(&host, "who"), "0 here");
    host_stop(&host);
}
END_TEST

START_TEST(closing_says_goodbye_and_restores_every_terminal)
{
    const Host host = host_start(NO_ARGS);
    Pty *visitors[] = {host_visit(&host, "ada", "", LOBBY),
                       host_visit(&host, "bob", "room den", "Room den"),
                       host_visit(&host, "cy", "daily", "Daily maze")};
    kill(host.listener, SIGTERM);
    for (int i = 0; i < 3; i++)
        expect_text(visitors[i], "The arcade is closing. Goodbye");
    for (int i = 0; i < 3; i++)
        expect_clean_end(visitors[i], 0);
    host_stop(&host);
}
END_TEST

START_TEST(the_death_of_any_main_process_leaves_no_orphan)
{
    const Host host = host_start(NO_ARGS);
    const pid_t processes[] = {host.listener, host.db_server, host.game_server, host.launcher};
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    const pid_t visitor = host_children(host.launcher).items[0];
    const pid_t ssh_process = host_children(host.listener).items[2];
    kill(processes[_i], SIGKILL);
    expect_text(ada, "The arcade is closing");
    expect_clean_end(ada, 0);
    for (int i = 0; i < 4; i++)
        host_expect_ended(processes[i]);
    host_expect_ended(visitor);
    host_expect_ended(ssh_process);
}
END_TEST

/* Searches all that the process can write to, but for the vast mappings of a sanitizer. */
static bool memory_holds(pid_t process, const char *text)
{
    enum {
        LARGEST_MAPPING = 64 << 20
    };
    FILE *maps = fopen(shortf("/proc/%d/maps", (int)process).text, "r");
    const int memory = open(shortf("/proc/%d/mem", (int)process).text, O_RDONLY);
    char *bytes = malloc(LARGEST_MAPPING);
    ck_assert(maps && memory >= 0 && bytes);
    bool is_found = false;
    for (char line[512]; !is_found && fgets(line, sizeof line, maps);) {
        char *rest = NULL;
        const uint64_t start = strtoull(line, &rest, 16);
        const uint64_t size = strtoull(rest + 1, &rest, 16) - start;
        const ssize_t count = strncmp(rest, " rw", 3) == 0 && size <= LARGEST_MAPPING
                                  ? pread(memory, bytes, (size_t)size, (off_t)start)
                                  : 0;
        is_found = count > 0 && memmem(bytes, (size_t)count, text, strlen(text));
    }
    free(bytes);
    close(memory);
    fclose(maps);
    return is_found;
}

START_TEST(a_client_process_holds_nothing_of_a_private_room)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room hidden-loft", "Room hidden-loft");
    Pty *eve = host_visit(&host, "eve", "", LOBBY);
    const Processes clients = host_children(host.launcher);
    ck_assert(memory_holds(host.game_server, "hidden-loft"));
    ck_assert(memory_holds(clients.items[0], "hidden-loft"));
    ck_assert(!memory_holds(clients.items[1], "hidden-loft"));
    pty_destroy(ada);
    pty_destroy(eve);
    host_stop(&host);
}
END_TEST

START_TEST(an_emptied_arcade_does_not_wake)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    host_quit(ada);
    host_expect_children(host.launcher, 0);
    ck_assert_contains(host_exec(&host, "who"), "0 here");
    host_expect_children(host.launcher, 0);
    host_expect_children(host.listener, 2);
    host_expect_no_timer(host.listener);
    host_expect_no_timer(host.db_server);
    host_expect_no_timer(host.game_server);
    host_expect_no_timer(host.launcher);
    host_stop(&host);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    tcase_add_test(tests, friends_meet_in_a_room_and_the_first_changes_its_game);
    tcase_add_test(tests, the_first_picks_the_level_to_start_at);
    tcase_add_loop_test(tests, friends_talk_unless_the_host_forbids_it_and_no_word_is_stored, 0, 2);
    tcase_add_loop_test(tests, a_watcher_sees_a_player_at_their_own_size, 0, 2);
    tcase_add_test(tests, a_dropped_visitor_comes_back_to_their_slot);
    tcase_add_test(tests, a_slot_is_taken_back_from_a_link_that_died_silently);
    tcase_add_test(tests, a_stalled_or_killed_visitor_harms_nobody_else);
    tcase_add_test(tests, a_crash_ends_one_visit_with_the_terminal_restored);
    tcase_add_test(tests, closing_says_goodbye_and_restores_every_terminal);
    tcase_add_loop_test(tests, the_death_of_any_main_process_leaves_no_orphan, 0, 4);
    tcase_add_test(tests, a_client_process_holds_nothing_of_a_private_room);
    tcase_add_test(tests, an_emptied_arcade_does_not_wake);
}
