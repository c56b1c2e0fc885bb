/* What matters in a tested program's output, kept in a fixed space however much it prints. */
#include "config.h"

#include "app/tester/transcript.h"

#include <string.h>

/* What follows `start`, or NULL if the line does not start so. */
static const char *after(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

/* Valgrind starts its lines with "==PID== ". A sanitizer ends each report with a summary. */
static void look_for_memory_report(Transcript *transcript, const char *line)
{
    const char *const prefix_end = after(line, "==") ? strstr(line, "== ") : NULL;
    const char *const valgrind = prefix_end ? after(prefix_end, "== ") : NULL;
    const char *const report = transcript->follows_marker    ? valgrind
                               : strstr(line, "Sanitizer: ") ? after(line, "SUMMARY: ")
                                                             : NULL;
    if (report && !transcript->memory_report.text[0])
        SET_TEXT(transcript->memory_report.text, report);
    transcript->follows_marker = valgrind && strcmp(valgrind, VALGRIND_MARKER) == 0;
}

static void end_line(Transcript *transcript, bool has_newline)
{
    const ShortString line = transcript->line;
    transcript->line = (ShortString){""};
    transcript->length = 0;
    transcript->place = IN_TEXT;
    look_for_memory_report(transcript, line.text);
    if (has_newline && strcmp(line.text, "Error") == 0) {
        if (!transcript->has_error_line)
            transcript->message = (ShortString){""};
        transcript->has_error_line = true;
    } else if (span_trim(span_of(line.text)).length > 0 && !transcript->is_message_final) {
        transcript->message = line;
        transcript->is_message_final = transcript->has_error_line;
    }
}

/* Many cub3Ds print "Error" in red, and it is a line of its own all the same. */
static void take_byte(Transcript *transcript, char byte)
{
    if (byte == '\n')
        end_line(transcript, true);
    else if (byte == '\033')
        transcript->place = AFTER_ESCAPE;
    else if (transcript->place == AFTER_ESCAPE)
        transcript->place = byte == '[' ? IN_SEQUENCE : IN_TEXT;
    else if (transcript->place == IN_SEQUENCE)
        transcript->place = byte >= '@' && byte <= '~' ? IN_TEXT : IN_SEQUENCE;
    else if (byte != '\r' && byte != '\0' && transcript->length + 1 < sizeof transcript->line.text)
        transcript->line.text[transcript->length++] = byte;
}

void transcript_feed(Transcript *transcript, Span bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        take_byte(transcript, bytes.start[i]);
}

void transcript_finish(Transcript *transcript)
{
    end_line(transcript, false);
}
