/* What an ssh process learns of its client, and passes to the game server with the pty. */
#ifndef CUB3D_SERVER_CONNECT_INFO_H
#define CUB3D_SERVER_CONNECT_INFO_H

#include <sys/types.h>

#include "server/name.h"

/* What a visitor is told when one of the server's processes cannot be started or reached. */
#define SERVER_IS_BUSY "The arcade is too busy; try again soon."

typedef enum {
    SSH_COMMAND_LOBBY,
    SSH_COMMAND_ROOM,
    SSH_COMMAND_DAILY,
    SSH_COMMAND_DESCENT,
    SSH_COMMAND_WATCH,
    SSH_COMMAND_WHO,
    SSH_COMMAND_TOP,
    SSH_COMMAND_FEED,
    SSH_COMMAND_SHARE,
    SSH_COMMAND_COUNT,
} SshCommandKind;

/* What the command given to ssh asks for. */
typedef struct {
    SshCommandKind kind;
    Name name; /* of a room, of whom to watch, or of the boards to print */
} SshCommand;

/* NULL on success, and otherwise what to tell the client. */
const char *ssh_command_parse(const char *line, SshCommand *command);

/* False for the commands that only print text. */
static inline bool ssh_command_needs_terminal(SshCommand command)
{
    return command.kind < SSH_COMMAND_WHO;
}

/* An ssh key's SHA256 fingerprint; empty for a guest. */
typedef struct {
    char text[64];
} Fingerprint;

enum {
    ENV_COUNT = 6,
    ENV_VALUE_SIZE = 48,
};

/* The only environment variables that an ssh client may set. TERM is the first. */
extern const char *const ENV_NAMES[ENV_COUNT];

/* Whether `value` is accepted for such a variable: a plain word, and so never a path. */
bool env_value_is_plain(const char *value);

typedef struct {
    Name user;       /* as nickname_from_user gives it */
    Fingerprint key; /* for a certificate, that of the key inside it */
    /*
     * The hash of the whole certificate, by which release 1.1.0 keyed its account and any ban.
     * Empty unless the client logged in with a certificate.
     */
    Fingerprint certificate;
    pid_t ssh_process; /* by which the host's commands know the visit */
    SshCommand command;
    char env[ENV_COUNT][ENV_VALUE_SIZE];
} ConnectInfo;

/* The descriptors that are passed with a ConnectInfo. */
enum {
    CONNECT_FD_PTY,
    CONNECT_FD_STATUS, /* takes one byte: the exit status for the ssh client */
    CONNECT_FD_COUNT,
};

/* An ssh process faces the network, so what it sends is made safe to read. */
void connect_info_sanitize(ConnectInfo *info);

#endif
