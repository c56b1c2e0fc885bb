/* Each of the arcade's limits, with its message. */
#include "config.h"

#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "server/host.h"
#include "server/ssh/libssh.h"
#include "server/ssh/ssh_packet.h"

enum {
    LIBSSH_FIRST_WINDOW = 64000,
    MSG_CHANNEL_OPEN = 90,
    MSG_CHANNEL_OPEN_CONFIRMATION = 91,
    MSG_CHANNEL_REQUEST = 98,
};

START_TEST(a_full_server_or_a_busy_address_is_refused_with_the_reason)
{
    const Host host = host_start(ARGS(_i ? "--max-per-address=1" : "--max-visitors=1"));
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    ck_assert_contains(host_output(host_connect(&host, "bob", GUEST, NO_ARGS, (PtyOptions){0}), 1),
                       _i ? "too many connections from your address" : "The arcade is full");
    pty_destroy(ada);
    host_expect_children(host.launcher, 0);
    host_expect_children(host.listener, 2);
    ck_assert_contains(host_exec(&host, "who"), "0 here");
    host_stop(&host);
}
END_TEST

START_TEST(rooms_run_out)
{
    const Host host = host_start(ARGS("--max-rooms=1"));
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    Pty *bob = host_visit(&host, "bob", "room attic", "The arcade has no more rooms");
    host_quit(ada);
    expect_text(bob, "Nobody else is here");
    host_choose_line(bob, "Lantern tag");
    expect_text(bob, "Room tag-1");
    pty_destroy(bob);
    host_stop(&host);
}
END_TEST

START_TEST(idle_and_unfinished_logins_time_out)
{
    const Host host = host_start(ARGS("--idle=2", "--login=2"));
    Pty *no_command = host_connect(&host, "bob", GUEST, ARGS("-N"), (PtyOptions){0});
    Pty *ada = host_visit(&host, "ada", "", "no key was pressed for 2 seconds");
    expect_clean_end(ada, 0);
    ck_assert_contains(host_output(no_command, 255), "It took too long to log in");
    host_stop(&host);
}
END_TEST

START_TEST(a_flood_of_input_ends_the_visit_with_the_terminal_restored)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    char keys[1024] = "";
    memset(keys, 'z', sizeof keys - 1);
    for (int i = 0; i < 160; i++) {
        pty_type(ada, keys);
        pty_pump(ada, 0);
    }
    expect_text(ada, "Too much input arrived too quickly");
    expect_modes_off(ada);
    host_output(ada, 1);
    host_stop(&host);
}
END_TEST

/* A guest in a match, whose client takes nothing from its channel, and so lets the window shut. */
static ssh_session join_and_read_nothing(const Host *host)
{
    const bool reads_config = false;
    ssh_session session = ssh_new();
    ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &reads_config);
    ssh_options_set(session, SSH_OPTIONS_HOST, "ada@127.0.0.1");
    ssh_options_set(session, SSH_OPTIONS_PORT_STR, host->port);
    ck_assert_int_eq(ssh_connect(session), SSH_OK);
    ck_assert_int_eq(ssh_userauth_kbdint(session, NULL, NULL), SSH_AUTH_SUCCESS);
    ssh_channel channel = ssh_channel_new(session);
    ck_assert_int_eq(ssh_channel_open_session(channel), SSH_OK);
    ck_assert_int_eq(ssh_channel_request_pty_size(channel, "xterm", 200, 60), SSH_OK);
    ck_assert_int_eq(ssh_channel_request_exec(channel, "room den"), SSH_OK);
    for (int waiting = 0; waiting < LIBSSH_FIRST_WINDOW; waiting = ssh_channel_poll(channel, 0)) {
        ck_assert_int_eq(ssh_channel_write(channel, "z", 1), 1);
        poll(&(struct pollfd){ssh_get_fd(session), POLLIN, 0}, 1, 100);
    }
    return session;
}

START_TEST(a_flood_from_a_client_that_reads_nothing_ends_the_visit)
{
    const Host host = host_start(NO_ARGS);
    ssh_session session = join_and_read_nothing(&host);
    char noise[1024] = "";
    memset(noise, 'z', sizeof noise - 1);
    for (int i = 0; i < 5 << 10 && ssh_is_connected(session); i++)
        ssh_send_ignore(session, noise);
    host_expect_children(host.listener, 2);
    host_expect_children(host.launcher, 0);
    ssh_free(session);
    host_stop(&host);
}
END_TEST

static void exchange_with_master(int master, uint32_t type, uint32_t argument)
{
    Buffer packet = {0};
    packet_add_number(&packet, type);
    packet_add_number(&packet, argument);
    packet_send(master, &packet);
    packet = packet_receive(master);
    buffer_free(&packet);
}

/* In proxy mode an OpenSSH control master encrypts and passes on any channel message. */
static int connect_to_master(const char *path)
{
    enum {
        MUX_HELLO = 1,
        MUX_VERSION = 4,
        MUX_PROXY = 0x1000000f
    };
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    const int master = socket(AF_UNIX, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(master, (struct sockaddr *)&address, sizeof address), 0);
    exchange_with_master(master, MUX_HELLO, MUX_VERSION);
    exchange_with_master(master, MUX_PROXY, 0);
    return master;
}

static void open_channel(int master, uint32_t packet_size)
{
    Buffer packet = packet_start(MSG_CHANNEL_OPEN);
    packet_add_text(&packet, "session");
    packet_add_number(&packet, 0);
    packet_add_number(&packet, LIBSSH_FIRST_WINDOW);
    packet_add_number(&packet, packet_size);
    packet_send(master, &packet);
}

static void run_in_channel(int master, const char *command)
{
    const size_t sender_offset = 6;
    Buffer reply = packet_receive(master);
    ck_assert_int_eq(reply.data[1], MSG_CHANNEL_OPEN_CONFIRMATION);
    Buffer packet = packet_start(MSG_CHANNEL_REQUEST);
    buffer_append(&packet, reply.data + sender_offset, sizeof(uint32_t));
    packet_add_text(&packet, "exec");
    buffer_append(&packet, "\1", 1); /* a reply is wanted */
    packet_add_text(&packet, command);
    packet_send(master, &packet);
    buffer_free(&reply);
}

static const uint32_t PACKET_SIZES[] = {10, 0, 1, 11, UINT32_MAX};

/* libssh 0.10 takes 10 bytes off the size for a header, and at 10 its write never returns. It
 * opens no channel with a size of 0, which leaves that connection to the login's timeout. */
START_TEST(an_odd_packet_size_costs_little_and_leaves_no_process_behind)
{
    const uint32_t size = PACKET_SIZES[_i];
    const Host host = host_start(size == 0 ? ARGS("--login=5") : NO_ARGS);
    Pty *client =
        host_connect(&host, "ada", GUEST, ARGS("-v", "-N", "-M", "-S", "master"), (PtyOptions){0});
    ck_assert(pty_wait_output(client, "Entering interactive session"));
    const int master = connect_to_master("master");
    open_channel(master, size);
    if (size > 0)
        run_in_channel(master, "top");
    host_expect_children(host.listener, 2);
    host_expect_children(host.launcher, 0);
    ck_assert_int_lt(host_cpu_of_ended_children(host.listener), 3 * SECOND);
    close(master);
    pty_destroy(client);
    ck_assert_contains(host_exec(&host, "who"), "0 here");
    host_stop(&host);
}
END_TEST

START_TEST(a_window_is_used_only_up_to_a_size)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_connect(&host, "ada", "ada", NO_ARGS, (PtyOptions){.size = {300, 90}});
    expect_text(ada, "Esc leave");
    ck_assert_int_eq(grid_row(screen_grid(ada->screen), 59)[1].glyph, 'a');
    pty_resize(ada, (Size){10, 3});
    expect_text(ada, "small");
    pty_resize(ada, (Size){80, 24});
    expect_text(ada, LOBBY);
    pty_destroy(ada);
    host_stop(&host);
}
END_TEST

START_TEST(bad_options_are_refused)
{
    ck_assert_contains(host_run_options(ARGS("--max-visitors=0"), 2), "from 1 to 4000");
    ck_assert_contains(host_run_options(ARGS("--listen=2222"), 2), "expected ADDRESS:PORT");
    ck_assert_contains(host_run_options(ARGS("--ban=a", "--pardon=b"), 2), "only one of");
    ck_assert_contains(host_run_options(ARGS("--maps=a", "--maps=b"), 2), "only once");
    ck_assert_contains(host_run_options(ARGS("--maps=absent"), 1),
                       "cannot read the folder: No such file");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    tcase_add_loop_test(tests, a_full_server_or_a_busy_address_is_refused_with_the_reason, 0, 2);
    tcase_add_test(tests, rooms_run_out);
    tcase_add_test(tests, idle_and_unfinished_logins_time_out);
    tcase_add_test(tests, a_flood_of_input_ends_the_visit_with_the_terminal_restored);
    tcase_add_test(tests, a_flood_from_a_client_that_reads_nothing_ends_the_visit);
    tcase_add_loop_test(tests, an_odd_packet_size_costs_little_and_leaves_no_process_behind, 0,
                        COUNT_OF(PACKET_SIZES));
    tcase_add_test(tests, a_window_is_used_only_up_to_a_size);
    tcase_add_test(tests, bad_options_are_refused);
}
