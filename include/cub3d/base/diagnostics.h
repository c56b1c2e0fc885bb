/* The faults found in one file, and their presentation in the manner of a compiler. */
#ifndef CUB3D_BASE_DIAGNOSTICS_H
#define CUB3D_BASE_DIAGNOSTICS_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/span.h"

typedef enum {
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_NOTE, /* no fault, but worth knowing */
} Severity;

/* Which entries stay in a full list. Those of high priority are also shown first. */
typedef enum {
    PRIORITY_LOW = -1,
    PRIORITY_NORMAL,
    PRIORITY_HIGH,
} Priority;

typedef struct {
    Severity severity;
    Priority priority;
} DiagnosticKind;

/* Where a fault is. {0} stands for the file as a whole, which is shown as 1:1 with no excerpt. */
typedef struct {
    int line;          /* from 1 */
    Span text;         /* that line, without its ending */
    Span part;         /* the piece of `text` to underline; if empty, the spot to point at */
    Span above, below; /* whole lines that come just before and after it, to show with it */
} SourceLoc;

typedef struct {
    Severity severity;
    Priority priority;
    int line, column; /* from 1; the column counts bytes, as editors expect */
    Buffer message;
    Buffer detail; /* whole lines that follow the message: the excerpt, then hints */
} Diagnostic;

/*
 * How many errors are kept, and how many other entries: by priority, and then those that come first
 * in the file. The rest are only counted.
 */
enum {
    DIAGNOSTICS_CAP = 20
};

/* Starts as {0}. It copies what it is given, escaped, so all of it is safe to show. */
typedef struct {
    Diagnostic items[2 * DIAGNOSTICS_CAP];
    int count;
    int next_to_drop[2];         /* an index into `items`; the second is for errors */
    int errors, warnings, notes; /* including those past the cap */
} Diagnostics;

/* Returns the new entry, which stays put until the next is added, or NULL past the cap. */
Diagnostic *diagnostics_add(Diagnostics *list, Severity severity, SourceLoc place,
                            const char *format, ...) PRINTF_LIKE(4, 5);
Diagnostic *diagnostics_vadd(Diagnostics *list, DiagnosticKind kind, SourceLoc place,
                             const char *format, va_list arguments) PRINTF_LIKE(4, 0);

/* Adds a line of advice. Does nothing to NULL. */
void diagnostic_hint(Diagnostic *diagnostic, const char *format, ...) PRINTF_LIKE(2, 3);

/* The first such line; empty if there is none. */
Span diagnostic_first_hint(const Diagnostic *diagnostic);

/* False for a fault of the file as a whole. */
bool diagnostic_has_place(const Diagnostic *diagnostic);

/* Replaces `out` with one line, as "file:line:column: error: cause", for a status line. */
void diagnostic_summarize(const Diagnostic *diagnostic, const char *file_name, Buffer *out);

/* Whether such an entry would only be counted, so that its details can be skipped. */
bool diagnostics_full(const Diagnostics *list, DiagnosticKind kind, int line);

/* The same, and if so it is counted. */
bool diagnostics_count_if_full(Diagnostics *list, DiagnosticKind kind, int line);

/* The error that comes first in the file, or NULL. */
const Diagnostic *diagnostics_first_error(const Diagnostics *list);

/* Appends each as "file:line:column: error: cause" with its detail, in the list's order. */
void diagnostics_format(const Diagnostics *list, const char *file_name, bool color, Buffer *out);

/* Leaves the list empty and usable. */
void diagnostics_free(Diagnostics *list);

#endif
