/*
 * A cub3D for --test-parser to test. It tells a bad map by its path, and is right but for the
 * faults that the file "faults" lists: on each line a word of a map's path, and what to do with
 * that map.
 */
#include "config.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static char *volatile kept;

static void sleep_for_ever(void)
{
    for (;;)
        pause();
}

static void note_process(void)
{
    FILE *const file = fopen("processes", "a");
    if (!file || fprintf(file, "%ld\n", (long)getpid()) < 0 || fclose(file) != 0)
        abort();
}

/* Leaves a child, and a grandchild in a session of its own, which outlast SIGTERM and SIGHUP. */
static void leave_processes(void)
{
    int ready[2];
    char byte = 0;
    if (pipe(ready) != 0)
        abort();
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    note_process();
    for (int i = 0; i < 2; i++) {
        if (fork() != 0)
            continue;
        if (i == 1 && (setsid() < 0 || fork() != 0))
            _exit(0);
        note_process();
        close(ready[1]);
        sleep_for_ever();
    }
    close(ready[1]);
    if (read(ready[0], &byte, 1) != 0)
        abort();
}

static void misuse_memory(const char *action)
{
    kept = malloc(16);
    if (strcmp(action, "overrun") == 0)
        kept[strlen("0123456789abcdef")] = 0;
    if (strcmp(action, "leak") == 0)
        for (int i = 0; i < 8; i++)
            kept = malloc(16);
}

static void act(const char *action, const char *text)
{
    if (strcmp(action, "say") == 0)
        fputs(text, stdout);
    else if (strcmp(action, "line") == 0)
        puts(text);
    else if (strcmp(action, "exit") == 0)
        exit((int)strtol(text, NULL, 10));
    else if (strcmp(action, "crash") == 0)
        raise(SIGSEGV);
    else if (strcmp(action, "connect") == 0)
        socket(AF_UNIX, SOCK_STREAM, 0);
    else if (strcmp(action, "sleep") == 0)
        sleep_for_ever();
    else if (strcmp(action, "fork") == 0)
        leave_processes();
    else if (strcmp(action, "spin") == 0)
        for (;;)
            fputs(text, stdout);
    else
        misuse_memory(action);
}

int main(int argc, char **argv)
{
    FILE *const faults = argc == 2 ? fopen("faults", "r") : NULL;
    if (!faults)
        abort();
    for (char line[256]; fgets(line, sizeof line, faults);) {
        char word[64] = "";
        char action[16] = "";
        char text[128] = "";
        if (sscanf(line, "%63s %15s %127[^\n]", word, action, text) >= 2 && strstr(argv[1], word))
            act(action, text);
    }
    fclose(faults);
    const bool is_bad = strstr(argv[1], "/bad") != NULL;
    if (is_bad)
        fputs("Error\nthe map is bad\n", stderr);
    return is_bad;
}
