/* Turns each kind of fault in a map into an error, a warning or nothing, by the strictness. */
#include "config.h"

#include "scene/report.h"

static DiagnosticKind kind_of(const Reporter *reporter, Fault fault)
{
    const bool is_repair = fault == FAULT_BROKEN && reporter->strictness == STRICTNESS_LENIENT;
    if (is_repair)
        return (DiagnosticKind){SEVERITY_WARNING, PRIORITY_HIGH};
    const bool is_error =
        fault == FAULT_FATAL || fault == FAULT_BROKEN || reporter->strictness == STRICTNESS_STRICT;
    return (DiagnosticKind){is_error ? SEVERITY_ERROR : SEVERITY_WARNING,
                            fault == FAULT_SKIPPED ? PRIORITY_LOW : PRIORITY_NORMAL};
}

static bool is_silent(const Reporter *reporter, Fault fault)
{
    return fault == FAULT_EXTENSION && reporter->strictness != STRICTNESS_STRICT;
}

Diagnostic *report(Reporter *reporter, Fault fault, SourceLoc place, const char *format, ...)
{
    if (is_silent(reporter, fault))
        return NULL;
    const DiagnosticKind kind = kind_of(reporter, fault);
    reporter->refused |= kind.severity == SEVERITY_ERROR;
    reporter->broken |= fault == FAULT_BROKEN;
    reporter->has_fatal_error |= fault == FAULT_FATAL;

    va_list arguments;
    va_start(arguments, format);
    Diagnostic *entry = diagnostics_vadd(reporter->diagnostics, kind, place, format, arguments);
    va_end(arguments);
    if (fault == FAULT_EXTENSION)
        diagnostic_hint(entry, "this is accepted without --strict");
    return entry;
}

bool report_is_listed(const Reporter *reporter, Fault fault, int line)
{
    return !is_silent(reporter, fault) &&
           !diagnostics_full(reporter->diagnostics, kind_of(reporter, fault), line);
}

bool report_unlisted(Reporter *reporter, Fault fault, int line)
{
    /* An error that is not listed comes after others, so the map is refused already. */
    return !is_silent(reporter, fault) && fault != FAULT_FATAL &&
           diagnostics_count_if_full(reporter->diagnostics, kind_of(reporter, fault), line);
}

void report_repair(const Reporter *reporter, Diagnostic *diagnostic, const char *repair)
{
    if (reporter->strictness == STRICTNESS_LENIENT)
        diagnostic_hint(diagnostic, "%s", repair);
}

void report_guess(const Reporter *reporter, Diagnostic *diagnostic, const char *guess)
{
    if (reporter->strictness != STRICTNESS_STRICT)
        diagnostic_hint(diagnostic, "with --lenient, %s", guess);
}

bool report_out_of_memory(Reporter *reporter)
{
    report(reporter, FAULT_FATAL, (SourceLoc){0}, "out of memory");
    return false;
}

void report_finish(Reporter *reporter)
{
    if (!reporter->refused || reporter->has_fatal_error ||
        reporter->strictness != STRICTNESS_DEFAULT)
        return;
    Diagnostic *last = &reporter->diagnostics->items[reporter->diagnostics->count - 1];
    while (last->severity != SEVERITY_ERROR)
        last--;
    diagnostic_hint(last, "--lenient plays this map anyway");
}
