/* Reads a client's version line and SSH_MSG_KEXINIT (RFC 4253, sections 4.2, 6 and 7.1). */
#include "config.h"

#include "server/ssh/kexinit.h"

#include <string.h>

#include "server/ssh/ssh_field.h"

#define DELAYED_ZLIB "zlib@openssh.com" /* starts after the login */
#define PLAIN_ZLIB "zlib"
#define ANY_COMPRESSION "none," DELAYED_ZLIB "," PLAIN_ZLIB

enum {
    MSG_KEXINIT = 20,
    TYPE_OFFSET = 1,                     /* after the length of the padding */
    LISTS_OFFSET = TYPE_OFFSET + 1 + 16, /* after the type and a random cookie */
    LISTS_BEFORE_COMPRESSION = 6,
};

static bool list_has(Span list, const char *name)
{
    while (list.length > 0)
        if (span_equals(span_next_field(&list, ','), name))
            return true;
    return false;
}

static const char *choose_from(Span list)
{
    if (list_has(list, DELAYED_ZLIB))
        return DELAYED_ZLIB;
    return list_has(list, PLAIN_ZLIB) ? PLAIN_ZLIB : ANY_COMPRESSION;
}

/* A malformed packet leaves `offer` as it is, for libssh to refuse. */
static void read_packet(Span packet, CompressionOffer *offer)
{
    if (packet.length < LISTS_OFFSET || packet.start[TYPE_OFFSET] != MSG_KEXINIT)
        return;
    Span rest = span_skip(packet, LISTS_OFFSET);
    Span lists[LISTS_BEFORE_COMPRESSION + 2];
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        if (!ssh_field_next(&rest, &lists[i]))
            return;
    *offer = (CompressionOffer){choose_from(lists[LISTS_BEFORE_COMPRESSION]),
                                choose_from(lists[LISTS_BEFORE_COMPRESSION + 1])};
}

bool kexinit_choose_compression(Span received, CompressionOffer *offer)
{
    *offer = (CompressionOffer){ANY_COMPRESSION, ANY_COMPRESSION};
    const char *line_end = memchr(received.start, '\n', received.length);
    if (!line_end)
        return false;
    Span rest = span_skip(received, (size_t)(line_end - received.start) + 1);
    Span packet;
    if (!ssh_field_next(&rest, &packet))
        return false;
    read_packet(packet, offer);
    return true;
}
