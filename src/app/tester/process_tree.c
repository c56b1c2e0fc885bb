/* The processes that descend from this one, as Linux's /proc shows them. Elsewhere none is seen. */
#include "config.h"

#include "app/tester/process_tree.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cub3d/base/short_string.h"

enum {
    MAX_DEPTH = 64 /* of the ancestors that are followed */
};

typedef struct {
    int id, parent;
    char state;
    long long user_ticks, system_ticks, resident_pages;
} Process;

/* Reads the fields 3, 4, 14, 15 and 24 of proc(5). The name before them may hold any character. */
static bool read_process(int id, Process *process)
{
    char line[1024];
    FILE *const file = fopen(shortf("/proc/%d/stat", id).text, "r");
    if (!file)
        return false;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    const char *const name_end = strrchr(line, ')');
    process->id = id;
    return name_end && sscanf(name_end,
                              ") %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld"
                              " %*s %*s %*s %*s %*s %*s %*s %*s %lld",
                              &process->state, &process->parent, &process->user_ticks,
                              &process->system_ticks, &process->resident_pages) == 5;
}

static bool is_descendant(Process process)
{
    for (int depth = 0; depth < MAX_DEPTH; depth++) {
        if (process.parent == getpid())
            return true;
        if (process.parent <= 1 || !read_process(process.parent, &process))
            break;
    }
    return false;
}

/* `processes` is /proc, or NULL. It is closed after the last. */
static bool next_descendant(DIR *processes, Process *process)
{
    if (!processes)
        return false;
    for (const struct dirent *entry = NULL; (entry = readdir(processes));) {
        int64_t id = 0;
        if (span_to_integer(span_of(entry->d_name), 1, INT32_MAX, &id) &&
            read_process((int)id, process) && is_descendant(*process))
            return true;
    }
    closedir(processes);
    return false;
}

static bool has_socket(int id)
{
    DIR *const descriptors = opendir(shortf("/proc/%d/fd", id).text);
    if (!descriptors)
        return false;
    bool is_found = false;
    for (const struct dirent *entry = NULL; !is_found && (entry = readdir(descriptors));) {
        struct stat file;
        is_found =
            fstatat(dirfd(descriptors), entry->d_name, &file, 0) == 0 && S_ISSOCK(file.st_mode);
    }
    closedir(descriptors);
    return is_found;
}

static int64_t written_bytes(int id)
{
    FILE *const file = fopen(shortf("/proc/%d/io", id).text, "r");
    if (!file)
        return 0;
    long long count = 0;
    const bool is_read = fscanf(file, "rchar: %*s wchar: %lld", &count) == 1;
    fclose(file);
    return is_read ? count : 0;
}

void process_tree_adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1L);
#endif
}

Activity process_tree_activity(void)
{
    Activity activity = {0};
    DIR *const processes = opendir("/proc");
    for (Process process; next_descendant(processes, &process);) {
        activity.is_busy |= process.state == 'R' || process.state == 'D';
        activity.has_socket |= has_socket(process.id);
        activity.processor_time +=
            (process.user_ticks + process.system_ticks) * SECOND / sysconf(_SC_CLK_TCK);
        activity.written_bytes += written_bytes(process.id);
        activity.resident_bytes += process.resident_pages * sysconf(_SC_PAGESIZE);
    }
    return activity;
}

void process_tree_kill(void)
{
    /* One may fork as it is being killed, so this goes on until there is no child to wait for. */
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        int killed = 0;
        DIR *const processes = opendir("/proc");
        for (Process process; next_descendant(processes, &process);)
            killed += kill(process.id, SIGKILL) == 0;
        if (killed == 0)
            break;
        waitpid(-1, NULL, 0);
    }
}
