/* An arcade of a benchmark's own, on loopback, and its processes as Linux shows them. */
#ifndef TESTS_BENCH_ARCADE_SERVER_H
#define TESTS_BENCH_ARCADE_SERVER_H

#include "bench/common.h"

typedef enum {
    ROLE_LISTENER,
    ROLE_GAME_SERVER, /* with its launcher */
    ROLE_DB_SERVER,
    ROLE_SSH,
    ROLE_CLIENT,
    ROLE_COUNT,
} Role;

typedef struct {
    pid_t listener, game_server, db_server, launcher;
    int port, reloads;
} ArcadeServer;

/* Summed over the processes of one role. */
typedef struct {
    int processes, descriptors;
    long private_kib, unshared_kib, proportional_kib;
    Time cpu;
} Usage;

/* Runs the arcade that is beside the program `game`, with its state in the working directory.
 * `option` is a further one, or NULL. */
ArcadeServer arcade_server_start(const char *game, int max_visitors, const char *option);

/* Afterwards `server` names the new processes. False if the reload failed. */
bool arcade_server_reload(ArcadeServer *server, const Bench *bench);

/* All of them, whatever their role or generation. */
int arcade_server_count_processes(const ArcadeServer *server);

void arcade_server_measure(const ArcadeServer *server, Usage usage[ROLE_COUNT]);

/* Quicker, since it leaves out memory and descriptors. */
void arcade_server_measure_cpu(const ArcadeServer *server, Usage usage[ROLE_COUNT]);

/* The processor time of each client process, the oldest first. False if there are too few. */
bool arcade_server_client_cpu(const ArcadeServer *server, Time *cpu, int count);

/* Sends SIGTERM, and returns whether the arcade then ended well. */
bool arcade_server_stop(const ArcadeServer *server);

/* Once the arcade is closed and the clients are gone: kills what is left, and counts it. */
int arcade_server_kill_orphans(void);

#endif
