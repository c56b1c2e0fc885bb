/* The ssh process of one connection: authentication, and the requests on its one channel. */
#include "config.h"

#include "server/ssh/ssh_conn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/cli/print.h"
#include "cub3d/term/clock.h"
#include "server/channel.h"
#include "server/connect_info.h"
#include "server/control.h"
#include "server/sandbox.h"
#include "server/ssh/fingerprint.h"
#include "server/ssh/handshake.h"
#include "server/ssh/proxy_header.h"
#include "server/ssh/relay.h"

#define PROXY_HEADER_TIMEOUT (5 * SECOND)

enum {
    RESIZE_COST = 128, /* a resize counts as this many bytes against the input limit */
    MAX_WINDOW_SIDE = 2000,
    GUEST_PREFIX = '~', /* a user name that starts with this needs no credentials */
};

typedef struct {
    SshConnConfig config;
    PtyRelay relay;
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
    ConnectInfo info;
    int pty_slave;
    int status[2]; /* the client process writes its exit status to the second */
    bool is_authenticated, has_pty, has_command;
} SshConn;

static void authenticate(SshConn *conn, const char *user)
{
    conn->info.user = nickname_from_user(user ? user : "");
    conn->is_authenticated = true;
}

/*
 * A client first asks, with no signature, whether its key is acceptable. If it is not, the client
 * goes on to its next.
 */
static int on_public_key(ssh_session session, const char *user, struct ssh_key_struct *key,
                         char signature, void *context)
{
    (void)session;
    SshConn *conn = context;
    Fingerprint of_key;
    Fingerprint of_certificate;
    if (!fingerprint_of_key(key, &of_key) || !allow_list_admits(conn->config.allowed, &of_key))
        return SSH_AUTH_DENIED;
    if (signature == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    if (signature != SSH_PUBLICKEY_STATE_VALID || conn->is_authenticated ||
        !fingerprint_of_certificate(key, &of_certificate))
        return SSH_AUTH_DENIED;
    conn->info.key = of_key;
    conn->info.certificate = of_certificate;
    authenticate(conn, user);
    return SSH_AUTH_SUCCESS;
}

static bool may_admit_guest(const SshConn *conn)
{
    return !conn->is_authenticated && allow_list_admits(conn->config.allowed, NULL);
}

/* Any password admits a guest. */
static int on_password(ssh_session session, const char *user, const char *password, void *context)
{
    (void)session, (void)password;
    SshConn *conn = context;
    if (!may_admit_guest(conn))
        return SSH_AUTH_DENIED;
    authenticate(conn, user);
    return SSH_AUTH_SUCCESS;
}

/* Clients try the "none" method before their keys, so it admits only those who ask to be guests. */
static int on_no_credentials(ssh_session session, const char *user, void *context)
{
    return user && user[0] == GUEST_PREFIX ? on_password(session, user + 1, "", context)
                                           : SSH_AUTH_DENIED;
}

/*
 * Gets the requests that have no callback of their own. Keyboard-interactive admits a guest with no
 * prompt. Returning 1 makes libssh refuse the rest: forwarding, agents and subsystems.
 */
static int on_message(ssh_session session, ssh_message message, void *context)
{
    (void)session;
    SshConn *conn = context;
    if (!may_admit_guest(conn) || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return 1;
    authenticate(conn, ssh_message_auth_user(message));
    ssh_message_auth_reply_success(message, 0);
    return 0;
}

static int on_resize(ssh_session session, ssh_channel channel, int cols, int rows, int width,
                     int height, void *context)
{
    (void)session, (void)channel, (void)width, (void)height;
    SshConn *conn = context;
    const struct winsize size = {.ws_row = (unsigned short)clamp_int(rows, 0, MAX_WINDOW_SIDE),
                                 .ws_col = (unsigned short)clamp_int(cols, 0, MAX_WINDOW_SIDE)};
    conn->relay.input_level += RESIZE_COST;
    return ioctl(conn->relay.pty_master, TIOCSWINSZ, &size);
}

static int on_env(ssh_session session, ssh_channel channel, const char *name, const char *value,
                  void *context)
{
    (void)session, (void)channel;
    SshConn *conn = context;
    for (int i = 0; i < ENV_COUNT; i++) {
        if (strcmp(name, ENV_NAMES[i]) == 0 && env_value_is_plain(value)) {
            snprintf(conn->info.env[i], ENV_VALUE_SIZE, "%s", value);
            return 0;
        }
    }
    return 1;
}

/* NOLINTNEXTLINE(readability-function-size): libssh decides the parameters */
static int on_pty_request(ssh_session session, ssh_channel channel, const char *name, int cols,
                          int rows, int width, int height, void *context)
{
    ((SshConn *)context)->has_pty = true;
    on_env(session, channel, "TERM", name, context);
    return on_resize(session, channel, cols, rows, width, height, context);
}

static int on_exec(ssh_session session, ssh_channel channel, const char *command, void *context)
{
    (void)session, (void)channel;
    SshConn *conn = context;
    if (conn->has_command)
        return 1;
    conn->has_command = true;
    const char *fault = ssh_command_parse(command, &conn->info.command);
    if (!fault && ssh_command_needs_terminal(conn->info.command) && !conn->has_pty)
        fault = "That needs a terminal: connect with ssh -t.";
    if (fault && !conn->config.refusal.text[0])
        SET_TEXT(conn->config.refusal.text, fault);
    return 0;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context)
{
    return on_exec(session, channel, "", context);
}

/*
 * Writes the client's input to the pty. It is dropped if the pty is full, or if the client is over
 * its input limit.
 */
static int on_data(ssh_session session, ssh_channel channel, void *data, uint32_t length,
                   int is_stderr, void *context)
{
    (void)session, (void)channel;
    SshConn *conn = context;
    if (!is_stderr && !relay_is_flooded(&conn->relay) &&
        ssh_command_needs_terminal(conn->info.command) &&
        write(conn->relay.pty_master, data, length) < 0)
        errno = 0;
    return (int)length;
}

static ssh_channel on_channel_open(ssh_session session, void *context)
{
    SshConn *conn = context;
    if (conn->relay.channel || !conn->is_authenticated ||
        !(conn->relay.channel = ssh_channel_new(session)))
        return NULL;
    conn->channel_callbacks = (struct ssh_channel_callbacks_struct){
        .userdata = conn,
        .channel_data_function = on_data,
        .channel_pty_request_function = on_pty_request,
        .channel_pty_window_change_function = on_resize,
        .channel_env_request_function = on_env,
        .channel_shell_request_function = on_shell,
        .channel_exec_request_function = on_exec,
    };
    ssh_callbacks_init(&conn->channel_callbacks);
    ssh_set_channel_callbacks(conn->relay.channel, &conn->channel_callbacks);
    return conn->relay.channel;
}

/*
 * The pty starts raw: keys that arrive before the game starts must not echo, and a client that asks
 * for no terminal must get plain line ends.
 */
static bool open_pty(SshConn *conn)
{
    struct termios settings;
    conn->relay.pty_master = posix_openpt(O_RDWR | O_NOCTTY);
    if (conn->relay.pty_master < 0 || grantpt(conn->relay.pty_master) != 0 ||
        unlockpt(conn->relay.pty_master) != 0)
        return false;
    conn->pty_slave = open(ptsname(conn->relay.pty_master), O_RDWR | O_NOCTTY);
    if (conn->pty_slave < 0 || tcgetattr(conn->pty_slave, &settings) != 0)
        return false;
    cfmakeraw(&settings);
    return tcsetattr(conn->pty_slave, TCSANOW, &settings) == 0 &&
           fcntl(conn->relay.pty_master, F_SETFL, O_NONBLOCK) == 0;
}

static void set_callbacks(SshConn *conn)
{
    ssh_session session = conn->relay.session;
    conn->server_callbacks = (struct ssh_server_callbacks_struct){
        .userdata = conn,
        .auth_none_function = on_no_credentials,
        .auth_password_function = on_password,
        .auth_pubkey_function = on_public_key,
        .channel_open_request_session_function = on_channel_open};
    ssh_callbacks_init(&conn->server_callbacks);
    ssh_set_server_callbacks(session, &conn->server_callbacks);
    ssh_set_message_callback(session, on_message, conn);
    const int for_guests = SSH_AUTH_METHOD_INTERACTIVE | SSH_AUTH_METHOD_PASSWORD;
    ssh_set_auth_methods(session,
                         (int)SSH_AUTH_METHOD_PUBLICKEY | (may_admit_guest(conn) ? for_guests : 0));
    ssh_set_counters(session, NULL, &conn->relay.received);
}

static void send_login_timeout(ssh_session session)
{
    ssh_session_set_disconnect_message(session, "It took too long to log in and ask for a game.");
    ssh_disconnect(session);
}

/* A client process that has written no status was killed. */
static void close_channel(SshConn *conn, const char *refusal)
{
    unsigned char status = STATUS_FAILURE;
    if (refusal || read(conn->status[0], &status, 1) != 1)
        status = STATUS_FAILURE;
    relay_close(&conn->relay,
                refusal ? shortf("%s%s", refusal, conn->has_pty ? "\r\n" : "\n").text : "", status);
}

static bool send_to_game_server(SshConn *conn)
{
    struct termios settings;
    if (conn->has_pty && tcgetattr(conn->pty_slave, &settings) == 0) {
        settings.c_oflag |= OPOST | ONLCR;
        tcsetattr(conn->pty_slave, TCSANOW, &settings);
    }
    const int fds[CONNECT_FD_COUNT] = {
        [CONNECT_FD_PTY] = conn->pty_slave, [CONNECT_FD_STATUS] = conn->status[1]};
    const bool is_sent =
        send_fds(conn->config.game_server, &conn->info, sizeof conn->info, fds, CONNECT_FD_COUNT);
    close(conn->status[1]);
    close(conn->config.game_server);
    close(conn->pty_slave);
    return is_sent;
}

static void serve_channel(SshConn *conn, Time deadline)
{
    PtyRelay *relay = &conn->relay;
    while (!conn->has_command && !relay_is_flooded(relay) && clock_now() < deadline)
        if (!relay_poll(relay, max_int64(deadline - clock_now(), MILLISECOND)))
            return;
    if (!conn->has_command) {
        send_login_timeout(relay->session);
    } else if (conn->config.refusal.text[0]) {
        close_channel(conn, conn->config.refusal.text);
    } else {
        close_channel(conn, send_to_game_server(conn) ? relay_run(relay) : SERVER_IS_BUSY);
    }
}

/* Sends the listener the address in the proxy's header, and waits for its verdict. */
static bool ask_for_verdict(SshConnConfig *config)
{
    ControlRow row;
    Address client = config->peer;
    if (!proxy_header_read(config->socket, clock_now() + PROXY_HEADER_TIMEOUT, &client) ||
        !control_send(config->listener,
                      control_packet("address\t%s", address_format(client).text)) ||
        poll(&(struct pollfd){config->listener, POLLIN, 0}, 1, -1) != 1 ||
        !control_recv(config->listener, &row) || !row_is(&row, "verdict"))
        return false;
    if (row.fields[1].text[0])
        config->refusal = row.fields[1];
    return true;
}

void ssh_conn_serve(SshConnConfig config)
{
    const Time now = clock_now();
    SshConn conn = {.config = config,
                    .info.ssh_process = getpid(),
                    .relay = {.session = ssh_new(),
                              .socket = config.socket,
                              .listener = config.listener,
                              .drained_at = now}};
    /* Linux's autogroup scheduling shares the processor by session, so each needs its own. */
    setsid();
    alarm((unsigned)config.login_seconds + RELAY_CLOSE_TIMEOUT_SECONDS);
    if (!open_pty(&conn) || !socket_pair(SOCK_STREAM, conn.status))
        conn.config.refusal = shortf("The arcade has run out of terminals; try again soon.");
    ssh_session session = conn.relay.session;
    if (!session)
        return;
    set_callbacks(&conn);
    if (!handshake_begin(config.bind, session, config.socket) || !sandbox_enter_for_ssh() ||
        (config.is_proxied && !ask_for_verdict(&conn.config)))
        return;
    const Time deadline = now + config.login_seconds * SECOND;
    const HandshakeResult result = handshake_finish(session, deadline);
    if (result == HANDSHAKE_TIMED_OUT)
        send_login_timeout(session);
    else if (result == HANDSHAKE_DONE && relay_attach(&conn.relay))
        serve_channel(&conn, deadline);
}
