/* Decides who may connect, by the limits and the address bans, and forks their ssh processes. */
#ifndef CUB3D_SERVER_SSH_ADMISSION_H
#define CUB3D_SERVER_SSH_ADMISSION_H

#include "server/ssh/listener_state.h"

enum {
    /* Connections that are being refused over ssh at one time. Any more get a plain text line. */
    MAX_REFUSALS = 32
};

/* Accepts a connection, if one is waiting. */
void admission_accept(Listener *listener);

/* Takes the address that a proxied connection's process has sent, and answers it. */
void admission_take_address(Listener *listener, SshProcess *process);

/* Reads the address bans. On failure it prints the cause, and keeps those that it had. */
ExitStatus admission_load_bans(Listener *listener);

/* What to tell a visitor whose address is banned; empty for any other. */
ShortString admission_ban_message(const Listener *listener, Address address);

#endif
