/* The processes that descend from this one, as Linux's /proc shows them. Elsewhere none is seen. */
#ifndef CUB3D_APP_TESTER_PROCESS_TREE_H
#define CUB3D_APP_TESTER_PROCESS_TREE_H

#include <stdbool.h>

#include "cub3d/base/time.h"

/* Of all of them together. */
typedef struct {
    bool is_busy;    /* one is running, or waits only for a processor or the disk */
    bool has_socket; /* as a program does that has opened the display */
    Time processor_time;
    int64_t resident_bytes;
    int64_t written_bytes; /* so far, to anything */
} Activity;

/* From here on, a descendant whose parent ends stays a descendant. */
void process_tree_adopt_orphans(void);

Activity process_tree_activity(void);

/* Kills and reaps them all. */
void process_tree_kill(void);

#endif
