/* The server's first process: its start, its loop and its end. */
#include "config.h"

#include "server/ssh/listener.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "server/listener_signals.h"
#include "server/sandbox.h"
#include "server/ssh/admission.h"
#include "server/ssh/control_requests.h"
#include "server/ssh/handover.h"
#include "server/ssh/host_key.h"
#include "server/ssh/listen_socket.h"
#include "server/ssh/reload.h"

#define SHUTDOWN_TIMEOUT (6 * SECOND)

enum {
    POLL_SIGNALS,
    POLL_SERVER_SOCKET,
    POLL_CONTROL_SOCKET,
    POLL_GENERATIONS, /* and on, and then the ssh processes */
};

/* Forgets ended children. False once none is left, game and database servers included. */
static bool reap(Listener *listener)
{
    pid_t ended = 0;
    for (int status = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (ended == listener->reload.starter)
            reload_finish(listener, status);
        children_forget(&listener->children, ended);
    }
    return ended == 0;
}

/* A game server's socket is polled for no event: poll reports its closing anyway. */
static bool wait_for_input(Listener *listener, struct pollfd *polled)
{
    Children *children = &listener->children;
    nfds_t count = POLL_GENERATIONS;
    polled[POLL_SIGNALS] = (struct pollfd){listener->signals, POLLIN, 0};
    polled[POLL_SERVER_SOCKET] = (struct pollfd){listener->server_socket, POLLIN, 0};
    polled[POLL_CONTROL_SOCKET] = (struct pollfd){listener->control_socket, POLLIN, 0};
    for (int i = 0; i < children->generation_count; i++)
        polled[count++] = (struct pollfd){children->generations[i].control, 0, 0};
    for (int i = 0; i < children->count; i++) {
        const SshProcess *process = &children->processes[i];
        polled[count++] =
            (struct pollfd){process->state == CONNECTION_PROXIED ? process->socket : -1, POLLIN, 0};
    }
    const Time now = clock_now();
    const Time next = min_int64(children_kill_overdue(children, now),
                                reload_kill_overdue(&listener->reload, now));
    return poll(polled, count, next == NEVER ? -1 : (int)((next - now) / MILLISECOND) + 1) > 0;
}

/* False if the current game server has ended. */
static bool handle_children(Listener *listener, const struct pollfd *polled)
{
    Children *children = &listener->children;
    const struct pollfd *generations = polled + POLL_GENERATIONS;
    const struct pollfd *processes = generations + children->generation_count;
    if (generations[children->generation_count - 1].revents)
        return false;
    for (int i = 0; i < children->count; i++)
        if (processes[i].revents)
            admission_take_address(listener, &children->processes[i]);
    for (int i = children->generation_count - 2; i >= 0; i--) {
        if (generations[i].revents) {
            print_error("a game server from before a reload has ended, and its visits with it");
            children_drop_generation(children, i);
        }
    }
    return true;
}

static ExitStatus serve(Listener *listener, struct pollfd *polled)
{
    for (;;) {
        reap(listener);
        children_drop_unused_generations(&listener->children);
        if (!wait_for_input(listener, polled))
            continue;
        const ListenerSignals signals = listener_signals_take(listener->signals);
        if (signals.stop)
            return STATUS_SUCCESS;
        if (!handle_children(listener, polled))
            return print_error("the arcade has closed, since one of its main processes ended");
        if (signals.reload)
            reload_begin(listener, NULL);
        ControlRequest request;
        if (polled[POLL_CONTROL_SOCKET].revents &&
            control_request_recv(listener->control_socket, &request))
            control_requests_handle(listener, &request, clock_now());
        if (polled[POLL_SERVER_SOCKET].revents) {
            reap(listener); /* so that no connection that has ended counts against this one */
            admission_accept(listener);
        }
    }
}

/* This waits for the database servers too, which may still be storing the players' runs. */
static void shut_down(Listener *listener)
{
    Children *children = &listener->children;
    close(listener->server_socket);
    close(listener->control_socket);
    control_socket_remove(listener->config->state.text);
    reload_cancel(&listener->reload);
    while (children->generation_count > 0)
        children_drop_generation(children, 0);
    const Time deadline = clock_now() + SHUTDOWN_TIMEOUT;
    while (reap(listener) && clock_now() < deadline)
        clock_wait(NULL, 0, clock_now() + 20 * MILLISECOND);
    for (int i = 0; i < children->count; i++)
        kill(children->processes[i].pid, SIGKILL);
}

static ExitStatus load_host_key(Listener *listener, Fingerprint *fingerprint)
{
    const FilePath path = paths_concat(listener->config->state.text, "/host_key");
    listener->bind = ssh_bind_new();
    return listener->bind ? host_key_load(path.text, listener->bind, fingerprint)
                          : print_out_of_memory();
}

/* Starts the servers, and loads all that a listener needs. The host key comes after the servers. */
static ExitStatus start(Listener *listener, ServerSockets sockets, Fingerprint *host_key)
{
    ServerConfig *config = listener->config;
    if (!public_address_complete(&config->address, listener->server_socket))
        return print_error("cannot tell where the arcade listens");
    if (sandbox_address_space() == 0)
        return print_error("cannot limit each connection's memory: /proc must be mounted");
    const FilePath data_dir = paths_data_dir("/proc/self/exe", listener->arguments[0]);
    const bool ok = allow_list_load(&listener->allowed, config->allow) == STATUS_SUCCESS &&
                    servers_start(config, data_dir, sockets) == STATUS_SUCCESS &&
                    admission_load_bans(listener) == STATUS_SUCCESS;
    return ok ? load_host_key(listener, host_key) : STATUS_FAILURE;
}

static ExitStatus open_arcade(Listener *listener)
{
    const char *state = listener->config->state.text;
    ServerSockets own;
    ServerSockets for_servers;
    Fingerprint host_key;
    if (geteuid() == 0)
        print_error("warning: running as root, so a fault in the arcade could give a visitor this "
                    "machine; use the service, or an account with nothing else in it");
    listener->server_socket = listen_socket_open(listener->config);
    if (listener->server_socket < 0)
        return STATUS_FAILURE;
    if (!server_sockets_open(&own, &for_servers))
        return print_error("cannot start the arcade's processes: %s", strerror(errno));
    listener->game_server = own.connections;
    if (start(listener, for_servers, &host_key) != STATUS_SUCCESS ||
        !children_add_generation(&listener->children, own.control)) {
        close(own.control);
        return STATUS_FAILURE;
    }
    listener->control_socket = control_socket_open(state);
    if (listener->control_socket < 0)
        print_error("warning: the host's commands cannot reach this arcade: no socket in %s: %s",
                    state, strerror(errno));
    return listen_socket_announce(&listener->config->address, &host_key);
}

/*
 * The starter has just loaded the same files. If the allowed keys or the bans cannot be read after
 * all, that is logged, and is no reason to end the visits.
 */
static ExitStatus take_over(Listener *listener, int handover)
{
    Buffer text = {0};
    Fingerprint host_key;
    const bool ok =
        control_read_file(handover, &text) && handover_parse(listener, buffer_span(&text));
    buffer_free(&text);
    close(handover);
    if (!ok)
        return print_error("cannot take over from the old program");
    allow_list_load(&listener->allowed, listener->config->allow);
    admission_load_bans(listener);
    if (load_host_key(listener, &host_key) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    reload_report(&listener->reload, NULL);
    return STATUS_SUCCESS;
}

static ExitStatus run(Listener *listener, ReloadStep step)
{
    const int capacity = listener->config->max_visitors + MAX_REFUSALS;
    if (step.kind == RELOAD_NONE)
        closefrom(STDERR_FILENO + 1);
    listener->signals = listener_signals_open();
    if (listener->signals < 0)
        return print_error("cannot take signals: %s", strerror(errno));
    struct pollfd *polled =
        calloc((size_t)capacity + POLL_GENERATIONS + MAX_GENERATIONS, sizeof *polled);
    ExitStatus status = STATUS_FAILURE;
    if (!polled || !children_init(&listener->children, capacity))
        print_out_of_memory();
    else if (step.kind == RELOAD_NONE)
        status = open_arcade(listener);
    else
        status = take_over(listener, step.handover);
    if (status == STATUS_SUCCESS)
        status = serve(listener, polled);
    shut_down(listener);
    free(polled);
    return status;
}

ExitStatus listener_run(ServerConfig *config, char **arguments)
{
    Listener listener = {
        .config = config, .arguments = arguments, .server_socket = -1, .control_socket = -1};
    ReloadStep step;
    Fingerprint host_key;
    if (reload_read_step(&step) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (step.kind == RELOAD_STARTER)
        listener.server_socket = step.server_socket;
    const ExitStatus status = step.kind == RELOAD_STARTER
                                  ? start(&listener, step.sockets, &host_key)
                                  : run(&listener, step);
    ssh_bind_free(listener.bind);
    allow_list_free(&listener.allowed);
    buffer_free(&listener.bans);
    free(listener.children.processes);
    return status;
}
