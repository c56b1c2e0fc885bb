/* Carries bytes between an ssh channel and a terminal, and limits what the client may send. */
#include "config.h"

#include "server/ssh/relay.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/cli/print.h"
#include "server/cpu_budget.h"

enum {
    STALL_SECONDS = 60,
    INPUT_RATE = 16 << 10, /* bytes a second */
    INPUT_BURST = 128 << 10,
    INPUT_LIMIT = 32 * INPUT_BURST, /* past which the client is not heard even to say goodbye */
    TERMINAL_READ = 4095,           /* the most that Linux gives at once */
};

bool conduit_start(Conduit *conduit)
{
    ssh_set_blocking(conduit->session, false);
    conduit->event = ssh_event_new();
    return conduit->event && ssh_event_add_session(conduit->event, conduit->session) == SSH_OK;
}

static int64_t input_spent(Conduit *conduit)
{
    const Time now = clock_now();
    conduit->spent =
        max_int64(0, conduit->spent - (now - conduit->spent_at) * INPUT_RATE / SECOND) +
        (int64_t)(conduit->received.in_bytes - conduit->counted);
    conduit->counted = conduit->received.in_bytes;
    conduit->spent_at = now;
    return conduit->spent;
}

bool conduit_is_flooded(Conduit *conduit)
{
    return input_spent(conduit) > INPUT_BURST;
}

bool conduit_hear(Conduit *conduit, Time patience)
{
    cpu_budget_check();
    return ssh_event_dopoll(conduit->event, (int)(patience / MILLISECOND)) != SSH_ERROR &&
           ssh_is_connected(conduit->session) && input_spent(conduit) <= INPUT_LIMIT;
}

/* A frame is gathered into one packet, since each costs much the same whatever its size. */
static bool read_terminal(Conduit *conduit)
{
    conduit->length = conduit->sent = 0;
    ssize_t count = TERMINAL_READ;
    while (count >= TERMINAL_READ && conduit->length + TERMINAL_READ <= sizeof conduit->output) {
        count = read(conduit->master, conduit->output + conduit->length,
                     sizeof conduit->output - conduit->length);
        conduit->length += count > 0 ? (size_t)count : 0;
    }
    return conduit->length > 0 || (count < 0 && errno == EAGAIN);
}

/* The channel takes less than all when its window is shut, or while keys are being exchanged. */
static bool write_channel(Conduit *conduit)
{
    if (conduit->sent == conduit->length)
        return true;
    const int count = ssh_channel_write(conduit->channel, conduit->output + conduit->sent,
                                        (uint32_t)(conduit->length - conduit->sent));
    conduit->sent += count > 0 ? (size_t)count : 0;
    return count >= 0;
}

static bool is_socket_full(const Conduit *conduit)
{
    return ssh_get_status(conduit->session) & SSH_WRITE_PENDING;
}

static bool is_backed_up(const Conduit *conduit)
{
    return conduit->sent < conduit->length || is_socket_full(conduit);
}

/* Waits for either end and serves it. False once one has closed. */
static bool carry_once(Conduit *conduit)
{
    cpu_budget_check();
    struct pollfd ends[] = {
        {conduit->socket, (short)(POLLIN | (is_socket_full(conduit) ? POLLOUT : 0)), 0},
        {is_backed_up(conduit) ? -1 : conduit->master, POLLIN, 0},
    };
    if (poll(ends, COUNT_OF(ends), STALL_SECONDS * 1000 / 4) <= 0)
        return true;
    return (!ends[0].revents || conduit_hear(conduit, 0)) &&
           (!ends[1].revents || read_terminal(conduit)) && write_channel(conduit) &&
           ssh_channel_is_open(conduit->channel);
}

/* Only the visitor's process knows how to restore their terminal, so it is asked to leave. */
static void show_out(Conduit *conduit)
{
    alarm(3 * CONDUIT_GOODBYE_SECONDS);
    for (bool goes_on = ioctl(conduit->master, TIOCSIG, SIGINT) == 0; goes_on;)
        goes_on = carry_once(conduit);
}

const char *conduit_carry(Conduit *conduit)
{
    Time next_alarm = 0;
    do {
        if (conduit_is_flooded(conduit)) {
            show_out(conduit);
            return "Too much input arrived too quickly.";
        }
        /* The alarm is put off once a second at most, which saves a call for each packet. */
        if (clock_now() >= next_alarm && !is_backed_up(conduit)) {
            alarm(STALL_SECONDS);
            next_alarm = clock_now() + SECOND;
        }
    } while (carry_once(conduit));
    return NULL;
}

/* The client is left to close the connection, or it would report that as a fault. */
void conduit_close(Conduit *conduit, const char *complaint)
{
    alarm(CONDUIT_GOODBYE_SECONDS);
    if (complaint[0])
        ssh_channel_write_stderr(conduit->channel, complaint, (uint32_t)strlen(complaint));
    ssh_channel_request_send_exit_status(conduit->channel,
                                         complaint[0] ? STATUS_FAILURE : STATUS_SUCCESS);
    ssh_channel_send_eof(conduit->channel);
    ssh_channel_close(conduit->channel);
    while (conduit_hear(conduit, CONDUIT_GOODBYE_SECONDS * SECOND))
        continue;
}
