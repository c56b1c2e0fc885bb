/* The main loop, for the game and for the arcade: it reads input, updates screens and paints. */
#ifndef CUB3D_CLIENT_LOOP_H
#define CUB3D_CLIENT_LOOP_H

#include "cub3d/client/console.h"
#include "cub3d/ui/ui.h"

/* For a program with sockets besides its terminal. {0} if there are none. */
typedef struct {
    void (*service)(void *context, Time now);      /* called each time that the loop wakes */
    Time (*next_service)(void *context, Time now); /* when it must wake, even with no input */
    void *context;
} Network;

typedef struct Loop Loop;

/* For a program that can play sound. {0} if it cannot. */
typedef struct {
    void (*play)(Loop *loop, const ScreenOutput *output, Time now); /* for each one that is drawn */
    void (*service)(Loop *loop); /* called before and after each wait */
    void *context;
} Audio;

struct Loop {
    Console *console;
    Ui *ui;
    Network network;
    Audio audio;
    Buffer screenshots;       /* the message for each one saved, each ending in a NUL */
    int64_t painted_snapshot; /* the ScreenOutput.snapshot_number of the last frame */
};

void loop_init(Loop *loop, Console *console, Ui *ui);
void loop_free(Loop *loop);

/*
 * Runs until the last screen closes or the console ends. It then closes any screens that are left,
 * and waits a few seconds at most for the storage to take what is unsaved.
 */
void loop_run(Loop *loop);

/* After console_leave: prints why the loop ended, if that was a fault. */
ExitStatus loop_report(const Loop *loop);

/* After console_leave: prints the screenshots, the line to share, and what is or is not saved. */
void loop_print_farewell(const Loop *loop, bool mentions_save);

#endif
