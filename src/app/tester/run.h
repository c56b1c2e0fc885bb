/* One run of the tested program, of which no process is left afterwards. */
#ifndef CUB3D_APP_TESTER_RUN_H
#define CUB3D_APP_TESTER_RUN_H

#include "app/tester/process_tree.h"
#include "app/tester/transcript.h"

enum {
    RUN_HANG_WAITS = 3, /* how many waits pass before a program counts as hung */
    RUN_MAX_GIB = 2,    /* of memory */
};

typedef enum {
    ENDING_EXIT,
    ENDING_SIGNAL,
    ENDING_WINDOW, /* it went on just as it does with its window open, and was ended */
    ENDING_HANG,   /* it went on in another way, and was ended */
    ENDING_TOO_LARGE,
    ENDING_NO_START,
} ProcessEnding;

typedef struct {
    ProcessEnding ending;
    int code;          /* the exit status, the signal, or for ENDING_NO_START an errno */
    Activity activity; /* when it was last looked at */
    bool is_spinning;  /* it had then computed for a while, and neither slept nor written */
    bool has_error_line;
    ShortString message, memory_report; /* as in a Transcript */
} ProcessOutcome;

typedef struct {
    const char *const *command; /* up to a NULL */
    Time wait;                  /* for which a window stays open */
    bool expects_exit;          /* so that even a window gets as long as a hang */
    /* The run on the plain map, if that passed. Without one, whatever goes on is a window. */
    const ProcessOutcome *reference;
} RunPlan;

/* Needs signals_install. False if a signal that ends or suspends this program cut the run short. */
bool run_program(const RunPlan *plan, ProcessOutcome *outcome);

#endif
