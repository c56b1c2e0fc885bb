/* The listener's children: an ssh process for each connection, and the servers that they use. */
#ifndef CUB3D_SERVER_SSH_CHILDREN_H
#define CUB3D_SERVER_SSH_CHILDREN_H

#include <sys/types.h>

#include "cub3d/base/time.h"
#include "server/address.h"

enum {
    MAX_GENERATIONS = 16
};

/* The two servers from one start or reload. Each generation holds its own copy of the maps. */
typedef struct {
    int control; /* the socket to its game server */
    pid_t game_server;
} Generation;

/* The numbers are part of a handover. */
typedef enum {
    CONNECTION_ADMITTED = 0,
    CONNECTION_REFUSED = 1, /* it is being told why, over ssh */
    CONNECTION_PROXIED = 2, /* its process has yet to report the client's address */
    CONNECTION_STATE_COUNT,
} ConnectionState;

typedef struct {
    pid_t pid;
    int socket;        /* to that process */
    pid_t game_server; /* of its generation */
    ConnectionState state;
    Address address;
    Time kill_at; /* NEVER, until the host ends it */
} SshProcess;

typedef struct {
    Generation generations[MAX_GENERATIONS]; /* the last takes new connections */
    int generation_count;
    SshProcess *processes;
    int count, capacity;
} Children;

/* False if out of memory. */
bool children_init(Children *children, int capacity);

static inline const Generation *children_current(const Children *children)
{
    return &children->generations[children->generation_count - 1];
}

/* Adds the generation whose row "servers" waits on `control`. False if that has not come. */
bool children_add_generation(Children *children, int control);

/* Closes its socket, which stops its servers if they still run. */
void children_drop_generation(Children *children, int index);

/* Drops each generation but the last that no connection uses. */
void children_drop_unused_generations(Children *children);

/* Forgets a process that has ended, if it is an ssh process. */
void children_forget(Children *children, pid_t pid);

/* A NULL `network` counts the connections from every address. */
int children_count(const Children *children, ConnectionState state, const IpNetwork *network);

/*
 * Has an ssh process restore its client's terminal, give `message` and end. False if it has been
 * asked already.
 */
bool children_end_visit(SshProcess *process, const char *message, Time now);

/* Kills those that were asked to end and have not. Returns when to call it again, or NEVER. */
Time children_kill_overdue(Children *children, Time now);

#endif
