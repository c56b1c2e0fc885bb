/* Any bytes as the output of a program under --test-parser, through to the report. */
#include "config.h"

#include <assert.h>
#include <string.h>

#include "app/tester/test_report.h"
#include "cub3d/base/text.h"
#include "fuzz/fuzz.h"

static ProcessOutcome outcome_of(Span output, size_t first_read)
{
    Transcript transcript = {0};
    transcript_feed(&transcript, (Span){output.start, first_read});
    transcript_feed(&transcript, (Span){output.start + first_read, output.length - first_read});
    transcript_finish(&transcript);
    return (ProcessOutcome){.has_error_line = transcript.has_error_line,
                            .message = transcript.message,
                            .memory_report = transcript.memory_report};
}

static void expect_printable_report(const ProcessOutcome *outcome)
{
    const TestResult result = {test_map(TEST_MAP_PLAIN), verdict_judge(outcome, true, NULL),
                               outcome->message};
    Buffer report = {0};
    test_report_write(&(TestedProgram){.path = {"./cub3D"}}, &result, 1, &report);
    for (Span rest = buffer_span(&report); rest.length > 0;) {
        const Character character = text_next(&rest);
        assert(character.width >= 0 || character.bytes.start[0] == '\n');
    }
    buffer_free(&report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span output = {(const char *)data, size};
    text_use_utf8();
    ProcessOutcome whole = outcome_of(output, size);
    /* A pipe may part the output anywhere. */
    const ProcessOutcome parted = outcome_of(output, size / 2);
    assert(whole.has_error_line == parted.has_error_line &&
           strcmp(whole.message.text, parted.message.text) == 0 &&
           strcmp(whole.memory_report.text, parted.memory_report.text) == 0);
    for (whole.ending = ENDING_EXIT; whole.ending < ENDING_NO_START; whole.ending++)
        expect_printable_report(&whole);
    return 0;
}
