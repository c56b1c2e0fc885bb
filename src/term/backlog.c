/* The kernel's send queue for an ssh client, which shows a slow link behind any multiplexer. */
#include "config.h"

#include "term/backlog.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

enum {
    ESTABLISHED = 1
};

/* The number after the next colon. */
static long next_port(char **rest)
{
    const char *colon = strchr(*rest, ':');
    return colon ? strtol(colon + 1, rest, 16) : -1;
}

/* A line is "NUMBER: ADDRESS:PORT ADDRESS:PORT STATE UNSENT:UNREAD ...", our end first, in hex. */
size_t backlog_in_table(FILE *table, SshPorts ports)
{
    for (char line[256]; fgets(line, sizeof line, table);) {
        char *rest = strchr(line, ':');
        if (!rest)
            continue;
        rest++;
        if (next_port(&rest) == ports.server && next_port(&rest) == ports.client &&
            strtol(rest, &rest, 16) == ESTABLISHED)
            return strtoul(rest, NULL, 16);
    }
    return 0;
}

size_t backlog_of(SshPorts ports)
{
    static const char *const tables[] = {"/proc/net/tcp", "/proc/net/tcp6"};
    size_t bytes = 0;
    for (int i = 0; i < COUNT_OF(tables) && ports.client != 0 && bytes == 0; i++) {
        FILE *table = fopen(tables[i], "r");
        if (table) {
            bytes = backlog_in_table(table, ports);
            fclose(table);
        }
    }
    return bytes;
}
