/* A real OpenSSH server on loopback, with throw-away keys in the working directory. */
#include "config.h"

#include "support/sshd.h"

#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cub3d/base/numbers.h"
#include "support/must.h"
#include "support/relay.h"

/* sshd insists on being started by its full path. */
#define SSHD "/usr/sbin/sshd"

bool sshd_is_installed(void)
{
    return access(SSHD, X_OK) == 0;
}

static pid_t start(const char *const *argv)
{
    const pid_t child = fork();
    must(child >= 0, "fork");
    if (child == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGTERM); /* a failed test leaves no server behind */
#endif

        execvp(argv[0], (char *const *)argv);
        must(false, argv[0]);
    }
    return child;
}

static void make_key(const char *name)
{
    int status = -1;
    waitpid(start((const char *[]){"ssh-keygen", "-qN", "", "-t", "ed25519", "-f", name, NULL}),
            &status, 0);
    must(status == 0, "ssh-keygen");
}

static void write_config(const Sshd *sshd, const char *more_config)
{
    const struct passwd *user = getpwuid(getuid());
    FILE *config = fopen("sshd_config", "w");
    must(user && config, "sshd_config");
    fprintf(config,
            "ListenAddress 127.0.0.1:%d\nHostKey %s/host_key\nAuthorizedKeysFile %s/user_key.pub\n"
            "SetEnv HOME=%s\nAllowUsers %s\nAuthenticationMethods publickey\nPidFile none\n"
            "StrictModes no\nPrintMotd no\nPrintLastLog no\nMaxStartups 100\n%s\n",
            sshd->port, sshd->folder, sshd->folder, sshd->folder, user->pw_name, more_config);
    must(fclose(config) == 0, "sshd_config");
}

Sshd sshd_start(const char *more_config)
{
    Sshd sshd;
    must(getcwd(sshd.folder, sizeof sshd.folder), "getcwd");
    close(loopback_listen(&sshd.port));
    make_key("host_key");
    make_key("user_key");
    write_config(&sshd, more_config);
    if (getuid() == 0)
        mkdir("/run/sshd", 0755); /* root's sshd drops its privileges in this empty folder */
    sshd.process = start((const char *[]){SSHD, "-D", "-f", "sshd_config", "-E", "sshd.log", NULL});

    int connection = -1;
    while ((connection = loopback_connect(sshd.port)) < 0) {
        must(waitpid(sshd.process, NULL, WNOHANG) == 0, "sshd ended; see sshd.log");
        poll(NULL, 0, 10);
    }
    close(connection);
    return sshd;
}

void sshd_stop(const Sshd *sshd)
{
    kill(sshd->process, SIGTERM);
    waitpid(sshd->process, NULL, 0);
}

Pty *sshd_connect(const Sshd *sshd, int port, const char *const *arguments, PtyOptions options)
{
    char port_text[16];
    char key[PATH_MAX + 16];
    snprintf(port_text, sizeof port_text, "%d", port);
    snprintf(key, sizeof key, "%s/user_key", sshd->folder);
    const char *argv[32] = {
        "ssh",
        "-F/dev/null",
        "-oBatchMode=yes",
        "-oStrictHostKeyChecking=no",
        "-oLogLevel=ERROR",
        "-oUserKnownHostsFile=/dev/null",
        "-oIdentitiesOnly=yes",
        "-i",
        key,
        "-p",
        port_text,
        "127.0.0.1",
    };
    int count = 0;
    while (argv[count])
        count++;
    while (*arguments && count + 1 < COUNT_OF(argv))
        argv[count++] = *arguments++;
    return pty_spawn(argv, options);
}
