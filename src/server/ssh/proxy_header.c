/* The header of the PROXY protocol, as HAProxy's doc/proxy-protocol.txt defines it. */
#include "config.h"

#include "server/ssh/proxy_header.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"

enum {
    V1_MAX_BYTES = 107,
    V2_FIXED_BYTES = 16,
    /* The version and the command */
    V2_LOCAL = 0x20,
    V2_PROXY = 0x21,
    /* The family and the transport */
    V2_TCP4 = 0x11,
    V2_TCP6 = 0x21,
    V2_LAST_FAMILY = 3,
    V2_LAST_TRANSPORT = 2,
    /* Two addresses and two ports */
    V2_TCP4_BYTES = 12,
    V2_TCP6_BYTES = 36,
};

static const Span V1_SIGNATURE = {"PROXY ", 6};
static const Span V2_SIGNATURE = {"\r\n\r\n\0\r\nQUIT\n", 12};

static bool may_start_with(Span bytes, Span signature)
{
    const size_t length = bytes.length < signature.length ? bytes.length : signature.length;
    return length == 0 || memcmp(bytes.start, signature.start, length) == 0;
}

static bool take_address(Span *rest, bool is_ipv6, Address *address)
{
    const Span word = span_next_word(rest);
    return span_has_any(word, ":") == is_ipv6 && address_parse(word, address);
}

static bool take_port(Span *rest)
{
    int64_t port = 0;
    return span_to_integer(span_next_word(rest), 0, UINT16_MAX, &port);
}

static bool parse_v1_fields(Span rest, Address *source)
{
    const Span protocol = span_next_word(&rest);
    const bool is_ipv6 = span_equals(protocol, "TCP6");
    if (!is_ipv6 && !span_equals(protocol, "TCP4"))
        return span_equals(protocol, "UNKNOWN");
    Address client;
    Address server;
    if (!take_address(&rest, is_ipv6, &client) || !take_address(&rest, is_ipv6, &server) ||
        !take_port(&rest) || !take_port(&rest) || rest.length > 0)
        return false;
    *source = client;
    return true;
}

static ProxyResult parse_v1(Span bytes, size_t *length, Address *source)
{
    const char *end =
        memchr(bytes.start, '\n', bytes.length < V1_MAX_BYTES ? bytes.length : V1_MAX_BYTES);
    if (!end) {
        *length = bytes.length + 1;
        return bytes.length < V1_MAX_BYTES ? PROXY_INCOMPLETE : PROXY_INVALID;
    }
    *length = (size_t)(end + 1 - bytes.start);
    const char *fields = bytes.start + V1_SIGNATURE.length;
    return end[-1] == '\r' && parse_v1_fields((Span){fields, (size_t)(end - 1 - fields)}, source)
               ? PROXY_COMPLETE
               : PROXY_INVALID;
}

/* The optional fields that follow the addresses are skipped. */
static ProxyResult parse_v2(Span bytes, size_t *length, Address *source)
{
    *length = V2_FIXED_BYTES;
    if (bytes.length < *length)
        return PROXY_INCOMPLETE;
    const unsigned char *fields = (const unsigned char *)bytes.start + V2_SIGNATURE.length;
    const int command = fields[0];
    const int protocol = command == V2_LOCAL ? 0 : fields[1];
    const size_t rest = (size_t)fields[2] << 8 | fields[3];
    const size_t needed = protocol == V2_TCP4   ? V2_TCP4_BYTES
                          : protocol == V2_TCP6 ? V2_TCP6_BYTES
                                                : 0;
    *length += rest;
    if ((command != V2_LOCAL && command != V2_PROXY) || protocol >> 4 > V2_LAST_FAMILY ||
        (protocol & 0xf) > V2_LAST_TRANSPORT || rest < needed || *length > PROXY_HEADER_MAX_BYTES)
        return PROXY_INVALID;
    if (bytes.length < *length)
        return PROXY_INCOMPLETE;
    if (needed > 0)
        *source = address_of_bytes(protocol == V2_TCP4 ? AF_INET : AF_INET6,
                                   bytes.start + V2_FIXED_BYTES);
    return PROXY_COMPLETE;
}

ProxyResult proxy_header_parse(Span bytes, size_t *length, Address *source)
{
    *length = 1;
    if (bytes.length == 0)
        return PROXY_INCOMPLETE;
    if (may_start_with(bytes, V1_SIGNATURE))
        return parse_v1(bytes, length, source);
    return may_start_with(bytes, V2_SIGNATURE) ? parse_v2(bytes, length, source) : PROXY_INVALID;
}

bool proxy_header_read(int socket, Time deadline, Address *source)
{
    char bytes[PROXY_HEADER_MAX_BYTES] = "";
    size_t length = 0;
    size_t wanted = 0;
    ProxyResult result;
    while ((result = proxy_header_parse((Span){bytes, length}, &wanted, source)) ==
           PROXY_INCOMPLETE) {
        const Time left = max_int64(deadline - clock_now(), 0);
        if (poll(&(struct pollfd){socket, POLLIN, 0}, 1, (int)(left / MILLISECOND)) != 1)
            return false;
        const ssize_t count = read(socket, bytes + length, wanted - length);
        if (count <= 0)
            return false;
        length += (size_t)count;
    }
    return result == PROXY_COMPLETE;
}
