/* The recording format. */
#include "config.h"

#include <stdio.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/recording.h"
#include "cub3d/game/recording_text.h"
#include "support/suite.h"

/* Released files look like this for good. */
#define VERSION_1                                                                                  \
    "cub3d-tui recording 1\nmap file my maps/a.cub\nfingerprint -42\nstart 98304 163840 27000\n"   \
    "120 100 0 -150 0\n1 0 -40 0 1\nend 74138059162861259\n"

#define VERSION_2                                                                                  \
    "cub3d-tui recording 2\nrules 2 hard\nmap file my maps/a.cub\nfingerprint -42\n"               \
    "start 98304 163840 27000\n120 100 0 -150 2\n1 0 -40 0 1\nend 1213448084853395394\n"

/* A save, as it is first written and after one autosave. */
#define VERSION_3                                                                                  \
    "cub3d-tui recording 3\nrules 2 hard\nmap file my maps/a.cub\nfingerprint -42\n"               \
    "start 98304 163840 27000\n100 100 0 -150 2\nend 8288477679022978574\n"
#define SECOND_PART "20 100 0 -150 2\n1 0 -40 0 1\nend 8897454726236295057\n"

static const char *const VERSIONS[] = {VERSION_1, VERSION_2, VERSION_3};

static bool parses(Span text, Diagnostics *faults)
{
    Recording recording = {0};
    const bool parsed = recording_parse(text, &recording, faults);
    ck_assert_int_eq(faults->errors, !parsed);
    recording_free(&recording);
    return parsed;
}

/* Of 100 ticks. */
static Recording first_part(void)
{
    Recording recording = {.fingerprint = (uint64_t)-42,
                           .start = {{98304, 163840}, 27000},
                           .difficulty = DIFFICULTY_HARD,
                           .edition = 2};
    buffer_append_text(&recording.map, "file my maps/a.cub");
    ck_assert(
        recording_add(&recording, (Command){.forward = 100, .turn = -150, .fire = true}, 100));
    return recording;
}

static void add_second_part(Recording *recording)
{
    ck_assert(recording_add(recording, (Command){.forward = 100, .turn = -150, .fire = true}, 20));
    ck_assert(recording_add(recording, (Command){.strafe = -40, .use = true}, 1));
}

START_TEST(a_save_grows_by_parts)
{
    Recording recording = first_part();
    RecordingWriter writer;
    Buffer text = {0};
    recording_writer_start(&writer, &recording, &text);
    recording_writer_add(&writer, &recording, &text);
    add_second_part(&recording);
    recording_writer_add(&writer, &recording, &text);
    ck_assert_str_eq(buffer_text(&text), VERSION_3 SECOND_PART);
    buffer_free(&text);
    recording_free(&recording);
}
END_TEST

START_TEST(a_save_that_is_cut_in_a_later_part_keeps_the_earlier_ones)
{
    static const char whole[] = VERSION_3 SECOND_PART;
    for (size_t length = strlen(VERSION_3); length <= strlen(whole); length++) {
        const int64_t ticks = length == strlen(whole) ? 121 : 100;
        Recording recording = {0};
        RecordingOutline outline;
        Diagnostics faults = {0};
        ck_assert(recording_parse((Span){whole, length}, &recording, &faults));
        ck_assert_int_eq(recording.ticks, ticks);
        ck_assert(recording_outline((Span){whole, length}, &outline) && outline.ticks == ticks);
        recording_free(&recording);
    }
}
END_TEST

START_TEST(writes_version_2)
{
    Recording recording = first_part();
    add_second_part(&recording);
    Buffer text = {0};
    recording_format(&recording, &text);
    ck_assert_str_eq(buffer_text(&text), VERSION_2);
    buffer_free(&text);
    recording_free(&recording);
}
END_TEST

START_TEST(a_dash_or_a_choice_of_weapon_is_kept_in_version_3)
{
    static const Command commands[] = {
        {.dash = true}, {.weapon = 1}, {.use = true, .fire = true, .dash = true, .weapon = 4}};
    static const char *const lines[] = {"\n7 0 0 0 4\n", "\n7 0 0 0 8\n", "\n7 0 0 0 39\n"};
    Recording recording = first_part();
    ck_assert(recording_add(&recording, commands[_i], 7));
    Buffer text = {0};
    recording_format(&recording, &text);
    recording_free(&recording);
    ck_assert_contains(buffer_text(&text), "recording 3\n");
    ck_assert_contains(buffer_text(&text), lines[_i]);

    Diagnostics faults = {0};
    ck_assert(recording_parse(span_of(buffer_text(&text)), &recording, &faults));
    ck_assert(command_equals(recording.commands[recording.count - 1].command, commands[_i]));
    *strchr(strstr(text.data, "recording"), '3') = '2';
    ck_assert(!parses(span_of(buffer_text(&text)), &faults));
    diagnostics_free(&faults);
    buffer_free(&text);
    recording_free(&recording);
}
END_TEST

START_TEST(reads_version_1_also_as_windows_saves_it)
{
    Buffer text = {0};
    buffer_append_text(&text, _i ? "\xef\xbb\xbf" : "");
    for (const char *byte = VERSION_1; *byte; byte++)
        buffer_printf(&text, _i && *byte == '\n' ? " \r\n\r%c" : "%c", *byte);
    Recording recording = {0};
    Diagnostics faults = {0};
    ck_assert(recording_parse((Span){text.data, text.length}, &recording, &faults));
    buffer_clear(&text);
    recording_format(&recording, &text);
    ck_assert_contains(buffer_text(&text),
                       "2\nrules 2 explore\nmap file my maps/a.cub\nfingerprint -42\n"
                       "start 98304 163840 27000\n120 100 0 -150 0\n1 0 -40 0 1\nend ");
    buffer_free(&text);
    recording_free(&recording);
}
END_TEST

START_TEST(a_file_cut_anywhere_is_refused)
{
    for (size_t length = 0; length < strlen(VERSIONS[_i]) - 1; length++) {
        Diagnostics faults = {0};
        ck_assert(!parses((Span){VERSIONS[_i], length}, &faults));
        diagnostics_free(&faults);
    }
}
END_TEST

START_TEST(any_changed_digit_is_refused)
{
    char text[sizeof VERSION_2 + 8];
    snprintf(text, sizeof text, "%s", VERSIONS[_i]);
    for (char *digit = text; (digit = strpbrk(digit, "0123456789")); digit++) {
        Diagnostics faults = {0};
        *digit ^= 1;
        ck_assert(!parses(span_of(text), &faults));
        *digit ^= 1;
        diagnostics_free(&faults);
    }
}
END_TEST

static const struct {
    const char *text, *cause;
    int line;
} FAULTS[] = {
    {"NO north.png\n", "not a recording", 1},
    {"cub3d-tui recording 4\nanything\n", "needs a newer", 1},
    {"cub3d-tui recording 2\nrules 3 normal\n", "rules of a newer", 2},
    {"cub3d-tui recording 2\nrules 2 brutal\n", "a difficulty", 2},
    {"cub3d-tui recording 1\nmap x\nfingerprint 1\nstart 1 1 1\n5 0 0 0 2\n", "0 or 1", 5},
    {"cub3d-tui recording 1\nmap x\nfingerprint 1\nstart 1 1 1\n5 101 0 0 0\n", "a speed", 5},
    {"cub3d-tui recording 1\nmap x\nfingerprint 1\nstart 1 1 1\n99999999 1 0 0 0\n", "7 days", 5},
    {VERSION_1 "1 0 0 0 0\n", "after its end", 8},
};

START_TEST(a_fault_is_named_with_its_line)
{
    Diagnostics faults = {0};
    ck_assert(!parses(span_of(FAULTS[_i].text), &faults));
    ck_assert_contains(buffer_text(&faults.items[0].message), FAULTS[_i].cause);
    ck_assert_int_eq(faults.items[0].line, FAULTS[_i].line);
    diagnostics_free(&faults);
}
END_TEST

/* A deep floor is saved before the first move on it. */
START_TEST(a_save_of_no_ticks_outlasts_a_torn_part)
{
    Recording recording = {0};
    RecordingWriter writer;
    Buffer text = {0};
    Diagnostics faults = {0};
    ck_assert(
        recording_init(&recording, "floor", 1, (Pose){0}, (Ruleset){.edition = RULES_EDITION}));
    recording_writer_start(&writer, &recording, &text);
    recording_writer_add(&writer, &recording, &text);
    buffer_append_text(&text, "20 100 0 0 0\nen");
    ck_assert(parses(buffer_span(&text), &faults));
    buffer_free(&text);
    recording_free(&recording);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, writes_version_2);
    tcase_add_loop_test(tests, a_dash_or_a_choice_of_weapon_is_kept_in_version_3, 0, 3);
    tcase_add_test(tests, a_save_grows_by_parts);
    tcase_add_test(tests, a_save_that_is_cut_in_a_later_part_keeps_the_earlier_ones);
    tcase_add_loop_test(tests, reads_version_1_also_as_windows_saves_it, 0, 2);
    tcase_add_loop_test(tests, a_file_cut_anywhere_is_refused, 0, COUNT_OF(VERSIONS));
    tcase_add_loop_test(tests, any_changed_digit_is_refused, 0, COUNT_OF(VERSIONS));
    tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, COUNT_OF(FAULTS));
    tcase_add_test(tests, a_save_of_no_ticks_outlasts_a_torn_part);
}
