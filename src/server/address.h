/* IP addresses and networks. */
#ifndef CUB3D_SERVER_ADDRESS_H
#define CUB3D_SERVER_ADDRESS_H

#include <sys/socket.h>

#include "cub3d/base/short_string.h"

/* An IPv4 address is kept in its mapped form, ::ffff:a.b.c.d. */
typedef struct {
    unsigned char bytes[16];
} Address;

/* The addresses of one family that start with the same `bits`, out of 128. */
typedef struct {
    Address first;
    int bits;
} IpNetwork;

/* `bytes` are in network order: 4 for AF_INET and 16 for AF_INET6. */
Address address_of_bytes(int family, const void *bytes);
Address address_of_socket(const struct sockaddr_storage *socket_address);

bool address_parse(Span text, Address *address);
ShortString address_format(Address address);

/* Takes ADDRESS/BITS, or an address alone as a network of one. */
bool network_parse(Span text, IpNetwork *network);
ShortString network_format(IpNetwork network);

bool network_contains(IpNetwork network, Address address);

/*
 * What counts as one visitor's address: an IPv4 address, or the /64 of an IPv6 one, since each IPv6
 * user has a whole network.
 */
IpNetwork network_of_visitor(Address address);

#endif
