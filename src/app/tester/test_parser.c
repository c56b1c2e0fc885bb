/* --test-parser: another cub3D, run on each of the test maps. */
#include "config.h"

#include "app/tester/test_parser.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/tester/test_folder.h"
#include "app/tester/test_report.h"
#include "cub3d/term/signals.h"

#define DEFAULT_WAIT SECOND
#define VALGRIND_WAIT (4 * SECOND)

enum {
    DISPLAY_TRIES = 3
};

typedef struct {
    TestedProgram program;
    Time wait;
    ProcessOutcome plain; /* the run on the plain map */
    const ProcessOutcome *reference,
        *no_display; /* `plain` or NULL, as RunPlan and verdict_judge say */
    TestResult *results;
    int count, failed;
} Tester;

/* A terminal gets one line, which is written over; a log gets a line for each map. */
static void show_progress(const Tester *tester, int done)
{
    const ShortString path = test_map_path(tester->results[done].map, tester->program.format);
    const ShortString line =
        shortf("[%d/%d, %d failed] %s", done + 1, tester->count, tester->failed, path.text);
    fprintf(stderr, isatty(STDERR_FILENO) ? "\r%-76s\r" : "%s\n", line.text);
}

static void clear_progress(void)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%76s\r", "");
}

static ExitStatus run_once(const Tester *tester, const TestMap *map, ProcessOutcome *outcome)
{
    TestCommand command;
    tested_program_command(&tester->program, map, &command);
    const RunPlan plan = {command.words, tester->wait, map->fault != NULL, tester->reference};
    /* After Ctrl-Z the map is run again. */
    while (!run_program(&plan, outcome))
        if (signals_fatal())
            return STATUS_FAILURE;
    if (outcome->ending != ENDING_NO_START)
        return STATUS_SUCCESS;
    clear_progress();
    return print_error("cannot run %s: %s", command.words[0], strerror(outcome->code));
}

/* An X server resets once its last client has left, and may turn the next one away meanwhile. */
static ExitStatus run_on(const Tester *tester, const TestMap *map, ProcessOutcome *outcome)
{
    for (int tries = 1;; tries++) {
        const ExitStatus status = run_once(tester, map, outcome);
        const bool has_ended = outcome->ending == ENDING_EXIT || outcome->ending == ENDING_SIGNAL;
        if (status != STATUS_SUCCESS || tries == DISPLAY_TRIES || !tester->reference ||
            !has_ended || !verdict_blames_display(outcome))
            return status;
    }
}

/* Whether the environment names none, or a local X server that is not there. */
static bool display_is_absent(void)
{
#ifdef __APPLE__
    return false;
#else
    const char *const wayland = getenv("WAYLAND_DISPLAY");
    const char *const x11 = getenv("DISPLAY");
    if (!x11 || !x11[0])
        return !wayland || !wayland[0];
    return x11[0] == ':' &&
           access(shortf("/tmp/.X11-unix/X%ld", strtol(x11 + 1, NULL, 10)).text, F_OK) != 0;
#endif
}

/* How far a program gets with the plain map. */
typedef enum {
    PLAIN_FAILS,
    PLAIN_MAY_LACK_DISPLAY, /* as MiniLibX says nothing, and most programs then crash */
    PLAIN_LACKS_DISPLAY,
    PLAIN_RUNS,
} PlainResult;

static PlainResult judge_plain(const TestedProgram *program, const ProcessOutcome *outcome)
{
    const Verdict verdict = verdict_judge(outcome, true, NULL).verdict;
    const bool has_failed = outcome->ending == ENDING_EXIT && outcome->code != 0;
    if (verdict == VERDICT_PASSED || (verdict == VERDICT_MEMORY && !has_failed))
        return PLAIN_RUNS;
    if (verdict_blames_display(outcome))
        return PLAIN_LACKS_DISPLAY;
    return program->opens_display && display_is_absent() ? PLAIN_MAY_LACK_DISPLAY : PLAIN_FAILS;
}

/* Learns which textures the program reads, what its window is like, and whether it can open one. */
static ExitStatus try_plain_map(Tester *tester)
{
    TestedProgram *const program = &tester->program;
    if (run_on(tester, test_map(TEST_MAP_PLAIN), &tester->plain) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    PlainResult result = judge_plain(program, &tester->plain);
    if (result != PLAIN_RUNS) {
        const TextureFormat guess = program->format;
        program->format = guess == TEXTURES_XPM ? TEXTURES_PNG : TEXTURES_XPM;
        ProcessOutcome other;
        if (run_on(tester, test_map(TEST_MAP_PLAIN), &other) != STATUS_SUCCESS)
            return STATUS_FAILURE;
        if (judge_plain(program, &other) > result) {
            result = judge_plain(program, &other);
            tester->plain = other;
        } else {
            program->format = guess;
        }
    }
    if (result == PLAIN_RUNS)
        tester->reference = &tester->plain;
    else if (result != PLAIN_FAILS)
        tester->no_display = &tester->plain;
    return STATUS_SUCCESS;
}

static ExitStatus run_all(Tester *tester)
{
    for (int i = 0; i < tester->count; i++) {
        TestResult *const result = &tester->results[i];
        ProcessOutcome other;
        show_progress(tester, i);
        if ((i == 0 ? try_plain_map(tester) : run_on(tester, result->map, &other)) !=
            STATUS_SUCCESS)
            return STATUS_FAILURE;
        const ProcessOutcome *const outcome = i == 0 ? &tester->plain : &other;
        result->judgement = verdict_judge(outcome, !result->map->fault, tester->no_display);
        result->message = outcome->message;
        tester->failed += result->judgement.verdict != VERDICT_PASSED;
    }
    clear_progress();
    Buffer report = {0};
    test_report_write(&tester->program, tester->results, tester->count, &report);
    const ExitStatus status = print_output(&report);
    return tester->failed > 0 ? STATUS_FAILURE : status;
}

static bool matches(const TestMap *map, const char *word)
{
    return strstr(test_map_path(map, TEXTURES_XPM).text, word) ||
           strstr(test_map_path(map, TEXTURES_PNG).text, word);
}

/* The plain map, and those whose path holds one of the operands; with no operand, all. */
static ExitStatus choose_maps(Tester *tester, const Options *options)
{
    for (int i = 0; i < test_map_count(); i++) {
        bool is_chosen = i == TEST_MAP_PLAIN || options->map_count == 0;
        for (int word = 0; word < options->map_count; word++)
            is_chosen |= matches(test_map(i), options->maps[word]);
        if (is_chosen)
            tester->results[tester->count++].map = test_map(i);
    }
    for (int word = 0; word < options->map_count; word++) {
        bool is_used = false;
        for (int i = 0; i < test_map_count(); i++)
            is_used |= matches(test_map(i), options->maps[word]);
        if (!is_used)
            return print_usage_error("no test map has '%s' in its name", options->maps[word]);
    }
    return STATUS_SUCCESS;
}

ExitStatus test_parser(const Options *options, const char *data_dir)
{
    const bool uses_valgrind = options_has(options, OPTION_VALGRIND);
    Tester tester = {
        .wait = options_has(options, OPTION_TEST_WAIT) ? options->test_wait_ms * MILLISECOND
                : uses_valgrind                        ? VALGRIND_WAIT
                                                       : DEFAULT_WAIT,
        .results = calloc((size_t)test_map_count(), sizeof *tester.results),
    };
    ExitStatus status = tester.results ? choose_maps(&tester, options) : print_out_of_memory();
    if (status == STATUS_SUCCESS)
        status = tested_program_init(&tester.program, options->tested_program, uses_valgrind);
    if (status == STATUS_SUCCESS && !signals_install(NULL, NULL))
        status = print_error("cannot handle signals: %s", strerror(errno));
    if (status == STATUS_SUCCESS)
        status = test_folder_prepare(data_dir);
    if (status == STATUS_SUCCESS)
        status = run_all(&tester);
    free(tester.results);
    if (signals_fatal()) {
        clear_progress();
        signals_die_of(signals_fatal());
    }
    return status;
}
