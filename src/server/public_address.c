/* The address that visitors give to ssh. */
#include "config.h"

#include "server/public_address.h"

#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cub3d/base/short_string.h"

/* No shell gives any of these a meaning. */
#define PLAIN "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.-:"

enum {
    SSH_PORT = 22
};

bool public_address_parse(const char *text, PublicAddress *address)
{
    const bool has_brackets = text[0] == '[';
    const bool is_bare_ipv6 = strchr(text, ':') != strrchr(text, ':');
    const char *host = text + has_brackets;
    const size_t length = strcspn(host, has_brackets ? "]" : is_bare_ipv6 ? "" : ":");
    if (length == 0 || length >= sizeof address->host || strspn(host, PLAIN) < length ||
        host[0] == '-' || (has_brackets && host[length] != ']'))
        return false;
    const char *rest = host + length + has_brackets;
    int64_t port = 0;
    if (rest[0] && (rest[0] != ':' || !span_to_integer(span_of(rest + 1), 1, UINT16_MAX, &port)))
        return false;
    *address = (PublicAddress){.port = (int)port};
    memcpy(address->host, host, length);
    return true;
}

bool public_address_complete(PublicAddress *address, int socket)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    if (getsockname(socket, (struct sockaddr *)&bound, &size) != 0 ||
        getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        return false;
    if (strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0)
        gethostname(host, sizeof host - 1);
    if (!address->host[0])
        SET_TEXT(address->host, host);
    if (address->port == 0)
        address->port = (int)strtol(port, NULL, 10);
    return true;
}

/* Quotes and backslashes stand outside the quotes, since shells differ on them inside. */
static void append_quoted(Buffer *out, const char *word)
{
    while (*word) {
        const int length = (int)strcspn(word, "'\\");
        if (length == 0)
            buffer_printf(out, "\\%c", *word++);
        else
            buffer_printf(out, (int)strspn(word, PLAIN) >= length ? "%.*s" : "'%.*s'", length,
                          word);
        word += length;
    }
}

void public_address_ssh_line(Buffer *out, const PublicAddress *address, const char *command,
                             const char *argument)
{
    buffer_append_text(out, command[0] ? "ssh -t" : "ssh");
    if (address->port != SSH_PORT)
        buffer_printf(out, " -p %d", address->port);
    buffer_printf(out, " %s%s%s%s", address->host, command[0] ? " " : "", command,
                  argument[0] ? " " : "");
    append_quoted(out, argument);
}
