/* One connection's ssh, in a process of its own. */
#include "config.h"

#include "server/ssh/ssh_conn.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "arcade/protocol.h"
#include "arcade/wire.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "server/sandbox.h"
#include "server/ssh/fingerprint.h"
#include "server/ssh/handshake.h"

#define USAGE "The commands are: room NAME, daily, watch [NAME], who and top."

enum {
    REQUEST_COST = 128, /* as so many bytes */
    LARGEST_SIDE = 2000,
    GUEST_PREFIX = '~', /* of a user name */
};

typedef struct {
    GateStart start;
    Conduit conduit;
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
    Arrival arrival;
    int slave;
    bool is_known, has_terminal, has_errand;
} Gate;

static void let_in(Gate *gate, const char *user)
{
    gate->arrival.user = name_clean(user && user[0] ? user : "anon");
    gate->is_known = true;
}

/* It is asked first whether a key would do, with no signature. */
static int on_key(ssh_session session, const char *user, struct ssh_key_struct *key, char signature,
                  void *context)
{
    (void)session;
    Gate *gate = context;
    Fingerprint of_key;
    Fingerprint of_certificate;
    if (signature == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    if (signature != SSH_PUBLICKEY_STATE_VALID || gate->is_known ||
        !fingerprint_of_key(key, &of_key) || !fingerprint_of_certificate(key, &of_certificate))
        return SSH_AUTH_DENIED;
    gate->arrival.key = of_key;
    gate->arrival.certificate = of_certificate;
    let_in(gate, user);
    return SSH_AUTH_SUCCESS;
}

/* Any password admits a guest. It is never looked at. */
static int on_password(ssh_session session, const char *user, const char *password, void *context)
{
    (void)session, (void)password;
    Gate *gate = context;
    if (gate->is_known)
        return SSH_AUTH_DENIED;
    let_in(gate, user);
    return SSH_AUTH_SUCCESS;
}

/* Clients try the "none" method before their keys, so it admits only those who ask to be guests. */
static int on_no_credentials(ssh_session session, const char *user, void *context)
{
    return user && user[0] == GUEST_PREFIX ? on_password(session, user + 1, "", context)
                                           : SSH_AUTH_DENIED;
}

/* For whatever has no callback of its own. 1 has libssh refuse it: forwarding, agents, subsystems.
 */
static int on_other(ssh_session session, ssh_message message, void *context)
{
    (void)session;
    Gate *gate = context;
    if (gate->is_known || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return 1;
    let_in(gate, ssh_message_auth_user(message));
    ssh_message_auth_reply_success(message, 0);
    return 0;
}

static int on_resize(ssh_session session, ssh_channel channel, int cols, int rows, int width,
                     int height, void *context)
{
    (void)session, (void)channel, (void)width, (void)height;
    Gate *gate = context;
    const struct winsize size = {.ws_row = (unsigned short)clamp_int(rows, 0, LARGEST_SIDE),
                                 .ws_col = (unsigned short)clamp_int(cols, 0, LARGEST_SIDE)};
    gate->conduit.spent += REQUEST_COST;
    return ioctl(gate->conduit.master, TIOCSWINSZ, &size);
}

static int on_variable(ssh_session session, ssh_channel channel, const char *name,
                       const char *value, void *context)
{
    (void)session, (void)channel;
    Gate *gate = context;
    for (int i = 0; i < VARIABLE_COUNT; i++) {
        if (strcmp(name, VARIABLES[i]) == 0 && variable_is_plain(value)) {
            snprintf(gate->arrival.values[i], VARIABLE_SIZE, "%s", value);
            return 0;
        }
    }
    return 1;
}

/* NOLINTNEXTLINE(readability-function-size): libssh decides the parameters */
static int on_terminal(ssh_session session, ssh_channel channel, const char *name, int cols,
                       int rows, int width, int height, void *context)
{
    ((Gate *)context)->has_terminal = true;
    on_variable(session, channel, "TERM", name, context);
    return on_resize(session, channel, cols, rows, width, height, context);
}

static int on_command(ssh_session session, ssh_channel channel, const char *command, void *context)
{
    (void)session, (void)channel;
    Gate *gate = context;
    if (gate->has_errand)
        return 1;
    gate->has_errand = true;
    const bool is_errand = errand_parse(command, &gate->arrival.errand);
    if (!gate->start.refusal && !is_errand)
        gate->start.refusal = USAGE;
    else if (!gate->start.refusal && gate->arrival.errand.kind < ERRAND_WHO && !gate->has_terminal)
        gate->start.refusal = "That needs a terminal: connect with ssh -t.";
    return 0;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context)
{
    return on_command(session, channel, "", context);
}

/* What the terminal has no room for is dropped, and so is a flood. */
static int on_data(ssh_session session, ssh_channel channel, void *data, uint32_t length,
                   int is_stderr, void *context)
{
    (void)session, (void)channel;
    Gate *gate = context;
    if (!is_stderr && !conduit_is_flooded(&gate->conduit) &&
        gate->arrival.errand.kind < ERRAND_WHO && write(gate->conduit.master, data, length) < 0)
        errno = 0;
    return (int)length;
}

static ssh_channel on_channel(ssh_session session, void *context)
{
    Gate *gate = context;
    if (gate->conduit.channel || !gate->is_known ||
        !(gate->conduit.channel = ssh_channel_new(session)))
        return NULL;
    gate->channel_callbacks = (struct ssh_channel_callbacks_struct){
        .userdata = gate,
        .channel_data_function = on_data,
        .channel_pty_request_function = on_terminal,
        .channel_pty_window_change_function = on_resize,
        .channel_env_request_function = on_variable,
        .channel_shell_request_function = on_shell,
        .channel_exec_request_function = on_command,
    };
    ssh_callbacks_init(&gate->channel_callbacks);
    ssh_set_channel_callbacks(gate->conduit.channel, &gate->channel_callbacks);
    return gate->conduit.channel;
}

/* Without echo, since keys may come before the game has it; and with plain line ends until ssh asks
 * for a terminal. */
static bool open_terminal(Gate *gate)
{
    struct termios settings;
    gate->conduit.master = posix_openpt(O_RDWR | O_NOCTTY);
    if (gate->conduit.master < 0 || grantpt(gate->conduit.master) != 0 ||
        unlockpt(gate->conduit.master) != 0)
        return false;
    gate->slave = open(ptsname(gate->conduit.master), O_RDWR | O_NOCTTY);
    if (gate->slave < 0 || tcgetattr(gate->slave, &settings) != 0)
        return false;
    cfmakeraw(&settings);
    return tcsetattr(gate->slave, TCSANOW, &settings) == 0 &&
           fcntl(gate->conduit.master, F_SETFL, O_NONBLOCK) == 0;
}

static void set_callbacks(Gate *gate)
{
    ssh_session session = gate->conduit.session;
    gate->server_callbacks =
        (struct ssh_server_callbacks_struct){.userdata = gate,
                                             .auth_none_function = on_no_credentials,
                                             .auth_password_function = on_password,
                                             .auth_pubkey_function = on_key,
                                             .channel_open_request_session_function = on_channel};
    ssh_callbacks_init(&gate->server_callbacks);
    ssh_set_server_callbacks(session, &gate->server_callbacks);
    ssh_set_message_callback(session, on_other, gate);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE |
                                      SSH_AUTH_METHOD_PASSWORD);
    ssh_set_counters(session, NULL, &gate->conduit.received);
}

static void report_login_timeout(ssh_session session)
{
    ssh_session_set_disconnect_message(session, "It took too long to log in and ask for a game.");
    ssh_disconnect(session);
}

static void say_goodbye(Gate *gate, const char *refusal)
{
    conduit_close(&gate->conduit,
                  refusal ? shortf("%s%s", refusal, gate->has_terminal ? "\r\n" : "\n").text : "");
}

static bool hand_over(Gate *gate)
{
    struct termios settings;
    if (gate->has_terminal && tcgetattr(gate->slave, &settings) == 0) {
        settings.c_oflag |= OPOST | ONLCR;
        tcsetattr(gate->slave, TCSANOW, &settings);
    }
    const bool is_sent =
        parcel_send(gate->start.arrivals, &gate->arrival, sizeof gate->arrival, gate->slave);
    close(gate->start.arrivals);
    close(gate->slave);
    return is_sent;
}

static void receive_visitor(Gate *gate, Time deadline)
{
    Conduit *conduit = &gate->conduit;
    while (!gate->has_errand && !conduit_is_flooded(conduit) && clock_now() < deadline)
        if (!conduit_hear(conduit, max_int64(deadline - clock_now(), MILLISECOND)))
            return;
    if (!gate->has_errand) {
        report_login_timeout(conduit->session);
    } else if (gate->start.refusal) {
        say_goodbye(gate, gate->start.refusal);
    } else {
        say_goodbye(gate, hand_over(gate) ? conduit_carry(conduit)
                                          : "The arcade is too busy; try again soon.");
    }
}

void gate_serve(GateStart start)
{
    const Time now = clock_now();
    Gate gate = {.start = start,
                 .conduit = {.session = ssh_new(), .socket = start.socket, .spent_at = now}};
    /* Linux may share the processor out by session, and all gates would then wait on one share. */
    setsid();
    alarm((unsigned)start.login_seconds + CONDUIT_GOODBYE_SECONDS);
    if (!open_terminal(&gate))
        gate.start.refusal = "The arcade has run out of terminals; try again soon.";
    ssh_session session = gate.conduit.session;
    if (!session)
        return;
    set_callbacks(&gate);
    if (!handshake_begin(start.bind, session, start.socket) || !sandbox_enter_for_ssh())
        return;
    const Time deadline = now + start.login_seconds * SECOND;
    const HandshakeResult result = handshake_finish(session, deadline);
    if (result == HANDSHAKE_TIMED_OUT)
        report_login_timeout(session);
    else if (result == HANDSHAKE_DONE && conduit_start(&gate.conduit))
        receive_visitor(&gate, deadline);
}
