/* The results of --test-parser in words: each failure, and then a table by kind of map. */
#include "config.h"

#include "app/tester/test_report.h"

#include <string.h>

#include "cub3d/base/text.h"

enum {
    KIND_WIDTH = 18,
    COLUMN_GAP = 2,
};

static void append_failure(const TestedProgram *program, const TestResult *result, Buffer *out)
{
    buffer_printf(out, "%s: ", verdict_name(result->judgement.verdict));
    text_escape(out, span_of(result->judgement.reason.text));
    if (result->message.text[0]) {
        buffer_append_text(out, "\n  it said: ");
        text_escape(out, span_of(result->message.text));
    }
    buffer_append_text(out, "\n  ");
    tested_program_describe(program, result->map, out);
    buffer_append_text(out, "\n\n");
}

static const char *kind_of(const TestResult *result)
{
    return result->map->fault ? result->map->fault : "good";
}

static void append_row(const char *kind, const TestResult *results, int count, Buffer *out)
{
    buffer_printf(out, "%-*s%6d", KIND_WIDTH, kind, count);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        int total = 0;
        for (int i = 0; i < count; i++)
            total += results[i].judgement.verdict == verdict;
        buffer_printf(out, "%*s", (int)strlen(verdict_name(verdict)) + COLUMN_GAP,
                      total > 0 ? shortf("%d", total).text : "-");
    }
    buffer_append_text(out, "\n");
}

static void append_table(const TestResult *results, int count, Buffer *out)
{
    buffer_printf(out, "%-*s%6s", KIND_WIDTH, "kind", "maps");
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        buffer_printf(out, "%*s%s", COLUMN_GAP, "", verdict_name(verdict));
    buffer_append_text(out, "\n");
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(kind_of(&results[end]), kind_of(&results[first])) == 0)
            end++;
        append_row(kind_of(&results[first]), results + first, end - first, out);
    }
    append_row("all", results, count, out);
}

static const char *advice_on_plain_map(Verdict verdict)
{
    if (verdict == VERDICT_NO_DISPLAY)
        return "The program could not open a display, so the maps on which it tried to were not\n"
               "judged. Run this on a desktop, through ssh -X, or under xvfb-run -s -noreset.\n";
    if (verdict == VERDICT_PASSED || verdict == VERDICT_MEMORY)
        return "";
    return "It fails on the plain map, with XPM textures and with PNG ones. Mend that first:\n"
           "until then it may refuse a bad map for the wrong reason.\n";
}

void test_report_write(const TestedProgram *program, const TestResult *results, int count,
                       Buffer *out)
{
    int passed = 0;
    for (int i = 0; i < count; i++) {
        const Verdict verdict = results[i].judgement.verdict;
        passed += verdict == VERDICT_PASSED;
        /* A missing display is one failure, however many maps meet it. */
        if (verdict != VERDICT_PASSED && (verdict != VERDICT_NO_DISPLAY || i == 0))
            append_failure(program, &results[i], out);
    }
    append_table(results, count, out);
    buffer_printf(out, "\n%d of %d passed, with %s textures%s.\n%s", passed, count,
                  program->format == TEXTURES_PNG ? "PNG" : "XPM",
                  program->uses_valgrind ? ", under valgrind" : "",
                  advice_on_plain_map(results[0].judgement.verdict));
}
