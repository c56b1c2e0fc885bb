/* The process that forks each client process. */
#include "config.h"

#include "server/game/launcher.h"

#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/channel.h"
#include "server/sandbox.h"

enum {
    FD_COUNT = sizeof(ClientFds) / sizeof(int),
    /* Descriptors in transit count against the limit on open files, so few requests may queue. */
    QUEUE_BYTES = 4096,
};

/* Only the child reads its ConnectInfo, which comes before the messages of the game server. */
static ExitStatus run_client(const ServerConfig *config, Assets *assets, ClientFds fds)
{
    ConnectInfo info;
    return read(fds.game_server, &info, sizeof info) == sizeof info
               ? client_process_run(config, assets, &info, fds)
               : STATUS_FAILURE;
}

/* If a fork fails, closing the descriptors ends that connection. */
static ExitStatus serve(const ServerConfig *config, Assets *assets, int socket)
{
    signal(SIGCHLD, SIG_IGN);
    sandbox_keep_only(&socket, 1);
    for (struct pollfd polled = {socket, POLLIN, 0}; !(polled.revents & POLLHUP);) {
        char byte = 0;
        int fds[FD_COUNT];
        if (poll(&polled, 1, -1) < 0 || !recv_fds(socket, &byte, 1, fds, FD_COUNT))
            continue;
        if (fork() == 0)
            return run_client(config, assets, (ClientFds){fds[0], fds[1], fds[2], fds[3]});
        for (int i = 0; i < FD_COUNT; i++)
            close(fds[i]);
    }
    return STATUS_SUCCESS;
}

int launcher_start(const ServerConfig *config, Assets *assets)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &(int){QUEUE_BYTES}, sizeof(int));
    const pid_t process = fork();
    if (process == 0)
        _exit((int)serve(config, assets, ends[1]));
    close(ends[1]);
    if (process > 0)
        return ends[0];
    close(ends[0]);
    return -1;
}

bool launcher_launch(int launcher, const ConnectInfo *info, ClientFds fds, int to_client)
{
    const int passed[FD_COUNT] = {fds.pty, fds.status, fds.game_server, fds.db_server};
    return write(to_client, info, sizeof *info) == sizeof *info &&
           send_fds(launcher, "", 1, passed, FD_COUNT);
}
