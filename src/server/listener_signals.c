/* The listener's signals. */
#include "config.h"

#include "server/listener_signals.h"

#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/signals.h"

int listener_signals_open(void)
{
    static const int stopping[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGXCPU};
    sigset_t set;
    sigemptyset(&set);
    /* One that is ignored, as under nohup, stays so. */
    for (int i = 0; i < COUNT_OF(stopping); i++) {
        struct sigaction action;
        if (sigaction(stopping[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&set, stopping[i]);
    }
    sigaddset(&set, SIGUSR2);
    sigaddset(&set, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    signal(SIGTSTP, SIG_IGN);
    sigprocmask(SIG_BLOCK, &set, NULL);
    return signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

ListenerSignals listener_signals_take(int descriptor)
{
    ListenerSignals signals = {0};
    for (struct signalfd_siginfo info; read(descriptor, &info, sizeof info) == sizeof info;) {
        signals.reload |= info.ssi_signo == SIGUSR2;
        signals.stop |= info.ssi_signo != SIGUSR2 && info.ssi_signo != SIGCHLD;
    }
    return signals;
}

void listener_signals_leave(void)
{
    sigset_t none;
    sigemptyset(&none);
    signals_ignore();
    sigprocmask(SIG_SETMASK, &none, NULL);
}
