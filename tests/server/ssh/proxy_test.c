/* Addresses and the PROXY protocol: the parsers, and an arcade behind HAProxy on loopback. */
#include "config.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "server/host.h"
#include "server/ssh/proxy_header.h"

#define HAPROXY "/usr/sbin/haproxy"
#define PROXY_ADDRESS "127.0.0.9"
#define BYTES(text)                                                                                \
    {                                                                                              \
        text, sizeof(text) - 1                                                                     \
    }
#define V2 "\r\n\r\n\0\r\nQUIT\n"
#define V2_TCP4                                                                                    \
    "\xcb\0\x71\x05"                                                                               \
    "\x0a\0\0\x01"                                                                                 \
    "\x30\x39\x08\xae"
#define V2_IPV6 "\x20\x01\x0d\xb8\0\0\0\0\0\0\0\0\0\0\0\x07"

static Address address(const char *text)
{
    Address parsed;
    ck_assert_msg(address_parse(span_of(text), &parsed), "%s", text);
    return parsed;
}

START_TEST(networks_hold_their_own_addresses)
{
    static const struct {
        const char *network, *written, *inside, *outside;
    } cases[] = {
        {"10.1.2.3", "10.1.2.3", "::ffff:10.1.2.3", "10.1.2.2"},
        {"10.1.2.3/23", "10.1.2.0/23", "10.1.3.255", "10.1.4.0"},
        {"0.0.0.0/0", "0.0.0.0/0", "203.0.113.5", "::1"},
        {"2001:DB8::7/64", "2001:db8::/64", "2001:db8::ffff:1", "2001:db8:0:1::7"},
        {"::1/64", "::/64", "::2", "10.1.2.3"},
    };
    static const char *const bad[] = {"", "/8", "10.1.2", "10.0.0.0/33", "::/129", "::/", "host"};
    IpNetwork network;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(network_parse(span_of(cases[i].network), &network));
        const ShortString written = network_format(network);
        ck_assert_str_eq(written.text, cases[i].written);
        ck_assert(network_contains(network, address(cases[i].inside)));
        ck_assert(!network_contains(network, address(cases[i].outside)));
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!network_parse(span_of(bad[i]), &network), "%s", bad[i]);
    ck_assert_int_eq(network_of_visitor(address("2001:db8::7")).bits, 64);
    ck_assert_int_eq(network_of_visitor(address("10.1.2.3")).bits, 128);
}
END_TEST

/* The source is NULL for an invalid header, and the proxy's own for one that names no client. */
static const struct {
    Span header;
    const char *source;
} HEADERS[] = {
    {BYTES("PROXY TCP4 203.0.113.5 10.0.0.1 12345 2222\r\n"), "203.0.113.5"},
    {BYTES("PROXY TCP6 2001:db8::7 ::1 0 65535\r\n"), "2001:db8::7"},
    {BYTES("PROXY TCP6 ::ffff:203.0.113.5 ::ffff:10.0.0.1 1 2\r\n"), "203.0.113.5"},
    {BYTES("PROXY UNKNOWN anything\r\n"), PROXY_ADDRESS},
    {BYTES(V2 "\x21\x11\0\x0c" V2_TCP4), "203.0.113.5"},
    {BYTES(V2 "\x21\x11\0\x10" V2_TCP4 "\x04\0\x01x"), "203.0.113.5"},
    {BYTES(V2 "\x21\x21\0\x24" V2_IPV6 V2_IPV6 "\0\1\0\2"), "2001:db8::7"},
    {BYTES(V2 "\x20\x11\0\x0c" V2_TCP4), PROXY_ADDRESS},
    {BYTES(V2 "\x21\0\0\0"), PROXY_ADDRESS},
    {BYTES("SSH-2.0-OpenSSH_9.2\r\n"), NULL},
    {BYTES("PROXY \n"), NULL},
    {BYTES("PROXY TCP4 203.0.113.5 10.0.0.1 12345 2222\n"), NULL},
    {BYTES("PROXY TCP4 2001:db8::7 ::1 1 2\r\n"), NULL},
    {BYTES("PROXY TCP4 203.0.113.05 10.0.0.1 1 2\r\n"), NULL},
    {BYTES("PROXY TCP4 203.0.113.5 10.0.0.1 65536 2\r\n"), NULL},
    {BYTES("PROXY TCP4 203.0.113.5 10.0.0.1 1 2 3\r\n"), NULL},
    {BYTES(V2 "\x31\x11\0\x0c" V2_TCP4), NULL},
    {BYTES(V2 "\x21\x41\0\x0c" V2_TCP4), NULL},
    {BYTES(V2 "\x21\x21\0\x0c" V2_TCP4), NULL},
    {BYTES(V2 "\x21\x11\xff\xff"), NULL},
};

START_TEST(a_header_is_taken_whole_and_nothing_after_it)
{
    for (int i = 0; i < COUNT_OF(HEADERS); i++) {
        const Span header = HEADERS[i].header;
        Address source = address(PROXY_ADDRESS);
        int ends[2];
        char rest[8] = "";
        size_t length = 0;
        ck_assert(pipe(ends) == 0 && write(ends[1], header.start, header.length) > 0 &&
                  write(ends[1], "SSH-", 4) == 4);
        ck_assert_msg(proxy_header_read(ends[0], 0, &source) == (HEADERS[i].source != NULL), "%d",
                      i);
        const ShortString text = address_format(source);
        ck_assert_str_eq(text.text, HEADERS[i].source ? HEADERS[i].source : PROXY_ADDRESS);
        if (HEADERS[i].source) {
            ck_assert_int_eq(read(ends[0], rest, sizeof rest), 4);
            ck_assert(write(ends[1], header.start, header.length - 1) > 0);
            ck_assert(!proxy_header_read(ends[0], 0, &source));
        } else {
            ck_assert_int_eq(proxy_header_parse(header, &length, &source), PROXY_INVALID);
        }
        close(ends[0]);
        close(ends[1]);
    }
}
END_TEST

/* Gives the arcade as it is seen through a new HAProxy, whose process stands as its listener. */
static Host start_haproxy(const Host *arcade, const char *server_options)
{
    struct sockaddr_in bound = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof bound;
    const int front = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(front, (struct sockaddr *)&bound, size) == 0 && listen(front, SOMAXCONN) == 0 &&
              getsockname(front, (struct sockaddr *)&bound, &size) == 0);
    Buffer config = {0};
    buffer_printf(&config,
                  "global\n maxconn 20\n nbthread 1\n"
                  "listen arcade\n mode tcp\n bind fd@%d\n"
                  " timeout connect 1m\n timeout client 1h\n timeout server 1h\n"
                  " server arcade 127.0.0.1:%s %s\n",
                  front, arcade->port, server_options);
    scratch_write("haproxy.cfg", buffer_text(&config));
    buffer_free(&config);
    Host proxy = {.listener = fork()};
    ck_assert_int_ge(proxy.listener, 0);
    if (proxy.listener == 0) {
        execl(HAPROXY, HAPROXY, "-db", "-f", "haproxy.cfg", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(front);
    SET_TEXT(proxy.port, shortf("%d", ntohs(bound.sin_port)).text);
    return proxy;
}

static void stop_haproxy(const Host *proxy)
{
    kill(proxy->listener, SIGKILL);
    ck_assert_int_eq(waitpid(proxy->listener, NULL, 0), proxy->listener);
}

START_TEST(limits_and_bans_see_the_address_behind_the_proxy)
{
    const Host host =
        host_start(ARGS("--proxy=192.0.2.0/24", "--proxy", PROXY_ADDRESS, "--max-per-address=1"));
    const Host proxy = start_haproxy(&host, _i ? "source " PROXY_ADDRESS
                                                 " send-proxy-v2 proxy-v2-options crc32c check"
                                               : "source " PROXY_ADDRESS " send-proxy");
    Pty *ada = host_visit_from(&proxy, "127.0.0.2", "ada", "ada", LOBBY);
    Pty *eve = host_visit_from(&proxy, "127.0.0.3", "eve", GUEST, LOBBY);
    host_run_options(ARGS("--reload"), 0);
    host_output(host_visit_from(&proxy, "127.0.0.2", "bob", GUEST, "from your address"), 1);
    host_output(host_visit_from(&host, "127.0.0.2", "bob", GUEST, "from your address"), 1);
    ck_assert_contains(host_run_options(ARGS("--ban-address=~eve"), 0), "Banned 127.0.0.3.");
    host_expect_sent_away(eve, "banned your address");
    host_output(host_visit_from(&proxy, "127.0.0.3", "eve", GUEST, "banned your address"), 1);
    pty_destroy(host_visit_from(&proxy, "127.0.0.4", "cy", GUEST, LOBBY));
    ck_assert_contains(host_run_options(ARGS("--kick=ada"), 0), "Ended 1 visit.");
    host_expect_sent_away(ada, "ended your visit");
    stop_haproxy(&proxy);
    host_stop(&host);
}
END_TEST

START_TEST(a_trusted_peer_must_send_a_header)
{
    const Host host = host_start(ARGS("--proxy", PROXY_ADDRESS));
    host_output(
        host_connect(&host, "ada", GUEST, ARGS("-b", PROXY_ADDRESS, "who"), (PtyOptions){0}), 255);
    host_expect_children(host.listener, 2);
    host_stop(&host);
    ck_assert_contains(host_run_options(ARGS("--proxy=proxy.example"), 2),
                       "an address or a network");
}
END_TEST

START_TEST(a_header_from_any_other_peer_is_not_believed)
{
    const Host host = host_start(ARGS("--proxy", PROXY_ADDRESS));
    const Host proxy = start_haproxy(&host, "source 127.0.0.8 send-proxy");
    host_run_options(ARGS("--ban-address=127.0.0.8"), 0);
    Pty *eve = host_connect(&proxy, "eve", GUEST, ARGS("-b", "127.0.0.3", "who"), (PtyOptions){0});
    ck_assert(pty_wait_end(eve));
    ck_assert_msg(eve->status != 0, "%s", pty_text(eve));
    pty_destroy(eve);
    stop_haproxy(&proxy);
    host_stop(&host);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh");
    if (access(HAPROXY, X_OK) != 0)
        suite_skip("haproxy");
    tcase_add_test(tests, networks_hold_their_own_addresses);
    tcase_add_test(tests, a_header_is_taken_whole_and_nothing_after_it);
    tcase_add_loop_test(tests, limits_and_bans_see_the_address_behind_the_proxy, 0, 2);
    tcase_add_test(tests, a_trusted_peer_must_send_a_header);
    tcase_add_test(tests, a_header_from_any_other_peer_is_not_believed);
}
