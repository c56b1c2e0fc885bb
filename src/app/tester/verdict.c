/* What a run's outcome says about the tested program. */
#include "config.h"

#include "app/tester/verdict.h"

#include <signal.h>
#include <string.h>

#include "cub3d/base/numbers.h"

enum {
    SHELL_SIGNAL_BASE = 128 /* a script exits with this plus the signal that ended its command */
};

const char *verdict_name(Verdict verdict)
{
    static const char *const names[VERDICT_COUNT] = {
        [VERDICT_PASSED] = "passed", [VERDICT_WRONG] = "wrong",
        [VERDICT_CRASH] = "crash",   [VERDICT_HANG] = "hang",
        [VERDICT_MEMORY] = "memory", [VERDICT_NO_DISPLAY] = "no display",
    };
    return names[verdict];
}

bool verdict_blames_display(const ProcessOutcome *outcome)
{
    static const char *const words[] = {"display",        "X server",       "glfw",
                                        "mlx_init",       "mlx init",       "init mlx",
                                        "initialize mlx", "initialise mlx", "authorization"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (strcasestr(outcome->message.text, words[i]))
            return true;
    return false;
}

/* 0 if it did not crash. */
static int crash_signal(const ProcessOutcome *outcome)
{
    if (outcome->ending != ENDING_EXIT)
        return outcome->ending == ENDING_SIGNAL ? outcome->code : 0;
    const int number = outcome->code - SHELL_SIGNAL_BASE;
    const bool is_crash = number == SIGSEGV || number == SIGABRT || number == SIGBUS ||
                          number == SIGFPE || number == SIGILL;
    return is_crash ? number : 0;
}

static bool fails_alike(const ProcessOutcome *a, const ProcessOutcome *b)
{
    return a->ending == b->ending && a->code == b->code && a->has_error_line == b->has_error_line &&
           strcmp(a->message.text, b->message.text) == 0;
}

/* Why the program's answer is wrong; NULL if it is right. */
static const char *wrong_answer(const ProcessOutcome *outcome, bool is_good_map)
{
    const bool has_failed = outcome->ending == ENDING_EXIT && outcome->code != 0;
    if (is_good_map)
        return outcome->has_error_line || has_failed ? "refused a good map" : NULL;
    if (outcome->has_error_line)
        return NULL;
    if (outcome->ending == ENDING_WINDOW)
        return "accepted a bad map, and kept running";
    return has_failed || strcasestr(outcome->message.text, "error")
               ? "exited without \"Error\" on a line of its own"
               : "accepted a bad map";
}

Judgement verdict_judge(const ProcessOutcome *outcome, bool is_good_map,
                        const ProcessOutcome *no_display)
{
    const char *const report = outcome->memory_report.text;
    if (no_display && fails_alike(outcome, no_display))
        return (Judgement){VERDICT_NO_DISPLAY, {"could not open its window"}};
    if (crash_signal(outcome))
        return (Judgement){VERDICT_CRASH, shortf("%s", strsignal(crash_signal(outcome)))};
    /* A sanitizer stops a program that would crash, and has it exit instead. */
    if (strstr(report, "Sanitizer: SEGV") || strstr(report, "Sanitizer: stack-overflow"))
        return (Judgement){VERDICT_CRASH, outcome->memory_report};
    if (outcome->ending == ENDING_TOO_LARGE)
        return (Judgement){VERDICT_HANG, shortf("took over %d GiB of memory", RUN_MAX_GIB)};
    if (outcome->has_error_line && outcome->ending != ENDING_EXIT)
        return (Judgement){VERDICT_HANG, {"printed \"Error\", but did not exit"}};
    if (outcome->ending == ENDING_HANG)
        return (Judgement){VERDICT_HANG, {"neither exited nor opened its window"}};
    const char *const wrong = wrong_answer(outcome, is_good_map);
    if (wrong && !strstr(report, "Sanitizer: "))
        return (Judgement){VERDICT_WRONG, shortf("%s", wrong)};
    return (Judgement){report[0] ? VERDICT_MEMORY : VERDICT_PASSED, outcome->memory_report};
}
