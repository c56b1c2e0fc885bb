/* The tables that the logs of many descents come to. */
#include "config.h"

#include "bench/descent_report.h"

#include <math.h>
#include <stdio.h>

enum {
    EARLY_FLOORS = 4,
    MINUTE = 60 * TICKS_PER_SECOND,
};

/* Over the runs that reached one floor. */
typedef struct {
    int runs, wins, falls, stuck;
    double ticks, hearts_lost, relics;
} FloorSums;

static double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

static int depth_of(const DescentLog *log)
{
    return log->summary.floor.depth;
}

static FloorSums sum_floor(Runs runs, int depth)
{
    FloorSums sums = {0};
    for (const DescentLog *log = runs.logs; log < runs.logs + runs.count; log++) {
        if (depth_of(log) < depth)
            continue;
        const FloorLog *floor = &log->floors[depth - 1];
        sums.runs++;
        sums.wins += run_is_won(&log->summary);
        sums.falls += depth_of(log) == depth && log->summary.end == RUN_FELL;
        sums.stuck += depth_of(log) == depth && log->is_stuck;
        sums.ticks += (double)floor->ticks;
        sums.hearts_lost += floor->hearts_lost;
        for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++)
            sums.relics += relic_set_has(floor->inventory.relics, kind);
    }
    return sums;
}

void report_trial_heading(void)
{
    puts("| Trial | Runs | Won, % | Out by floor 4, % | Stuck | Floors cleared, and standard error "
         "| Minutes to win: least, mean, most |\n| --- | --- | --- | --- | --- | --- | --- |");
}

void report_trial(const char *name, Runs runs)
{
    int wins = 0;
    int early = 0;
    int stuck = 0;
    double floors = 0;
    double squares = 0;
    double minutes = 0;
    double least = HUGE_VAL;
    double most = 0;
    for (const DescentLog *log = runs.logs; log < runs.logs + runs.count; log++) {
        const RunSummary *run = &log->summary;
        early += run->end == RUN_FELL && depth_of(log) <= EARLY_FLOORS;
        stuck += log->is_stuck;
        floors += run->floors_cleared;
        squares += run->floors_cleared * run->floors_cleared;
        if (!run_is_won(run))
            continue;
        const double length = (double)run->win_ticks / (double)MINUTE;
        wins++;
        minutes += length;
        least = fmin(least, length);
        most = fmax(most, length);
    }
    const double mean = floors / runs.count;
    printf("| %s | %d | %.0f | %.0f | %d | %.1f, %.1f |", name, runs.count,
           100.0 * wins / runs.count, 100.0 * early / runs.count, stuck, mean,
           sqrt((squares / runs.count - mean * mean) / runs.count));
    if (wins > 0)
        printf(" %.0f, %.0f, %.0f |\n", least, minutes / wins, most);
    else
        puts(" - |");
    fflush(stdout);
}

void report_floors(Runs runs)
{
    puts("\n| Floor | Reached | Fell | Stuck | Seconds | Hearts lost | Relics on arrival |");
    puts("| --- | --- | --- | --- | --- | --- | --- |");
    for (int depth = 1; depth <= DESCENT_FLOORS; depth++) {
        const FloorSums sums = sum_floor(runs, depth);
        printf("| %d | %d | %d | %d | %.0f | %.1f | %.1f |\n", depth, sums.runs, sums.falls,
               sums.stuck, ratio(sums.ticks, sums.runs) / (double)TICKS_PER_SECOND,
               ratio(sums.hearts_lost, sums.runs), ratio(sums.relics, sums.runs));
    }
}

void report_causes(Runs runs)
{
    puts("\n| Cause | Falls | Hearts lost |\n| --- | --- | --- |");
    for (CreatureKind kind = CREATURE_NONE; kind < CREATURE_KIND_COUNT; kind++) {
        int falls = 0;
        int hearts = 0;
        for (const DescentLog *log = runs.logs; log < runs.logs + runs.count; log++) {
            falls +=
                log->summary.end == RUN_FELL && descent_bot_culprit(log->summary.cause) == kind;
            hearts += log->hearts_lost_to[kind];
        }
        printf("| %s | %d | %d |\n", kind ? creature_name(kind) : "floor, barrel or own blast",
               falls, hearts);
    }
}

/* A boss's floor is reached by one way only. */
void report_ways(Runs runs)
{
    puts("\n| Way down | Taken | Fell on that floor, % | Won, % |\n| --- | --- | --- | --- |");
    for (int way = 0; way < 2; way++) {
        int taken = 0;
        int falls = 0;
        int wins = 0;
        for (const DescentLog *log = runs.logs; log < runs.logs + runs.count; log++) {
            for (int depth = 2; depth <= depth_of(log); depth++) {
                if (depth % FLOORS_PER_REGION == 0 || log->floors[depth - 1].way != way)
                    continue;
                taken++;
                falls += depth == depth_of(log) && log->summary.end == RUN_FELL;
                wins += run_is_won(&log->summary);
            }
        }
        printf("| %s | %d | %.0f | %.0f |\n", way ? "red" : "green", taken,
               100 * ratio(falls, taken), 100 * ratio(wins, taken));
    }
}

/* The seed decides which weapon the first floor gives, so that is a fair trial of them. */
void report_weapons(Runs runs)
{
    puts("\n| Weapon | Runs that found it first | Won, % | Shots a run |\n| --- | --- | --- | --- "
         "|");
    for (WeaponKind kind = 0; kind < WEAPON_KIND_COUNT; kind++) {
        const unsigned owned = 1U << WEAPON_LANTERN | 1U << kind;
        int firsts = 0;
        int wins = 0;
        int shots = 0;
        for (const DescentLog *log = runs.logs; log < runs.logs + runs.count; log++) {
            const bool is_first = depth_of(log) > 1 && log->floors[1].inventory.weapons == owned;
            firsts += is_first;
            wins += is_first && run_is_won(&log->summary);
            shots += log->shots[kind];
        }
        printf("| %s | %d | %.0f | %.0f |\n", weapon_def(kind)->name, firsts,
               100 * ratio(wins, firsts), ratio(shots, runs.count));
    }
}

/* What came of a relic, and what would have of any run that got as far. */
typedef struct {
    int choices;
    double wins, expected_wins;     /* after it was chosen */
    double hearts, expected_hearts; /* lost on the floors that began with it */
} RelicSums;

static void add_floor(RelicSums relics[RELIC_KIND_COUNT], Runs runs, int depth)
{
    const FloorSums all = sum_floor(runs, depth);
    for (const DescentLog *log = runs.logs; log < runs.logs + runs.count; log++) {
        if (depth_of(log) < depth)
            continue;
        const FloorLog *floor = &log->floors[depth - 1];
        relics[floor->chosen].choices++;
        relics[floor->chosen].wins += run_is_won(&log->summary);
        relics[floor->chosen].expected_wins += ratio(all.wins, all.runs);
        for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++) {
            if (relic_set_has(floor->inventory.relics, kind)) {
                relics[kind].hearts += floor->hearts_lost;
                relics[kind].expected_hearts += ratio(all.hearts_lost, all.runs);
            }
        }
    }
}

void report_relics(const Runs *trials, int count)
{
    RelicSums relics[RELIC_KIND_COUNT] = {0};
    for (int i = 0; i < count; i++)
        for (int depth = 1; depth <= DESCENT_FLOORS; depth++)
            add_floor(relics, trials[i], depth);
    puts("\n| Relic | Chosen | Won, % | Expected, % | Hearts lost, against expected |");
    puts("| --- | --- | --- | --- | --- |");
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++) {
        const RelicSums *sums = &relics[kind];
        printf("| %s | %d | %.0f | %.0f | %.2f |\n", relic_def(kind)->name, sums->choices,
               100 * ratio(sums->wins, sums->choices),
               100 * ratio(sums->expected_wins, sums->choices),
               ratio(sums->hearts, sums->expected_hearts));
    }
}
