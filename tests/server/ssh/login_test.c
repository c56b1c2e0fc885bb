/* Every kind of client gets in: compression, the host key's question, and the ways to log in. */
#include "config.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "server/host.h"
#include "server/ssh/libssh.h"
#include "server/ssh/ssh_field.h"
#include "server/ssh/ssh_packet.h"
#include "support/relay.h"

#define ANY_COMPRESSION "none,zlib@openssh.com,zlib"
#define QUESTION "continue connecting"

static int connect_and_read_version(const Host *host)
{
    const int socket = loopback_connect((int)strtol(host->port, NULL, 10));
    ck_assert_int_ge(socket, 0);
    for (char byte = 0; byte != '\n';)
        ck_assert_int_eq(recv(socket, &byte, 1, 0), 1);
    return socket;
}

static void expect_compression_offer(int socket, const char *expected)
{
    enum {
        LISTS_OFFSET = 18,
        FIRST_COMPRESSION_LIST = 6
    };
    Buffer packet = packet_receive(socket);
    Span rest = span_skip((Span){packet.data, packet.length}, LISTS_OFFSET);
    for (int i = 0; i < FIRST_COMPRESSION_LIST + 2; i++) {
        Span list;
        ck_assert(ssh_field_next(&rest, &list));
        ck_assert_msg(i < FIRST_COMPRESSION_LIST || span_equals(list, expected), "offered %.*s",
                      (int)list.length, list.start);
    }
    buffer_free(&packet);
}

static const struct {
    const char *version, *listed, *offered;
} CLIENTS[] = {
    {"SSH-2.0-dropbear_2026.91", "none", ANY_COMPRESSION},
    {"SSH-2.0-OpenSSH_9.2", "none", ANY_COMPRESSION},
    {"SSH-2.0-OpenSSH_for_Windows_7.7", "none", ANY_COMPRESSION},
    {"SSH-2.0-OpenSSH_for_Windows_9.5", "none,zlib@openssh.com,zlib", "zlib@openssh.com"},
    {"SSH-2.0-unheard_of", "none,zlib", "zlib"},
};

START_TEST(compression_follows_what_the_client_lists_and_not_its_name)
{
    const Host host = host_start(NO_ARGS);
    for (int i = 0; i < COUNT_OF(CLIENTS); i++) {
        const int socket = connect_and_read_version(&host);
        Buffer sent = packet_greeting(CLIENTS[i].version, CLIENTS[i].listed, CLIENTS[i].listed);
        for (size_t at = 0; at < sent.length; at++)
            ck_assert_int_eq(send(socket, sent.data + at, 1, MSG_NOSIGNAL), 1);
        expect_compression_offer(socket, CLIENTS[i].offered);
        buffer_free(&sent);
        close(socket);
    }
    host_stop(&host);
}
END_TEST

START_TEST(a_client_that_waits_for_the_servers_list_gets_every_algorithm)
{
    static const char version[] = "SSH-2.0-OpenSSH_9.2\r\n";
    const Host host = host_start(NO_ARGS);
    const int socket = connect_and_read_version(&host);
    ck_assert_int_eq(send(socket, version, strlen(version), MSG_NOSIGNAL), sizeof version - 1);
    expect_compression_offer(socket, ANY_COMPRESSION);
    close(socket);
    host_stop(&host);
}
END_TEST

static ssh_session connect_with_libssh(const Host *host, const char *compression)
{
    const bool reads_config = false;
    ssh_session session = ssh_new();
    ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &reads_config);
    ssh_options_set(session, SSH_OPTIONS_HOST, "ada@127.0.0.1");
    ssh_options_set(session, SSH_OPTIONS_PORT_STR, host->port);
    ck_assert_int_eq(ssh_options_set(session, SSH_OPTIONS_COMPRESSION, compression), 0);
    ck_assert_msg(ssh_connect(session) == SSH_OK, "%s", ssh_get_error(session));
    return session;
}

/* Sends a repetitive message, and counts the bytes that reach the socket. */
static bool is_compressed(ssh_session session)
{
    char filler[4096] = "";
    memset(filler, 'z', sizeof filler - 1);
    struct ssh_counter_struct on_socket = {0};
    ssh_set_counters(session, &on_socket, NULL);
    ck_assert_int_eq(ssh_send_ignore(session, filler), SSH_OK);
    ck_assert_int_eq(ssh_blocking_flush(session, -1), SSH_OK);
    ssh_set_counters(session, NULL, NULL);
    ck_assert_uint_gt(on_socket.out_bytes, 0);
    return on_socket.out_bytes < sizeof filler / 2;
}

static void expect_boards(ssh_session session)
{
    ssh_channel channel = ssh_channel_new(session);
    ck_assert_int_eq(ssh_channel_open_session(channel), SSH_OK);
    ck_assert_int_eq(ssh_channel_request_exec(channel, "top"), SSH_OK);
    Buffer text = {0};
    char bytes[1024];
    for (int count; (count = ssh_channel_read(channel, bytes, sizeof bytes, false)) > 0;)
        buffer_append(&text, bytes, (size_t)count);
    ck_assert_contains(buffer_text(&text), "Daily maze");
    buffer_free(&text);
}

START_TEST(a_client_with_only_a_password_is_a_guest_with_or_without_zlib)
{
    static const char *const lists[] = {"none", "none,zlib", "none,zlib@openssh.com"};
    const Host host = host_start(NO_ARGS);
    ssh_session session = connect_with_libssh(&host, lists[_i]);
    ck_assert_int_eq(ssh_userauth_password(session, NULL, _i ? "s3cret" : ""), SSH_AUTH_SUCCESS);
    ck_assert_int_eq(is_compressed(session), _i > 0);
    expect_boards(session);
    ssh_disconnect(session);
    ssh_free(session);
    host_stop(&host);
    char *log = scratch_read("log");
    ck_assert_contains(log, ": ~ada: a guest\n");
    ck_assert_ptr_null(strstr(log, "s3cret"));
    free(log);
}
END_TEST

START_TEST(a_tilde_asks_to_be_a_guest_with_no_credentials)
{
    const Host host = host_start(NO_ARGS);
    Pty *batch = host_connect(&host, "~ada", GUEST, ARGS("-oBatchMode=yes"), (PtyOptions){0});
    expect_text(batch, "~ada, a guest");
    Pty *keyed = host_connect(&host, "~bob", "bob", NO_ARGS, (PtyOptions){0});
    expect_text(keyed, "~bob, a guest");
    pty_destroy(batch);
    pty_destroy(keyed);
    host_stop(&host);
}
END_TEST

/* ssh may offer nothing but the certificate. */
static Pty *connect_with_certificate(const Host *host)
{
    host_certify("key.pub");
    return host_connect(host, "ada", "key", ARGS("-t", "-oPubkeyAcceptedKeyTypes=*-cert-v01@*"),
                        (PtyOptions){0});
}

START_TEST(a_renewed_certificate_keeps_its_account_and_its_ban)
{
    static const char *const types[] = {"ed25519", "ecdsa", "rsa"};
    const Host host = host_start(NO_ARGS);
    host_make_key("key", types[_i], _i == 2 ? "2048" : "256");
    Pty *ada = connect_with_certificate(&host);
    expect_text(ada, LOBBY);
    pty_destroy(ada);
    host_run_options(ARGS("--ban=ada"), 0);
    ada = connect_with_certificate(&host);
    expect_text(ada, "the host has banned this key");
    pty_destroy(ada);
    ada = host_connect(&host, "ada", "key", NO_ARGS, (PtyOptions){0});
    expect_text(ada, "the host has banned this key");
    pty_destroy(ada);
    host_stop(&host);
    char *log = scratch_read("log");
    ck_assert_contains(log, shortf(": ada: %s\n", host_fingerprint("key.pub")).text);
    free(log);
}
END_TEST

/* With ssh's own choice of key exchange. It is left at the question about the host key. */
static Pty *connect_as_newcomer(const Host *host)
{
    Pty *pty =
        pty_spawn(ARGS("ssh", "-F", "/dev/null", "-oUserKnownHostsFile=known_hosts",
                       "-oPubkeyAuthentication=no", "-p", host->port, "ada@127.0.0.1", "who"),
                  (PtyOptions){0});
    ck_assert(pty_wait_output(pty, QUESTION));
    return pty;
}

START_TEST(a_newcomer_has_time_to_check_the_fingerprint_but_silence_is_cut_off)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = connect_as_newcomer(&host);
    const Time answer_at = clock_now() + 34 * SECOND;
    ck_assert_contains(buffer_text(&ada->transcript), host.fingerprint);
    const int silent = connect_and_read_version(&host);
    ck_assert_int_eq(recv(silent, &(char){0}, 1, 0), 0);
    close(silent);
    /* The delay is what is being tested. */
    while (clock_now() < answer_at)
        pty_pump(ada, answer_at - clock_now());
    pty_type(ada, "yes\r");
    const char *output = host_output(ada, 0);
    ck_assert_contains(output, "0 here");
    if (ssh_version(SSH_VERSION_INT(0, 12, 0)))
        ck_assert_ptr_null(strstr(output, "post-quantum"));
    host_stop(&host);
}
END_TEST

START_TEST(a_key_exchange_that_stalls_is_ended_with_the_reason)
{
    static const char reason[] = "It took too long to log in";
    const Host host = host_start(ARGS("--login=2"));
    const int socket = connect_and_read_version(&host);
    Buffer sent = packet_greeting("SSH-2.0-any", "none", "none");
    ck_assert_int_eq(send(socket, sent.data, sent.length, MSG_NOSIGNAL), (ssize_t)sent.length);
    expect_compression_offer(socket, ANY_COMPRESSION);
    Buffer disconnect = packet_receive(socket);
    ck_assert_ptr_nonnull(memmem(disconnect.data, disconnect.length, reason, strlen(reason)));
    host_expect_children(host.listener, 2);
    buffer_free(&sent);
    buffer_free(&disconnect);
    close(socket);
    host_stop(&host);
}
END_TEST

START_TEST(the_host_keys_fingerprint_is_printed_at_each_start)
{
    for (int start = 0; start < 2; start++) {
        const Host host = host_start(NO_ARGS);
        ck_assert_str_eq(host.fingerprint, host_fingerprint("state/host_key"));
        host_stop(&host);
    }
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    tcase_add_test(tests, compression_follows_what_the_client_lists_and_not_its_name);
    tcase_add_test(tests, a_client_that_waits_for_the_servers_list_gets_every_algorithm);
    tcase_add_loop_test(tests, a_client_with_only_a_password_is_a_guest_with_or_without_zlib, 0, 3);
    tcase_add_test(tests, a_tilde_asks_to_be_a_guest_with_no_credentials);
    tcase_add_loop_test(tests, a_renewed_certificate_keeps_its_account_and_its_ban, 0, 3);
    tcase_add_test(tests, a_newcomer_has_time_to_check_the_fingerprint_but_silence_is_cut_off);
    tcase_add_test(tests, a_key_exchange_that_stalls_is_ended_with_the_reason);
    tcase_add_test(tests, the_host_keys_fingerprint_is_printed_at_each_start);
}
