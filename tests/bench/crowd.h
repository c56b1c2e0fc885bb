/* Scripted visitors who play in an arcade, of this build or of a release. */
#ifndef TESTS_BENCH_CROWD_H
#define TESTS_BENCH_CROWD_H

#include <poll.h>

#include "bench/ssh_client.h"

typedef enum {
    ACTIVITY_TAG,
    ACTIVITY_LEVEL,
    ACTIVITY_DESCENT,
    ACTIVITY_COUNT,
} Activity;

enum {
    CROWD_MAX_VISITORS = 500, /* each takes two descriptors, and select can watch only 1024 */
    CROWD_MAX_PRESSES = 4096,
};

typedef struct {
    SshClient client;
    Activity activity;
    int keys_typed;
    Time next_key, next_press;
    Time pressed; /* 0 unless a press of the help key has yet to show */
    bool shows_help;
} Visitor;

typedef struct {
    ArcadeServer server;
    Visitor visitors[CROWD_MAX_VISITORS];
    struct pollfd watched[CROWD_MAX_VISITORS];
    int count;
    Time lags[CROWD_MAX_PRESSES];
    int presses;
} Crowd;

/* Starts the arcade that is beside `program`, with its state in a new folder of that name, and
 * takes each visitor to a game. */
void crowd_open(Crowd *crowd, const char *program, const char *folder, int count);

/* From now on the visitors type. A tenth of them time the help key, from `first_press` on. */
void crowd_start(Crowd *crowd, Time first_press);

/* Keeps that many crowds going until then. */
void crowd_run(Crowd *crowds, int count, Time end);

/* Ends the visitors' connections, and leaves the arcade running. */
void crowd_disconnect(Crowd *crowd);

#endif
