/* Getting into the arcade: clients, commands, names, and what is refused. */
#include "config.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cub3d/base/short_string.h"
#include "server/host.h"

static Pty *plink(const Host *host, const char *user, const char *flag, const char *command)
{
    return pty_spawn(ARGS("plink", "-batch", "-noagent", "-hostkey",
                          host_fingerprint("state/host_key"), "-P", host->port, "-l", user, "-t",
                          flag, "127.0.0.1", command),
                     (PtyOptions){0});
}

START_TEST(the_lobby_shows_who_is_here_and_starts_a_match)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_connect(&host, "ada", "ada", NO_ARGS, (PtyOptions){0});
    expect_text(ada, "Nobody else is here");
    Pty *bob = host_visit(&host, "bob", "daily", "Daily maze 2");
    expect_text(ada, "Here: bob");
    host_choose_line(ada, "Lantern tag");
    expect_text(ada, "Room tag-1");
    expect_text(ada, "[bot]");
    const char *who = host_exec(&host, "who");
    ck_assert_contains(who, "ada                     Lantern tag");
    ck_assert_contains(who, "bob                     Daily maze 2");
    ck_assert_contains(who, "2 here");
    ck_assert_ptr_null(strchr(who, '\033'));
    ck_assert_contains(host_exec(&host, "top"), "no time yet");
    pty_type(ada, "\033");
    expect_text(ada, LOBBY);
    host_quit(ada);
    host_quit(bob);
    host_stop(&host);
}
END_TEST

START_TEST(the_lobby_keeps_its_place_while_another_page_is_open)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    host_choose_line(ada, "The boards");
    expect_text(ada, "‹ The descent ›");
    pty_type(ada, "\033");
    expect_text(ada, "Watch someone...");
    host_choose(ada, 2);
    expect_text(ada, "Nobody is playing");
    pty_destroy(ada);
    host_stop(&host);
}
END_TEST

START_TEST(three_clients_get_in_and_compress_unasked)
{
    const Host host = host_start(NO_ARGS);
    ck_assert_contains(
        host_output(host_connect(&host, "ada", GUEST, ARGS("-v", "who"), (PtyOptions){0}), 0),
        "compression: zlib@openssh.com");
    Pty *putty = plink(&host, "putty", "-v", "room den");
    expect_text(putty, "Room den");
    ck_assert_contains(buffer_text(&putty->transcript), "zlib (RFC1950) decompression");
    Pty *bear =
        pty_spawn(ARGS("dbclient", "-y", "-y", "-t", "-p", host.port, "bear@127.0.0.1", "room den"),
                  (PtyOptions){0});
    expect_text(bear, "~putty");
    expect_text(putty, "~bear");
    host_quit(putty);
    host_quit(bear);
    host_stop(&host);
}
END_TEST

/* The ssh process is in its sandbox by then, where a cipher that had to be loaded would fail. */
START_TEST(other_kinds_of_key_get_in_and_outlast_rekeying)
{
    const Host host = host_start(NO_ARGS);
    host_output(pty_spawn(ARGS("ssh-keygen", "-q", "-t", _i ? "rsa" : "ecdsa", "-b",
                               _i ? "2048" : "256", "-N", "", "-f", "key"),
                          (PtyOptions){0}),
                0);
    Pty *ada = host_connect(
        &host, "ada", "key",
        ARGS("-t", "-oRekeyLimit=1K", "-c", _i ? "aes128-ctr" : "aes256-gcm@openssh.com"),
        (PtyOptions){0});
    expect_text(ada, LOBBY);
    host_choose_line(ada, "Lantern tag");
    expect_text(ada, "› ada");
    host_hold_until(ada, "\033[C", "south");
    host_hold_until(ada, "\033[C", "north");
    host_quit(ada);
    host_stop(&host);
}
END_TEST

START_TEST(a_keepalive_is_answered)
{
    const Host host = host_start(NO_ARGS);
    /* The interval times the count is also how long ssh waits for each step of the login. */
    Pty *ada = host_connect(
        &host, "ada", GUEST,
        ARGS("-vvv", "-N", "-oServerAliveInterval=1", "-oServerAliveCountMax=60"), (PtyOptions){0});
    ck_assert(pty_wait_output(ada, "receive packet: type 81")); /* SSH_MSG_REQUEST_SUCCESS */
    pty_destroy(ada);
    host_stop(&host);
}
END_TEST

START_TEST(a_nickname_belongs_to_its_key)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "", LOBBY);
    Pty *other = host_connect(&host, "ADA", "other", NO_ARGS, (PtyOptions){0});
    expect_text(other, "Another key holds that nickname, so you are ADA~2");
    Pty *guest = host_connect(&host, "ada", GUEST, NO_ARGS, (PtyOptions){0});
    expect_text(guest, "~ada, a guest");
    Pty *mimic = host_connect(&host, "ADA~2", "mimic", NO_ARGS, (PtyOptions){0});
    expect_text(mimic, LOBBY);
    expect_text(ada, "Here: ADA~2, ~ada, ADA_2.");
    pty_destroy(ada);
    pty_destroy(other);
    pty_destroy(guest);
    pty_destroy(mimic);
    host_stop(&host);
}
END_TEST

START_TEST(odd_names_stay_text)
{
    static const char user[] = "\033[2J\n%s'é-and-far-too-long";
    const Host host = host_start(NO_ARGS);
    const char *refusal = host_output(plink(&host, user, "-ssh", "room \033]0;x\a';--"), 1);
    ck_assert_contains(refusal, "A room name must be UTF-8 text, with no control");
    ck_assert_ptr_null(strchr(refusal, '\033'));
    Pty *odd = plink(&host, user, "-ssh", "room %s';--");
    expect_text(odd, "Room %s';--");
    Pty *ada = host_visit(&host, "ada", "room %s';--", "~__2J__s_é-and-fa");
    ck_assert_contains(host_exec(&host, "who"), "~__2J__s_é-and-fa ");
    pty_destroy(odd);
    pty_destroy(ada);
    host_stop(&host);
    char *log = scratch_read("log");
    ck_assert_contains(log, ": ~__2J__s_é-and-fa: a guest\n");
    ck_assert_ptr_null(strchr(log, '\033'));
    free(log);
}
END_TEST

START_TEST(names_in_another_alphabet_come_through_ssh_whole)
{
    const Host host = host_start(NO_ARGS);
    Pty *ivan = host_visit(&host, "Иван", "room дом", "Room дом");
    Pty *peter = host_visit(&host, "Пётр", "room лес", "Room лес");
    Pty *olga = host_visit(&host, "Ольга", "room ДОМ", "› Ольга");
    expect_text(olga, " Иван ");
    expect_text(peter, "› Пётр");
    ck_assert_ptr_null(strstr(pty_text(olga), "Пётр"));
    pty_destroy(ivan);
    pty_destroy(peter);
    pty_destroy(olga);
    host_stop(&host);
}
END_TEST

START_TEST(a_nickname_is_typed_and_pasted_in_the_lobby_and_then_stays)
{
    const Host host = host_start(NO_ARGS);
    Pty *pty = host_visit(&host, "ada", "", LOBBY);
    host_choose_line(pty, "Your nickname");
    expect_text(pty, "ada_");
    pty_type(pty, "\177\177\177Zoë\033[200~-Ångström\033[201~");
    expect_text(pty, "Zoë-Ångström_");
    pty_type(pty, "\r");
    expect_text(pty, LOBBY);
    pty_destroy(pty);
    pty = host_connect(&host, "root", "ada", NO_ARGS, (PtyOptions){0});
    expect_text(pty, "Zoë-Ångström");
    ck_assert_contains(host_exec(&host, "who"), "Zoë-Ångström            in the lobby");
    pty_destroy(pty);
    host_stop(&host);
}
END_TEST

static const char *refusal_of(const Host *host, const char *const *words, int status)
{
    return host_output(host_connect(host, "ada", GUEST, words, (PtyOptions){0}), status);
}

START_TEST(there_is_no_shell_subsystem_or_agent)
{
    const Host host = host_start(NO_ARGS);
    ck_assert_contains(refusal_of(&host, ARGS("touch made"), 1), "The commands are: room NAME");
    ck_assert_contains(refusal_of(&host, ARGS("who; touch made"), 1), "The commands are");
    ck_assert_contains(refusal_of(&host, ARGS("-t", "room"), 1), "The commands are");
    ck_assert_int_ne(access("made", F_OK), 0);
    ck_assert_contains(refusal_of(&host, ARGS("daily"), 1), "connect with ssh -t");
    ck_assert_contains(refusal_of(&host, ARGS("-s", "sftp"), 255), "subsystem request failed");

    /* The client asks for no answer, so all that can show is that the agent is never called on. */
    Pty *agent = pty_spawn(ARGS("ssh-agent", "-D", "-a", "agent"), (PtyOptions){0});
    expect_text(agent, "Agent pid");
    const char *log = refusal_of(&host, ARGS("-vv", "-A", "-oIdentityAgent=agent", "who"), 0);
    ck_assert_contains(log, "request auth-agent-req@openssh.com");
    ck_assert_ptr_null(strstr(log, "client_input_channel_open"));
    pty_destroy(agent);
    host_stop(&host);
}
END_TEST

START_TEST(nothing_is_forwarded)
{
    const Host host = host_start(NO_ARGS);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0 &&
              listen(listener, 1) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    const ShortString ours = shortf("127.0.0.1:%d", ntohs(address.sin_port));
    ck_assert_contains(refusal_of(&host, ARGS("-W", ours.text), 255), "forwarding failed");
    ck_assert_contains(refusal_of(&host,
                                  ARGS("-oExitOnForwardFailure=yes", "-N", "-R",
                                       shortf("127.0.0.1:0:%s", ours.text).text),
                                  255),
                       "remote port forwarding failed");
    ck_assert_int_eq(poll(&(struct pollfd){listener, POLLIN, 0}, 1, 0), 0);
    close(listener);
    host_stop(&host);
}
END_TEST

START_TEST(the_terminal_is_judged_by_what_the_client_says_of_it)
{
    const Host host = host_start(NO_ARGS);
    Pty *dumb = host_connect(&host, "ada", GUEST, NO_ARGS, (PtyOptions){.term = "dumb"});
    expect_text(dumb, "needs a terminal that can move its cursor");
    Pty *plain = host_connect(&host, "ada", GUEST, ARGS("-oSetEnv=NO_COLOR=1"), (PtyOptions){0});
    expect_text(plain, LOBBY);
    ck_assert_ptr_null(strstr(buffer_text(&plain->transcript), "48;"));
    pty_destroy(dumb);
    pty_destroy(plain);
    host_stop(&host);
}
END_TEST

/* The last sequence in the text that sets a colour or resets them, or NULL. */
static const char *last_style(const char *text, const char *end)
{
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, "\033[")) && at < end; at++)
        if (at[2 + strspn(at + 2, "0123456789;:")] == 'm')
            last = at;
    return last;
}

/* A query follows each frame. Fails the test if one that set a colour has left it set. */
static int count_colored_frames(const char *output)
{
    int count = 0;
    for (const char *query; (query = strstr(output, "\033[5n")); output = query + 1) {
        const char *style = last_style(output, query);
        ck_assert_msg(!style || style[2] == 'm', "a frame ends in ESC %.20s", style + 1);
        count += style && last_style(output, style);
    }
    return count;
}

/* Or what ssh says of a dropped link would be in the picture's colours, and perhaps invisible. */
START_TEST(every_frame_leaves_the_terminal_in_its_own_colours)
{
    const Host host = host_start(NO_ARGS);
    Pty *ada = host_visit(&host, "ada", "room den", "Room den");
    const size_t start = ada->transcript.length;
    expect_no_text(ada, "Ready in");
    /* A busy machine sends few frames in one turn, and a still picture sends none. */
    for (int turns = 0; count_colored_frames(buffer_text(&ada->transcript) + start) <= 10;
         turns++) {
        ck_assert_int_lt(turns, 10);
        host_hold_until(ada, "\033[C", "south");
        host_hold_until(ada, "\033[C", "north");
    }
    pty_destroy(ada);
    host_stop(&host);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    host_need_client("plink");
    host_need_client("dbclient");
    tcase_add_test(tests, the_lobby_shows_who_is_here_and_starts_a_match);
    tcase_add_test(tests, the_lobby_keeps_its_place_while_another_page_is_open);
    tcase_add_test(tests, three_clients_get_in_and_compress_unasked);
    tcase_add_loop_test(tests, other_kinds_of_key_get_in_and_outlast_rekeying, 0, 2);
    tcase_add_test(tests, every_frame_leaves_the_terminal_in_its_own_colours);
    tcase_add_test(tests, a_keepalive_is_answered);
    tcase_add_test(tests, a_nickname_belongs_to_its_key);
    tcase_add_test(tests, odd_names_stay_text);
    tcase_add_test(tests, names_in_another_alphabet_come_through_ssh_whole);
    tcase_add_test(tests, a_nickname_is_typed_and_pasted_in_the_lobby_and_then_stays);
    tcase_add_test(tests, there_is_no_shell_subsystem_or_agent);
    tcase_add_test(tests, nothing_is_forwarded);
    tcase_add_test(tests, the_terminal_is_judged_by_what_the_client_says_of_it);
}
