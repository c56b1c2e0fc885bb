/* What the benchmarks of the running program share. */
#ifndef TESTS_BENCH_COMMON_H
#define TESTS_BENCH_COMMON_H

#include "bench/tour.h"
#include "cub3d/store/paths.h"
#include "support/pty.h"

typedef struct {
    FilePath program, map; /* absolute */
    FilePath data_dir;
    FilePath folder; /* a scratch folder, and the working directory */
    Scene *scene;
} Bench;

/* Takes the paths of the program and of a map from the command line, or exits. */
Bench bench_open(int argc, char **argv);
void bench_close(Bench *bench);

/* Writes that many seconds of a tour as "tour.rec". */
void bench_write_tour(const Bench *bench, TourKind kind, int seconds);

/* Sorts the times, and returns in milliseconds the one that `percent` of them do not pass. */
double bench_percentile(Time *times, int count, int percent);

/* The number after `name` in a process's file under /proc, or 0 if it is gone. */
long bench_proc_field(pid_t process, const char *file, const char *name);

/* The processor time that a process has used; 0 is this one. */
Time bench_process_cpu(pid_t process);

/* Whether the help is on the screen, by its last key, which is drawn last. */
bool bench_shows_help(Pty *pty);

/* Keeps the terminal going until then. */
void bench_pump_until(Pty *pty, Time end);

#endif
