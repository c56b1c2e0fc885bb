/* --allow: which lines of the file admit a key, and who then gets in. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "server/host.h"
#include "server/ssh/allow_list.h"
#include "server/ssh/libssh.h"

/* The line of the file KEY.pub, without its end. The key is made if need be. */
static const char *public_key(const char *key)
{
    static char line[4096];
    host_fingerprint(key);
    char *text = scratch_read(shortf("%s.pub", key).text);
    snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
    free(text);
    return line;
}

static void write_allowed(const char *before, const char *key, const char *after)
{
    Buffer text = {0};
    buffer_printf(&text, "%s%s%s", before, public_key(key), after);
    scratch_write("allowed.new", buffer_text(&text));
    ck_assert_int_eq(rename("allowed.new", "allowed"), 0);
    buffer_free(&text);
}

static void expect_refusal(const Host *host, const char *user, const char *key)
{
    ck_assert_contains(
        host_output(host_connect(host, user, key, ARGS("who"), (PtyOptions){0}), 255),
        "Permission denied (publickey).");
}

START_TEST(only_the_listed_keys_get_in)
{
    write_allowed("\xef\xbb\xbf# The class\r\n\r\nnot a key\r\n", "ada", "\r\n");
    const Host host = host_start(ARGS("--allow=allowed"));
    pty_destroy(host_visit(&host, "ada", "", LOBBY));
    expect_refusal(&host, "ada", "eve");
    expect_refusal(&host, "ada", GUEST);
    expect_refusal(&host, "~ada", GUEST);
    /* ssh offers its keys in turn, so the listed one need not be the first. */
    host_output(host_connect(&host, "ada", "eve", ARGS("-i", "ada", "who"), (PtyOptions){0}), 0);
    host_certify("ada.pub");
    pty_destroy(host_visit(&host, "ada", "", LOBBY));
    host_stop(&host);
    char *log = scratch_read("log");
    ck_assert_contains(log, "allowed:3: left out: expected a public key");
    free(log);
}
END_TEST

/* OpenSSH tries only the methods that the server lists, and another client need not be so polite.
 */
START_TEST(a_guest_is_refused_by_every_method)
{
    const bool reads_config = false;
    write_allowed("", "ada", "");
    const Host host = host_start(ARGS("--allow=allowed"));
    ssh_session session = ssh_new();
    ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &reads_config);
    ssh_options_set(session, SSH_OPTIONS_HOST, "eve@127.0.0.1");
    ssh_options_set(session, SSH_OPTIONS_PORT_STR, host.port);
    ck_assert_int_eq(ssh_connect(session), SSH_OK);
    ck_assert_int_eq(ssh_userauth_password(session, NULL, "x"), SSH_AUTH_DENIED);
    ck_assert_int_eq(ssh_userauth_kbdint(session, NULL, NULL), SSH_AUTH_DENIED);
    ssh_disconnect(session);
    ssh_free(session);
    host_stop(&host);
}
END_TEST

START_TEST(a_change_to_the_file_counts_from_the_next_login)
{
    write_allowed("", "ada", "\n");
    const Host host = host_start(ARGS("--allow=allowed"));
    write_allowed("", "bob", "\n");
    pty_destroy(host_visit(&host, "bob", "", LOBBY));
    expect_refusal(&host, "ada", "ada");
    host_run_options(ARGS("--reload"), 0);
    expect_refusal(&host, "ada", "ada");
    pty_destroy(host_visit(&host, "bob", "", LOBBY));
    ck_assert_int_eq(remove("allowed"), 0);
    expect_refusal(&host, "bob", "bob");
    host_stop(&host);
}
END_TEST

START_TEST(a_file_that_admits_nobody_keeps_the_arcade_from_starting)
{
    ck_assert_contains(host_run_options(ARGS("--allow=absent"), 1), "absent admits nobody: ");
    host_fingerprint("private");
    ck_assert_contains(host_run_options(ARGS("--allow=private"), 1), "it has no public key");
    scratch_write_bytes("wide", "\xff\xfes\0s\0h\0", 8);
    ck_assert_contains(host_run_options(ARGS("--allow=wide"), 1), "UTF-16");
    ck_assert_contains(host_run_options(ARGS("--allow=a", "--allow=b"), 2), "only once");
}
END_TEST

static const char *parse(const char *before, const char *key, Fingerprint *fingerprint)
{
    Buffer line = {0};
    buffer_printf(&line, "%s%s", before, key);
    const char *fault = allow_list_parse_line(buffer_span(&line), fingerprint);
    buffer_free(&line);
    return fault ? fault : "";
}

START_TEST(lines_are_read_as_sshd_reads_them)
{
    static const char *const keys[][2] = {{"ed25519", "256"}, {"ecdsa", "384"}, {"rsa", "1024"}};
    static const char *const harmless[] = {"", " \t", "no-pty,restrict ",
                                           "command=\"echo \\\"a b\\\",from=x\"\t"};
    static const char *const limiting[] = {"cert-authority ", "no-pty,FROM=\"10.0.0.1\" ",
                                           "expiry-time=\"20200101\" "};
    Fingerprint key;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        host_make_key(keys[i][0], keys[i][0], keys[i][1]);
        const char *line = public_key(keys[i][0]);
        const char *expected = host_fingerprint(keys[i][0]);
        for (int k = 0; k < COUNT_OF(harmless); k++) {
            ck_assert_str_eq(parse(harmless[k], line, &key), "");
            ck_assert_str_eq(key.text, expected);
        }
        for (int k = 0; k < COUNT_OF(limiting); k++)
            ck_assert_contains(parse(limiting[k], line, &key), "are not supported");
        ck_assert_str_eq(parse("# ", line, &key), "");
        ck_assert_str_eq(key.text, "");
        ck_assert_contains(parse("", shortf("%.60s", line).text, &key), "broken across lines");
        ck_assert_contains(parse("command=\"open ", line, &key), "expected a public key");
    }
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    tcase_add_test(tests, only_the_listed_keys_get_in);
    tcase_add_test(tests, a_guest_is_refused_by_every_method);
    tcase_add_test(tests, a_change_to_the_file_counts_from_the_next_login);
    tcase_add_test(tests, a_file_that_admits_nobody_keeps_the_arcade_from_starting);
    tcase_add_test(tests, lines_are_read_as_sshd_reads_them);
}
