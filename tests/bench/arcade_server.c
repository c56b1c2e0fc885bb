/* An arcade of a benchmark's own, on loopback, and its processes as Linux shows them. */
#include "config.h"

#include "bench/arcade_server.h"

#include <dirent.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

#define LAUNCHER_START_TIME (SECOND / 2)

/* Returns 0 after the last. */
static pid_t next_process(DIR *all, pid_t *parent)
{
    for (const struct dirent *entry; (entry = readdir(all));) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0) {
            *parent = (pid_t)bench_proc_field(process, "status", "PPid:");
            return process;
        }
    }
    return 0;
}

static DIR *list_processes(void)
{
    DIR *all = opendir("/proc");
    must(all, "/proc");
    return all;
}

static void become_arcade(const char *game, int max_visitors, const char *option, int output)
{
    const FilePath program = paths_concat(game, "-arcade");
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM); /* a failed run leaves no server behind */
#endif
    must(dup2(output, STDOUT_FILENO) >= 0 && freopen("arcade.log", "w", stderr), "arcade.log");
    execl(program.text, program.text, "--listen=127.0.0.1:0", "--state=state", "--max-rooms=1000",
          shortf("--max-visitors=%d", max_visitors).text,
          shortf("--max-per-address=%d", max_visitors).text, option, (char *)NULL);
    must(false, program.text);
}

static int read_port(int input)
{
    FILE *announcement = fdopen(input, "r");
    must(announcement, "fdopen");
    const char *option = NULL;
    char line[256];
    while (!option && fgets(line, sizeof line, announcement))
        option = strstr(line, "ssh -p ");
    fclose(announcement);
    must(option, "the arcade did not open; see arcade.log");
    return (int)strtol(option + strlen("ssh -p "), NULL, 10);
}

static bool is_ssh_process(pid_t child_of_listener)
{
    return getsid(child_of_listener) == child_of_listener;
}

/* The oldest first. Close it with fclose. */
static FILE *list_children(pid_t parent)
{
    return fopen(shortf("/proc/%d/task/%d/children", (int)parent, (int)parent).text, "r");
}

/* Returns 0 after the last. */
static pid_t next_child(FILE *children)
{
    char number[16];
    return children && fscanf(children, "%15s", number) == 1 ? (pid_t)strtol(number, NULL, 10) : 0;
}

/* The newest two servers, of which the database server is started first. In release 1.1.0 there
 * is no launcher, and the game server forks the client processes itself. */
static void find_servers(ArcadeServer *server)
{
    clock_wait(NULL, 0, clock_now() + LAUNCHER_START_TIME);
    FILE *children = list_children(server->listener);
    for (pid_t child; (child = next_child(children));) {
        if (!is_ssh_process(child)) {
            server->db_server = server->game_server;
            server->game_server = child;
        }
    }
    must(children && server->db_server, "the arcade has no servers");
    fclose(children);
    children = list_children(server->game_server);
    must(children, "the game server has ended");
    const pid_t launcher = next_child(children);
    server->launcher = launcher ? launcher : server->game_server;
    fclose(children);
}

ArcadeServer arcade_server_start(const char *game, int max_visitors, const char *option)
{
    int ends[2];
#ifdef __linux__
    /* Orphans then become our children, where they can be counted. */
    must(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0, "prctl");
#endif
    must(pipe(ends) == 0, "pipe");
    ArcadeServer server = {.listener = fork()};
    must(server.listener >= 0, "fork");
    if (server.listener == 0)
        become_arcade(game, max_visitors, option, ends[1]);
    close(ends[1]);
    server.port = read_port(ends[0]);
    find_servers(&server);
    return server;
}

bool arcade_server_reload(ArcadeServer *server, const Bench *bench)
{
    const FilePath program = paths_concat(bench->program.text, "-arcade");
    Pty *command = pty_spawn((const char *[]){program.text, "--state=state", "--reload", NULL},
                             (PtyOptions){0});
    const bool ok = pty_wait_end(command) && command->status == 0;
    pty_destroy(command);
    server->reloads += ok;
    find_servers(server);
    return ok;
}

int arcade_server_count_processes(const ArcadeServer *server)
{
    Buffer found = {0};
    buffer_append(&found, &server->listener, sizeof(pid_t));
    int count = 0;
    for (pid_t parent; (size_t)count < found.length / sizeof parent; count++) {
        memcpy(&parent, found.data + (size_t)count * sizeof parent, sizeof parent);
        FILE *children = list_children(parent);
        for (pid_t child; (child = next_child(children));)
            buffer_append(&found, &child, sizeof child);
        if (children)
            fclose(children);
    }
    must(!found.failed, "memory");
    buffer_free(&found);
    return count;
}

/* ROLE_COUNT for a process that is not the arcade's, or is a server or a client from before a
 * reload. */
static Role role_of(const ArcadeServer *server, pid_t process, pid_t parent)
{
    if (process == server->listener)
        return ROLE_LISTENER;
    if (parent == server->listener)
        return process == server->game_server ? ROLE_GAME_SERVER
               : process == server->db_server ? ROLE_DB_SERVER
               : is_ssh_process(process)      ? ROLE_SSH
                                              : ROLE_COUNT;
    if (process == server->launcher)
        return ROLE_GAME_SERVER;
    return parent == server->launcher ? ROLE_CLIENT : ROLE_COUNT;
}

static int count_descriptors(pid_t process)
{
    DIR *folder = opendir(shortf("/proc/%d/fd", (int)process).text);
    if (!folder)
        return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

/* Unlike bench_process_cpu, this allows for a process that has just ended. */
static Time cpu_of(pid_t process)
{
    return bench_proc_field(process, "schedstat", "") / 1000;
}

static void sum_usage(const ArcadeServer *server, Usage usage[ROLE_COUNT], bool is_thorough)
{
    memset(usage, 0, ROLE_COUNT * sizeof *usage);
    DIR *all = list_processes();
    for (pid_t parent, process; (process = next_process(all, &parent));) {
        const Role role = role_of(server, process, parent);
        if (role == ROLE_COUNT)
            continue;
        usage[role].processes++;
        usage[role].cpu += cpu_of(process);
        if (!is_thorough)
            continue;
        usage[role].descriptors += count_descriptors(process);
        usage[role].private_kib += bench_proc_field(process, "status", "RssAnon:");
        usage[role].unshared_kib += bench_proc_field(process, "smaps_rollup", "Private_Dirty:");
        usage[role].proportional_kib += bench_proc_field(process, "smaps_rollup", "Pss:");
    }
    closedir(all);
}

void arcade_server_measure(const ArcadeServer *server, Usage usage[ROLE_COUNT])
{
    /* The slow part would otherwise put off the reading of some clocks. */
    Usage prompt[ROLE_COUNT];
    sum_usage(server, prompt, false);
    sum_usage(server, usage, true);
    for (Role role = 0; role < ROLE_COUNT; role++)
        usage[role].cpu = prompt[role].cpu;
}

void arcade_server_measure_cpu(const ArcadeServer *server, Usage usage[ROLE_COUNT])
{
    sum_usage(server, usage, false);
}

bool arcade_server_client_cpu(const ArcadeServer *server, Time *cpu, int count)
{
    FILE *children = list_children(server->launcher);
    int found = 0;
    for (pid_t child; found < count && (child = next_child(children));)
        cpu[found++] = cpu_of(child);
    if (children)
        fclose(children);
    return found == count;
}

bool arcade_server_stop(const ArcadeServer *server)
{
    int status = -1;
    kill(server->listener, SIGTERM);
    waitpid(server->listener, &status, 0);
    return status == 0;
}

int arcade_server_kill_orphans(void)
{
    /* The game and database servers end just after the listener does. */
    poll(NULL, 0, 1000);
    while (waitpid(-1, NULL, WNOHANG) > 0)
        continue;
    int orphans = 0;
    DIR *all = list_processes();
    for (pid_t parent, process; (process = next_process(all, &parent));)
        orphans += parent == getpid() && kill(process, SIGKILL) == 0;
    closedir(all);
    return orphans;
}
