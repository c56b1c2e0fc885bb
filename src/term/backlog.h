/* The kernel's send queue for an ssh client, which shows a slow link behind any multiplexer. */
#ifndef CUB3D_TERM_BACKLOG_H
#define CUB3D_TERM_BACKLOG_H

#include <stddef.h>
#include <stdio.h>

#include "cub3d/term/probe.h"

/* Bytes written to that connection and not yet acknowledged; 0 where the system does not tell. */
size_t backlog_of(SshPorts ports);

/* The same from one open table in the form of Linux's /proc/net/tcp. */
size_t backlog_in_table(FILE *table, SshPorts ports);

#endif
