/* Copies a pty's output to an ssh channel, and limits the rate of the client's input. */
#include "config.h"

#include "server/ssh/relay.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "server/control.h"
#include "server/cpu_budget.h"

/*
 * For a client process to end, when the host has asked. The listener kills this process soon after.
 */
#define END_WAIT SECOND
#define POLL_WAIT (STALL_TIMEOUT_SECONDS * SECOND / 4)

enum {
    STALL_TIMEOUT_SECONDS = 60,
    INPUT_RATE = 16 << 10, /* bytes a second */
    INPUT_BURST = 128 << 10,
    INPUT_LIMIT = 32 * INPUT_BURST, /* past this, the connection is dropped with no message */
    PTY_READ_SIZE = 4095,           /* the most that Linux gives at once */
};

bool relay_attach(PtyRelay *relay)
{
    ssh_set_blocking(relay->session, false);
    relay->event = ssh_event_new();
    return relay->event && ssh_event_add_session(relay->event, relay->session) == SSH_OK;
}

static int64_t update_input_level(PtyRelay *relay)
{
    const Time now = clock_now();
    relay->input_level =
        max_int64(0, relay->input_level - (now - relay->drained_at) * INPUT_RATE / SECOND) +
        (int64_t)(relay->received.in_bytes - relay->bytes_counted);
    relay->bytes_counted = relay->received.in_bytes;
    relay->drained_at = now;
    return relay->input_level;
}

bool relay_is_flooded(PtyRelay *relay)
{
    return update_input_level(relay) > INPUT_BURST;
}

bool relay_poll(PtyRelay *relay, Time timeout)
{
    cpu_budget_check();
    return ssh_event_dopoll(relay->event, (int)(timeout / MILLISECOND)) != SSH_ERROR &&
           ssh_is_connected(relay->session) && update_input_level(relay) <= INPUT_LIMIT;
}

/* A frame is gathered into one packet, since each costs much the same whatever its size. */
static bool read_pty(PtyRelay *relay)
{
    relay->length = relay->sent = 0;
    ssize_t count = PTY_READ_SIZE;
    while (count >= PTY_READ_SIZE && relay->length + PTY_READ_SIZE <= sizeof relay->output) {
        count = read(relay->pty_master, relay->output + relay->length,
                     sizeof relay->output - relay->length);
        relay->length += count > 0 ? (size_t)count : 0;
    }
    return relay->length > 0 || (count < 0 && errno == EAGAIN);
}

/* The channel takes less than all when its window is full, or during an ssh key exchange. */
static bool write_channel(PtyRelay *relay)
{
    if (relay->sent == relay->length)
        return true;
    const int count = ssh_channel_write(relay->channel, relay->output + relay->sent,
                                        (uint32_t)(relay->length - relay->sent));
    relay->sent += count > 0 ? (size_t)count : 0;
    return count >= 0;
}

static bool is_socket_full(const PtyRelay *relay)
{
    return ssh_get_status(relay->session) & SSH_WRITE_PENDING;
}

static bool is_backed_up(const PtyRelay *relay)
{
    return relay->sent < relay->length || is_socket_full(relay);
}

static void read_listener(PtyRelay *relay)
{
    ControlRow row;
    if (control_recv(relay->listener, &row) && row_is(&row, "end"))
        relay->end_message = row.fields[1];
    relay->listener = -1;
}

/* Waits for the socket or the pty, and serves whichever is ready. False once either has closed. */
static bool relay_once(PtyRelay *relay, Time timeout)
{
    cpu_budget_check();
    struct pollfd ends[] = {
        {relay->socket, (short)(POLLIN | (is_socket_full(relay) ? POLLOUT : 0)), 0},
        {is_backed_up(relay) ? -1 : relay->pty_master, POLLIN, 0},
        {relay->listener, POLLIN, 0},
    };
    if (poll(ends, COUNT_OF(ends), (int)(timeout / MILLISECOND)) <= 0)
        return true;
    if (ends[2].revents)
        read_listener(relay);
    return (!ends[0].revents || relay_poll(relay, 0)) && (!ends[1].revents || read_pty(relay)) &&
           write_channel(relay) && ssh_channel_is_open(relay->channel);
}

/*
 * Only the client process can restore the terminal, so it gets SIGINT and its output is relayed.
 * It then waits for the terminal's last answers, which must not cost a visitor the host's message.
 */
static void interrupt_client_process(PtyRelay *relay)
{
    alarm(3 * RELAY_CLOSE_TIMEOUT_SECONDS);
    const Time deadline = relay->end_message.text[0] ? clock_now() + END_WAIT : NEVER;
    bool is_open = ioctl(relay->pty_master, TIOCSIG, SIGINT) == 0;
    for (Time now = clock_now(); is_open && now < deadline; now = clock_now())
        is_open = relay_once(relay, min_int64(deadline - now, POLL_WAIT));
}

const char *relay_run(PtyRelay *relay)
{
    Time next_alarm = 0;
    do {
        const char *error = relay->end_message.text[0] ? relay->end_message.text
                            : relay_is_flooded(relay)  ? "Too much input arrived too quickly."
                                                       : NULL;
        if (error) {
            interrupt_client_process(relay);
            return error;
        }
        /* The alarm is reset once a second at most, which saves a system call for each packet. */
        if (clock_now() >= next_alarm && !is_backed_up(relay)) {
            alarm(STALL_TIMEOUT_SECONDS);
            next_alarm = clock_now() + SECOND;
        }
    } while (relay_once(relay, POLL_WAIT));
    return NULL;
}

/* This waits for the client to close the connection; ssh reports an error if the server does. */
void relay_close(PtyRelay *relay, const char *error, int status)
{
    alarm(RELAY_CLOSE_TIMEOUT_SECONDS);
    if (error[0])
        ssh_channel_write_stderr(relay->channel, error, (uint32_t)strlen(error));
    ssh_channel_request_send_exit_status(relay->channel, status);
    ssh_channel_send_eof(relay->channel);
    ssh_channel_close(relay->channel);
    while (relay_poll(relay, RELAY_CLOSE_TIMEOUT_SECONDS * SECOND))
        continue;
}
