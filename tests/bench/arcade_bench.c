/* An arcade full of players: what each costs, the frames that they get, and their lag. */
#include "config.h"

#include <string.h>

#include "bench/crowd.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

enum {
    FEW_VISITORS = 12, /* two cores have time to spare for two arcades of this size */
    MANY_VISITORS = 100,
    ROUNDS = 3,     /* for few visitors, since each round has other floors and another arena */
    SECONDS = 30,   /* over all rounds */
    MAX_BUILDS = 2, /* this one, and a release */
    MAX_FIGURES = 32,
};

#define WARM_UP (5 * SECOND)
#define EMPTY_TIME (3 * SECOND)

typedef struct {
    double visitor_seconds, frames, bytes;
    double cpu; /* of the client processes, in microseconds */
} ActivityTotals;

/* One build's sums over all rounds. */
typedef struct {
    FilePath program;
    ActivityTotals activities[ACTIVITY_COUNT];
    Usage usage[ROLE_COUNT];
    int visitors;
    double least_rate;
    Time lags[CROWD_MAX_PRESSES];
    int presses;
    Time empty_cpu;
} Build;

typedef struct {
    Time time;
    Usage usage[ROLE_COUNT];
    Time client_cpu[CROWD_MAX_VISITORS];
} Reading;

typedef struct {
    struct {
        ShortString name;
        double value;
    } items[MAX_FIGURES];
    int count;
} Figures;

static Usage total_of(const Usage usage[ROLE_COUNT])
{
    Usage total = {0};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        total.cpu += usage[role].cpu;
        total.proportional_kib += usage[role].proportional_kib;
    }
    return total;
}

static void take_reading(const Crowd *crowd, Reading *reading)
{
    arcade_server_measure_cpu(&crowd->server, reading->usage);
    reading->time = clock_now();
    must(arcade_server_client_cpu(&crowd->server, reading->client_cpu, crowd->count),
         "a visitor was lost");
}

static void add_round(Build *build, const Crowd *crowd, const Reading *before, const Reading *after)
{
    const double seconds = (double)(after->time - before->time) / SECOND;
    Usage memory[ROLE_COUNT];
    arcade_server_measure(&crowd->server, memory);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        build->usage[role].cpu += after->usage[role].cpu - before->usage[role].cpu;
        build->usage[role].proportional_kib += memory[role].proportional_kib;
        build->usage[role].unshared_kib += memory[role].unshared_kib;
    }
    for (int i = 0; i < crowd->count; i++) {
        const Visitor *visitor = &crowd->visitors[i];
        ActivityTotals *totals = &build->activities[visitor->activity];
        const double rate = (double)visitor->client.frames / seconds;
        totals->visitor_seconds += seconds;
        totals->frames += (double)visitor->client.frames;
        totals->bytes += (double)visitor->client.bytes;
        totals->cpu += (double)(after->client_cpu[i] - before->client_cpu[i]);
        if (build->visitors++ == 0 || rate < build->least_rate)
            build->least_rate = rate;
    }
    for (int i = 0; i < crowd->presses && build->presses < CROWD_MAX_PRESSES; i++)
        build->lags[build->presses++] = crowd->lags[i];
}

static void measure_empty(Build *builds, const Crowd *crowds, int count)
{
    Usage usage[ROLE_COUNT];
    for (int sign = -1; sign <= 1; sign += 2) {
        clock_wait(NULL, 0, clock_now() + EMPTY_TIME);
        for (int i = 0; i < count; i++) {
            arcade_server_measure_cpu(&crowds[i].server, usage);
            builds[i].empty_cpu += sign * total_of(usage).cpu;
        }
    }
}

/* The builds' arcades run at the same time, so whatever else slows the machine slows them alike. */
static void play_round(Build *builds, int count, int visitors, Time length, bool is_last)
{
    static Crowd crowds[MAX_BUILDS];
    static Reading before[MAX_BUILDS];
    static Reading after[MAX_BUILDS];
    static int arcades;
    for (int i = 0; i < count; i++)
        crowd_open(&crowds[i], builds[i].program.text, shortf("%d", arcades++).text, visitors);
    const Time start = clock_now() + WARM_UP;
    for (int i = 0; i < count; i++)
        crowd_start(&crowds[i], start);
    crowd_run(crowds, count, start);
    for (int i = 0; i < count; i++) {
        take_reading(&crowds[i], &before[i]);
        for (int j = 0; j < visitors; j++)
            crowds[i].visitors[j].client.frames = crowds[i].visitors[j].client.bytes = 0;
    }
    crowd_run(crowds, count, clock_now() + length);
    for (int i = 0; i < count; i++)
        take_reading(&crowds[i], &after[i]);
    for (int i = 0; i < count; i++) {
        add_round(&builds[i], &crowds[i], &before[i], &after[i]);
        crowd_disconnect(&crowds[i]);
    }
    if (is_last)
        measure_empty(builds, crowds, count);
    for (int i = 0; i < count; i++)
        must(arcade_server_stop(&crowds[i].server), "the arcade did not close well");
}

static void add(Figures *figures, ShortString name, double value)
{
    must(figures->count < MAX_FIGURES, "too many figures");
    figures->items[figures->count].name = name;
    figures->items[figures->count++].value = value;
}

static void add_costs(Figures *figures, const Build *build)
{
    static const char *const names[ROLE_COUNT] = {[ROLE_GAME_SERVER] = "the game server",
                                                  [ROLE_SSH] = "the ssh process",
                                                  [ROLE_CLIENT] = "the client process"};
    const Usage total = total_of(build->usage);
    double seconds = 0;
    double frames = 0;
    for (Activity activity = 0; activity < ACTIVITY_COUNT; activity++) {
        seconds += build->activities[activity].visitor_seconds;
        frames += build->activities[activity].frames;
    }
    add(figures, shortf("Share of a core each, %%"), 100 * (double)total.cpu / SECOND / seconds);
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (names[role])
            add(figures, shortf("Of that, %s", names[role]),
                100 * (double)build->usage[role].cpu / SECOND / seconds);
    add(figures, shortf("CPU ms a frame"), (double)total.cpu / MILLISECOND / frames);
    add(figures, shortf("Proportional memory each, MiB"),
        (double)total.proportional_kib / 1024 / build->visitors);
    add(figures, shortf("Of that, unshared in the visitor's two processes"),
        (double)(build->usage[ROLE_SSH].unshared_kib + build->usage[ROLE_CLIENT].unshared_kib) /
            1024 / build->visitors);
}

static void list_figures(Build *build, Figures *figures)
{
    static const char *const names[ACTIVITY_COUNT] = {"Tag", "A level", "The descent"};
    figures->count = 0;
    add_costs(figures, build);
    for (Activity activity = 0; activity < ACTIVITY_COUNT; activity++) {
        const ActivityTotals totals = build->activities[activity];
        const char *name = names[activity];
        must(totals.frames > 0, "no frames arrived");
        add(figures, shortf("%s: frames a second", name), totals.frames / totals.visitor_seconds);
        add(figures, shortf("%s: kB a frame, uncompressed", name),
            totals.bytes / 1000 / totals.frames);
        add(figures, shortf("%s: the client process's CPU ms a frame", name),
            totals.cpu / MILLISECOND / totals.frames);
    }
    add(figures, shortf("Fewest frames a second"), build->least_rate);
    add(figures, shortf("Presses timed"), build->presses);
    add(figures, shortf("Key to screen, median ms"),
        bench_percentile(build->lags, build->presses, 50));
    add(figures, shortf("Key to screen, 95th percentile"),
        bench_percentile(build->lags, build->presses, 95));
    add(figures, shortf("CPU ms in %d s, once all have gone", (int)(EMPTY_TIME / SECOND)),
        (double)build->empty_cpu / MILLISECOND);
}

static void print_table(Build *builds, int count, int visitors)
{
    static Figures figures[MAX_BUILDS];
    for (int i = 0; i < count; i++)
        list_figures(&builds[i], &figures[i]);
    printf("| %d visitors | This build |%s\n| --- | ---: |%s\n", visitors,
           count > 1 ? " The release | Ratio |" : "", count > 1 ? " ---: | ---: |" : "");
    for (int row = 0; row < figures[0].count; row++) {
        const double ours = figures[0].items[row].value;
        const double theirs = figures[1].items[row].value;
        printf("| %s | %.2f |", figures[0].items[row].name.text, ours);
        if (count > 1)
            printf(" %.2f | %s |", theirs, theirs > 0 ? shortf("%.2f", ours / theirs).text : "-");
        putchar('\n');
    }
}

/* Many visitors fill the machine, so then the builds take turns. */
static void compare(const FilePath *programs, int count, int visitors)
{
    static Build builds[MAX_BUILDS];
    for (int i = 0; i < count; i++)
        builds[i] = (Build){.program = programs[i]};
    if (visitors <= FEW_VISITORS)
        for (int round = 1; round <= ROUNDS; round++)
            play_round(builds, count, visitors, SECONDS * SECOND / ROUNDS, round == ROUNDS);
    else
        for (int i = 0; i < count; i++)
            play_round(&builds[i], 1, visitors, SECONDS * SECOND, true);
    print_table(builds, count, visitors);
}

int main(int argc, char **argv)
{
    FilePath programs[MAX_BUILDS];
    const char *release = getenv("BENCH_RELEASE");
    const int count = release && *release ? 2 : 1;
    if (count > 1)
        must(realpath(paths_concat(release, "/cub3d-tui").text, programs[1].text), release);
    Bench bench = bench_open(argc, argv);
    programs[0] = bench.program;
    const long visitors = argc > 3 ? strtol(argv[3], NULL, 10) : FEW_VISITORS;
    must(visitors >= ACTIVITY_COUNT && visitors <= CROWD_MAX_VISITORS, "from 3 to 500 visitors");
    compare(programs, count, (int)visitors);
    if (argc <= 3) {
        putchar('\n');
        compare(programs, count, MANY_VISITORS);
    }
    bench_close(&bench);
    return EXIT_SUCCESS;
}
