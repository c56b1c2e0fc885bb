/* The listener's children. */
#include "config.h"

#include "server/ssh/children.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "server/control.h"

/* Time to restore a terminal over a slow link, within the two seconds that a kick may take. */
#define END_TIMEOUT (1800 * MILLISECOND)

bool children_init(Children *children, int capacity)
{
    *children =
        (Children){.processes = calloc((size_t)capacity, sizeof(SshProcess)), .capacity = capacity};
    return children->processes != NULL;
}

bool children_add_generation(Children *children, int control)
{
    ControlRow row;
    if (children->generation_count == MAX_GENERATIONS || !control_recv(control, &row) ||
        !row_is(&row, "servers"))
        return false;
    children->generations[children->generation_count++] =
        (Generation){control, row_number(&row, 1)};
    return true;
}

void children_drop_generation(Children *children, int index)
{
    Generation *generation = &children->generations[index];
    close(generation->control);
    children->generation_count--;
    memmove(generation, generation + 1,
            (size_t)(children->generation_count - index) * sizeof *generation);
}

static bool is_in_use(const Children *children, const Generation *generation)
{
    for (int i = 0; i < children->count; i++)
        if (children->processes[i].game_server == generation->game_server)
            return true;
    return false;
}

void children_drop_unused_generations(Children *children)
{
    for (int i = children->generation_count - 2; i >= 0; i--)
        if (!is_in_use(children, &children->generations[i]))
            children_drop_generation(children, i);
}

void children_forget(Children *children, pid_t pid)
{
    for (int i = 0; i < children->count; i++) {
        if (children->processes[i].pid == pid) {
            close(children->processes[i].socket);
            children->processes[i] = children->processes[--children->count];
            return;
        }
    }
}

int children_count(const Children *children, ConnectionState state, const IpNetwork *network)
{
    int count = 0;
    for (int i = 0; i < children->count; i++)
        count += children->processes[i].state == state &&
                 (!network || network_contains(*network, children->processes[i].address));
    return count;
}

bool children_end_visit(SshProcess *process, const char *message, Time now)
{
    if (process->kill_at != NEVER)
        return false;
    control_send(process->socket, control_packet("end\t%s", message));
    process->kill_at = now + END_TIMEOUT;
    return true;
}

/* The client process then loses its terminal, and ends too. */
Time children_kill_overdue(Children *children, Time now)
{
    Time next = NEVER;
    for (int i = 0; i < children->count; i++) {
        const SshProcess *process = &children->processes[i];
        if (process->kill_at <= now)
            kill(process->pid, SIGKILL);
        else
            next = min_int64(next, process->kill_at);
    }
    return next;
}
