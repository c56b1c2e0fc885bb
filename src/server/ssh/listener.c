/* The listening socket and the host key. */
#include "config.h"

#include "server/ssh/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"
#include "server/sandbox.h"
#include "server/ssh/host_key.h"
#include "server/ssh/ssh_conn.h"

enum {
    MAX_REFUSALS = 32, /* being told so at once; any more get a bare line */
    MAX_REFUSALS_EACH = 4,
};

#define GOODBYE_PATIENCE (6 * SECOND)

/* An IPv4 address, or the network of an IPv6 one, since anyone with one has a whole network. */
typedef struct {
    unsigned char bytes[16];
} Origin;

typedef struct {
    pid_t gate;
    Origin origin;
    bool is_refused;
} Caller;

typedef struct {
    const House *house;
    ssh_bind bind;
    int listener, arrivals;
    Caller *callers;
    int count;
} Door;

static int listen_at(const struct addrinfo *address)
{
    const int on = 1;
    const int listener = socket(address->ai_family, SOCK_STREAM, 0);
    if (listener >= 0 && setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        bind(listener, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0 && fcntl(listener, F_SETFL, O_NONBLOCK) == 0)
        return listener;
    const int cause = errno;
    if (listener >= 0)
        close(listener);
    errno = cause;
    return -1;
}

int door_listen(const House *house)
{
    const char *colon = strrchr(house->listen, ':');
    const int bracket = house->listen[0] == '[' && colon[-1] == ']';
    char host[NI_MAXHOST];
    snprintf(host, sizeof host, "%.*s", (int)(colon - house->listen) - 2 * bracket,
             house->listen + bracket);
    struct addrinfo *address = NULL;
    const int fault = getaddrinfo(
        host, colon + 1, &(struct addrinfo){.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM},
        &address);
    const int listener = fault ? -1 : listen_at(address);
    if (listener < 0)
        print_error("cannot listen on %s: %s", house->listen,
                    fault ? gai_strerror(fault) : strerror(errno));
    if (!fault)
        freeaddrinfo(address);
    return listener;
}

static ExitStatus announce(const Door *door, const Fingerprint *host_key)
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    if (getsockname(door->listener, (struct sockaddr *)&address, &size) != 0 ||
        getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        return print_error("cannot tell where the arcade listens");
    if (strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0)
        gethostname(host, sizeof host - 1);
    Buffer text = {0};
    buffer_printf(&text,
                  "The arcade is open. Its host key's fingerprint is\n  %s\n"
                  "Paste this, with a nickname for NAME:\n  ssh -p %s NAME@%s\n",
                  host_key->text, port, host);
    return print_output(&text);
}

static Origin origin_of(const struct sockaddr_storage *address)
{
    Origin origin = {0};
    struct sockaddr_in6 as_six;
    memcpy(&as_six, address, sizeof as_six);
    const struct in6_addr *six = &as_six.sin6_addr;
    if (address->ss_family == AF_INET)
        memcpy(origin.bytes, &((const struct sockaddr_in *)address)->sin_addr,
               sizeof(struct in_addr));
    else
        memcpy(origin.bytes, six, IN6_IS_ADDR_V4MAPPED(six) ? sizeof *six : sizeof *six / 2);
    return origin;
}

/* `origin` is NULL for all. */
static int count_callers(const Door *door, bool is_refused, const Origin *origin)
{
    int count = 0;
    for (int i = 0; i < door->count; i++)
        count += door->callers[i].is_refused == is_refused &&
                 (!origin || memcmp(&door->callers[i].origin, origin, sizeof *origin) == 0);
    return count;
}

/* False once no child is left: no gate, nor the hall, nor the clerk. */
static bool reap(Door *door)
{
    pid_t ended = 0;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        for (int i = 0; i < door->count; i++)
            if (door->callers[i].gate == ended)
                door->callers[i--] = door->callers[--door->count];
    return ended == 0;
}

/* A gate outlives any signal to the arcade, to carry its visitor's goodbye. */
static void become_gate(const Door *door, int socket, const char *refusal)
{
    const int on = 1;
    signals_ignore();
    /* The host's own terminal is nothing that a gate should have. */
    const int nowhere = open("/dev/null", O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        if (dup2(nowhere, standard) < 0)
            _exit(STATUS_FAILURE);
    sandbox_keep_only((const int[]){socket, door->arrivals}, 2);
    fcntl(socket, F_SETFL, 0);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    /* A link that dies silently must free its seat, for whoever comes back on a new one. */
    const int probe_seconds = 15;
    const unsigned silence = 60 * 1000; /* milliseconds */
    setsockopt(socket, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPIDLE, &probe_seconds, sizeof probe_seconds);
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPINTVL, &probe_seconds, sizeof probe_seconds);
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &silence, sizeof silence);
    gate_serve(
        (GateStart){door->bind, socket, door->arrivals, door->house->login_seconds, refusal});
    _exit(STATUS_SUCCESS);
}

static void answer(Door *door, int socket, Origin origin)
{
    const char *refusal = NULL;
    if (count_callers(door, false, NULL) >= door->house->max_visitors)
        refusal = "The arcade is full; try again soon.";
    else if (count_callers(door, false, &origin) >= door->house->max_per_address)
        refusal = "There are too many connections from your address.";
    const bool has_time = !refusal || (count_callers(door, true, NULL) < MAX_REFUSALS &&
                                       count_callers(door, true, &origin) < MAX_REFUSALS_EACH);
    const pid_t gate = has_time ? fork() : -1;
    if (gate == 0)
        become_gate(door, socket, refusal);
    const ShortString line =
        shortf("%s\r\n", refusal ? refusal : "The arcade is too busy; try again soon.");
    if (gate > 0)
        door->callers[door->count++] = (Caller){gate, origin, refusal != NULL};
    else
        send(socket, line.text, strlen(line.text), MSG_NOSIGNAL | MSG_DONTWAIT);
    close(socket);
}

/* False if the hall has ended. */
static bool answer_until_signal(Door *door, int lifeline)
{
    struct pollfd ends[] = {
        {door->listener, POLLIN, 0}, {signals_descriptor(), POLLIN, 0}, {lifeline, POLLIN, 0}};
    while (!signals_take().fatal) {
        if (poll(ends, COUNT_OF(ends), -1) > 0 && ends[2].revents)
            return false;
        reap(door);
        struct sockaddr_storage address = {0};
        socklen_t size = sizeof address;
        const int socket = accept(door->listener, (struct sockaddr *)&address, &size);
        if (socket >= 0)
            answer(door, socket, origin_of(&address));
    }
    return true;
}

/* The clerk too, which may still be storing the runs of those who were playing. */
static void see_everyone_out(Door *door)
{
    const Time deadline = clock_now() + GOODBYE_PATIENCE;
    while (reap(door) && clock_now() < deadline)
        clock_wait(NULL, 0, clock_now() + 20 * MILLISECOND);
    for (int i = 0; i < door->count; i++)
        kill(door->callers[i].gate, SIGKILL);
}

static void wake(int number)
{
    (void)number;
}

ExitStatus door_serve(const House *house, int listener, int arrivals, int lifeline)
{
    if (sandbox_address_space() == 0)
        return print_error("cannot limit each connection's memory: /proc must be mounted");
    Door door = {.house = house,
                 .listener = listener,
                 .arrivals = arrivals,
                 .callers = calloc((size_t)house->max_visitors + MAX_REFUSALS, sizeof(Caller))};
    if (!door.callers)
        return print_out_of_memory();
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    const FilePath key_path = paths_concat(house->state.text, "/host_key");
    Fingerprint host_key;
    door.bind = ssh_bind_new();
    ExitStatus status = door.bind && signals_install(NULL, NULL)
                            ? host_key_load(key_path.text, door.bind, &host_key)
                            : print_out_of_memory();
    if (status == STATUS_SUCCESS)
        status = announce(&door, &host_key);
    if (status == STATUS_SUCCESS && !answer_until_signal(&door, lifeline))
        status = print_error("the arcade has closed, since one of its main processes ended");
    close(listener);
    close(lifeline);
    see_everyone_out(&door);
    ssh_bind_free(door.bind);
    free(door.callers);
    return status;
}
