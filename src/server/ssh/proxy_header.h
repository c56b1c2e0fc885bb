/* The header of HAProxy's PROXY protocol, versions 1 and 2, which gives a client's true address. */
#ifndef CUB3D_SERVER_SSH_PROXY_HEADER_H
#define CUB3D_SERVER_SSH_PROXY_HEADER_H

#include "cub3d/base/time.h"
#include "server/address.h"

enum {
    PROXY_HEADER_MAX_BYTES = 4096
};

typedef enum {
    PROXY_INVALID,
    PROXY_INCOMPLETE,
    PROXY_COMPLETE,
} ProxyResult;

/*
 * Parses the start of a connection. PROXY_INCOMPLETE sets `*length` to a length that the header is
 * sure to reach, and PROXY_COMPLETE to its own. `*source` is left as it is if the header names no
 * client, as for a proxy's own health check.
 */
ProxyResult proxy_header_parse(Span bytes, size_t *length, Address *source);

/* Takes the header from a socket, and no byte after it. False if there is none by the deadline. */
bool proxy_header_read(int socket, Time deadline, Address *source);

#endif
