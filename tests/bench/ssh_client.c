/* A real OpenSSH client of an arcade, on a terminal that is cheap enough to run by the hundred. */
#include "config.h"

#include "bench/ssh_client.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/short_string.h"
#include "support/must.h"

enum {
    STATUS_QUERY = '\033' << 24 | '[' << 16 | '5' << 8 | 'n',
    POSITION_QUERY = '\033' << 24 | '[' << 16 | '6' << 8 | 'n',
};

void ssh_client_make_key(const char *name)
{
    Pty *pty = pty_spawn((const char *[]){"ssh-keygen", "-qN", "", "-ted25519", "-f", name, NULL},
                         (PtyOptions){0});
    must(pty_wait_end(pty) && pty->status == 0, "ssh-keygen");
    pty_destroy(pty);
}

SshClient ssh_client_connect(const ArcadeServer *server, const char *nickname, const char *command)
{
    const ShortString port = shortf("-p%d", server->port);
    const ShortString key = shortf("-oIdentityFile=%s", nickname);
    const char *const argv[] = {"ssh",
                                "-t",
                                "-F/dev/null",
                                "-oStrictHostKeyChecking=no",
                                "-oUserKnownHostsFile=/dev/null",
                                "-oLogLevel=ERROR",
                                "-oIdentitiesOnly=yes",
                                access(nickname, F_OK) == 0 ? key.text
                                                            : "-oPubkeyAuthentication=no",
                                port.text,
                                "-l",
                                nickname,
                                "127.0.0.1",
                                command,
                                NULL};
    const char *const environment[] = {"LANG=C.UTF-8", NULL};
    return (SshClient){.pty = pty_spawn(argv, (PtyOptions){.identity = IDENTITY_XTERM,
                                                           .environment = environment})};
}

void ssh_client_type(const SshClient *client, const char *keys)
{
    if (write(client->pty->master, keys, strlen(keys)) < 0)
        must(errno == EAGAIN, "typing");
}

/* A query that follows nothing but another query ends no frame: it times the link. */
static void scan(SshClient *client, const char *bytes, size_t count)
{
    client->bytes += (long)count;
    for (size_t i = 0; i < count; i++) {
        client->tail = client->tail << 8 | (unsigned char)bytes[i];
        client->since_query++;
        if (client->tail != STATUS_QUERY && client->tail != POSITION_QUERY)
            continue;
        client->frames += client->since_query > (long)sizeof client->tail;
        client->since_query = 0;
        if (client->skips_screen)
            ssh_client_type(client, client->tail == STATUS_QUERY ? "\033[0n" : "\033[1;1R");
    }
}

bool ssh_client_pump(SshClient *client)
{
    Pty *pty = client->pty;
    if (!client->skips_screen) {
        buffer_clear(&pty->transcript);
        const bool has_output = pty_pump(pty, 0);
        scan(client, pty->transcript.data, pty->transcript.length);
        return has_output;
    }
    char bytes[1 << 14];
    const ssize_t count = read(pty->master, bytes, sizeof bytes);
    if (count > 0)
        scan(client, bytes, (size_t)count);
    return count > 0;
}
