/* IP addresses and networks. */
#include "config.h"

#include "server/address.h"

#include <arpa/inet.h>
#include <limits.h>
#include <string.h>

enum {
    ALL_BITS = 128,
    IPV4_BITS = 32,
    IPV4_OFFSET = 12,
    IPV6_USER_BITS = 64,
};

static const Address IPV4_PREFIX = {{[10] = 0xff, [11] = 0xff}};

static bool is_ipv4(Address address)
{
    return memcmp(address.bytes, IPV4_PREFIX.bytes, IPV4_OFFSET) == 0;
}

Address address_of_bytes(int family, const void *bytes)
{
    Address address = IPV4_PREFIX;
    const size_t offset = family == AF_INET ? IPV4_OFFSET : 0;
    memcpy(address.bytes + offset, bytes, sizeof address.bytes - offset);
    return address;
}

Address address_of_socket(const struct sockaddr_storage *socket_address)
{
    const size_t offset = socket_address->ss_family == AF_INET
                              ? offsetof(struct sockaddr_in, sin_addr)
                              : offsetof(struct sockaddr_in6, sin6_addr);
    return address_of_bytes(socket_address->ss_family, (const char *)socket_address + offset);
}

bool address_parse(Span text, Address *address)
{
    char copy[INET6_ADDRSTRLEN] = "";
    unsigned char bytes[sizeof address->bytes];
    if (text.length == 0 || text.length >= sizeof copy || memchr(text.start, '\0', text.length))
        return false;
    memcpy(copy, text.start, text.length);
    const int family = strchr(copy, ':') ? AF_INET6 : AF_INET;
    if (inet_pton(family, copy, bytes) != 1)
        return false;
    *address = address_of_bytes(family, bytes);
    return true;
}

ShortString address_format(Address address)
{
    ShortString text = {""};
    if (is_ipv4(address))
        inet_ntop(AF_INET, address.bytes + IPV4_OFFSET, text.text, sizeof text.text);
    else
        inet_ntop(AF_INET6, address.bytes, text.text, sizeof text.text);
    return text;
}

static IpNetwork network_of(Address address, int bits)
{
    for (int bit = bits; bit < ALL_BITS; bit++)
        address.bytes[bit / CHAR_BIT] &= (unsigned char)~(0x80U >> bit % CHAR_BIT);
    return (IpNetwork){address, bits};
}

bool network_parse(Span text, IpNetwork *network)
{
    const char *slash = text.length > 0 ? memchr(text.start, '/', text.length) : NULL;
    const Span start = {text.start, slash ? (size_t)(slash - text.start) : text.length};
    const int width = span_has_any(start, ":") ? ALL_BITS : IPV4_BITS;
    Address address;
    int64_t bits = width;
    if (!address_parse(start, &address) ||
        (slash && !span_to_integer(span_skip(text, start.length + 1), 0, width, &bits)))
        return false;
    *network = network_of(address, ALL_BITS - width + (int)bits);
    return true;
}

ShortString network_format(IpNetwork network)
{
    const ShortString first = address_format(network.first);
    const int prefix = is_ipv4(network.first) ? ALL_BITS - IPV4_BITS : 0;
    return network.bits == ALL_BITS ? first : shortf("%s/%d", first.text, network.bits - prefix);
}

/* The families are compared too, or the network of ::1 would hold every IPv4 address. */
bool network_contains(IpNetwork network, Address address)
{
    const Address first = network_of(address, network.bits).first;
    return is_ipv4(address) == is_ipv4(network.first) &&
           memcmp(&first, &network.first, sizeof first) == 0;
}

IpNetwork network_of_visitor(Address address)
{
    return network_of(address, is_ipv4(address) ? ALL_BITS : IPV6_USER_BITS);
}
