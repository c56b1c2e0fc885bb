/* The address that visitors give to ssh, for the lines that invite others. */
#ifndef CUB3D_SERVER_PUBLIC_ADDRESS_H
#define CUB3D_SERVER_PUBLIC_ADDRESS_H

#include "cub3d/base/buffer.h"

typedef struct {
    char host[101]; /* a name or a number, with no brackets; empty until it is known */
    int port;       /* 0 until it is known */
} PublicAddress;

/* From HOST, HOST:PORT, or [IPV6]:PORT. False if it is none of those. */
bool public_address_parse(const char *text, PublicAddress *address);

/*
 * Fills in what is not known from where `socket` listens. A socket that listens on every address
 * gives the machine's name.
 */
bool public_address_complete(PublicAddress *address, int socket);

/*
 * Appends a line to paste into a shell, such as "ssh -t -p 2222 example.org room 'the attic'".
 * `command` is one that needs a terminal. It and `argument` may be empty.
 */
void public_address_ssh_line(Buffer *out, const PublicAddress *address, const char *command,
                             const char *argument);

#endif
