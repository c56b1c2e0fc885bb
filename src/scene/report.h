/* Turns each kind of fault in a map into an error, a warning or nothing, by the strictness. */
#ifndef CUB3D_SCENE_REPORT_H
#define CUB3D_SCENE_REPORT_H

#include "cub3d/scene/load.h"

typedef enum {
    FAULT_EXTENSION, /* silent, but an error under strict rules */
    FAULT_DOUBTFUL,  /* a warning, but an error under strict rules */
    FAULT_SKIPPED,   /* the same for a line that is left out, which must not hide other faults */
    FAULT_BROKEN,    /* an error, but under lenient rules a warning; the caller repairs it */
    FAULT_FATAL,     /* always an error */
} Fault;

typedef struct {
    Strictness strictness;
    Reading reading;
    Diagnostics *diagnostics;
    bool refused;         /* an error has been reported */
    bool broken;          /* a fault that only lenient rules get past has been reported */
    bool has_fatal_error; /* lenient rules would refuse the map too */
} Reporter;

/* Whether the map is being read by a later edition than `edition`. */
static inline bool reading_is_after(const Reporter *reporter, Reading edition)
{
    return reporter->reading < edition;
}

/* The arguments for "%.*s" that quote a span in a message, cut to a length that can be read. */
#define QUOTED(span) (int)((span).length < 200 ? (span).length : 200), (span).start

/* Returns the entry, to take hints, or NULL if there is none. */
Diagnostic *report(Reporter *reporter, Fault fault, SourceLoc place, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Whether a report of this kind would be listed, and so is worth the search for its place. */
bool report_is_listed(const Reporter *reporter, Fault fault, int line);

/* If it would not be listed, counts it and returns true. A file may have millions. */
bool report_unlisted(Reporter *reporter, Fault fault, int line);

/* Under lenient rules, adds a hint that says how the fault was repaired. */
void report_repair(const Reporter *reporter, Diagnostic *diagnostic, const char *repair);

/* Adds a hint that says how lenient rules read the fault, under any rules but strict ones. */
void report_guess(const Reporter *reporter, Diagnostic *diagnostic, const char *guess);

/* Returns false, for the caller to pass on. */
bool report_out_of_memory(Reporter *reporter);

/* If the map was refused and lenient rules would load it, adds a hint about --lenient. */
void report_finish(Reporter *reporter);

static inline SourceLoc place_narrow(SourceLoc place, Span part)
{
    place.part = part;
    return place;
}

#endif
